from spider_race.features.ratings.routes import routes
from spider_race.features.ratings.service import Ratings
from spider_race.web.feature import Feature

RATINGS = Feature(services=[Ratings], routes=routes)
