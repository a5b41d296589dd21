"""What each viewer is sent. A view lists what may be seen; nothing is removed from a whole."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from spider_race.engine.board import Board, Column
from spider_race.engine.hints import ranked_hints
from spider_race.engine.notation import notation_of_line
from spider_race.protocol.standings import Json, live_standing_of, standings_of
from spider_race.race.entrant import Entrant
from spider_race.race.options import Options
from spider_race.race.room import Room


class Sight(NamedTuple):
    """All that a view depends on besides the room, so equal sights can share one message."""

    seat: str | None
    boards: bool


def sees_boards(room: Room, player: str | None) -> bool:
    """This goes by who the viewer is, so a racer gains nothing from a spectator's socket."""
    race = room.race
    if not race.shows_cards:
        return False
    entrant = race.entrants.get(player or "")
    if entrant and not entrant.ghost:
        return not entrant.is_playing
    is_host = player is not None and player == room.seating.host
    return is_host or race.options.spectators_see == "cards"


def options_view(options: Options) -> Json:
    return {
        "suits": options.suits,
        "seats": options.seats,
        "listed": options.listed,
        "watch": options.spectators_see,
        "hints": options.hints,
        "undo": options.undo,
        "bots": options.bots,
        "countdown_s": options.countdown_s,
        "time_limit_s": options.limit_s,
    }


def room_view(room: Room) -> Json:
    race, seating = room.race, room.seating
    return {
        "id": room.id,
        "phase": race.phase,
        "kind": race.options.kind,
        "rated": race.options.rated,
        "date": race.options.day,
        "source": race.options.source,
        "suits": race.options.suits,
        "race": race.id,
        "commitment": race.deal.commitment,
        "chosen": race.deal.chosen,
        "proof": race.deal.proof,
        "options": options_view(race.options),
        "limit_ms": race.limit_ms,
        "time_called": race.called_limit_ms is not None,
        "last_race": room.last_race_id,
        "host": seating.host,
        "locked": seating.locked,
        "seats": [
            {
                "player": seat.player,
                "name": seat.name,
                "plays": seat.plays,
                "points": room.points[seat.player],
            }
            for seat in seating.seats.values()
        ],
    }


def listing_view(room: Room) -> Json:
    seating = room.seating
    return {
        "id": room.id,
        "phase": room.race.phase,
        "suits": room.options.suits,
        "names": [seat.name for seat in seating.players],
        "seats": room.options.seats,
        "open": not seating.locked and len(seating.players) < room.options.seats,
    }


def state_view(room: Room, sight: Sight, now: int) -> Json:
    state = {
        "type": "state",
        "room": room_view(room),
        "clock_ms": room.race.clock.read(now),
        "standings": standings_of(room),
        "you": _own_view(room, sight.seat) if sight.seat else None,
    }
    if sight.boards:
        # Never a ghost's: a bot's would give the solution away, and a daily's its deal.
        state["boards"] = {each.player: board_view(each.game.board) for each in room.race.people}
    elif sight.seat not in room.race.entrants:
        state["milestones"] = {
            player: [tuple(milestone) for milestone in entrant.milestones]
            for player, entrant in room.race.entrants.items()
        }
    return state


def ack_view(room: Room, entrant: Entrant, before: Board, *, with_hints: bool) -> Json:
    board = entrant.game.board
    ack = {
        "type": "ack",
        "seq": entrant.seq,
        "columns": _columns_view(board, entrant.game.touched),
        "standing": live_standing_of(entrant, room),
    }
    if board.runs != before.runs:
        ack["runs"] = board.runs
    if with_hints:
        hints = notation_of_line(ranked_hints(board))
        ack |= {"hint": hints[0] if hints else None, "hints": hints}
    return ack


def progress_view(room: Room, changed: Mapping[str, set[int]], boards: bool, now: int) -> Json:
    """`changed` has the players whose standings changed, each with their changed columns."""
    entrants = room.race.entrants
    if entrants:
        standings = [live_standing_of(e, room) for e in entrants.values() if e.player in changed]
    else:
        standings = [standing for standing in standings_of(room) if standing["player"] in changed]
    progress = {
        "type": "progress",
        "clock_ms": room.race.clock.read(now),
        "standings": standings,
    }
    if boards:
        progress["boards"] = {
            player: _columns_view(entrants[player].game.board, sorted(indexes))
            for player, indexes in changed.items()
            if indexes
        }
    return progress


def board_view(board: Board) -> list[Json]:
    return [_column_view(column) for column in board.columns]


def _own_view(room: Room, player: str) -> Json:
    invite = room.invite if room.options.is_hosted else None
    you: Json = {"player": player, "seq": 0, "columns": None, "invite": invite}
    entrant = room.race.entrants.get(player)
    if entrant is None or not room.race.shows_cards:
        return you
    game = entrant.game
    if game.hinted_board is game.board:  # paid for already
        you["hints"] = notation_of_line(ranked_hints(game.board))
    return you | {
        "seq": entrant.seq,
        "columns": board_view(game.board),
        "runs": game.board.runs,
        "steps": "".join(game.steps),
    }


def _column_view(column: Column) -> Json:
    return {"down": len(column.down), "up": column.up}


def _columns_view(board: Board, indexes: Iterable[int]) -> Json:
    return {str(index): _column_view(board.columns[index]) for index in indexes}
