"""The ghosts and bots of each race."""

from collections.abc import Mapping

import msgspec

from spider_race.engine.deck import Deck
from spider_race.protocol.standings import Standing
from spider_race.race.entrant import Status, TrackRecorder
from spider_race.race.ghosts import Ghost, Timeline
from spider_race.race.race import Race
from spider_race.race.track import Track
from spider_race.runtime.shared_cache import SharedCache
from spider_race.store.database import Database, Row, Statement, fetch_by, statement
from spider_race.store.timelines import load_timeline_text, replay

_KEPT_TRACKS_BYTES = 32 * 2**20

_ADD = """
    INSERT INTO ghosts
        (race, id, position, timeline, resigns, end_ms, source, bot, source_race, is_private)
    VALUES ($1, $2, $3, '[]', $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING
"""
_LOAD = "SELECT * FROM ghosts WHERE race IN ({ids}) ORDER BY position"


def save_ghosts(race: Race) -> Statement:
    """A recorded player's timeline is not copied: the row names the race that has it."""
    rows: list[tuple[object, ...]] = []
    for position, ghost in enumerate(race.ghosts):
        about = ghost.resigns, ghost.end_ms, ghost.source, ghost.bot, ghost.source_race
        rows.append((race.id, ghost.id, position, *about, ghost.is_private))
    return Statement(_ADD, rows)


def save_bot(race_id: str, ghost: Ghost, timeline: Timeline) -> Statement:
    sql = "UPDATE ghosts SET timeline = $3, resigns = $4, end_ms = $5 WHERE race = $1 AND id = $2"
    text = msgspec.json.encode(timeline).decode()
    return statement(sql, race_id, ghost.id, text, ghost.resigns, ghost.end_ms)


async def entrants_timeline_text(database: Database, race_id: str, entrant: str) -> str:
    """Returns the timeline of a person, a ghost or a bot, as JSON."""
    sql = "SELECT timeline, source, source_race FROM ghosts WHERE race = $1 AND id = $2"
    for ghost in await database.fetch(sql, race_id, entrant):
        if ghost["source_race"]:
            return await load_timeline_text(database, ghost["source_race"], ghost["source"])
        return str(ghost["timeline"])
    return await load_timeline_text(database, race_id, entrant)


class Ghosts:
    """Loads ghosts. All that follow the same recorded player share one track."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._tracks: SharedCache[Track] = SharedCache(_KEPT_TRACKS_BYTES, lambda it: it.size)

    async def of_result(self, race_id: str, result: Standing, cards: Deck, rival: str) -> Ghost:
        """Returns a ghost that replays the result. It has its player's id, unless they race it."""
        return Ghost(
            id=f"ghost-{rival}" if result.player == rival else result.player,
            track=await self._shared_track(race_id, result.player, cards),
            resigns=result.status is Status.RESIGNED,
            end_ms=result.time_ms or 0,
            source=result.player,
            source_race=race_id,
        )

    async def load_into(self, races: Mapping[str, Race]) -> None:
        for race_id, rows in (await fetch_by(self._database, "race", _LOAD, list(races))).items():
            race = races[race_id]
            race.ghosts = [await self._ghost_in(row, race.deal.cards) for row in rows]

    async def _ghost_in(self, row: Row, cards: Deck) -> Ghost:
        if row["source_race"]:
            track = await self._shared_track(row["source_race"], row["source"], cards)
        else:
            track = await _track_of(row["timeline"], cards)
        ending = bool(row["resigns"]), row["end_ms"]
        return Ghost(
            row["id"],
            track,
            *ending,
            row["source"],
            row["bot"],
            row["source_race"],
            bool(row["is_private"]),
        )

    async def _shared_track(self, race_id: str, player: str, cards: Deck) -> Track:
        async def record() -> Track:
            return await _track_of(await load_timeline_text(self._database, race_id, player), cards)

        return await self._tracks.get((race_id, player), record)


async def _track_of(timeline: str, cards: Deck) -> Track:
    recorder = TrackRecorder(cards)
    await replay(recorder, timeline)
    return recorder.track
