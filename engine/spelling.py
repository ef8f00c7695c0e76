"""Comparing and cleaning what people type, and telling which known word or name they meant."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

# No word or name is this long, and sorting accents takes time that grows with the square of their number.
LONGEST_WORD = 128

# The characters that cannot be seen, by what they do.
_CONTROLS = r"\x00-\x1f\x7f-\x9f"
_REORDERING = r"\u202a-\u202e\u2066-\u2069"  # They change the direction of the text that follows.
_STRAY = r"\x1a\xad\u200b\u200e\u200f\u2060\ufeff\ufffe\uffff"  # Left by editors, or copied from web pages.
_JOINERS = r"\u200c\u200d"  # Emoji and some scripts need them.


def without_invisible(text: str, keep_joiners: bool = True) -> str:
    """A file's text without the invisible marks that came along when it was copied or saved."""
    return re.sub(f"[{_REORDERING}{_STRAY}{'' if keep_joiners else _JOINERS}]", "", text)


def on_one_line(text: str) -> str:
    """Text with single spaces in place of line breaks, controls and whatever would reorder what follows."""
    return " ".join(re.sub(f"[{_CONTROLS}{_REORDERING}]", " ", text).split())


def fold(text: str) -> str:
    """Text without its case or accents, for comparing names."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def plain(text: str) -> str:
    """Text without its case, accents, spaces, hyphens, underscores or apostrophes, for comparing words."""
    text = text[:LONGEST_WORD]
    return text.lower() if text.isascii() and text.isalpha() else re.sub("[ _'’-]", "", fold(text))


@lru_cache(maxsize=256)
def _nearest(word: str, known: tuple[str, ...]) -> str | None:
    spellings = {plain(candidate): candidate for candidate in known}
    matches = get_close_matches(word, spellings, n=1, cutoff=0.65)
    return spellings[matches[0]] if matches else None


def suggestion(word: str, known: Iterable[str]) -> dict[str, str]:
    """The fact that adds "Did you mean…?" to a fault, if the word is a near miss of a known one."""
    meant = _nearest(plain(word), tuple(known))
    return {"suggestion": meant} if meant else {}
