"""Stores a sample database of the current format, with the answers that it must always give."""

import asyncio
import json
import tempfile
from pathlib import Path

from spider_race.store.schema import newest_version
from tests.support.client import Client, gather_room, start_race
from tests.support.daily import begin_daily
from tests.support.decks import WINNABLE
from tests.support.matches import ask_for_match
from tests.support.process import ServerProcess, outcome_of

SAMPLE = Path(__file__).parents[1] / "tests" / "samples" / f"format-{newest_version()}.db"


async def _use(url: str) -> dict[str, object]:
    """A won race, a challenge, a rated match, a daily, a lobby, and a race under way."""
    ann, bo = await start_race(url, "Анна", "Bo", cards=WINNABLE.cards)
    await ann.play(*WINNABLE.line)
    await bo.play("deal", "hint", "undo")
    await bo.ask("resign")
    races = [bo.state["room"]["race"]]
    await bo.api(f"/races/{races[0]}/ghost", {})
    for player in (ann, bo):
        await ask_for_match(player)
        await player.send("ready")
    for player in (ann, bo):
        await player.phase("running")
        await player.ask("resign")
    races.append(bo.state["room"]["race"])
    await begin_daily(ann)
    await ann.play("deal")
    await ann.ask("resign")
    (host,) = await gather_room(url, "Host", undo="off", bots=["slow"])
    await host.proven()
    (racer,) = await start_race(url, "Racer", bots=["slow"])
    await racer.play("deal", "deal", "undo")

    stranger, day = Client(url), ann.state["room"]["date"]
    answers = {f"/races/{race}": await stranger.api(f"/races/{race}") for race in races}
    for path, fields in (
        (f"/players/{ann.id}", ("name", "ratings", "totals")),
        (f"/daily/1?date={day}", ("leaderboard", "entrants")),
        (f"/rooms/{host.room}", ("room",)),
    ):
        answer = await stranger.api(path)
        answers[path] = {field: answer[field] for field in fields}
    under_way = {"room": racer.room, "token": racer.token, "seq": 3, "columns": racer.columns}
    return {"answers": answers, "under_way": under_way}


async def _store_sample() -> str:
    with tempfile.TemporaryDirectory() as folder:
        async with ServerProcess(f"{folder}/live.db", pool_size=1) as server:
            expected = await _use(server.url)
            code, _, errors = await outcome_of("backup", "--db", server.db, SAMPLE)
    if code:
        raise SystemExit(errors)
    return json.dumps(expected, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    SAMPLE.with_suffix(".json").write_text(asyncio.run(_store_sample()), "utf-8")
