"""Rooms of the pure rules, with players known by one letter each."""

from spider_race.features.hosting.kind import Hosted
from spider_race.race.deal import Deal
from spider_race.race.names import Player, RefusedWords
from spider_race.race.options import Options
from spider_race.race.race import Race
from spider_race.race.room import Room
from spider_race.race.roster import Roster
from spider_race.race.seating import Seating
from tests.support.decks import WINNABLE


def lobby_of(players, cards=WINNABLE.cards, **options):
    options = Options(**({"countdown_s": 0} | options))
    race = Race("race", Hosted(), options, Deal(options.suits, tuple(cards), chosen=True))
    room = Room("room", "INVITE", Seating(Roster("room", RefusedWords())), race)
    for player in players:
        room.join(Player(player, player.upper()), now=0)
        room.seating.seats[player].away_since = None
    return room


def get_ready(room, players, now=0):
    for player in players:
        room.set_ready(player, True, now)
    room.advance(now)


def racing(players, cards=WINNABLE.cards, **options):
    room = lobby_of(players, cards, **({"seats": len(players)} | options))
    get_ready(room, players)
    return room


def play(room, player, actions, now):
    room.advance(now)
    for action in actions:
        entrant = room.race.player_at_table(player)
        room.race.play(entrant, entrant.seq + 1, action, now)
    room.advance(now)


def places(room):
    return {player: room.race.place_of(e) for player, e in room.race.entrants.items()}
