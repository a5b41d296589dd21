from tests.support.process import outcome_of


async def test_bench_prints_a_table_and_leaves_nothing_behind(tmp_path):
    options = "--rooms", 2, "--rate", 40, "--seconds", 1
    code, output, errors = await outcome_of("bench", *options, cwd=tmp_path)
    assert (code, list(tmp_path.iterdir())) == (0, []), errors
    assert "actions stored" in output


async def test_bench_keeps_out_of_a_database_that_has_players(site):
    await site.player()
    await site.stop()
    code, _, errors = await outcome_of("bench", "--db", site.db)
    assert code == 1
    assert "has players" in errors
