"""The one place where a user's file becomes text."""

import chardet

_WINDOWS = "cp1252"
# Given every encoding to choose from, the library may take Windows-1252 for one of its neighbours.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", _WINDOWS)


def _encoding(raw: bytes) -> str | None:
    found = chardet.detect(raw, include_encodings=_ENCODINGS, max_bytes=len(raw) + 1, compat_names=False)
    return found["encoding"]


def decode(raw: bytes) -> str | None:
    """A file's text, or None if it is in none of the encodings that the manual lists."""
    encoding = _encoding(raw)
    try:
        return raw.decode(encoding) if encoding else None
    except UnicodeDecodeError:
        return None


def is_unicode(raw: bytes) -> bool:
    """Whether a text file's accents are certain. Any other file is read as Windows-1252, rightly or not."""
    return _encoding(raw) != _WINDOWS
