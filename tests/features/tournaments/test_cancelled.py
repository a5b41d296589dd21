import pytest

from tests.support.outcomes import finish, preview_at, text_at
from tests.support.tournaments import make_cup


@pytest.mark.parametrize("has_begun", [False, True])
async def test_a_cancelled_tournament_has_no_results(site, has_begun):
    cup = await make_cup(site.url, "Ann", "Bo", break_s=None)
    ann, bo = cup.entrants
    if has_begun:
        await cup.start()
        await finish(site, ann, bo)
        await cup.reaches("break")
    await cup.post("cancel")
    for _ in ("in memory", "loaded anew"):
        view = await cup.view(ann)
        assert (view["table"], view["you"]) == ([], None)
        _, sheet = await text_at(ann, f"/api/v1{cup.path}/table.csv")
        assert len(sheet.splitlines()) == 1
        assert "Ann" not in await preview_at(site, f"/t/{cup.id}")
        assert (await ann.api(f"/players/{ann.id}/tournaments"))["places"] == []
        await site.restart()
