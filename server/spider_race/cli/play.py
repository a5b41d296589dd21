from typing import Literal

import click
import orjson

from spider_race.cli.lines import describe_moves
from spider_race.engine.board import Board
from spider_race.engine.deck import SUIT_MODES, Deck, deck_of
from spider_race.engine.notation import notation_of_line
from spider_race.engine.pasted_deck import deck_in
from spider_race.strategy import player
from spider_race.strategy.levels import LEVELS, Level, style_of


@click.command()
@click.option("--suits", type=click.Choice(SUIT_MODES), required=True)
@click.option("--seed", help="Any text.")
@click.option("--cards", help="In place of a seed: the 104 cards, or a pasted deal.")
@click.option("--level", type=click.Choice(LEVELS, case_sensitive=False), default="expert")
@click.option("--json", "as_json", is_flag=True, help='Print {"won": ..., "moves": [...]}.')
def play(
    suits: Literal[1, 2, 4], seed: str | None, cards: str | None, level: Level, as_json: bool
) -> None:
    """Play a deal without undo, by the face-up cards alone."""
    board = Board.opening(_deck_from(seed, cards, suits))
    line = player.play(board, suits, style_of(level, suits))
    end = player.after(board, line)
    if as_json:
        click.echo(orjson.dumps({"won": end.is_won, "moves": notation_of_line(line)}))
        return
    outcome = "A win" if end.is_won else f"Stuck with {end.cleared} runs cleared"
    click.echo(f"{outcome}, after {len(line)} moves. Columns count from 1, at the left.")
    click.echo("\n".join(describe_moves(board, line)))


def _deck_from(seed: str | None, cards: str | None, suits: Literal[1, 2, 4]) -> Deck:
    try:
        if seed is not None and cards is None:
            return deck_of(seed, suits)
        if cards is not None and seed is None:
            return deck_in(cards, suits)[0]
    except UnicodeError:
        raise click.BadParameter("it is not valid text", param_hint="--seed") from None
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--cards") from None
    raise click.UsageError("Give either --seed or --cards.")
