"""Everything that the server draws at random."""

import secrets

from spider_race.race import invites


def new_id() -> str:
    return secrets.token_hex(8)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def new_code(length: int) -> str:
    return "".join(secrets.choice(invites.ALPHABET) for _ in range(length))


def new_invite() -> str:
    return new_code(invites.LENGTH)


def new_seed() -> str:
    return secrets.token_hex(16)
