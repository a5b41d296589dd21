from spider_race.features.accounts.devices import Devices
from spider_race.features.accounts.recovery import Recovery
from spider_race.features.accounts.refresh import Refresher
from spider_race.features.accounts.routes import routes
from spider_race.features.accounts.service import Accounts
from spider_race.features.accounts.transfers import Transfers
from spider_race.web.feature import Feature

ACCOUNTS = Feature(services=[Devices, Refresher, Accounts, Transfers, Recovery], routes=routes)
