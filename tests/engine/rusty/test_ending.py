import pytest

from engine.rusty.actions import Build, End, Export, Fill, RustyRefusal
from engine.rusty.events import GameOver, RanOut
from engine.rusty.game import RustyGame
from engine.table.lobby import rematch
from engine.table.model import Table
from tests.engine.rusty.scenes import FIRST_RELEASE, deal, finish_turn, goods, next_round, refusal


def fill(game, *slots):
    for order in [game.state.orders[slot] for slot in slots]:
        game.state.stock[game.awaited] = goods(food=2, wood=1)
        game.apply(game.awaited, Fill(order))


@pytest.mark.parametrize(("slots", "after"), [((), "bcdef"), ((2,), "abdef"), ((0, 3), "bcefg")])
def test_each_track_drops_its_leftmost_card_only_if_it_is_full(slots, after):
    game = deal()
    letters = dict(zip("abcdefg", game.state.orders + game.order_deck, strict=False))
    auction = game.state.auction + game.auction_deck
    fill(game, *slots)
    game.apply(0, End())
    assert game.state.orders == tuple(letters[letter] for letter in after)
    assert game.state.auction == auction[1:6]


def clock(game, fills):
    """The turns on which the orders run out and the game ends."""
    turn = ran_out = 0
    while game.awaited is not None:
        turn += 1
        fill(game, *[slot for slot in range(fills) if game.state.orders[slot] is not None])
        if any(isinstance(event, RanOut) for event in finish_turn(game)):
            assert not ran_out
            ran_out = turn
    return ran_out, turn


@pytest.mark.parametrize(
    ("players", "fills", "turns"), [(3, 0, (19, 21)), (4, 0, (27, 28)), (3, 2, (10, 12)), (4, 2, (14, 16))]
)
def test_the_game_ends_with_the_round_in_which_the_order_deck_empties(players, fills, turns):
    assert clock(deal(players), fills) == turns


@pytest.mark.parametrize(
    ("options", "orders", "turns"),
    [({}, 14, 15), ({}, 15, 18), ({"extra_lap": True}, 15, 21), ({"final_round": False}, 15, 15)],
)
def test_a_final_round_follows_when_the_refill_after_the_last_seat_empties_the_deck(options, orders, turns):
    game = deal(**options)
    game.state.orders_left = orders
    assert clock(game, 0) == (orders, turns)


def test_the_last_seat_ends_the_game_by_taking_the_last_crate_even_if_the_orders_run_out_too():
    game = deal()
    game.state.orders_left, game.state.crates_left, game.state.stock[2] = 3, 1, goods(iron=3)
    finish_turn(game)
    finish_turn(game)
    game.apply(2, Export(goods(iron=3)))
    assert finish_turn(game)[-1] == GameOver()


def test_a_snapshot_of_the_first_release_has_no_final_round():
    game = deal()
    game.state.orders_left = 3
    stored = game.to_json().replace(b',"final_round":true', b"")
    assert clock(RustyGame.from_json(game.cards, stored), 0) == (3, 3)


def test_an_extra_lap_adds_one_round_and_leaves_gaps_when_the_spare_orders_run_out():
    game = deal(4, extra_lap=True)
    assert clock(game, 5) == (6, 12)
    assert game.state.orders == (None,) * 5
    assert sum(map(len, game.filled)) == 48


def test_the_last_crate_triggers_the_end_and_later_seats_still_get_theirs():
    game = deal()
    game.state.crates_left, game.state.stock = 1, [goods(iron=6), goods(iron=3), goods()]
    assert game.apply(0, Export(goods(iron=6), 2))[-1] == RanOut("crates", 1)
    finish_turn(game)
    assert len(game.apply(1, Export(goods(iron=3)))) == 1
    finish_turn(game)
    assert finish_turn(game)[-1] == GameOver()
    assert (game.state.crates, game.state.crates_left, game.awaited) == ([2, 1, 0], 0, None)
    assert refusal(game, 2, End()) == RustyRefusal.GAME_OVER


def test_an_empty_auction_deck_shrinks_the_track_and_ends_nothing():
    game = deal()
    game.auction_deck, game.state.gold[1] = (), 6
    _, b, c, d, e = game.state.auction
    finish_turn(game)
    assert game.state.auction == (b, c, d, e, None)
    game.apply(1, Build(b, 6))
    next_round(game)
    assert (game.state.auction, game.state.ending) == ((c, d, e, None, None), None)


@pytest.mark.parametrize(("players", "orders"), [(3, 18), (3, 19), (3, 20), (4, 24), (4, 27)])
def test_the_last_round_is_called_certain_only_when_it_is_and_is_warned_of(players, orders):
    game = deal(players)
    game.state.orders_left = orders
    assert not game.may_be_last_round
    while game.awaited is not None:
        assert game.is_last_round == (game.round == 7)
        assert game.may_be_last_round or game.round < 7
        finish_turn(game)


def test_a_rematch_of_a_first_release_game_has_todays_rules_and_keeps_its_switches():
    old = Table(1, "rusty", 1, 1, 7, [], {**FIRST_RELEASE, "extra_lap": True}, "", "en", 0)
    state = deal(**rematch(old, 7, "Ada", 0).options).state
    assert (state.final_round, state.economy_cap, state.extra_lap) == (True, None, True)
