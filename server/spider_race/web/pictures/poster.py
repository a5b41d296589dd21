"""What the picture of a link shows. It has no place for a card, so it can give away no deal."""

from collections.abc import Callable
from typing import NamedTuple

WIDTH, HEIGHT = 1200, 630
MOST_LINES = 4


class PosterLine(NamedTuple):
    """One player. Before a race they have a name alone."""

    name: str
    place: int | None = None
    runs: int | None = None
    time: str = ""


class Poster(NamedTuple):
    """Drawing one is a job for the worker."""

    heading: str
    caption: str
    lines: tuple[PosterLine, ...] = ()

    def run(self, beat: Callable[[], None]) -> bytes:
        from spider_race.web.pictures.painting import png_of  # only the worker loads Pillow

        return png_of(self, beat)
