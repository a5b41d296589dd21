"""Invite codes, as people type them."""

import re
import unicodedata
from urllib.parse import unquote

_FROM_CYRILLIC = str.maketrans("АСЕНКМРТХУЗ", "ACEHKMPTXY3")
_LONGEST_TEXT = 1000  # ample for a pasted message; normalising can make a text 18 times as long
_ROOM_LINK = re.compile(r"/r/([A-Za-z0-9_-]{1,64})")
_IN_A_LINK = re.compile(r"(?:/[TC]?J/|[?&]INVITE=)([^/?#&\s]+)")


def room_in(text: str) -> str | None:
    """Returns the room's id if the text is a room's address, and not an invite."""
    link = _ROOM_LINK.search(text[:_LONGEST_TEXT])
    return link[1] if link and "/j/" not in text else None


def secret_code_in(text: str) -> str:
    """Returns the code in the text. A link has it after the #, which no server is sent."""
    return invite_in(text.rpartition("#")[2])


def invite_in(text: str) -> str:
    """Returns the code in typed or pasted text, whatever its case, spacing, script or link."""
    text = (
        unicodedata.normalize("NFKC", unquote(text.strip()[:_LONGEST_TEXT]))
        .upper()
        .translate(_FROM_CYRILLIC)
    )
    if link := _IN_A_LINK.search(text):
        text = link[1]
    return "".join(character for character in text if character.isalnum())
