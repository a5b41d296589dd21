"""Everything that the server draws at random."""

import secrets

from spider_race.race import invites
from spider_race.race.deal import Deal


def new_id() -> str:
    return secrets.token_hex(8)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def new_invite() -> str:
    return "".join(secrets.choice(invites.ALPHABET) for _ in range(invites.LENGTH))


def new_deal(suits: int) -> Deal:
    return Deal.of_seed(secrets.token_hex(16), suits)
