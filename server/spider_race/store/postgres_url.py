"""Takes a URL as hosted databases hand it out, with options that only libpq knows.

asyncpg would pass those on to the server as settings, and be refused.
"""

from spider_race.store.database import StoreError

# We set our own timeouts and keepalives.
_OF_NO_EFFECT = (
    *("connect_timeout", "keepalives", "keepalives_idle", "keepalives_interval"),
    *("keepalives_count", "fallback_application_name", "sslcompression", "sslsni"),
)
# Leaving these out is safe only if they demand nothing.
_SAFEGUARDS = ("channel_binding", "gssencmode")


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
