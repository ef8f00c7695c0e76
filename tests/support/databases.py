"""Database files for the tests of backups and of the command line."""

import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path
from unittest.mock import patch

from simcord.builders import ChannelHandle

FIRST_RELEASE = Path(__file__).parents[1] / "fixtures" / "database-1.sql"


def first_release_database(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("PRAGMA synchronous = OFF;" + FIRST_RELEASE.read_text(encoding="utf-8"))
    return Path(path)


@asynccontextmanager
async def club_on(dump, hosted):
    """The bot on a stored database, with its channels and members. Gives the club and the channels."""
    async with hosted() as club:
        await club.env.bot.close()
        for file in club.path.parent.glob(f"{club.path.name}*"):
            if file.is_file():
                file.unlink()
        with closing(sqlite3.connect(club.path)) as connection:
            connection.executescript("PRAGMA synchronous = OFF;" + dump.read_text(encoding="utf-8"))
        channels = {}
        for table_id, number in zip(
            *(query(club.path, f"SELECT {name} FROM tables ORDER BY id") for name in ("id", "channel")),
            strict=True,
        ):
            channels[table_id] = _channel_numbered(club, number)
        if query(club.path, "SELECT 1 FROM sqlite_master WHERE name = 'tournaments'"):
            for number in query(club.path, "SELECT channel FROM tournaments"):
                _channel_numbered(club, number)
        for user in set(query(club.path, "SELECT user FROM members")) - {one.id for one in club.members}:
            with patch.object(club.env.backend, "snowflake", return_value=user):
                stranger = club.env.create_user(f"Guest {len(club.members)}")
            club.members.append(club.guild.add_member(stranger))
        await club.restart()
        yield club, channels


def _channel_numbered(club, number):
    if number not in club.env.backend.channels:
        with patch.object(club.env.backend, "snowflake", return_value=number):
            club.guild.create_text_channel("other")
    return ChannelHandle(club.env, club.guild, club.env.backend.get_channel(number))


def query(path, sql):
    """The first value of each row."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return [row[0] for row in connection.execute(sql)]


def damage(path):
    """Its header stays good, so only a full check finds this."""
    (page,), (size,) = (
        query(path, "SELECT rootpage FROM sqlite_master WHERE name = 'log'"),
        query(path, "PRAGMA page_size"),
    )
    with Path(path).open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
