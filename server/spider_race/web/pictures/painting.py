"""Paints a poster: words on the felt, beside a fan of face-down cards."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import cache
from io import BytesIO

import pymupdf_fonts
from PIL import Image, ImageDraw, ImageFont, ImageOps

from spider_race.engine.board import RUNS_TO_WIN
from spider_race.runtime.bundled import bundled
from spider_race.web.pictures.poster_line import PosterLine

_SIZE = 1200, 630
_FELT, _FELT_EDGE, _TRACK = "#296b59", "#153c32", "#487a6c"
_INK, _DARK_INK, _GOLD, _CARD_EDGE = "#f6f4ec", "#14201d", "#f2c66d", "#efe9d8"
_LEFT, _TEXT_WIDTH = 70, 730
_LINES_TOP, _LINE_HEIGHT = 355, 64
_RUNS_LEFT, _RUN_WIDTH = 470, 24
_CARD = 220, 308
_FAN_CENTRE, _FAN_ANGLES = (985, 335), (14, 0, -14)
_SMOOTHING = 3  # cards are drawn this many times too large, and then reduced
_NO_SUCH_CHARACTER = "\U0010ffff"
_RIGHT_TO_LEFT = "R", "AL", "AN"  # Unicode's classes of direction


def png_of(
    site: str,
    heading: str,
    spare_heading: str,
    caption: str,
    lines: Sequence[PosterLine],
    beat: Callable[[], None],
) -> bytes:
    glow = Image.radial_gradient("L").resize(_SIZE)
    picture = ImageOps.colorize(glow, _FELT, _FELT_EDGE)
    _paint_fan(picture)
    beat()
    pen = ImageDraw.Draw(picture)
    pen.text((_LEFT, 50), _fitted(_drawable(site), _font(38), _TEXT_WIDTH), _GOLD, _font(38))
    # A line without a place has only its name to show.
    lines = [line for line in lines if line.place or _drawable(line.name)]
    rows = _wrapped(_drawable(heading) or spare_heading, _font(58))
    top = 115 if lines else 215
    for row, text in enumerate(rows):
        pen.text((_LEFT, top + 70 * row), text, _INK, _font(58))
    caption = _fitted(caption, _font(34), _TEXT_WIDTH)
    pen.text((_LEFT, top + 70 * len(rows) + 14), caption, _GOLD, _font(34))
    for row, line in enumerate(lines):
        _paint_line(pen, line, _LINES_TOP + _LINE_HEIGHT * row)
    beat()
    file = BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def _paint_line(pen: ImageDraw.ImageDraw, line: PosterLine, middle: int) -> None:
    pen.ellipse((_LEFT, middle - 22, _LEFT + 44, middle + 22), _GOLD if line.place == 1 else _INK)
    name = _drawable(line.name)
    badge = str(line.place or _drawable(name[0].upper())[:1] or name[0])
    pen.text((_LEFT + 22, middle), badge, _DARK_INK, _font(28), anchor="mm")
    room = (_TEXT_WIDTH if line.runs is None else _RUNS_LEFT - _LEFT) - 75
    pen.text((_LEFT + 60, middle), _fitted(name, _font(34), room), _INK, _font(34), "lm")
    if line.runs is not None:
        for run in range(RUNS_TO_WIN):
            left = _RUNS_LEFT + _RUN_WIDTH * run
            box = left, middle - 13, left + _RUN_WIDTH - 6, middle + 13
            pen.rounded_rectangle(box, 4, _GOLD if run < line.runs else _TRACK)
        pen.text((_LEFT + _TEXT_WIDTH, middle), line.time, _INK, _font(32), anchor="rm")


def _paint_fan(picture: Image.Image) -> None:
    width, height = (side * _SMOOTHING for side in _CARD)
    emblem = Image.open(bundled("web_client/dist") / "icons/icon-512.png").convert("RGBA")
    card = Image.new("RGBA", (width, height))
    back = emblem.getpixel((emblem.width // 2, 2))
    assert isinstance(back, tuple)
    outline = 0, 0, width - 1, height - 1
    ImageDraw.Draw(card).rounded_rectangle(outline, width // 11, back, _CARD_EDGE, width // 28)
    card.alpha_composite(emblem, ((width - emblem.width) // 2, (height - emblem.height) // 2))
    for angle in _FAN_ANGLES:
        turned = card.rotate(angle, expand=True).reduce(_SMOOTHING)
        x, y = _FAN_CENTRE[0] - 3 * angle, _FAN_CENTRE[1] + abs(angle) // 2
        picture.paste(turned, (x - turned.width // 2, y - turned.height // 2), turned)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BytesIO(pymupdf_fonts.myfont("figbo")), size)


def _drawable(text: str) -> str:
    """Returns the text if all of it can be drawn right, else "". A part could be another name."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    return text if all(_has_glyph(each) and not _needs_shaping(each) for each in text) else ""


def _has_glyph(character: str) -> bool:
    font = _font(16)
    box = bytes(font.getmask(_NO_SUCH_CHARACTER))
    return character.isprintable() and bytes(font.getmask(character)) != box


def _needs_shaping(character: str) -> bool:
    """Pillow joins, reorders and stacks letters only on systems that have libfribidi."""
    is_mark = unicodedata.category(character).startswith("M")
    return is_mark or unicodedata.bidirectional(character) in _RIGHT_TO_LEFT


def _fitted(text: str, font: ImageFont.FreeTypeFont, width: int) -> str:
    while font.getlength(text) > width:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text


def _wrapped(text: str, font: ImageFont.FreeTypeFont) -> list[str]:
    """Wraps the text onto at most two lines, and shortens any line that is still too wide."""
    words = text.split()
    count = len(words)
    while count > 1 and font.getlength(" ".join(words[:count])) > _TEXT_WIDTH:
        count -= 1
    rows = " ".join(words[:count]), " ".join(words[count:])
    return [_fitted(row, font, _TEXT_WIDTH) for row in rows if row]
