"""The bot's configuration, from the process's environment and from a `.env` file."""

import logging
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path
from urllib.parse import quote, urlsplit

from dotenv import dotenv_values
from platformdirs import user_data_path

from data.text import decode

log = logging.getLogger("magnate")
# It is given one line at a time, so its own warning would always blame line 1.
logging.getLogger("dotenv").setLevel(logging.ERROR)

TOKEN_STEPS = """
  1. Open https://discord.com/developers/applications and create an application.
  2. On its Bot page, press Reset Token and copy the token.
  3. Put DISCORD_TOKEN=<the token> in a file named .env in this folder, or in the environment.
To try Magnate without Discord, run `make demo` or `magnate demo`."""
_QUOTES = "\"'“”‘’«»"
# What comes along unseen when a line is copied from a web page or saved by an old editor.
_PASTED = str.maketrans({"\xa0": " ", "\u200b": None, "\x1a": None})
_DEEPEST = 4
_OFF = ("off", "no", "none", "false", "0")
_ON = ("on", "yes", "true", "1")
_LONGEST_URL = 500
_VARIABLE = re.compile(r"\$(?:(?P<bare>[A-Za-z_]\w*)|\{(?P<name>\w+)(?::-(?P<default>[^}]*))?\})", re.ASCII)


class BadEnvironment(Exception):
    """The message names the cause. It never holds the token."""


@dataclass(frozen=True)
class Operation:
    """What the bot does for its operator. As constructed, it does none of it."""

    backups: Path | None = None  # The folder.
    http: tuple[str, int] | None = None
    privacy_url: str | None = None

    @classmethod
    def read(cls, environment: Mapping[str, str], database: Path) -> "Operation":
        return cls(_backups(environment, database), _http(environment), _privacy_url(environment))


@dataclass(frozen=True)
class Configuration:
    token: str = field(repr=False)
    database: Path
    shard_count: int | None  # With None, Discord chooses.
    shard_ids: tuple[int, ...] | None
    operation: Operation = field(default_factory=Operation)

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
        token = environment.get("DISCORD_TOKEN", "").removeprefix("Bot ").strip()
        database = _database(environment)
        operation = Operation.read(environment, database)
        return cls(token, database, count[0] if count else None, ids or None, operation)

    def require_token(self) -> None:
        if not self.token:
            raise BadEnvironment(f"DISCORD_TOKEN is not set. To get one:{TOKEN_STEPS}")
        if not self.token.isascii() or len(self.token.split()) > 1:
            raise BadEnvironment(
                f"DISCORD_TOKEN holds spaces or characters that no token has. To get one:{TOKEN_STEPS}"
            )


def read_configuration() -> Configuration:
    return Configuration.read(read_environment(Path(".env"), os.environ))


def read_environment(file: Path, process: Mapping[str, str]) -> dict[str, str]:
    """The process's variables win over the file's, unless they are empty."""
    values = _read_file(file) if os.path.isfile(file) else {}  # noqa: PTH113 (Path.is_file can raise.)
    values |= {name: value for name, value in process.items() if value.strip()}
    return {name: value.strip().strip(_QUOTES).strip() for name, value in values.items()}


def expand_path(setting: str, environment: Mapping[str, str]) -> Path:
    """A setting's path as a shell reads it: with `~`, `$NAME`, `${NAME}` and `${NAME:-default}` filled in.

    python-dotenv's own expansion knows no `$NAME`, and turns an unset variable into nothing without a word.
    """
    written = environment[setting]

    def value(variable: re.Match[str]) -> str:
        name = variable["bare"] or variable["name"]
        found = environment.get(name) or environment.get(name.upper()) or variable["default"]
        if found is None:
            raise BadEnvironment(f"{setting} is {written!r}, but the variable {name} is not set.")
        return found

    expanded = written
    for _ in range(_DEEPEST):  # A variable of the file may be made of others.
        expanded = _VARIABLE.sub(value, expanded)
    if "${" in expanded or "$(" in expanded or _VARIABLE.search(expanded):
        raise BadEnvironment(f"{setting} is {written!r}, which cannot be expanded. Write the path in full.")
    try:
        return Path(expanded).expanduser() if expanded.startswith("~") else Path(expanded)
    except RuntimeError as error:
        raise BadEnvironment(
            f"{setting} is {written!r}, but {Path(expanded).parts[0]} is no user's home folder. "
            "Begin with ~/ for your own, or with ./ for a name that starts with ~."
        ) from error


