import os
from types import SimpleNamespace

import discord
import pytest
from typer.testing import CliRunner

from cli.main import app


@pytest.fixture
def magnate(tmp_path, monkeypatch):
    """Runs the command in an empty folder. Every request is refused, so nothing reaches for Discord."""

    async def refuse(*_, **__):
        raise discord.LoginFailure

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("discord.http.HTTPClient.request", refuse)
    monkeypatch.setattr("discord.utils.setup_logging", lambda: None)

    def run(*words, charset="utf-8", **environment):
        unset = {name: None for name in os.environ if name.startswith(("DISCORD_", "MAGNATE_", "SHARD_"))}
        variables = {**unset, "MAGNATE_DB": "games.db", **environment}
        result = CliRunner(charset).invoke(app, words, env=variables, catch_exceptions=False)
        return SimpleNamespace(code=result.exit_code, said=result.output)

    return run
