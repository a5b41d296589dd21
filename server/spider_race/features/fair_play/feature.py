from spider_race.features.fair_play.past import PastResults
from spider_race.features.fair_play.routes import routes
from spider_race.features.fair_play.service import FairPlay
from spider_race.web.feature import Feature

FAIR_PLAY = Feature(services=[FairPlay, PastResults], routes=routes)
