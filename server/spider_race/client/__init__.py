"""A client for people's own bots. These four names are public; see docs/protocol.md."""

from spider_race.client.seat import Column, Seat, join
from spider_race.client.server import SpiderRaceError

__all__ = ["Column", "Seat", "SpiderRaceError", "join"]
