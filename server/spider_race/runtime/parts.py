"""Builds a service from the parts that its constructor asks for by type."""

from functools import cache
from typing import Any, TypeVar, cast, get_type_hints

T = TypeVar("T")


class Parts:
    """The built services, by type. Only `app.py` and the router hold the whole collection."""

    def __init__(self) -> None:
        self._by_type: dict[object, object] = {}

    def __getitem__(self, kind: type[T]) -> T:
        try:
            return cast("T", self._by_type[kind])
        except KeyError:
            raise LookupError(f"{kind.__name__} is needed before it has been built.") from None

    def add(self, part: object, kind: object = None) -> None:
        """Registers the part under the type `kind`, or else under its own class."""
        self._by_type[kind or type(part)] = part

    def build(self, service: type[T]) -> T:
        built = service(**{name: self[kind] for name, kind in needs_of(service.__init__).items()})
        self.add(built)
        return built


@cache
def needs_of(function: object) -> dict[str, Any]:
    """Returns the type of each of the function's parameters, by name."""
    return {name: kind for name, kind in get_type_hints(function).items() if name != "return"}
