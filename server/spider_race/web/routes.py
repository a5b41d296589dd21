"""How a feature declares its routes and pages.

A handler's parameters say what it needs, and its return type is its answer. The router and the
OpenAPI description both go by that signature.

| parameter | gets |
|---|---|
| `body`, `query` | that part of the request, checked against the parameter's type |
| `player` | the caller; with the type `Player | None`, strangers may call too |
| `asker` | whose share of the workers the request uses |
| `suits`, or another name in the path | that part of the path |
| `request`, `response` | aiohttp's own; set cookies and headers on `response` |
| `limits` | the limits on the caller's address |
| `language` | "en" or "ru" |
| any other | the service of the parameter's type |
"""

import re
from collections.abc import Awaitable, Callable, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, TypeVar, get_args, get_type_hints

from spider_race.protocol.parsing import ID
from spider_race.runtime.parts import needs_of
from spider_race.web.guards import Guard, SiteGate
from spider_race.web.limits import Allowance
from spider_race.web.previews import site_preview

Handler = Callable[..., Awaitable[object]]
H = TypeVar("H", bound=Handler)

_HOLE = re.compile(r"{(\w+)}")


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    handler: Handler
    spends: Allowance | None = None
    is_public: bool = True
    guard: type[Guard] | None = SiteGate

    @property
    def needs(self) -> dict[str, Any]:
        return needs_of(self.handler)

    @property
    def answers(self) -> tuple[type, ...]:
        """The types that it may answer with."""
        returned = get_type_hints(self.handler)["return"]
        return _choices_in(returned)

    @property
    def holes(self) -> list[str]:
        return _HOLE.findall(self.path)

    @property
    def pattern(self) -> str:
        """The path for aiohttp. A hole whose name ends in `_id` matches only what an id may be."""
        return self.path.replace("_id}", f"_id:{ID}}}")


class Routes:
    def __init__(self, guard: type[Guard] | None = SiteGate) -> None:
        self._guard = guard
        self.api: list[Route] = []
        self.pages: list[Route] = []
        self.sockets: list[str] = []

    def guarded_by(self, guard: type[Guard] | None) -> "Routes":
        """Returns these routes with another guard. With None, routes are open on a private site."""
        other = copy(self)
        other._guard = guard
        return other

    def socket(self, collection: str) -> None:
        """Declares `/{collection}/{id}/ws`, or `/me/ws`. A service must `add` it to `Channels`."""
        self.sockets.append(collection)

    def get(self, path: str, *, public: bool = True) -> Callable[[H], H]:
        return self._adding_to(self.api, "GET", [path], None, public)

    def post(
        self, path: str, *, spends: Allowance | None = None, public: bool = True
    ) -> Callable[[H], H]:
        return self._adding_to(self.api, "POST", [path], spends, public)

    def page(self, *paths: str, spends: Allowance | None = None) -> Callable[[H], H]:
        """Declares pages of the web client. The handler returns the `Preview` for links to them."""
        return self._adding_to(self.pages, "GET", paths, spends, public=False)

    def plain_page(self, *paths: str) -> None:
        self.page(*paths)(site_preview)

    def _adding_to(
        self,
        routes: list[Route],
        method: str,
        paths: Sequence[str],
        spends: Allowance | None,
        public: bool,
    ) -> Callable[[H], H]:
        def add(handler: H) -> H:
            routes.extend(
                Route(method, path, handler, spends, public, self._guard) for path in paths
            )
            return handler

        return add


def _choices_in(kind: type) -> tuple[type, ...]:
    """Returns the types inside a union or a `Download[...]`, or else the type itself."""
    inner = [choice for each in get_args(kind) for choice in _choices_in(each)]
    return tuple(inner) or (kind,)
