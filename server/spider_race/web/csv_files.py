"""Tables as files that a spreadsheet opens right."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence

from aiohttp import web
from msgspec.structs import asdict

from spider_race.protocol.bodies import CsvQuery
from spider_race.protocol.standings import Standing

RESULT_HEADINGS = (
    *("place", "name", "status", "time_ms", "moves", "score", "hints", "undos"),
    *("best_cleared", "best_hidden", "best_at_ms"),
)
_STARTS_A_FORMULA = ("=", "+", "-", "@")


def result_row(standing: Standing) -> list[object]:
    best = {f"best_{name}": value for name, value in asdict(standing.best).items()}
    flat = asdict(standing) | best
    return [flat[heading] for heading in RESULT_HEADINGS]


def csv_file(
    query: CsvQuery, name: str, headings: Sequence[str], rows: Iterable[Iterable[object]]
) -> web.Response:
    # Excel splits at the system's list separator, which is ";" wherever decimals have a comma.
    separator = ";" if query.separator == "semicolon" else ","
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(headings)
    writer.writerows([_as_text(cell) for cell in row] for row in rows)
    return web.Response(
        body=text.getvalue().encode("utf-8-sig"),  # without the BOM, Excel guesses the encoding
        content_type="text/csv",
        charset="utf-8",
        headers={
            "Content-Disposition": f'attachment; filename="{name}.csv"',
            "Cache-Control": "no-store",
        },
    )


def _as_text(cell: object) -> object:
    """Keeps a name from becoming a formula, even if the file is split at the wrong separator."""
    if not isinstance(cell, str):
        return cell
    pieces = unicodedata.normalize("NFKC", cell).replace(";", ",").split(",")
    risky = [piece.lstrip(' "').startswith(_STARTS_A_FORMULA) for piece in pieces]
    if any(risky[1:]):
        cell = cell.replace(",", ",'").replace(";", ";'")
    return f"'{cell}" if risky[0] else cell
