"""Invite codes, as we write them and as people type them."""

import re
import unicodedata
from urllib.parse import unquote

# Without O and 0, I and 1, S and 5, B and 8, Z and 2, G and 6, U and V, L and Q.
ALPHABET = "ACDEFHJKMNPRTWXY3479"
LENGTH = 8

_FROM_CYRILLIC = str.maketrans("АСЕНКМРТХУЗ", "ACEHKMPTXY3")
_IN_A_LINK = re.compile(r"/J/([^/?#\s]+)")


def invite_in(text: str) -> str:
    """The code in what was typed or pasted, whatever its case, spacing, script or link."""
    text = unicodedata.normalize("NFKC", unquote(text)).upper().translate(_FROM_CYRILLIC)
    if link := _IN_A_LINK.search(text):
        text = link[1]
    return "".join(character for character in text if character.isalnum())
