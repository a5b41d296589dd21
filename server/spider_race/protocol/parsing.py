"""Turns bytes into a checked type, or raises a refusal that names the cause."""

from typing import Annotated, TypeVar

import msgspec
import orjson

from spider_race.refusal import DetailedError, Refusal, RefusedError

T = TypeVar("T")

# Narrow, so that nothing odd reaches the database.
ID = "[A-Za-z0-9_-]{1,64}"
Id = Annotated[str, msgspec.Meta(pattern=f"^{ID}$")]
# A form sends only what was changed in it, so that it undoes nothing that was saved elsewhere.
Changes = dict[str, str | int | bool | list[str] | None]

_LONGEST_CAUSE = 200


def json_of(data: str | bytes, refusal: Refusal) -> object:
    try:
        return orjson.loads(data)
    except orjson.JSONDecodeError as error:
        raise RefusedError(refusal, f"This is not JSON: {error}.") from None


def changed(old: T, changes: Changes) -> T:
    """Returns a copy of `old` with those fields changed, and checks it as a whole."""
    return checked(msgspec.to_builtins(old) | changes, type(old), Refusal.BAD_REQUEST)


def checked(value: object, shape: type[T], refusal: Refusal, *, from_text: bool = False) -> T:
    try:
        return msgspec.convert(value, shape, strict=not from_text)
    except msgspec.ValidationError as error:
        cause = str(error).replace("`$.", "`")[:_LONGEST_CAUSE]
        details = error.__cause__.details if isinstance(error.__cause__, DetailedError) else None
        raise RefusedError(refusal, f"{cause}.", details) from None
