"""What is known about a player: for their page, and for them to take away."""

from spider_race.features.daily.days import streaks
from spider_race.features.daily.service import Daily
from spider_race.features.profiles import queries as results
from spider_race.features.ratings import queries as ratings
from spider_race.protocol.standings import Json
from spider_race.store.database import Database
from spider_race.store.players import Player

RECENT_RACES = 20
MOST_RACES_EXPORTED = 100_000


class Profiles:
    def __init__(self, database: Database, daily: Daily) -> None:
        self._database = database
        self._daily = daily

    async def page_of(self, player: Player, most_races: int = RECENT_RACES) -> Json:
        own = await ratings.ratings_of(self._database, player.id)
        history = await ratings.history_of(self._database, player.id)
        attempts = await self._daily.attempts_of(player)
        days = [attempt.day for attempt in attempts if attempt.phase != "lobby"]
        return {
            "id": player.id,
            "name": player.name,
            "ratings": {str(suits): rating.points for suits, rating in own.items()},
            "provisional": [suits for suits, rating in own.items() if rating.is_provisional],
            "rating_history": {str(suits): points for suits, points in history.items()},
            "totals": await results.totals_of(self._database, player.id),
            "streak": streaks(days, self._daily.today).current,
            "races": await results.results_of(self._database, player.id, most_races),
        }

    async def all_about(self, player: Player) -> Json:
        everything = await self.page_of(player, MOST_RACES_EXPORTED)
        for race in everything["races"]:
            if not race["date"] or not await self._daily.is_sealed(race["date"], race["suits"]):
                race["actions"] = await results.moves_of(self._database, player.id, race["race"])
        return everything

    async def ladder(self, suits: int) -> list[Json]:
        return await ratings.ladder(self._database, suits)
