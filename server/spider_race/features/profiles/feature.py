from spider_race.features.profiles.routes import routes
from spider_race.features.profiles.service import Profiles
from spider_race.features.profiles.tallies import Tallies
from spider_race.web.feature import Feature

PROFILES = Feature(services=[Tallies, Profiles], routes=routes)
