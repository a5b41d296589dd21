"""Adapts the URLs of hosted databases, which have options that only libpq knows.

asyncpg would pass those on to the server as settings, and be refused.
"""

import os
import ssl
from pathlib import Path
from urllib.parse import parse_qsl

from spider_race.store.database import StoreError

# We set our own timeouts and keepalives.
_OF_NO_EFFECT = (
    *("connect_timeout", "keepalives", "keepalives_idle", "keepalives_interval"),
    *("keepalives_count", "fallback_application_name", "sslcompression", "sslsni"),
)
# These options can be dropped safely unless their value is `require`.
_SAFEGUARDS = ("channel_binding", "gssencmode")
_USUAL_ROOTS = os.path.expanduser("~/.postgresql/root.crt")  # noqa: PTH111 (it needs no home)


def for_asyncpg(url: str) -> str:
    address, _, query = url.partition("?")
    kept = []
    for option in filter(None, query.split("&")):
        name, _, value = option.partition("=")
        if name in _SAFEGUARDS and value == "require":
            raise StoreError(
                f"{name}=require is not supported. Leave it out; "
                "sslmode=verify-full guards against an impostor too"
            )
        if name not in _OF_NO_EFFECT + _SAFEGUARDS:
            kept.append(option)
    return f"{address}?{'&'.join(kept)}" if kept else address


def tls_with_system_roots(url: str) -> ssl.SSLContext | None:
    """Returns a TLS context for `sslrootcert=system`, or for `verify-full` with no root file.

    asyncpg supports neither. In other cases this returns None, and asyncpg sets up TLS by the URL.
    """
    options = dict(parse_qsl(url.partition("?")[2]))
    mode, roots, certificate, key = (
        options.get(name) or os.environ.get(f"PG{name.upper()}")
        for name in ("sslmode", "sslrootcert", "sslcert", "sslkey")
    )
    if roots and roots != "system" and mode != "disable" and not Path(roots).is_file():
        raise StoreError(f"there is no file {roots}, which sslrootcert names")
    has_no_roots = not roots and not Path(_USUAL_ROOTS).is_file()
    if roots == "system" or (has_no_roots and mode in ("verify-ca", "verify-full")):
        if mode not in (None, "verify-full"):  # anybody can get a certificate for some other name
            raise StoreError(f"sslmode={mode} takes a file as sslrootcert; or use verify-full")
        context = ssl.create_default_context()
        if certificate:
            context.load_cert_chain(certificate, key, options.get("sslpassword"))
        return context
    return None
