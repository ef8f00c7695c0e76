"""What is inferred about a seat from the public moves."""

from functools import partial

import numpy as np
import pytest
from msgspec.structs import replace

from data.cards.builtin import builtin_cards
from engine.auction.actions import Bid
from engine.auction.rules import INDUSTRY
from engine.players.auction import habits as habits_module
from engine.players.auction.habits import UNKNOWN, Habits, inferred_habits
from engine.players.auction.normal import normal
from engine.players.auction.weights import WEIGHTS
from engine.players.match import play_match
from engine.players.protocol import Effort, SeenMove, public
from engine.protocol import Event
from engine.table.replay import public_history
from tests.engine.auction.scene import both_editions
from tests.support.reviews import finished, log_of


def history_of(rules, *changes, seed=0):
    usual = WEIGHTS[rules.name]
    weights = [
        replace(usual, **{name: getattr(usual, name) + by for name, by in each.items()}) for each in changes
    ]
    match = play_match(
        rules, builtin_cards(rules.name), [partial(normal, weights=w) for w in weights], seed, Effort(0)
    )
    return public_history(match.deal, log_of(match.moves))


@both_editions
def test_each_style_shows_in_its_own_habit(rules):
    """A game may give a seat few telling decisions, so this takes the mean of three."""
    styles = {}, {"margin": 2}, {"denial": 3}, {"early_bid": 0.5, "last_bid": 0.8}
    games = [inferred_habits(history_of(rules, *styles, seed=seed)) for seed in range(3)]
    usual, cautious, keeper, bold = (Habits(*means) for means in np.mean(games, axis=0))
    assert abs(usual.bid_bias) < 0.3 and abs(usual.keep_bias) < 0.7 and abs(usual.boldness) < 0.15
    assert cautious.bid_bias == pytest.approx(-2, abs=0.7)
    assert keeper.keep_bias > usual.keep_bias + 0.5
    assert bold.boldness > 0.3 and abs(bold.bid_bias) < 0.3


def test_habits_do_not_depend_on_what_the_process_was_asked_before():
    history = history_of(INDUSTRY, {}, {"margin": 2}, {})
    undone = history_of(INDUSTRY, {}, {}, {"denial": 3})
    half = history._replace(moves=history.moves[:150])
    answers = [inferred_habits(each) for each in (half, history, undone, half, history)]
    for each, answer in zip((half, history, undone, half, history), answers, strict=True):
        habits_module._observers.clear()
        assert inferred_habits(each) == answer
    assert len(set(answers)) == 3


def test_a_log_that_no_longer_replays_is_read_as_far_as_it_goes():
    history = public_history(*finished("industria"))
    early = history._replace(moves=history.moves[:100])
    broken = history._replace(moves=[*early.moves, SeenMove(0, (Bid(99),), ()), *history.moves[100:]])
    assert inferred_habits(broken)[1:] == inferred_habits(early)[1:] != (UNKNOWN,) * 3


def test_a_history_holds_no_deck_and_no_move_with_a_secret():
    class Hidden(Event, frozen=True):
        secret = True

    assert not hasattr(public_history(*finished("industria")).start, "deck")
    shown = SeenMove(0, (Bid(1),), ())
    assert public([shown, SeenMove(1, (Bid(2),), (Hidden(),)), SeenMove(2, (), ())]) == [shown]
