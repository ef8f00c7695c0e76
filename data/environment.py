"""The bot's environment variables, from the process and from a `.env` file."""

import codecs
import io
from collections.abc import Mapping
from pathlib import Path

from dotenv.parser import parse_stream

_QUOTES = "\"'“”‘’«»"


class BadEnvironment(Exception):
    """The message names the cause. It never holds the token."""


def read_environment(file: Path, process: Mapping[str, str]) -> dict[str, str]:
    """The process's variables win over the file's, unless they are empty."""
    values = _read_file(file) if file.is_file() else {}
    values |= {name: value for name, value in process.items() if value.strip()}
    return {name: value.strip().strip(_QUOTES).strip() for name, value in values.items()}


def _read_file(file: Path) -> dict[str, str]:
    try:
        raw = file.read_bytes()
    except OSError as error:
        raise BadEnvironment(f"{file} cannot be read: {error.strerror}") from error
    values: dict[str, str] = {}
    for line in parse_stream(io.StringIO(_decode(raw), newline=None)):
        if line.error or (line.key is not None and line.value is None):
            blank = len(line.original.string) - len(line.original.string.lstrip())
            number = line.original.line + line.original.string.count("\n", 0, blank)
            raise BadEnvironment(f"Line {number} of {file} is not of the form NAME=value.")
        if line.key is not None and line.value is not None:
            if not line.value.isprintable():  # Within double quotes, C:\new holds a line break.
                raise BadEnvironment(
                    f"{line.key} in {file} holds a control character. Use single quotes round a path."
                )
            values[line.key.upper()] = line.value
    return values


def _decode(raw: bytes) -> str:
    """As Notepad or PowerShell may have saved it."""
    marked = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if marked else "utf-8-sig")
    except UnicodeDecodeError:
        text = raw.decode("cp1252", "replace")
    return text.replace("\xa0", " ").replace("\u200b", "").rstrip("\x1a")
