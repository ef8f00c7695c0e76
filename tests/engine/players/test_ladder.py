"""Each level outscores the one below. `benchmarks.strength` measures by how much."""

from statistics import fmean

import pytest

from cli.series import Series
from data.cards.builtin import builtin_cards
from engine.games import GAMES
from engine.players.roster import PLAYERS
from tests.support.unlike_sets import CHANGES, unlike_set


def mean_lead(game, level, rivals, games, cards=None):
    players = [PLAYERS[game][name] for name in (level, rivals, rivals, rivals)]
    series = Series(game, cards or builtin_cards(game), players, seed=1, iterations=2)
    return fmean(own - fmean(others) for _, _, (own, *others) in map(series.outcome, range(games)))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("level", "rivals"), [("easy", "random"), ("normal", "easy")])
def test_a_quick_level_leads_three_of_the_one_below(game, level, rivals):
    assert mean_lead(game, level, rivals, games=8) > 2


@pytest.mark.parametrize("game", ["industria", "industry"])
@pytest.mark.parametrize("name", CHANGES["industria"])
def test_the_auction_ladder_holds_on_sets_unlike_ours(game, name):
    cards = unlike_set(game, name)
    assert GAMES[game].card_faults(cards) == []
    assert mean_lead(game, "normal", "easy", 8, cards) > 2
    assert mean_lead(game, "hard", "normal", 4, cards) > 2


@pytest.mark.parametrize("name", CHANGES["rusty"])
def test_rustys_normal_leads_three_easy_players_on_sets_unlike_ours(name):
    cards = unlike_set("rusty", name)
    assert GAMES["rusty"].card_faults(cards) == []
    assert mean_lead("rusty", "normal", "easy", 4, cards) > 2


def test_rustys_hard_leads_three_normal_players_by_planning_alone():
    assert mean_lead("rusty", "hard", "normal", games=20) > 1
