"""What a program can rely on, as plain data. It uses only public names, so it runs against any release."""

import inspect
import json
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord
import typer
from typer.testing import CliRunner

import bot
from cli.main import app


def _python():
    return {
        f"bot.{name}": {
            parameter.name: {
                "required": parameter.default is parameter.empty,
                "default": None if parameter.default is parameter.empty else parameter.default,
                "position": None if parameter.kind is parameter.KEYWORD_ONLY else at,
            }
            for at, parameter in enumerate(inspect.signature(getattr(bot, name)).parameters.values())
        }
        for name in ("create_bot", "Limits")
    }


def _command_line(command, name):
    parameters = {}
    for at, parameter in enumerate(command.params):
        facts = {"required": parameter.required, "default": parameter.default}
        if parameter.param_type_name == "argument":
            parameters[f"argument {at + 1}"] = facts
        else:
            parameters |= dict.fromkeys((*parameter.opts, *parameter.secondary_opts), facts)
    found = {name: parameters}
    for word, subcommand in getattr(command, "commands", {}).items():
        found |= _command_line(subcommand, f"{name} {word}")
    return found


def _slash(command, names):
    """By its name in each language."""
    words = {"en": command["name"], "fr": command["name_localizations"]["fr"]}
    names = {language: f"{names[language]}{word} " for language, word in words.items()}
    options = command.get("options", [])
    if options and options[0]["type"] in (1, 2):
        return {name: facts for option in options for name, facts in _slash(option, names).items()}
    parameters = {
        option["name"]: {
            "required": bool(option.get("required")),
            "type": option["type"],
            "french": option["name_localizations"]["fr"],
            **{f"takes {choice['value']}": True for choice in option.get("choices", [])},
        }
        for option in options
    }
    return {"= ".join(names.values()).strip(): parameters}


async def _slash_commands():
    with TemporaryDirectory() as folder:
        async with simcord.run(bot.create_bot(Path(folder) / "games.db")) as env:
            await env.bot.close()
    (tree,) = [request.json for request in env.http_requests if request.method == "PUT"]
    top = {"en": "/", "fr": "/"}
    return {name: facts for command in tree for name, facts in _slash(command, top).items()}


def _simulation_keys():
    words = "simulate industria --seats random,easy,normal --games 1 --seed 1 --jobs 1 --json"
    report = json.loads(CliRunner().invoke(app, words).stdout)
    return {"magnate simulate --json": {key: {"type": type(value).__name__} for key, value in report.items()}}


async def public_names():
    """Each function or command, with its parameters, and the facts of each parameter."""
    commands = _command_line(typer.main.get_command(app), "magnate")
    return _python() | commands | _simulation_keys() | await _slash_commands()
