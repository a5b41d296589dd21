"""Answers that more than one feature gives. A feature's own are beside its routes."""

from msgspec import UNSET, Struct, UnsetType

from spider_race.race.names import Name, NameState


class RefusalView(Struct):
    code: str
    message: str
    reason: str | UnsetType = UNSET
    details: dict[str, str] | UnsetType = UNSET


class Refused(Struct):
    error: RefusalView


class Named(Struct, kw_only=True):
    """The fields of a `Name`, for whatever shows a player."""

    name: str
    name_state: NameState = "shown"
    namesake: int | None = None

    @property
    def numbered_name(self) -> str:
        return Name(self.name, self.name_state, self.namesake).numbered


class PlayerView(Named):
    id: str


class RoomLink(Struct):
    room: str


class Done(Struct):
    """The answer to a request that has nothing to return."""
