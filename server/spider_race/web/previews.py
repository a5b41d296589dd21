"""The title and description that a messenger shows for a link."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from aiohttp import web

from spider_race.protocol.records import RaceSummary

Language = Literal["en", "ru"]

_NAMES_SHOWN = 4
_SUITS = {
    "en": {1: "1 suit", 2: "2 suits", 4: "4 suits"},
    "ru": {1: "1 масть", 2: "2 масти", 4: "4 масти"},
}


class Preview(NamedTuple):
    title: str
    description: str

    def about(self, language: Language, suits: int, names: Sequence[str]) -> "Preview":
        """Fills in the description's `{suits}` and `{names}`."""
        shown = ", ".join(names[:_NAMES_SHOWN]) + ("…" if names[_NAMES_SHOWN:] else "")
        description = self.description.format(suits=_SUITS[language][suits], names=shown)
        return Preview(self.title, description)

    def about_race(self, language: Language, race: RaceSummary) -> "Preview":
        shown = (standing for standing in race.standings if standing.player not in race.removed)
        placed = sorted((standing.place or 0, standing.name) for standing in shown)
        return self.about(language, race.suits, [f"{place}. {name}" for place, name in placed])


_SITE = {
    "en": Preview("Spider Race", "Race your friends at Spider Solitaire. No sign-up."),
    "ru": Preview("Spider Race", "Пасьянс «Паук» наперегонки. Без регистрации."),
}


def language_of(request: web.Request) -> Language:
    # A messenger names no language, so a shared link carries its sender's.
    wish = request.query.get("lang") or request.headers.get("Accept-Language", "")
    return "ru" if wish.startswith("ru") else "en"


async def site_preview(language: Language) -> Preview:
    return _SITE[language]
