"""Each level outscores the one below. `benchmarks.strength` measures by how much."""

from random import Random
from statistics import fmean

import pytest

from cli.series import Series
from data.cards.builtin import builtin_cards
from engine.games import GAMES
from engine.players.protocol import Effort, PlayerContext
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


@pytest.mark.parametrize("game", ["industria", "industry"])
def test_with_other_cards_the_expert_is_still_far_ahead_of_easy_players(game):
    assert mean_lead(game, "expert", "easy", 4, unlike_set(game, "dear")) > 8


@pytest.mark.parametrize("name", CHANGES["rusty"])
def test_rustys_normal_leads_three_easy_players_on_sets_unlike_ours(name):
    cards = unlike_set("rusty", name)
    assert GAMES["rusty"].card_faults(cards) == []
    assert mean_lead("rusty", "normal", "easy", 3, cards) > 2


def test_rustys_hard_scores_more_in_a_last_turn_than_normal():
    """Its lead over whole games takes too many of them to show here."""
    gains = []
    for number in range(6):
        match = Series("rusty", builtin_cards("rusty"), [PLAYERS["rusty"]["normal"]] * 4, 1).match(number)
        game = match.deal
        for move in match.moves:
            if (game.round, game.awaited, game.state.step) == (match.game.round, 3, "act"):
                break
            for action in move.actions:
                game.apply(move.seat, action)
        while game.awaited is not None:
            seat = (*game.consulted, game.awaited)[0]
            player = PLAYERS["rusty"]["hard" if seat == 3 else "normal"]
            for action in player(game.view(seat), PlayerContext(Random(0), Effort(4))).actions:
                game.apply(seat, action)
        gains.append(game.scores()[3].total - match.game.scores()[3].total)
    assert sum(gains) > 0
