from spider_race.features.daily.routes import routes
from spider_race.features.daily.service import Daily
from spider_race.rooms.records import Records
from spider_race.web.feature import Feature

DAILY = Feature(services=[Daily, Records], routes=routes)
