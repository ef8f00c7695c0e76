"""Telling which known word or name somebody meant."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

# No word or name is this long, and sorting accents takes time that grows with the square of their number.
LONGEST_WORD = 128


def plain(text: str) -> str:
    """Text without its case, accents, spaces, hyphens, underscores or apostrophes."""
    text = text[:LONGEST_WORD]
    if text.isascii() and text.isalpha():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(
        letter for letter in letters if not unicodedata.combining(letter) and letter not in " -_'’"
    )


@lru_cache(maxsize=256)
def _nearest(word: str, known: tuple[str, ...]) -> str | None:
    spellings = {plain(candidate): candidate for candidate in known}
    matches = get_close_matches(word, spellings, n=1, cutoff=0.65)
    return spellings[matches[0]] if matches else None


def suggestion(word: str, known: Iterable[str]) -> dict[str, str]:
    """The fact that adds "Did you mean…?" to a fault, if the word is a near miss of a known one."""
    meant = _nearest(plain(word), tuple(known))
    return {"suggestion": meant} if meant else {}
