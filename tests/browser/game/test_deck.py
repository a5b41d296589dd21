import json
import random
from hashlib import sha256

from spider_race.engine.deck import deck_of
from spider_race.engine.game import Game
from spider_race.engine.notation import notation_of_line
from tests.support.boards import random_action
from tests.support.visitor import IMPORT, as_sent


async def call(page, module, function, *arguments):
    script = f'async (json) => (await ({IMPORT})("{module}")).{function}(...JSON.parse(json))'
    return await page.evaluate(script, json.dumps(arguments))


async def test_the_page_hashes_deals_and_replays_as_the_server_does(site, visit):
    page = (await visit()).page
    await page.goto(site.url)
    for text in ("", "паук 🕷", *("x" * length for length in (55, 56, 63, 64, 200))):
        assert (
            await call(page, "game/sha256.js", "sha256", text) == sha256(text.encode()).hexdigest()
        )
    for suits in (1, 2, 4):
        deck, dice = deck_of("паук", suits), random.Random(suits)
        assert await call(page, "game/deck.js", "deckOf", "паук", suits) == list(deck)
        game, line, boards = Game(deck), [], []
        for _ in range(300):
            line.append(random_action(game, dice))
            game.play(line[-1])
            boards.append(as_sent(game.board))
        replayed = await call(page, "game/replay.js", "boardsOf", deck, notation_of_line(line))
        assert replayed[1:] == json.loads(json.dumps(boards))
