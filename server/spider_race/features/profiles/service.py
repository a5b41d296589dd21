"""What is known about a player: for their page, and for them to take away."""

from typing import cast

from msgspec import UNSET, Raw, UnsetType
from msgspec.structs import asdict

from spider_race.features.daily.days import streaks
from spider_race.features.daily.service import Daily
from spider_race.features.profiles.queries import Totals, totals_of
from spider_race.features.ratings import queries as ratings
from spider_race.protocol.answers import PlayerView
from spider_race.protocol.records import Result
from spider_race.race.ghosts import Timeline
from spider_race.race.kind import Kinds
from spider_race.store.database import Database
from spider_race.store.players import Player, existing_player
from spider_race.store.results import latest_results
from spider_race.store.timelines import load_timeline_text

RECENT_RACES = 20
MOST_RACES_EXPORTED = 100_000


class About(PlayerView):
    ratings: dict[int, int]
    provisional: list[int]
    rating_history: dict[int, list[int]]
    totals: list[Totals]
    streak: int


class Profile(About):
    races: list[Result]


class OwnResult(Result, kw_only=True):
    actions: Timeline | UnsetType = UNSET  # left out while the deal is sealed


class OwnData(About):
    races: list[OwnResult]


class Profiles:
    def __init__(self, database: Database, kinds: Kinds, daily: Daily) -> None:
        self._database = database
        self._kinds = kinds
        self._daily = daily

    async def page_of(self, player_id: str) -> Profile:
        about = await self._about(await existing_player(self._database, player_id))
        races = await latest_results(self._database, self._kinds, "player", player_id, RECENT_RACES)
        return Profile(**asdict(about), races=races)

    async def all_about(self, player: Player) -> OwnData:
        results = await latest_results(
            self._database, self._kinds, "player", player.id, MOST_RACES_EXPORTED
        )
        races = [OwnResult(**asdict(result)) for result in results]
        for race in races:
            if not race.date or not await self._daily.is_sealed(race.date, race.suits):
                text = await load_timeline_text(self._database, race.race, player.id)
                race.actions = cast("Timeline", Raw(text))
        return OwnData(**asdict(await self._about(player)), races=races)

    async def _about(self, player: Player) -> About:
        own = await ratings.ratings_of(self._database, player.id)
        days = [attempt.date for attempt in await self._daily.begun_by(player)]
        return About(
            id=player.id,
            name=player.name,
            ratings={suits: rating.points for suits, rating in own.items()},
            provisional=[suits for suits, rating in own.items() if rating.is_provisional],
            rating_history=await ratings.history_of(self._database, player.id),
            totals=await totals_of(self._database, player.id),
            streak=streaks(days, self._daily.today).current,
        )
