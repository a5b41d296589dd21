from spider_race.features.review.reader import RecordReader
from spider_race.features.review.routes import routes
from spider_race.features.review.service import Analyses
from spider_race.web.feature import Feature

REVIEW = Feature(services=[RecordReader, Analyses], routes=routes)
