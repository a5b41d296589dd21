"""Tells apart players whose names look the same, as the page does."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

# Besides the format characters, these draw nothing: fillers, joiners and variation selectors.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)


class Twins:
    """Count every name first. Then `numbered` gives each in turn, with "#1" or "#2" if it must."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._counts = Counter(map(_look_of, names))
        self._numbered: Counter[int] = Counter()

    def count(self, name: str) -> None:
        self._counts[_look_of(name)] += 1

    def numbered(self, name: str) -> str:
        look = _look_of(name)
        if self._counts[look] < 2:
            return name
        self._numbered[look] += 1
        return f"{name} #{self._numbered[look]}"


def _look_of(name: str) -> int:
    """A hash, since a long file's names would take much more memory."""
    plain = _INVISIBLE.sub("", unicodedata.normalize("NFKC", name)).lower()
    return hash("".join(each for each in plain if unicodedata.category(each) != "Cf"))
