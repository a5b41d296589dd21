"""Measures how often the honest bot wins, with no server in between."""

from spider_race.client import Column
from spider_race.client.greedy import choose
from spider_race.engine.deck import SUIT_MODES, deck_of
from spider_race.engine.game import Game

DEALS = 1000


def runs_cleared(seed: str, suits: int) -> int:
    game = Game(deck_of(seed, suits))
    while move := choose(
        [Column(len(column.down), column.up) for column in game.board.columns],
        game.board.deals_left,
    ):
        game.play(move)
    return game.board.cleared


def main() -> None:
    for suits in SUIT_MODES:
        runs = [runs_cleared(f"bench-{number}", suits) for number in range(DEALS)]
        print(f"{suits} suits: won {runs.count(8)} of {DEALS}; {sum(runs) / DEALS:.2f} runs a deal")


if __name__ == "__main__":
    main()
