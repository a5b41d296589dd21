from spider_race.features.backups.service import Backups
from spider_race.web.feature import Feature

BACKUPS = Feature(services=[Backups])
