"""Declaring a slash command. A feature writes a function that takes a `Request` and the options."""

import inspect
from collections.abc import Awaitable, Callable, Iterable
from functools import wraps
from typing import Any, get_args

import discord
from discord import app_commands
from discord.app_commands import Choice, Group, locale_str

from cogs.dispatch.request import Request
from cogs.dispatch.router import answer
from engine.games import GAMES
from engine.seasons import PERIODS
from engine.table.lobby import PACES
from engine.table.preferences import MentionStyle
from render.wording import LANGUAGES, Wording

Command = app_commands.Command[Any, ..., None]
GameNumber = app_commands.Range[int, 1, 2**40]

TOP_LEVEL: list[Command | Group] = []


def worded(message: str) -> locale_str:
    """A text that Discord is given in every language."""
    return locale_str(Wording()(message), message=message)


def choices(prefix: str, values: Iterable[str]) -> list[Choice[str]]:
    return [Choice(name=worded(f"{prefix}-{value}"), value=value) for value in values]


# An option with one of these names offers these choices, unless its command has others.
CHOICES = {
    "game": choices("game", GAMES),
    "pace": choices("pace", PACES),
    "period": choices("period", PERIODS),
    "style": choices("mentions", get_args(MentionStyle)),
    "language": [Choice(name=Wording(name)("language-name"), value=name) for name in LANGUAGES],
}


def group(name: str, shown_to: discord.Permissions | None = None) -> Group:
    TOP_LEVEL.append(
        made := Group(name=name, description=worded(f"command-{name}"), default_permissions=shown_to)
    )
    return made


GAME = group("game")  # Several features have commands in it.


def command(
    parent: Group | None,
    name: str,
    /,
    check: Callable[[Request], Awaitable[None]] | None = None,
    offers: dict[str, list[Choice[str]]] | None = None,
    **described: str,
) -> Callable[[Callable[..., Awaitable[object]]], Command]:
    """Register a function as a command. `check` may refuse the user first.

    The message `command-<parent>-<name>` describes it, or `command-<name>` at the top and under `/game`.
    The message `describe-<option>` describes an option, unless `described` gives it another ending.
    """

    def register(function: Callable[..., Awaitable[object]]) -> Command:
        @wraps(function)  # discord.py reads the options from the function's own signature.
        async def callback(interaction: discord.Interaction, **options: object) -> None:
            async def work(request: Request) -> None:
                if check:
                    await check(request)
                await function(request, **options)

            await answer(interaction, work)

        options = list(inspect.signature(function).parameters)[1:]
        offered = {option: own for option, own in (CHOICES | (offers or {})).items() if option in options}
        descriptions = {option: worded(f"describe-{described.get(option, option)}") for option in options}
        app_commands.describe(**descriptions)(app_commands.choices(**offered)(callback))
        message = f"command-{name}" if parent is None or parent is GAME else f"command-{parent.name}-{name}"
        made: Command = app_commands.Command(name=name, description=worded(message), callback=callback)
        (parent.add_command if parent else TOP_LEVEL.append)(made)
        return made

    return register
