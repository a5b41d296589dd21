"""Calls a route's handler with what its signature asks for. `routes.py` lists the choices."""

import msgspec
from aiohttp import web

from spider_race.race.names import Player
from spider_race.refusal import Refusal, RefusedError
from spider_race.runtime.node import Node
from spider_race.store.journal import Journal
from spider_race.store.site_rules import CurrentRules
from spider_race.web.answers import API, body_of, json_response, query_of, suits_in
from spider_race.web.downloads import Download, send
from spider_race.web.identity import Identity
from spider_race.web.limits import Limits
from spider_race.web.previews import language_of
from spider_race.web.routes import Route


class Api:
    def __init__(self, node: Node, limits: Limits) -> None:
        self._node = node
        self._limits = limits

    def serving(self, route: Route) -> web.RouteDef:
        async def serve(request: web.Request) -> web.StreamResponse:
            journal, response = self._node.parts[Journal], json_response()
            result = await self.call(route, request, response)
            if isinstance(result, Download):
                await journal.settled()
                return await send(result, request, self._limits)
            response.body = msgspec.json.encode(result)
            await journal.settled()  # so that no answer shows what a crash could still undo
            return response

        return web.route(route.method, API + route.pattern, serve)

    async def call(
        self, route: Route, request: web.Request, response: web.Response | None = None
    ) -> object:
        if route.guard:
            await self._node.parts[route.guard].admit(request)
        given = {"request": request, "response": response, "limits": self._limits}
        arguments = {
            name: given[name] if name in given else await self._argument(name, kind, request)
            for name, kind in route.needs.items()
        }
        with self._limits.spending(route.spends, request):
            if route.method == "POST":
                await self._node.parts[Journal].await_space()
            return await route.handler(**arguments)

    async def _argument(self, name: str, kind: type, request: web.Request) -> object:
        match name:
            case "body":
                return await body_of(request, kind)
            case "query":
                return query_of(request, kind)
            case "suits":
                return suits_in(request)
            case "language":
                return language_of(request, await self._node.parts[CurrentRules].get())
            case "asker":
                return await self._node.parts[Identity].asker(request)
            case "player":
                player = await self._node.parts[Identity].caller(request)
                if player is None and kind is Player:
                    raise RefusedError(Refusal.UNAUTHORIZED)
                return player
        return request.match_info.get(name) or self._node.parts[kind]
