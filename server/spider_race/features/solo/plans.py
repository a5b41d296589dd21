"""In practice, the expert's line from where a player stands."""

from msgspec import Struct

from spider_race.cluster.rpc import Rpc
from spider_race.deals.jobs import ExpertPlan
from spider_race.deals.worker import Need, Worker
from spider_race.engine.hints import Hint
from spider_race.refusal import Reason, Refusal, RefusedError
from spider_race.rooms.rooms import Rooms
from spider_race.strategy.view import View, view_of

MOST_WAITING = 20


class PlanRefusal(Reason):
    NO_PLANS = "not_allowed", "Plans are shown in practice only."
    HINT_FIRST = "not_allowed", "A plan counts as a hint, so take one in this position first."


class ShownPlan(Struct):
    seq: int  # of the player's latest action before it
    moves: tuple[Hint, ...]
    is_stuck: bool  # the moves, if any, lead to no new card


class Plans:
    def __init__(self, rooms: Rooms, worker: Worker, rpc: Rpc) -> None:
        self._rooms = rooms
        self._worker = worker
        self._view_in = rpc.on_owner(self._view_here)

    async def for_player(self, room_id: str, player: str) -> ShownPlan:
        seq, view = await self._view_in(room_id, player)
        if self._worker.backlog(Need.PLAN) >= MOST_WAITING:
            raise RefusedError(Refusal.SOLVER_BUSY)
        planned = await self._worker.run(Need.PLAN, ExpertPlan(view))
        return ShownPlan(seq, planned.moves, planned.is_stuck)

    async def _view_here(self, room_id: str, player: str) -> tuple[int, View]:
        race = (await self._rooms.get(room_id)).room.race
        if not race.kind.shows_plans:
            raise RefusedError(PlanRefusal.NO_PLANS)
        entrant = race.player_at_table(player)
        if entrant.game.hinted_board != entrant.game.board:
            raise RefusedError(PlanRefusal.HINT_FIRST)
        return entrant.seq, view_of(entrant.game.board, race.options.suits)
