"""The one place where a user's file becomes text."""

from math import inf

from charset_normalizer import from_bytes

# Given every encoding to choose from, the library takes Windows-1252 for its neighbours.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decode(raw: bytes) -> str | None:
    """The text, or None if it is in none of the encodings that the manual promises."""
    # Without a threshold, no file is refused for looking unlike prose.
    readings = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    # They come best first, but in a short file "â‚¬" can score above "€". Only UTF-16 and 32 have zero bytes.
    match = max(readings, key=lambda each: each.encoding == "utf_8" and b"\0" not in raw, default=None)
    return None if match is None else str(match)
