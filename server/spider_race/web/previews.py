"""The title and description that a messenger shows for a link. Making one changes nothing."""

from typing import NamedTuple

from aiohttp import web

from spider_race.race.race import Race
from spider_race.refusal import RefusedError
from spider_race.rooms.node import Node
from spider_race.runtime.outages import OutageError
from spider_race.web.limits import Allowance, Limits

_NAMES_SHOWN = 4
_WORDS = {
    "en": {
        "site": ("Spider Race", "Race your friends at Spider Solitaire. No sign-up."),
        "daily": ("The daily deal · Spider Race", "One deal of Spider for everybody, one attempt."),
        "invite": ("Race me at Spider Solitaire", "{suits}. In the room: {names}."),
        "room": ("Watch a race at Spider Solitaire", "{suits}. In the room: {names}."),
        "race": ("A race at Spider Solitaire", "{suits}. {names}. Watch the replay."),
        "challenge": ("Can you beat this at Spider?", "{suits}, the same deal. {names}."),
    },
    "ru": {
        "site": ("Spider Race", "Пасьянс «Паук» наперегонки. Без регистрации."),
        "daily": ("Расклад дня · Spider Race", "Один «Паук» на всех и одна попытка."),
        "invite": ("Сыграем в «Паука» наперегонки?", "{suits}. В комнате: {names}."),
        "room": ("Смотрите гонку в «Паука»", "{suits}. В комнате: {names}."),
        "race": ("Гонка в «Паука»", "{suits}. {names}. Смотрите повтор."),
        "challenge": ("Сможете быстрее в «Паука»?", "{suits}, тот же расклад. {names}."),
    },
}
_SUITS = {
    "en": {1: "1 suit", 2: "2 suits", 4: "4 suits"},
    "ru": {1: "1 масть", 2: "2 масти", 4: "4 масти"},
}


class Preview(NamedTuple):
    title: str
    description: str


class _Subject(NamedTuple):
    kind: str
    suits: int = 1
    names: tuple[str, ...] = ()


class Previews:
    def __init__(self, node: Node, limits: Limits) -> None:
        self._node = node
        self._limits = limits

    async def of(self, request: web.Request) -> Preview:
        # A messenger names no language, so a shared link carries its sender's.
        wish = request.query.get("lang") or request.headers.get("Accept-Language", "")
        language = "ru" if wish.startswith("ru") else "en"
        try:
            kind, suits, names = await self._subject(request)
        except (RefusedError, OutageError):
            kind, suits, names = _Subject("site")
        title, description = _WORDS[language][kind]
        shown = ", ".join(names[:_NAMES_SHOWN]) + ("…" if names[_NAMES_SHOWN:] else "")
        return Preview(title, description.format(suits=_SUITS[language][suits], names=shown))

    async def _subject(self, request: web.Request) -> _Subject:
        address = request.match_info
        if "race" in address:
            race = await self._node.generation.records.over(address["race"])
            kind = "challenge" if request.path.endswith("/challenge") else "race"
            return _Subject(kind, race.options.suits, _placed_names(race))
        if "invite" in address:
            errands = self._node.generation.errands
            with self._limits.spending(Allowance.WRONG_CODES, request):
                invited = await errands.invited_to(address["invite"])
                kind, shown = "invite", await errands.show_room(*invited)
        elif "room" in address:
            kind, shown = (
                "room",
                await self._node.generation.errands.show_room(address["room"], None),
            )
        else:
            return _Subject("daily" if request.path == "/daily" else "site")
        room = shown.room
        return _Subject(kind, room.suits, tuple(seat.name for seat in room.seats))


def _placed_names(race: Race) -> tuple[str, ...]:
    placed = sorted(
        (race.place_of(entrant) or 0, entrant.name) for entrant in race.entrants.values()
    )
    return tuple(f"{place}. {name}" for place, name in placed)
