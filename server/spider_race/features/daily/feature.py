from spider_race.features.daily.kind import DailyAttempt
from spider_race.features.daily.pacers import Pacers
from spider_race.features.daily.routes import routes
from spider_race.features.daily.service import Daily
from spider_race.web.feature import Feature

DAILY = Feature(services=[Pacers, Daily], routes=routes, kinds=[DailyAttempt])
