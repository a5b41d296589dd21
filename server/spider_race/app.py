"""Builds the parts, and hands each what it needs."""

from aiohttp import web

from spider_race.bundled import bundled
from spider_race.clock import Clock
from spider_race.config import Config
from spider_race.live.node import Node
from spider_race.store.database import Database, StoreError
from spider_race.store.postgres import Postgres
from spider_race.store.sqlite import Sqlite
from spider_race.web.answers import LARGEST_BODY, refusals_as_json
from spider_race.web.daily_routes import daily_routes
from spider_race.web.identity import same_origin_only
from spider_race.web.own_routes import own_routes
from spider_race.web.pages import Pages
from spider_race.web.player_routes import player_routes
from spider_race.web.previews import Previews
from spider_race.web.race_routes import race_routes
from spider_race.web.rival_routes import rival_routes
from spider_race.web.room_routes import room_routes
from spider_race.web.site_routes import site_routes
from spider_race.web.socket import RoomSocket


def database_at(address: str) -> Database:
    scheme, is_url, _ = address.strip().partition("://")
    if not is_url:
        return Sqlite(address)
    if scheme in ("postgresql", "postgres"):
        return Postgres(address.strip())
    raise StoreError(f"--db takes a file's path or a postgresql:// URL, not {scheme}://")


def build_app(config: Config, database: Database, clock: Clock) -> web.Application:
    node = Node(database, clock, config)
    pages = Pages(bundled("web_client"), Previews(node))
    app = web.Application(
        middlewares=[refusals_as_json, same_origin_only, pages.unknown_links],
        client_max_size=LARGEST_BODY,
    )
    app.add_routes(site_routes(config))
    for routes in (player_routes, own_routes, room_routes, race_routes, daily_routes, rival_routes):
        app.add_routes(routes(node))
    app.add_routes(RoomSocket(node, clock, rate_limits=config.rate_limits).routes())
    app.add_routes(pages.routes())
    app.on_startup.append(lambda _: node.start())
    app.on_shutdown.append(lambda _: node.stop())
    return app
