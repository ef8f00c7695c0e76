"""The list of features. Importing one registers its commands and the handlers of its controls."""

from importlib import import_module
from pkgutil import iter_modules

from discord.ext import commands

from cogs.daily.computer_tries import ComputerTries
from cogs.daily.posts import DailyPosts
from cogs.dispatch.router import Router
from cogs.services import Services
from cogs.tournaments.service import TournamentService
from cogs.welcome.greeting import Greeter

for _feature in (
    "welcome",
    "daily",
    "lobby",
    "play",
    "learn",
    "reviews",
    "tournaments",
    "stats",
    "account",
    "admin",
):
    for _module in iter_modules(import_module(f"cogs.{_feature}").__path__):
        import_module(f"cogs.{_feature}.{_module.name}")


def cogs_for(services: Services) -> list[commands.Cog]:
    """Whatever listens to Discord's events."""
    return [
        Router(services),
        Greeter(services),
        ComputerTries(services),
        DailyPosts(services),
        TournamentService(services),
        *services.background,
    ]
