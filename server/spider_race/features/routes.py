"""The JSON API. `web/api.py` says how a handler gets its arguments."""

from spider_race.features.accounts import own_routes as own
from spider_race.features.accounts import routes as players
from spider_race.features.daily import routes as daily
from spider_race.features.hosting import routes as rooms
from spider_race.features.matchmaking import routes as rivals
from spider_race.features.review import routes as races
from spider_race.web import site

ROUTES = [
    route for module in (players, own, rooms, races, daily, rivals, site) for route in module.routes
]
