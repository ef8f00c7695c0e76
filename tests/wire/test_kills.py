"""`KILLS=1000 pytest -s tests/wire/test_kills.py` runs the long form."""

import os

import pytest

from engine.games import GAMES
from render.daily import PlayDaily
from render.ids import pack
from render.lessons.pages import StartLesson
from tests.support.kills import Endings, Games, GamesOutsideServers, Kills, PrivateTables
from tests.support.tournament_kills import Tournaments

KILLS = int(os.environ.get("KILLS", 6))


@pytest.mark.skipif(not hasattr(os, "fork"), reason="Each start is a fork")
async def test_nothing_shown_is_lost_or_doubled_when_the_process_is_killed(club):
    cups = Tournaments(club)
    outside = [
        GamesOutsideServers(club, "rusty", club.new_direct(club.ada)),
        GamesOutsideServers(club, "industria", club.new_group()),
        PrivateTables(club, pack(StartLesson("industria", 0)), share=0.5),
        PrivateTables(club, pack(PlayDaily("industria")), share=0.1),  # Each such life starts a worker.
    ]
    kills = Kills(club, [*(Games(club, game) for game in GAMES), *outside, Endings(club), cups])
    await kills.run(KILLS)
    assert kills.found["moves"]
    print(
        f"{KILLS} kills:", ", ".join(f"{count} {name}" for name, count in (kills.found + cups.found).items())
    )
