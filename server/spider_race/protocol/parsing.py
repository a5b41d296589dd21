"""From bytes to a checked type, or to a refusal that names the cause."""

from typing import Annotated, TypeVar

import msgspec
import orjson

from spider_race.refusal import Refusal, RefusedError

T = TypeVar("T")

Id = Annotated[str, msgspec.Meta(max_length=64)]

_LONGEST_CAUSE = 200


def json_of(data: str | bytes, refusal: Refusal) -> object:
    try:
        return orjson.loads(data)
    except orjson.JSONDecodeError as error:
        raise RefusedError(refusal, f"This is not JSON: {error}.") from None


def checked(value: object, shape: type[T], refusal: Refusal) -> T:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        cause = str(error).replace("`$.", "`")[:_LONGEST_CAUSE]
        raise RefusedError(refusal, f"{cause}.") from None
