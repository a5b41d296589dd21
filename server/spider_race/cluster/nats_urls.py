"""Parses `--nats`: one URL, or several with commas between."""

import re
from typing import NamedTuple
from urllib.parse import unquote

_BEFORE_A_URL = re.compile(r",\s*(?=(?:nats|tls|wss?)://)")


class NatsServer(NamedTuple):
    address: str
    user: str | None = None
    password: str | None = None
    token: str | None = None


def servers_in(typed: str) -> list[NatsServer]:
    """Credentials are split off here, since a URL's parser would stop at a bare / or #."""
    urls = _BEFORE_A_URL.split(typed) if "@" in typed else typed.split(",")
    return [_server_in(url.strip()) for url in urls if url.strip()]


def _server_in(url: str) -> NatsServer:
    scheme, has_scheme, rest = url.partition("://")
    credentials, _, host = (rest if has_scheme else url).rpartition("@")
    address = f"{scheme if has_scheme else 'nats'}://{host}"
    user, has_password, password = credentials.partition(":")
    if has_password:
        return NatsServer(address, _decoded(user), _decoded(password))
    return NatsServer(address, token=_decoded(credentials) or None)


def _decoded(credential: str) -> str:
    """Decodes %40 and the like, which nats-py doesn't. Escapes that aren't UTF-8 are kept."""
    try:
        return unquote(credential, errors="strict")
    except UnicodeDecodeError:
        return credential
