"""Each level outscores the one below. `benchmarks.strength` measures by how much."""

from statistics import fmean

import pytest

from cli.series import Series
from data.cards.builtin import builtin_cards
from engine.games import GAMES
from engine.players.roster import PLAYERS


def mean_lead(game, level, rivals, games):
    players = [PLAYERS[game][name] for name in (level, rivals, rivals, rivals)]
    series = Series(game, builtin_cards(game), players, seed=1, iterations=2)
    return fmean(own - fmean(others) for _, _, (own, *others) in map(series.outcome, range(games)))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("level", "rivals"), [("easy", "random"), ("normal", "easy")])
def test_a_quick_level_leads_three_of_the_one_below(game, level, rivals):
    assert mean_lead(game, level, rivals, games=8) > 2


def test_rustys_hard_leads_three_normal_players_by_planning_alone():
    assert mean_lead("rusty", "hard", "normal", games=48) > 1
