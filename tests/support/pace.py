"""Play at a person's pace, on a clock that the test moves."""

from spider_race.engine.game import Game

LOOK_MS = 500


async def play_as_a_person(site, player, cards, line):
    """With a pause before each action that shows a card. All others come in bursts."""
    game, burst = Game(cards), []
    for action in line:
        hidden = game.board.hidden
        game.play(action)
        if action == "deal" or game.board.hidden < hidden:
            if burst:
                await player.play(*burst)
            burst = []
            site.clock.advance(LOOK_MS)
        burst.append(action)
    await player.play(*burst)
