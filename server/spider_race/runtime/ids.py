"""Ids, tokens, codes and seeds: everything that the server draws at random."""

import secrets

# Without O and 0, I and 1, S and 5, B and 8, Z and 2, G and 6, U and V, L and Q.
CODE_ALPHABET = "ACDEFHJKMNPRTWXY3479"
_INVITE_LENGTH = 8


def new_id() -> str:
    return secrets.token_hex(8)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def new_pass() -> str:
    return secrets.token_hex(16)


def new_code(length: int) -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(length))


def new_invite() -> str:
    return new_code(_INVITE_LENGTH)


def new_seed() -> str:
    return secrets.token_hex(16)
