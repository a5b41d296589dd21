from spider_race.features.home.routes import routes
from spider_race.web.feature import Feature

HOME = Feature(routes=routes)
