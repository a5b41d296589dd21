"""The JSON API. `web/api.py` says how a handler gets its arguments."""

from spider_race.web.routes import daily, own, players, races, rivals, rooms, site

ROUTES = [
    route for module in (players, own, rooms, races, daily, rivals, site) for route in module.routes
]
