"""Random play never gets rich, so these games are between sensible players.

With EVERY_NTH=1 in the environment, every question of the games is searched as well.
"""

import os
from functools import cache

import pytest
from msgspec import Raw

from engine.games import GAMES
from render.wording import LANGUAGES, Wording
from tests.support.every_page import check_every_page, copy_of, sensible_game

EVERY_NTH = int(os.environ.get("EVERY_NTH", 0))
# Some of the kinds of control that the search must come upon, or it has lost its way.
TABLE = {"doseat", "dohint", "dolog"}
AUCTION = {*TABLE, "openorders", "doplan", "askprice", "askbid"}
REACHED = {"industria": AUCTION, "industry": {*AUCTION, "opensubsidy"}, "rusty": TABLE}


def purses(session):
    state = session.game.state
    return state.gold if session.table.game == "rusty" else state.cash


@cache
def positions(name):
    """For each step of the game, the fullest and richest table, at which two seats get 60 more each."""
    richest, found = {}, []
    for number, session in enumerate(sensible_game(name, players=4, seed=1)):
        state = session.game.state
        wealth = len(getattr(state, "offer", ())), max(purses(session))
        if state.step not in richest or wealth >= richest[state.step][0]:
            richest[state.step] = wealth, copy_of(session)
        if EVERY_NTH and number % EVERY_NTH == 0:
            found.append(copy_of(session))
    for _, session in richest.values():
        for seat in (session.game.awaited, session.game.awaited - 1):
            purses(session)[seat] += 60
        session.table.state = Raw(session.game.to_json())
        found.append(session)
    return found


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", GAMES)
async def test_every_page_that_any_seat_can_reach_is_built_within_discords_limits(name, language):
    reached = set()
    for session in positions(name):
        for seat in range(4):
            reached |= check_every_page(session, seat, Wording(language))
    assert reached >= REACHED[name]
