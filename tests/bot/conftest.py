from functools import partial
from random import Random

import pytest

from tests.support.club import open_club
from tests.support.repeated_work import remember_pictures, remember_translated_commands


@pytest.fixture
def hosted(tmp_path, monkeypatch):
    """`async with hosted() as club`. The deal and the computers are seeded."""
    monkeypatch.setattr("cogs.interactions.lobby_actions.SystemRandom", lambda: Random(7))
    for module in ("interactions.tournament_actions", "tournaments.rounds"):
        monkeypatch.setattr(f"cogs.{module}.SystemRandom", lambda: Random(7))
    monkeypatch.setattr("cogs.computers.search_pool.Random", lambda: Random(7))
    remember_pictures(monkeypatch)
    remember_translated_commands(monkeypatch)
    return partial(open_club, tmp_path / "magnate.db")
