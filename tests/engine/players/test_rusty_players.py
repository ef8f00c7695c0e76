from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from data.cards.builtin import builtin_cards
from engine.players.leads import lead
from engine.players.protocol import Effort, PlayerContext
from engine.players.roster import PLAYERS
from engine.players.rusty.evaluators import FittedEvaluator, HandWrittenEvaluator, evaluator_for
from engine.players.rusty.hints import Hint
from engine.players.rusty.playouts import play_out
from engine.rusty import events as told
from engine.rusty.actions import Accept, Build, Decline, End, Fill, Load, Propose, Sell, Take
from engine.rusty.cards import Cost
from engine.rusty.game import RustyGame
from render.wording import LANGUAGES, Wording
from tests.engine.rusty.scenes import CARDS, FOOD, deal, finish_turn, goods, made, own, propose
from tests.support.unlike_sets import unlike_set

LEVELS = ("easy", "normal", "hard")


def choose(level, game, seat=None, undisturbed=(), iterations=2, out_of_time=None):
    context = PlayerContext(Random(game.round), Effort(iterations, out_of_time), frozenset(undisturbed))
    return PLAYERS["rusty"][level](game.view(game.awaited if seat is None else seat), context)


def play(game, levels, answered=True, **context):
    """Each move's seat, choice and events, to the end of the game."""
    moves = Counter()
    while game.awaited is not None:
        seat = game.consulted[0] if answered and game.consulted else game.awaited
        moves[game.round, game.awaited] += 1
        assert moves[game.round, game.awaited] < 60
        choice = choose(levels[seat], game, seat, **context)
        yield seat, choice, [event for action in choice.actions for event in game.apply(seat, action)]


def real_game(players=4, seed=1, **options):
    return RustyGame.deal(builtin_cards("rusty"), players, options, Random(seed))


def last_turn(game):
    game.state.last_round, game.state.ending = game.round, "orders"
    return game


@pytest.mark.parametrize("answered", [True, False])
def test_all_levels_finish_a_game_with_at_most_two_offers_a_turn(answered):
    game, offers, turn = (
        real_game(3, wash_guard=answered, economy_cap=answered, extra_lap=not answered),
        Counter(),
        0,
    )
    for seat, choice, events in play(game, LEVELS, answered, iterations=1):
        offers[turn] += sum(isinstance(event, told.Proposed) for event in events)
        turn += choice.actions[-1] == End()
        assert LEVELS[seat] != "normal" or choice.reason is not None
    assert 0 < max(offers.values()) <= 2


def test_players_trade_in_every_way_and_spare_the_undisturbed():
    events = [
        event
        for seed in range(3)
        for *_, events in play(real_game(seed=seed), ["normal"] * 4, undisturbed={2})
        for event in events
    ]
    assert {told.Posted, told.Taken, told.Accepted} <= set(map(type, events))
    assert {event.offer.to for event in events if isinstance(event, told.Proposed)} == {0, 1, 3}


@pytest.mark.parametrize(
    "cards",
    [
        CARDS,
        replace(CARDS, good=tuple(replace(good, sell=0, buy=1) for good in CARDS.good), crate_rates=(1, 1)),
        replace(
            CARDS,
            good=tuple(replace(good, sell=49, buy=50) for good in CARDS.good),
            order=tuple(replace(order, cost=Cost(gold=9)) for order in CARDS.order),
        ),
    ],
    ids=["plain", "worthless goods", "orders for gold"],
)
def test_players_score_with_any_card_set(cards):
    game = RustyGame.deal(cards, 3, {}, Random(0))
    list(play(game, LEVELS, iterations=1))
    assert sum(score.now for score in game.scores()) > 0


@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_does_not_depend_on_what_is_hidden(level):
    game = real_game()
    for _ in play(game, ["normal"] * 4):
        if game.round == 5 and game.state.step == "act":
            break
    other, seat = game.copy(), game.awaited
    other.order_deck = tuple(Random(1).sample(game.order_deck, len(game.order_deck)))
    other.auction_deck = game.auction_deck[::-1]
    other.filled = [orders if owner == seat else () for owner, orders in enumerate(game.filled)]
    assert choose(level, game, iterations=4) == choose(level, other, iterations=4)


def test_the_fitted_evaluator_judges_the_built_in_cards_and_no_others():
    assert isinstance(evaluator_for(real_game()), FittedEvaluator), "Run benchmarks.rusty_fitting again."
    assert isinstance(evaluator_for(deal()), HandWrittenEvaluator)


@pytest.mark.parametrize("cards", [builtin_cards("rusty"), CARDS], ids=["fitted", "hand-written"])
def test_an_evaluator_counts_a_crate_as_a_point_and_gives_a_finished_game_its_scores(cards):
    game = RustyGame.deal(cards, 3, {}, Random(0))
    evaluator, ahead = evaluator_for(game), game.copy()
    ahead.state.crates[1] += 1
    before, after = evaluator.evaluate([game, ahead])
    assert lead(after, 1) - lead(before, 1) == pytest.approx(1, abs=0.3)
    list(play(game, ["normal"] * 3))
    assert evaluator.evaluate([game]) == [[score.total for score in game.scores()]]


