"""The public routes as OpenAPI, from the very types that validate their requests."""

from collections.abc import Iterable
from importlib.metadata import version

import msgspec

from spider_race.engine.deck import SUIT_MODES
from spider_race.protocol.parsing import Id
from spider_race.protocol.standings import Json
from spider_race.store.players import Player
from spider_race.web.api import IDS, Route
from spider_race.web.identity import COOKIE


class Error(msgspec.Struct):
    code: str
    message: str


class Refused(msgspec.Struct):
    error: Error


def description_of(routes: Iterable[Route]) -> Json:
    public = [route for route in routes if route.is_public]
    shapes = [Refused, *(route.needs["body"] for route in public if "body" in route.needs)]
    references, schemas = msgspec.json.schema_components(
        shapes, ref_template="#/components/schemas/{name}"
    )
    reference_to = dict(zip(shapes, references, strict=True))
    paths: Json = {}
    for route in public:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, reference_to)
    identities = {
        "token": {"type": "http", "scheme": "bearer"},
        "cookie": {"type": "apiKey", "in": "cookie", "name": COOKIE},
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Spider Race", "version": version("spider-race")},
        "servers": [{"url": "."}],
        "paths": paths,
        "components": {"schemas": schemas, "securitySchemes": identities},
    }


def _operation(route: Route, reference_to: dict[type, Json]) -> Json:
    refusal = {"description": "A refusal", "content": _json(reference_to[Refused])}
    content = {"text/csv": {}} if route.path.endswith(".csv") else _json({"type": "object"})
    operation: Json = {
        "operationId": route.handler.__name__,
        "description": route.handler.__doc__ or "",
        "parameters": _parameters(route),
        "responses": {
            "200": {"description": "Done", "content": content},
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


def _parameters(route: Route) -> list[Json]:
    holes = dict.fromkeys(IDS, msgspec.json.schema(Id)) | {"suits": {"enum": SUIT_MODES}}
    fields = msgspec.structs.fields(route.needs["query"]) if "query" in route.needs else ()
    return [
        *(
            {"name": name, "in": "path", "required": True, "schema": schema}
            for name, schema in holes.items()
            if name in route.needs
        ),
        *({"name": f.name, "in": "query", "schema": msgspec.json.schema(f.type)} for f in fields),
    ]


def _json(schema: Json) -> Json:
    return {"application/json": {"schema": schema}}
