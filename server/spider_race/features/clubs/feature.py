from spider_race.features.clubs.leaderboards import ClubLeaderboards
from spider_race.features.clubs.pages import ClubPages
from spider_race.features.clubs.removals import Removals
from spider_race.features.clubs.routes import routes
from spider_race.features.clubs.seasons import Seasons
from spider_race.features.clubs.service import Clubs
from spider_race.web.feature import Feature

CLUBS = Feature(services=[Clubs, Removals, ClubLeaderboards, Seasons, ClubPages], routes=routes)
