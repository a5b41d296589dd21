"""One player's row on a poster."""

from typing import NamedTuple


class PosterLine(NamedTuple):
    """Before a race, a line has only a name."""

    name: str
    place: int | None = None
    runs: int | None = None
    time: str = ""
