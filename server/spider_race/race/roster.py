"""Everybody who has joined one room or tournament, and what each is called there."""

from bisect import insort

from spider_race.race.names import WITHHELD, Mark, Name, Player, RefusedWords, look_of, name_for


class Roster:
    """A tournament's rooms share its roster, so a name reads the same in all of them."""

    __slots__ = (
        "__weakref__", "_names", "_namesakes", "_next_position", "_players", "marks", "place",
        "positions", "unsaved", "words",
    )  # fmt: skip

    def __init__(self, place: str, words: RefusedWords) -> None:
        self.place = place
        self.words = words
        self.positions: dict[str, int] = {}  # in the order of joining
        self.marks: dict[str, Mark] = {}
        # The players added, marked or dropped since the last save; True for the marked ones.
        self.unsaved: dict[str, bool] = {}
        self._players: dict[str, Player] = {}
        self._names: dict[str, Name] = {}
        self._namesakes: dict[str, list[str]] = {}  # players with shown names, by `look_of`
        self._next_position = 0

    def name_of(self, player: str) -> Name:
        """Returns the name to show. A dropped player, whom a table may still list, is withheld."""
        return self.words.screen(self._names.get(player, WITHHELD))

    def player(self, player_id: str) -> Player:
        return self._players[player_id]

    def newly_marked(self) -> list[str]:
        return [player for player, was_marked in self.unsaved.items() if was_marked]

    def is_removed(self, player: str | None) -> bool:
        return self.marks.get(player or "") == "removed"

    def is_banned(self, player: str) -> bool:
        return player in self._players and self._players[player].is_banned

    def add(self, player: Player, position: int | None = None) -> None:
        """Adds a player, or updates one who is here. Pass `position` only when loading."""
        if player.id in self._players:
            return self.update(player)
        if position is None:
            self.unsaved[player.id] = False
        self.positions[player.id] = self._next_position if position is None else position
        self._next_position = max(self._next_position, self.positions[player.id] + 1)
        self._players[player.id] = player
        return self._number(player.id)

    def update(self, player: Player) -> None:
        if self._players.get(player.id, player) != player:
            self._unnumber(player.id)
            self._players[player.id] = player
            self._number(player.id)

    def mark(self, player: str, mark: Mark | None) -> None:
        self._unnumber(player)
        self.marks.pop(player, None)
        if mark:
            self.marks[player] = mark
        self._number(player)
        self.unsaved[player] = True

    def hide_name(self, player: str, hidden: bool) -> None:
        self.mark(player, self.marks.get(player, "hidden") if hidden else None)

    def drop(self, player: str) -> None:
        """Forgets a player who leaves no result. A marked player stays, so that the mark does."""
        if player not in self.marks:
            self._unnumber(player)
            del self._players[player], self._names[player], self.positions[player]
            self.unsaved.setdefault(player, False)

    def _number(self, player_id: str) -> None:
        player = self._players[player_id]
        name = self._names[player_id] = name_for(player, self.marks.get(player_id))
        if name.name_state == "shown":
            namesakes = self._namesakes.setdefault(look_of(player.name), [])
            insort(namesakes, player_id, key=self.positions.__getitem__)
            is_appended = len(namesakes) > 2 and namesakes[-1] == player_id
            self._renumber(namesakes, first=len(namesakes) - 1 if is_appended else 0)

    def _unnumber(self, player_id: str) -> None:
        if self._names[player_id].name_state == "shown":
            look = look_of(self._players[player_id].name)
            self._namesakes[look].remove(player_id)
            self._renumber(self._namesakes[look], first=0)
            if not self._namesakes[look]:
                del self._namesakes[look]

    def _renumber(self, namesakes: list[str], first: int) -> None:
        for number, player in enumerate(namesakes[first:], first + 1):
            namesake = number if len(namesakes) > 1 else None
            self._names[player] = name_for(self._players[player], None, namesake)