def test_a_playout_is_the_game_that_normal_computers_would_play():
    game = real_game()
    imagined = play_out(game.copy())
    list(play(game, ["normal"] * 4))
    assert imagined == [score.total for score in game.scores()]


def test_hard_out_of_time_makes_the_normal_move():
    game = real_game()
    assert choose("hard", game, iterations=10**9, out_of_time=lambda: True) == choose("normal", game)


def test_hard_stops_soon_after_its_time_runs_out():
    game, looks = real_game(), iter(range(1000))
    choice = choose("hard", game, iterations=10**9, out_of_time=lambda: next(looks) > 12)
    assert next(looks) < 20
    for action in choice.actions:
        game.apply(0, action)
    assert game.state.built[0] or game.state.offers


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("lot", "price", "answer"), [(goods(cog=1), 7, Propose), (goods(cog=3), 0, Accept)])
def test_an_offer_is_answered_on_its_merits(level, lot, price, answer):
    game = deal()
    game.state.stock[0] = lot
    propose(game, 0, 2, gives=lot, gold=-price)
    (action,) = choose(level, game, 2).actions
    assert isinstance(action, answer)


def test_an_offer_that_can_no_longer_be_met_is_declined():
    game = deal()
    offer = propose(game, 0, 1, gives=goods(wood=1), gold=5)
    game.apply(0, Sell(goods(wood=1)))
    assert choose("normal", game, 1).actions == (Decline(offer.id, "means"),)


def test_a_seat_with_no_turn_left_does_not_hand_out_economy_points():
    game = last_turn(deal())
    finish_turn(game)
    offer = propose(game, 1, 0, gives=goods(wood=1))
    assert choose("normal", game, 0).actions == (Decline(offer.id, "late"),)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_missing_good_for_an_order_is_bought_from_a_player(level):
    game = last_turn(deal())
    made(game, 0, wood=1, food=1)
    game.state.posted[1], game.state.economy = goods(food=1), [9, 3, -9]
    take, fill, *_ = [
        a for a in choose(level, game, undisturbed={1, 2}).actions if isinstance(a, Take | Fill)
    ]
    assert (take.good, type(fill)) == (FOOD, Fill)


@pytest.mark.parametrize(("iron", "points"), [(1, 2), (6, 2), (9, 3)])
def test_a_last_turn_fills_no_order_whose_goods_would_make_more_crates(iron, points):
    orders = tuple(replace(order, cost=Cost(iron=iron)) for order in CARDS.order)
    game = last_turn(RustyGame.deal(replace(CARDS, order=orders), 3, {}, Random(0)))
    game.state.stock[0], game.state.gold[0] = goods(iron=max(iron, 2)), 0
    game.state.took_gold = True
    while game.awaited == 0:
        for action in choose("normal", game, undisturbed={1, 2}).actions:
            game.apply(0, action)
    assert game.scores()[0].now == points


def test_nothing_is_loaded_or_built_for_a_turn_that_will_not_come():
    game = last_turn(deal())
    own(game, 1, "Workshop")
    game.state.stock[1], game.state.gold[1] = goods(clay=1, iron=1), 30
    actions = [action for _, choice, _ in play(game, ["normal"] * 3) for action in choice.actions]
    assert not any(isinstance(action, Load | Build) for action in actions)


@pytest.mark.parametrize(("last", "hint"), [(True, Hint.NO_NEXT_TURN), (False, Hint.LOAD)])
def test_the_hint_advises_loading_only_if_another_turn_will_come(last, hint):
    game = last_turn(deal()) if last else deal()
    own(game, 1, "Workshop")
    made(game, 1, clay=1, iron=1)
    finish_turn(game)
    assert choose("normal", game).reason.why == hint


@pytest.mark.parametrize(("held", "hint"), [((), Hint.FILL), ((44, 45, 46), Hint.FILL_SET)])
def test_the_hint_for_an_order_tells_of_the_set_that_it_completes(held, hint):
    game = last_turn(deal())
    game.state.orders, game.filled[0] = (47, None, None, None, None), held
    made(game, 0, wood=1, food=2)
    assert choose("normal", game).reason.why == hint


def test_a_seat_whose_warehouse_overflows_buys_room_and_not_more_goods():
    game = RustyGame.deal(unlike_set("rusty", "free"), 4, {}, Random(0))
    for _ in play(game, ["normal"] * 4):
        if game.round == 3:
            break
    for built in game.state.built:
        first, second = (game.cards.building[card].kind for card in built)
        assert first == "producer" != second


def test_no_offer_is_made_while_one_is_unanswered():
    game = deal()
    made(game, 0, cog=2, food=1)
    propose(game, 0, 1, gives=goods(food=1), gold=-5)
    for _, choice, _ in play(game, ["normal"] * 3, answered=False):
        assert not any(isinstance(action, Propose) for action in choice.actions)
        if game.awaited:
            break


def test_every_hint_is_worded_in_each_language():
    facts = dict.fromkeys(("seat", "good", "building", "order"), "X")
    for hint in Hint:
        assert len({Wording(language)(hint, **facts) for language in LANGUAGES}) == len(LANGUAGES)
