"""Values that are kept as JSON text."""

import orjson

from spider_race.engine.notation import line_in, notation_of_line
from spider_race.race.deal import Solution


def json_text(value: object) -> str:
    return orjson.dumps(value).decode()


def solution_text(solution: Solution | None) -> str | None:
    return json_text(notation_of_line(solution)) if solution else None


def solution_in(text: str | None) -> Solution | None:
    return line_in(orjson.loads(text)) if text else None
