from aiohttp import web
from msgspec import Struct

from spider_race.features.accounts.service import Accounts
from spider_race.features.accounts.transfers import LIFETIME_MS, Transfers
from spider_race.protocol.answers import PlayerView
from spider_race.store.players import Player
from spider_race.web.identity import Identity
from spider_race.web.limits import Allowance
from spider_race.web.routes import Routes

routes = Routes()
routes.plain_page("/transfer")


class Name(Struct):
    name: str


class Transfer(Struct):
    code: str


class SignedIn(PlayerView):
    token: str


class Renamed(Struct):
    player: PlayerView


class Deleted(Struct):
    player: None


class TransferOffer(Struct):
    code: str
    expires_in_s: int


@routes.post("/players", spends=Allowance.NEW_PLAYERS)
async def create_player(
    accounts: Accounts, identity: Identity, request: web.Request, response: web.Response, body: Name
) -> SignedIn:
    """Make a player, and set the cookie."""
    player, token = await accounts.create(body.name)
    await identity.remember(request, response, token)
    return SignedIn(*player, token)


@routes.post("/me")
async def rename_me(accounts: Accounts, player: Player, body: Name) -> Renamed:
    """Change the caller's name."""
    return Renamed(PlayerView(*await accounts.rename(player, body.name)))


@routes.post("/me/transfer")
async def offer_transfer(transfers: Transfers, player: Player) -> TransferOffer:
    """Make a `code` that carries the caller to another device."""
    return TransferOffer(await transfers.offer(player.id), LIFETIME_MS // 1000)


@routes.post("/transfer", spends=Allowance.WRONG_CODES)
async def redeem_transfer(
    accounts: Accounts,
    transfers: Transfers,
    identity: Identity,
    request: web.Request,
    response: web.Response,
    body: Transfer,
) -> SignedIn:
    """Become the player who made this code, with a new `token`."""
    player = await accounts.by_id(await transfers.redeem(body.code))
    token = await accounts.another_token(player)
    await identity.remember(request, response, token)
    return SignedIn(*player, token)


@routes.post("/me/delete")
async def delete_me(
    accounts: Accounts, identity: Identity, response: web.Response, player: Player
) -> Deleted:
    """Delete the caller. Past races keep an anonymous entrant."""
    await accounts.delete(player)
    await identity.forget(response)
    return Deleted(None)
