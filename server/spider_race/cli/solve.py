import time

import click
import orjson

from spider_race.cli.lines import describe_moves
from spider_race.engine.board import Board
from spider_race.engine.deck import SUIT_MODES, deck_of
from spider_race.engine.notation import notation_of_line
from spider_race.solver import solve as solver


@click.command()
@click.option("--suits", type=click.Choice(SUIT_MODES), required=True)
@click.option("--seed", required=True, help="Any text.")
@click.option("--seconds", default=30.0, type=click.FloatRange(0), help="When to give up.")
@click.option("--json", "as_json", is_flag=True, help='Print {"solved": ..., "moves": [...]}.')
def solve(suits: int, seed: str, seconds: float, as_json: bool) -> None:
    """Look for a way to win a seed's deal, with every card in view."""
    deadline = time.monotonic() + seconds
    try:
        board = Board.opening(deck_of(seed, suits))
    except UnicodeError:
        raise click.BadParameter("it is not valid text", param_hint="--seed") from None
    line = solver.solve(board, solver.widths(suits), stop=lambda: time.monotonic() >= deadline)
    if as_json:
        click.echo(orjson.dumps({"solved": bool(line), "moves": notation_of_line(line or [])}))
    elif line:
        click.echo(f"A win in {len(line)} moves. Columns count from 1, at the left.")
        click.echo("\n".join(describe_moves(board, line)))
        click.echo("The solver saw every card, so this doesn't mean that the deal is easy.")
    else:
        click.echo("No win found. There may still be one: the search doesn't try everything.")