def _database(environment: Mapping[str, str]) -> Path:
    written = environment.get("MAGNATE_DB")
    if not written:
        return user_data_path("magnate", appauthor=False) / "magnate.db"
    # Release 1.0 expanded no variables, and may have put the games in a folder named "${HOME}".
    literal = os.path.expanduser(written)  # noqa: PTH111 (Path.expanduser raises for an unknown user.)
    if "$" in written and os.path.isfile(literal):  # noqa: PTH113 (Path.is_file can raise.)
        log.warning(
            "MAGNATE_DB is used as written, with no variable expanded, because a database exists at %s. "
            "To have it expanded, stop the bot and move that file.",
            Path(literal).absolute(),
        )
        return Path(literal)
    return expand_path("MAGNATE_DB", environment)


def _backups(environment: Mapping[str, str], database: Path) -> Path | None:
    written = environment.get("MAGNATE_BACKUPS", "").strip().lower()
    if written in _OFF:
        return None
    return (
        database.parent / "backups" if written in ("", *_ON) else expand_path("MAGNATE_BACKUPS", environment)
    )


def _http(environment: Mapping[str, str]) -> tuple[str, int] | None:
    written = environment.get("MAGNATE_HTTP", "").strip()
    if written.lower() in ("", *_OFF):
        return None
    with suppress(ValueError):
        address = urlsplit(f"//{written if ':' in written else ':' + written}")
        host = address.hostname or "127.0.0.1"
        if address.port and written.endswith(address.netloc.lstrip(":")) and host.encode("idna"):
            return host, address.port
    raise BadEnvironment(
        f"MAGNATE_HTTP is {written!r}. Give a port from 1 to 65535, or host:port, such as 0.0.0.0:8080."
    )


def _privacy_url(environment: Mapping[str, str]) -> str | None:
    if not (written := environment.get("MAGNATE_PRIVACY_URL", "").strip()):
        return None
    with suppress(ValueError):
        # Brackets and spaces would end a link in a message.
        url = quote(written, safe="%/:?#@!$&'*+,;=")
        if (
            (parts := urlsplit(url)).scheme in ("http", "https")
            and parts.hostname
            and len(url) <= _LONGEST_URL
        ):
            return url
    raise BadEnvironment(
        f"MAGNATE_PRIVACY_URL is {written!r}. Give an address that begins with https://,"
        f" of at most {_LONGEST_URL} characters."
    )


def _read_file(file: Path) -> dict[str, str]:
    try:
        text = decode(file.read_bytes())
    except OSError as error:
        raise BadEnvironment(f"{file} cannot be read: {error.strerror}") from error
    if text is None:
        raise BadEnvironment(f"{file} is not a text file. Save it in UTF-8.")
    values: dict[str, str] = {}
    # Line by line, since python-dotenv skips a bad line, and the bot would then open another database.
    for number, line in enumerate(StringIO(text.translate(_PASTED), newline=None), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        name, value = next(iter(dotenv_values(stream=StringIO(line), interpolate=False).items()), ("", None))
        if value is None:
            raise BadEnvironment(f"Line {number} of {file} is not of the form NAME=value.")
        if not value.isprintable():  # Within double quotes, C:\new holds a line break.
            raise BadEnvironment(
                f"{name} in {file} holds a control character. Use single quotes round a path."
            )
        values[name.upper()] = value
    return values
