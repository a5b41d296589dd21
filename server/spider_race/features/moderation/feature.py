from spider_race.features.moderation.recount import Recounting
from spider_race.features.moderation.reports import routes
from spider_race.features.moderation.service import Moderation
from spider_race.web.feature import Feature

MODERATION = Feature(services=[Moderation, Recounting], routes=routes)
