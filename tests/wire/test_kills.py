"""`KILLS=1000 pytest -s tests/wire/test_kills.py` runs the long form."""

import os

import pytest

from engine.games import GAMES
from tests.support.kills import Endings, Games, GamesOutsideServers, Kills
from tests.support.tournament_kills import Tournaments

KILLS = int(os.environ.get("KILLS", 6))


@pytest.mark.skipif(not hasattr(os, "fork"), reason="Each start is a fork")
async def test_nothing_shown_is_lost_or_doubled_when_the_process_is_killed(club):
    cups = Tournaments(club)
    outside = [
        GamesOutsideServers(club, "rusty", club.new_direct(club.ada)),
        GamesOutsideServers(club, "industria", club.new_group()),
    ]
    kills = Kills(club, [*(Games(club, game) for game in GAMES), *outside, Endings(club), cups])
    await kills.run(KILLS)
    assert kills.found["moves"]
    print(
        f"{KILLS} kills:", ", ".join(f"{count} {name}" for name, count in (kills.found + cups.found).items())
    )
