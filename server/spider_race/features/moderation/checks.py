"""Refuses a command that can't be carried out, for the console and the command line alike."""

from msgspec.structs import astuple

from spider_race.features.accounts.names import checked_name
from spider_race.features.fair_play.past import FairPlayRefusal
from spider_race.features.fair_play.queries import is_held
from spider_race.features.moderation.queries import AdminCommand, has_result
from spider_race.refusal import Refusal, RefusedError
from spider_race.store.database import Database
from spider_race.store.players import existing_player


async def require_sound(database: Database, command: AdminCommand) -> None:
    kind, player, detail = astuple(command)
    if kind in ("rename", "free_name", "ban", "unban"):
        await existing_player(database, player)
    if kind == "rename":
        checked_name(detail)
    if kind == "strike" and not await has_result(database, detail, player):
        raise RefusedError(Refusal.NO_SUCH_RACE, "That player has no result in that race.")
    if kind == "release" and not await is_held(database, detail, player):
        raise RefusedError(FairPlayRefusal.NOT_HELD)
