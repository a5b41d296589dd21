"""Shows a practising player the expert's next moves."""

from dataclasses import dataclass

from msgspec import Struct

from spider_race.cluster.rpc import Rpc
from spider_race.deals.jobs import ExpertPlan
from spider_race.deals.turns import Claim, Need
from spider_race.deals.workers import Workers
from spider_race.engine.hints import Hint
from spider_race.refusal import Reason, Refusal, RefusedError
from spider_race.rooms.rooms import Rooms
from spider_race.runtime.askers import Askers, Shares
from spider_race.strategy.view import View, view_of

SHARES = Shares(per_player=4, per_address=40, in_all=200)


class PlanRefusal(Reason):
    NO_PLANS = "not_allowed", "Plans are shown in practice only."
    HINT_FIRST = "not_allowed", "A plan counts as a hint, so take one in this position first."


class ShownPlan(Struct):
    seq: int  # of the player's latest action before it
    moves: tuple[Hint, ...]
    is_stuck: bool  # the moves, if any, lead to no new card


@dataclass
class Plans:
    rooms: Rooms
    workers: Workers
    askers: Askers
    rpc: Rpc

    def __post_init__(self) -> None:
        self._view_in = self.rpc.on_owner(self._view_here)

    async def for_player(self, room_id: str, player: str) -> ShownPlan:
        seq, view = await self._view_in(room_id, player)
        asker = self.askers.of(player)
        SHARES.require_room(asker, self.workers.askers_with(Need.PLAN), Refusal.SOLVER_BUSY)
        planned = await self.workers.run(Claim(asker, Need.PLAN), ExpertPlan(view))
        return ShownPlan(seq, planned.moves, planned.is_stuck)

    async def _view_here(self, room_id: str, player: str) -> tuple[int, View]:
        race = (await self.rooms.get(room_id)).room.race
        if not race.kind.shows_plans:
            raise RefusedError(PlanRefusal.NO_PLANS)
        entrant = race.player_at_table(player)
        if entrant.game.hinted_board != entrant.game.board:
            raise RefusedError(PlanRefusal.HINT_FIRST)
        return entrant.seq, view_of(entrant.game.board, race.options.suits)
