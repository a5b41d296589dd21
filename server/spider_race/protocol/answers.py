"""Answers that more than one feature gives. A feature's own are beside its routes."""

from msgspec import UNSET, Struct, UnsetType


class RefusalView(Struct):
    code: str
    message: str
    reason: str | UnsetType = UNSET
    details: dict[str, str] | UnsetType = UNSET


class Refused(Struct):
    error: RefusalView


class PlayerView(Struct):
    id: str
    name: str


class RoomLink(Struct):
    room: str


class Done(Struct):
    """For a request that has nothing to tell."""
