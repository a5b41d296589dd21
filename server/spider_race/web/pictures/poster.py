"""What the picture of a link shows. It has no place for a card, so it can give away no deal."""

from collections.abc import Callable
from typing import NamedTuple

from spider_race.web.pictures.poster_line import PosterLine

__all__ = ["MOST_LINES", "Poster", "PosterLine"]

MOST_LINES = 4


class Poster(NamedTuple):
    """Drawing one is a job for the worker, which leaves out any name that it can't draw right."""

    heading: str
    caption: str
    lines: tuple[PosterLine, ...] = ()
    spare_heading: str = ""  # in place of a heading that can't be drawn
    site: str = ""

    def run(self, beat: Callable[[], None]) -> bytes:
        from spider_race.web.pictures.painting import png_of  # only the worker loads Pillow

        return png_of(self.site, self.heading, self.spare_heading, self.caption, self.lines, beat)
