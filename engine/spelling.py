"""Telling which known word or name somebody meant."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

# No known word is this long, and comparing takes time that grows with the square of the length.
_COMPARED = 64


def plain(text: str) -> str:
    """Text without its case, accents, spaces, hyphens, underscores or apostrophes."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(
        letter for letter in letters if not unicodedata.combining(letter) and letter not in " -_'’"
    )


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one is a near miss of, if any."""
    spellings = {plain(candidate): candidate for candidate in known}
    matches = get_close_matches(plain(word[:_COMPARED]), spellings, n=1, cutoff=0.65)
    return spellings[matches[0]] if matches else None


def suggestion(word: str, known: Iterable[str]) -> dict[str, str]:
    """The fact that adds "Did you mean…?" to a fault, or none."""
    meant = nearest(word, known)
    return {"suggestion": meant} if meant else {}
