"""Serves handlers by their signatures, which the OpenAPI description is made from as well.

A handler names what it needs: `generation`, `request`, `settings`, a hole of its path, `body` or
`query` with the type that validates it, and `player` (`Player | None` if strangers may call).
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar, get_type_hints

from aiohttp import web

from spider_race.protocol.parsing import ID
from spider_race.refusal import Refusal, RefusedError
from spider_race.rooms.generation import Generation
from spider_race.rooms.node import Node
from spider_race.runtime.settings import Settings
from spider_race.store.players import Player
from spider_race.web.answers import API, answer, body_of, query_of, suits_in
from spider_race.web.identity import caller
from spider_race.web.limits import Allowance, Limits

Handler = Callable[..., Awaitable[object]]
H = TypeVar("H", bound=Handler)

IDS = ("room_id", "race_id", "player_id")


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    handler: Handler
    needs: dict[str, Any]  # the handler's parameters, and their types
    spends: Allowance | None
    is_public: bool


class Routes(list[Route]):
    def get(self, path: str, *, public: bool = True) -> Callable[[H], H]:
        return self._adding("GET", path, None, public)

    def post(
        self, path: str, *, spends: Allowance | None = None, public: bool = True
    ) -> Callable[[H], H]:
        return self._adding("POST", path, spends, public)

    def _adding(
        self, method: str, path: str, spends: Allowance | None, public: bool
    ) -> Callable[[H], H]:
        def add(handler: H) -> H:
            needs = {
                name: kind for name, kind in get_type_hints(handler).items() if name != "return"
            }
            self.append(Route(method, path, handler, needs, spends, public))
            return handler

        return add


class Api:
    def __init__(self, node: Node, limits: Limits, settings: Settings) -> None:
        self._node = node
        self._limits = limits
        self._settings = settings

    def serving(self, route: Route) -> web.RouteDef:
        async def serve(request: web.Request) -> web.Response:
            generation = self._node.generation
            arguments = {
                name: await self._argument(name, route, request, generation) for name in route.needs
            }
            with self._limits.spending(route.spends, request):
                result = await route.handler(**arguments)
            response = result if isinstance(result, web.Response) else answer(result)
            await generation.journal.settled()  # an answer never tells what a crash could take back
            return response

        path = route.path.format(suits="{suits}", **{name: f"{{{name}:{ID}}}" for name in IDS})
        return web.route(route.method, API + path, serve)

    async def _argument(
        self, name: str, route: Route, request: web.Request, generation: Generation
    ) -> object:
        match name:
            case "body":
                return await body_of(request, route.needs[name])
            case "query":
                return query_of(request, route.needs[name])
            case "suits":
                return suits_in(request)
            case "player":
                player = await caller(request, generation.players)
                if player is None and route.needs[name] is Player:
                    raise RefusedError(Refusal.UNAUTHORIZED)
                return player
        return {
            "generation": generation,
            "request": request,
            "settings": self._settings,
            **request.match_info,
        }[name]
