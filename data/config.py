"""The bot's configuration, from the process's environment and from a `.env` file."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from io import StringIO
from pathlib import Path
from urllib.parse import quote, urlsplit

from dotenv.parser import parse_stream
from expandvars import ExpandvarsException, UnboundVariable, expand
from platformdirs import user_data_path

from data.text import decode
from engine.spelling import without_invisible

TOKEN_STEPS = """
  1. Open https://discord.com/developers/applications and create an application.
  2. On its Bot page, press Reset Token and copy the token.
  3. Put DISCORD_TOKEN=<the token> in a file named .env in this folder, or in the environment.
To try Magnate without Discord, run `make demo` or `magnate demo`."""
_QUOTES = "\"'“”‘’«»"
_DEEPEST = 4  # How many times over one variable may be made of another.
_OFF = ("off", "no", "none", "false", "0")
_ON = ("on", "yes", "true", "1")
_LONGEST_URL = 500


class BadEnvironment(Exception):
    """The configuration cannot be used. The message says why, and never holds the token."""


@dataclass(frozen=True)
class Operation:
    """The operator's optional services, such as backups and monitoring. By default all are off."""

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
    """The variables of a `.env` file and of the process. The process's win, unless they are empty."""
    values = _read_file(file) if os.path.isfile(file) else {}  # noqa: PTH113 (Path.is_file can raise.)
    values |= {name: value for name, value in process.items() if value.strip()}
    return {name: value.strip().strip(_QUOTES).strip() for name, value in values.items()}


def _fill_in(text: str, environment: Mapping[str, str]) -> str:
    """A text with its variables filled in. An empty variable counts as unset."""
    # The names of a .env file, and all names on Windows, are known in capitals.
    words = re.findall(r"\w+", text)
    named = {word: environment.get(word) or environment.get(word.upper()) or None for word in words}
    fill = partial(expand, nounset=True, environ=named, escape_char=None)  # On Windows, \ separates folders.
    fill(text.replace(":-", ":-}"))  # The library would let an unset variable pass inside a default.
    return str(fill(text))


def expand_path(setting: str, environment: Mapping[str, str]) -> Path:
    """A setting's path as a shell reads it: with `~`, `$NAME`, `${NAME}` and `${NAME:-default}` filled in."""
    written = expanded = environment[setting]
    unclear = BadEnvironment(f"{setting} is {written!r}, which cannot be expanded. Write the path in full.")
    try:
        for _ in range(_DEEPEST):
            expanded = _fill_in(expanded, environment)
        if "$$" in written or "$(" in expanded or _fill_in(expanded, environment) != expanded:
            raise unclear
    except UnboundVariable as error:
        name = error.args[0].partition(":")[0]
        raise BadEnvironment(f"{setting} is {written!r}, but the variable {name} is not set.") from error
    except ExpandvarsException as error:
        raise unclear from error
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
    # Release 1.0 expanded no variables. To start afresh elsewhere would look as if every game were lost.
    literal = os.path.expanduser(written)  # noqa: PTH111 (Path.expanduser raises for an unknown user.)
    if re.search(r"\$[{\w]", written) and os.path.isfile(literal):  # noqa: PTH113 (Path.is_file can raise.)
        raise BadEnvironment(
            f"MAGNATE_DB is {written!r}, and there is a database at {Path(literal).absolute()}, with the"
            " variable in its name. Move that file, and any -wal file beside it, to a path without a $, and"
            " make MAGNATE_DB lead there."
        )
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
    text = without_invisible(text).replace("\xa0", " ")  # A line may have been copied from a web page.
    values: dict[str, str] = {}
    # Unlike `dotenv_values`, this tells of a bad line. Passing over one could open another database.
    for name, value, original, is_bad in parse_stream(StringIO(text, newline=None)):
        if is_bad or (name and value is None):
            blank_lines = original.string.removesuffix(original.string.lstrip()).count("\n")
            raise BadEnvironment(
                f"Line {original.line + blank_lines} of {file} is not of the form NAME=value."
            )
        if name and value is not None:
            if not value.isprintable():  # Within double quotes, C:\new holds a line break.
                raise BadEnvironment(
                    f"{name} in {file} holds a control character. Close its quotes, and use single quotes"
                    " round a path."
                )
            values[name.upper()] = value
    return values
