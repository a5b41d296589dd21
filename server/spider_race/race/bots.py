"""Turns a bot's line of play into a ghost, with a person's pauses."""

from collections.abc import Sequence

from spider_race.engine.board import Board
from spider_race.engine.deck import Deck
from spider_race.engine.hints import Hint
from spider_race.race.deal import Deal
from spider_race.race.entrant import TrackRecorder
from spider_race.race.ghosts import Ghost, Timeline, bot_timeline
from spider_race.race.track import Track
from spider_race.strategy.player import after

_GIVES_UP_AFTER_MS = 15_000


def honest_bot(
    pending: Ghost, line: Sequence[Hint], deal: Deal, limit_ms: int, salt: str
) -> tuple[Ghost, Timeline]:
    """Returns the bot's ghost and timeline.

    The bot pauses to think after turning a card and before dealing, and gives up when it is stuck.
    """
    assert pending.bot
    board, thinks_before = Board.opening(deal.cards), set()
    for index, move in enumerate(line):
        hidden, board = board.hidden, after(board, [move])
        if move == "deal":
            thinks_before.add(index)
        elif board.hidden < hidden:
            thinks_before.add(index + 1)
    whole = bot_timeline(line, pending.bot, deal.suits, f"{salt}:{pending.id}", thinks_before)
    gives_up_at = (whole[-1][0] if whole else 0) + _GIVES_UP_AFTER_MS
    timeline, end_ms = _before(limit_ms, whole), min(gives_up_at, limit_ms)
    track = _track_of(deal.cards, timeline)
    return pending._replace(track=track, resigns=end_ms < limit_ms, end_ms=end_ms), timeline


def _before(limit_ms: int, timeline: Timeline) -> Timeline:
    return tuple((time_ms, action) for time_ms, action in timeline if time_ms < limit_ms)


def _track_of(cards: Deck, timeline: Timeline) -> Track:
    recorder = TrackRecorder(cards)
    for time_ms, action in timeline:
        recorder.play(action, time_ms)
    return recorder.track
