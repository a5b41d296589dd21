from spider_race.features.cleanup.service import Cleanup
from spider_race.web.feature import Feature

CLEANUP = Feature(services=[Cleanup])
