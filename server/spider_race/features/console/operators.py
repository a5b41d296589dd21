"""Signs operators in to the console, by a one-time link that the command line prints."""

from dataclasses import dataclass

from aiohttp import web

from spider_race.refusal import Refusal, RefusedError
from spider_race.runtime.clock import Clock
from spider_race.runtime.ids import new_token
from spider_race.store.database import Database, Statement, statement
from spider_race.store.tokens import token_hash
from spider_race.store.transactions import Transactions
from spider_race.web.guards import SiteGate
from spider_race.web.identity import Identity, is_https

LINK_LIFE_MS = 10 * 60_000
VISIT_LIFE_MS = 12 * 3_600_000

_ADD_LINK = "INSERT INTO operator_keys (hash, is_link, expires_at) VALUES ($1, TRUE, $2)"
# One statement, so that if two people open a link at once, only one gets in.
_USE_LINK = """
    UPDATE operator_keys SET hash = $2, is_link = FALSE, expires_at = $4
    WHERE hash = $1 AND is_link AND expires_at > $3
"""
_VALID_KEY = "SELECT 1 FROM operator_keys WHERE hash = $1 AND is_link = $2 AND expires_at > $3"


def add_link(key: str, wall: int) -> list[Statement]:
    return [
        statement("DELETE FROM operator_keys WHERE expires_at <= $1", wall),
        statement(_ADD_LINK, token_hash(key), wall + LINK_LIFE_MS),
    ]


@dataclass
class Operators:
    database: Database
    transactions: Transactions
    identity: Identity
    gate: SiteGate
    clock: Clock

    def __post_init__(self) -> None:
        self.gate.know_operators_by(self._is_operator)

    async def admit(self, request: web.Request) -> None:
        if not await self._is_operator(request):
            raise RefusedError(Refusal.OPERATOR_ONLY)

    async def sign_in(self, typed: str, request: web.Request, response: web.Response) -> None:
        link, key, wall = typed.strip().rpartition("#")[2], new_token(), self.clock.wall()
        if await self._is_valid(link, is_link=True):
            change = token_hash(link), token_hash(key), wall, wall + VISIT_LIFE_MS
            await self.transactions.commit(statement(_USE_LINK, *change))
        if not await self._is_valid(key, is_link=False):
            raise RefusedError(Refusal.NO_SUCH_KEY)
        response.set_cookie(
            await self._cookie_name(),
            key,
            max_age=VISIT_LIFE_MS // 1000,
            httponly=True,
            samesite="Strict",
            secure=is_https(request),
        )

    async def sign_out(self, request: web.Request, response: web.Response) -> None:
        name = await self._cookie_name()
        sql = "DELETE FROM operator_keys WHERE hash = $1"
        await self.transactions.commit(statement(sql, token_hash(request.cookies[name])))
        response.del_cookie(name)

    async def _is_operator(self, request: web.Request) -> bool:
        key = request.cookies.get(await self._cookie_name()) if request.cookies else None
        return key is not None and await self._is_valid(key, is_link=False)

    async def _is_valid(self, key: str, *, is_link: bool) -> bool:
        wall = self.clock.wall()
        return bool(await self.database.fetch(_VALID_KEY, token_hash(key), is_link, wall))

    async def _cookie_name(self) -> str:
        return f"{await self.identity.cookie_name()}_operator"
