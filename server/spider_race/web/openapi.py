"""The public routes as OpenAPI, from the very types that validate requests and make answers."""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
import orjson
from aiohttp import web
from msgspec import Raw, Struct

from spider_race import __version__
from spider_race.engine.deck import SUIT_MODES
from spider_race.protocol.answers import Refused
from spider_race.protocol.parsing import Id
from spider_race.race.names import Player
from spider_race.web.addresses import public_url
from spider_race.web.answers import API, answer
from spider_race.web.identity import SHARED_COOKIE
from spider_race.web.routes import Route

Json = dict[str, Any]


def openapi_route(routes: Sequence[Route]) -> web.RouteDef:
    # Encoded once at the start, since encoding it for each request would hold up races.
    description = {key: Raw(orjson.dumps(part)) for key, part in _description_of(routes).items()}

    async def describe(request: web.Request) -> web.Response:
        # A whole address, since many clients can't follow a relative one.
        return answer(description | {"servers": [{"url": public_url(request, API)}]})

    return web.get(f"{API}/openapi.json", describe)


def _description_of(routes: Iterable[Route]) -> Json:
    public = [route for route in routes if route.is_public]
    bodies = [route.needs["body"] for route in public if "body" in route.needs]
    answers = [shape for route in public for shape in route.answers if issubclass(shape, Struct)]
    shapes = [Refused, *bodies, *answers]
    references, schemas = msgspec.json.schema_components(
        shapes, ref_template="#/components/schemas/{name}"
    )
    reference_to = dict(zip(shapes, references, strict=True))
    paths: Json = {}
    for route in public:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, reference_to)
    identities = {
        "token": {"type": "http", "scheme": "bearer"},
        "cookie": {"type": "apiKey", "in": "cookie", "name": SHARED_COOKIE},
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Spider Race", "version": __version__},
        "paths": paths,
        "components": {"schemas": schemas, "securitySchemes": identities},
    }


def _operation(route: Route, reference_to: dict[type, Json]) -> Json:
    refusal = {"description": "A refusal", "content": _json(reference_to[Refused])}
    operation: Json = {
        "operationId": route.handler.__name__,
        "description": route.handler.__doc__ or "",
        "parameters": _parameters(route),
        "responses": {
            "200": {"description": "Done", "content": _content(route, reference_to)},
            "4XX": refusal,
            "503": refusal,
        },
    }
    if "body" in route.needs:
        operation["requestBody"] = {"content": _json(reference_to[route.needs["body"]])}
    if "player" in route.needs:
        as_stranger: list[Json] = [] if route.needs["player"] is Player else [{}]
        operation["security"] = [{"token": []}, {"cookie": []}, *as_stranger]
    return operation


def _content(route: Route, reference_to: dict[type, Json]) -> Json:
    if route.path.endswith(".csv"):
        return {"text/csv": {}}
    choices = [reference_to[shape] for shape in route.answers]
    return _json({"anyOf": choices} if len(choices) > 1 else choices[0])


def _parameters(route: Route) -> list[Json]:
    holes = {
        name: {"enum": SUIT_MODES} if name == "suits" else msgspec.json.schema(Id)
        for name in route.holes
    }
    fields = msgspec.structs.fields(route.needs["query"]) if "query" in route.needs else ()
    return [
        *(
            {"name": name, "in": "path", "required": True, "schema": schema}
            for name, schema in holes.items()
        ),
        *({"name": f.name, "in": "query", "schema": msgspec.json.schema(f.type)} for f in fields),
    ]


def _json(schema: Json) -> Json:
    return {"application/json": {"schema": schema}}
