from functools import partial

import pytest

from tests.support.club import open_club
from tests.support.repeated_work import remember_pictures, remember_translated_commands


@pytest.fixture
def hosted(tmp_path, monkeypatch):
    """`async with hosted() as club`. The deal and the computers are seeded."""
    remember_pictures(monkeypatch)
    remember_translated_commands(monkeypatch)
    return partial(open_club, tmp_path / "magnate.db", seed=7)
