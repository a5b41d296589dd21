"""Builds the parts, and hands each what it needs."""

from functools import partial

from aiohttp import web

from spider_race.features.routes import ROUTES
from spider_race.rooms.node import Node
from spider_race.rooms.peers import Alone, Meet
from spider_race.runtime.bundled import bundled
from spider_race.runtime.clock import Clock
from spider_race.runtime.metrics import Metrics
from spider_race.runtime.settings import Settings
from spider_race.store.database import Database
from spider_race.web.answers import API, LARGEST_BODY, answer, refusals_as_json
from spider_race.web.api import Api
from spider_race.web.forwarding import Forwarding
from spider_race.web.health import health_routes
from spider_race.web.identity import same_origin_only
from spider_race.web.limits import Limits
from spider_race.web.openapi import description_of
from spider_race.web.pages import Pages
from spider_race.web.previews import Previews
from spider_race.web.socket import RoomSocket


def build_app(
    settings: Settings, database: Database, clock: Clock, metrics: Metrics
) -> web.Application:
    node = Node(database, clock, settings, metrics, _peers_for(settings, database))
    limits = Limits(clock, enforced=settings.rate_limits)
    metrics.sockets.set_function(lambda: limits.sockets)
    pages = Pages(bundled("web_client"), Previews(node, limits))
    app = web.Application(
        middlewares=[
            refusals_as_json,
            Forwarding(settings.trusted_proxy).as_the_client_sent_it,
            limits.on_requests,
            same_origin_only,
            pages.unknown_links,
        ],
        client_max_size=LARGEST_BODY,
    )

    async def describe(_: web.Request) -> web.Response:
        return answer(description_of(ROUTES))

    app.add_routes(health_routes(node, limits, metrics))
    app.add_routes(map(Api(node, limits, settings).serving, ROUTES))
    app.add_routes([web.get(f"{API}/openapi.json", describe)])
    app.add_routes(RoomSocket(node, clock, limits).routes())
    app.add_routes(pages.routes())
    app.on_startup.append(lambda _: node.start())
    app.on_shutdown.append(lambda _: node.stop())
    return app


def _peers_for(settings: Settings, database: Database) -> Meet:
    """A lone server doesn't even import what a cluster needs."""
    if not settings.nats:
        return lambda journal, _: Alone(database, journal)
    from spider_race.cluster.member import Member

    return partial(Member, settings.nats, database)
