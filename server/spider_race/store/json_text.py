"""Values that are kept as JSON text."""

import orjson

from spider_race.engine.notation import notation_of_line, shared_move
from spider_race.race.deal import Solution


def json_text(value: object) -> str:
    return orjson.dumps(value).decode()


def solution_text(solution: Solution | None) -> str | None:
    return json_text(notation_of_line(solution)) if solution else None


def solution_in(text: str | None) -> Solution | None:
    """Unchecked, since we wrote it: `line_in` would add 2 s to a restart with 5,000 races."""
    if not text:
        return None
    moves = orjson.loads(text)
    return tuple(shared_move(*move) if isinstance(move, list) else move for move in moves)
