"""What sets one kind of room apart from another. Each feature defines its own kinds."""

from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple

from spider_race.strategy.grading import GRADES, Grades

JoinedBy = Literal["invite", "matching", "nobody"]


class Seal(NamedTuple):
    """Keeps a deal secret after a race, for as long as others may still play it."""

    key: str  # the same for all races on that deal; it holds while any of them is under way
    until: int  # and at least until this Unix time, in milliseconds


@dataclass(frozen=True)
class Kind:
    """A subclass overrides the rules in which it differs. Its fields are stored with the race."""

    name: ClassVar[str]
    # With "invite" the room has a host. With "nobody" its seats can't be taken or left.
    joined_by: ClassVar[JoinedBy] = "nobody"
    is_contest: ClassVar[bool] = True  # a player's place among the entrants counts
    clock_waits: ClassVar[bool] = False  # no time limit, and it runs only while a player is there
    first_win_calls_time: ClassVar[bool] = False
    grades: ClassVar[Grades] = GRADES  # that it is dealt, unless its options ask for one
    shows_plans: ClassVar[bool] = False  # a player may ask for the expert's line
    # Others play the same deal in other rooms meanwhile. So only an overseer sees any board but
    # their own, and no player calls time.
    is_one_of_many: ClassVar[bool] = False

    @property
    def public_fields(self) -> dict[str, Any]:
        """What clients are told of this kind besides its name. `OfAKind` lists the keys."""
        return {}

    @property
    def is_hosted(self) -> bool:
        return self.joined_by == "invite"

    @property
    def is_among_strangers(self) -> bool:
        """Then its results are checked for fair play."""
        return False

    @property
    def ready_within_ms(self) -> int | None:
        """Once the room is full, who isn't ready in that time loses their seat."""
        return None

    def rematch(self) -> "Kind | None":
        """The kind of the room's next race, if it may have one. It has the same name."""
        return None

    def seal(self, suits: int) -> Seal | None:
        return None

    def require_may_begin(self, wall: int) -> None:
        """Raise a refusal if the lobby has expired by this Unix time."""


class Kinds(dict[str, type[Kind]]):
    """Every kind that the features define, by name."""
