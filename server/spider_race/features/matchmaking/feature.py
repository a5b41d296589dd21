from spider_race.features.matchmaking.kind import QuickMatch
from spider_race.features.matchmaking.lobbies import Lobbies
from spider_race.features.matchmaking.queue import Queue
from spider_race.features.matchmaking.routes import routes
from spider_race.features.matchmaking.service import Matchmaking
from spider_race.web.feature import Feature

MATCHMAKING = Feature(services=[Queue, Lobbies, Matchmaking], routes=routes, kinds=[QuickMatch])
