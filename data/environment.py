"""The bot's environment variables, from the process and from a `.env` file."""

import codecs
import io
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dotenv.parser import parse_stream
from platformdirs import user_data_path

_QUOTES = "\"'“”‘’«»"


class BadEnvironment(Exception):
    """The message names the cause. It never holds the token."""


@dataclass(frozen=True)
class Configuration:
    token: str = field(repr=False)
    database: Path
    shard_count: int | None  # With None, Discord chooses.
    shard_ids: tuple[int, ...] | None

    @classmethod
    def read(cls, environment: Mapping[str, str]) -> "Configuration":
        def numbers(name: str) -> tuple[int, ...]:
            words = environment.get(name, "").replace(",", " ").split()
            if not all(word.isdecimal() for word in words):
                raise BadEnvironment(f"{name} must hold whole numbers, but it is {environment[name]!r}.")
            return tuple(map(int, words))

        count, ids = numbers("SHARD_COUNT"), numbers("SHARD_IDS")
        if len(count) > 1 or count == (0,):
            raise BadEnvironment("SHARD_COUNT must be one number, 1 or more.")
        if ids and not (count and max(ids) < count[0] and len(set(ids)) == len(ids)):
            raise BadEnvironment(
                "SHARD_IDS needs SHARD_COUNT, and different ids from 0 to one less than that."
            )
        database = environment.get("MAGNATE_DB") or user_data_path("magnate", appauthor=False) / "magnate.db"
        token = environment.get("DISCORD_TOKEN", "").removeprefix("Bot ").strip()
        return cls(token, Path(database).expanduser(), count[0] if count else None, ids or None)


def read_configuration() -> Configuration:
    return Configuration.read(read_environment(Path(".env"), os.environ))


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
