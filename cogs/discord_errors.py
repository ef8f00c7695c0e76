"""Discord's errors, by what can be done about them."""

from types import SimpleNamespace
from typing import Any

import aiohttp
import discord

from engine.table.places import Place

# Anything that a call to Discord may raise through no fault of ours.
DISCORD_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)

PLACE_GONE = {10003}  # The channel. A server that is gone has its days of grace.
UNKNOWN_MEMBER = 10007
MESSAGE_GONE = 10008
TOO_MANY_EDITS = 30046  # Of an old message, for now.
# The message is gone, has had its share of edits, or is in an archived thread that a new one reopens.
POST_ANEW = {MESSAGE_GONE, TOO_MANY_EDITS, 50083}
DEAD_TOKEN = {10015, 10062, 50027}
MISSING_PERMISSION = 50013
NO_ACCESS = 50001  # To a channel that the bot cannot see.
NO_PERMISSION = {NO_ACCESS, MISSING_PERMISSION}
THREAD_LOCKED = 160005
TOO_MANY_THREADS = {160006, 160007}  # Active in the server, or in its announcement channels.
FILE_REFUSED = {40005, MISSING_PERMISSION, 50045, 400001}
TEXT_REFUSED = {200000, 240000}  # By AutoMod, or by the link filter.
TITLE_REFUSED = {20031, 200001, *TEXT_REFUSED}
INVALID_BODY = 50035


class AskedToWait(discord.HTTPException):
    """Discord has refused this request with a 429, or would do so, for the next `seconds`."""

    def __init__(self, seconds: float, code: int = 0) -> None:
        response: Any = SimpleNamespace(status=429, reason="Too Many Requests")
        super().__init__(response, {"code": code, "message": f"Discord asks us to wait for {seconds:.0f} s"})
        self.seconds = seconds


class NoToken(OSError):
    """A table outside servers cannot be written until its next click brings a token."""


def wait_asked(error: BaseException | None) -> float:
    """The seconds before a request that failed with this error may be repeated."""
    return error.seconds if isinstance(error, AskedToWait) else 0


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def explanation(error: BaseException, place: Place) -> str:
    """The id of the wording that tells a player why the table could not be shown."""
    code = code_of(error)
    if not place.is_server:
        return "unshown-until-click"
    if code in NO_PERMISSION:
        return "unshown-permission"
    return "unshown-locked" if code == THREAD_LOCKED else "unshown-discord"
