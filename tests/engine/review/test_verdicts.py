"""Real positions whose right move is beyond doubt."""

import pickle
from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from data.cards.builtin import builtin_cards
from engine.auction.actions import Auction, Bid, Done, Keep, Pass, Sell
from engine.auction.rules import INDUSTRIA, INDUSTRY
from engine.games import ANALYSTS, GAMES
from engine.players.auction.normal import normal
from engine.players.auction.weights import WEIGHTS
from engine.players.match import play_match
from engine.players.protocol import Effort
from engine.review.attempts import attempt, judge
from engine.review.auction.unbuilt import unbuilt
from engine.review.comparison import Comparison, Outcome
from engine.review.decisions import Decision, decisions
from engine.review.search import Search
from engine.review.tasks import run_here
from engine.rusty.actions import End, Fill
from engine.table.replay import public_history
from tests.engine.auction.scene import A, Scene, bonus, factory, technology
from tests.engine.rusty import scenes
from tests.support.reviews import finished, from_round, log_of


def mistakes(game, found, end=None):
    analyst = ANALYSTS[game]
    return run_here(Search(analyst, analyst.budget.at_most(4), 0, end or found[0].view).mistakes(found))


def mistake(game, position, *played):
    seat = position.awaited
    (found,) = mistakes(game, [Decision(1, position.view(seat), tuple((seat, action) for action in played))])
    return found


def whys(moment):
    return [reason.why.removeprefix("review-") for reason in moment.reasons]


def last_lot(rules, **card):
    """The last round, with the one lot that is worth having about to be offered."""
    scene = Scene(rules, [technology("Prize", era=5, **card)], seed=0)
    scene.game.deck = tuple(sorted(scene.game.deck, key=lambda place: (place // 12, place == scene["Prize"])))
    scene.until(lambda: scene["Prize"] in scene.state.offer).set_cash(4, 4, 4, 4)
    return scene


def test_letting_a_technology_expire_costs_its_points_and_says_so():
    scene = Scene(INDUSTRIA, [technology("Prize", points=9)]).last_turn_of(A)
    found = mistake("industria", scene.game, Done())
    assert found.other == ((A, scene.building("Prize")), (A, Done()))
    assert found.gap == pytest.approx(9, abs=1.5) and whys(found) == ["scores", "last-chance"]


def test_selling_a_prize_for_a_taler_names_the_rival_who_builds_it():
    scene = last_lot(INDUSTRIA, points=12)
    scene.play(seller := scene.game.awaited, Auction(scene["Prize"]))
    for answer in (Bid(1), Pass(), Pass()):
        scene.play(scene.game.awaited, answer)
    found = mistake("industria", scene.game, Sell())
    assert found.other == ((seller, Keep()),) and whys(found) == ["scores", "rival-gains"]
    assert found.reasons[1].facts["seat"] == (seller + 1) % 4


def overbid():
    scene = last_lot(INDUSTRY, points=4, cost=3).set_cash(0, 0, 0, 0)
    scene.play(scene.game.awaited, Auction(scene["Prize"]))
    scene.state.cash[scene.game.awaited], scene.state.subsidised[:] = 4, [True] * 4
    return scene, mistake("industry", scene.game, Bid(4))


def test_an_overbid_says_what_was_left_to_build_with():
    _, found = overbid()
    assert found.other[0][1] == Bid(1) and whys(found)[:2] == ["lower-bid", "too-poor"]
    assert {"left": 0, "outlay": 3, "chance": 10}.items() <= found.reasons[1].facts.items()


def test_trying_again_tells_the_right_move_from_the_old_one_and_from_another_bad_one():
    scene, found = overbid()
    view = scene.game.view(scene.game.awaited)
    verdicts = [
        run_here(judge("industry", view, found, attempt("industry", view, [[Bid(amount)]]).move, 4)).kind
        for amount in (1, 4, 3)
    ]
    assert verdicts == ["found", "same", "worse"]


def test_trying_again_accepts_another_move_that_is_as_good():
    scene = Scene(INDUSTRIA, [technology(name, points=9) for name in ("One", "Other")]).last_turn_of(A)
    found, view = mistake("industria", scene.game, Done()), scene.game.view(A)
    (twin,) = {scene.building("One"), scene.building("Other")} - {found.other[0][1]}
    tried = attempt("industria", view, [[twin]])
    assert tried.over and run_here(judge("industria", view, found, tried.move, 4)).kind == "good"


def test_offering_a_lot_is_judged_with_its_best_follow_up():
    scene, analyst = last_lot(INDUSTRIA, points=12), ANALYSTS["industria"]
    seat = scene.game.awaited
    moves = analyst.follow_ups(((seat, Auction(scene["Prize"])),))
    keeping, selling = analyst.outcomes(scene.game.view(seat), moves, Random(0), None)
    assert keeping.lead > selling.lead + 8


def test_a_move_is_not_blamed_for_a_lot_that_its_player_went_on_to_win():
    scene = last_lot(INDUSTRIA, points=12)
    game, prize = scene.game, scene["Prize"]
    game.apply(game.awaited, Auction(prize))
    game.apply(game.awaited, Pass())
    game.apply(game.awaited, Pass())
    game.apply(game.awaited, Bid(1))
    seat, won = game.awaited, game.copy()
    sold = [Decision(1, game.view(seat), ((seat, Sell()),))]
    won.apply(seat, Keep())
    assert mistakes("industria", sold) and not mistakes("industria", sold, end=won)


def test_an_order_left_unfilled_in_a_last_turn_is_found():
    game = scenes.deal()
    game.state.last_round, game.state.ending = 1, "orders"
    scenes.made(game, 0, food=4, wood=2)
    found = mistake("rusty", game, End())
    assert "more-orders" in whys(found)
    turns = ANALYSTS["rusty"].alternatives(game.view(0), found.played)
    assert max(sum(isinstance(action, Fill) for _, action in turn) for turn in turns) == 2


def test_the_order_of_the_deck_changes_no_verdict():
    deal, log = from_round(*finished("industria", "random"), 13)
    log = [entry for entry in log if entry.number < next(e.number for e in log if Done() in e.actions)]
    other = deal.copy()
    other.deck = deal.deck[::-1]
    first, second = (mistakes("industria", decisions("industria", each, log, 1)) for each in (deal, other))
    assert first and first == second


def test_points_won_and_never_scored_are_listed_with_their_fate():
    cards = [
        technology("Lapsed", points=4),
        factory("Late", points=2),
        factory("Kept", points=3),
        factory("Fine", points=1),
    ]
    scene = Scene(INDUSTRIA, cards).develop(A, "Fine")
    scene.until(lambda: scene.state.era == 2).develop(A, "Late").finish()
    named = {scene[card["name"]] for card in cards}
    found = [reason.facts for reason in unbuilt(scene.game, A, scene.events) if reason.facts["card"] in named]
    assert [(facts["fate"], facts["points"]) for facts in found] == [("expired", 4), ("held", 3), ("late", 2)]


@pytest.mark.parametrize("game", GAMES)
def test_a_worker_keeps_one_copy_of_a_card_set(game):
    sent = pickle.dumps(builtin_cards(game))
    assert pickle.loads(sent) is pickle.loads(sent) == builtin_cards(game)


def test_a_review_imagines_rivals_who_bid_as_they_did_in_that_game():
    cautious = partial(normal, weights=replace(WEIGHTS["industria"], margin=4))
    match = play_match(INDUSTRIA, builtin_cards("industria"), [normal, *[cautious] * 3], 0, Effort(0))
    plain, found = ANALYSTS["industria"], decisions("industria", match.deal, log_of(match.moves), 0)
    reading = pickle.loads(pickle.dumps(plain.for_game(public_history(match.deal, log_of(match.moves)))))

    def lots_sold(analyst):
        """Of those that the seat offers, with the answer Sell to any bid."""
        offers = [(d.view, lot) for d in found if d.view.state.step == "choose" for lot in d.view.state.offer]
        sold = 0
        for view, lot in offers[:30]:
            (outcome,) = analyst.outcomes(view, [((0, Auction(lot)), (0, Sell()))], Random(0), 1)
            sold += ("won", lot, 0) not in outcome.facts
        return sold

    assert lots_sold(reading) < lots_sold(plain) * 2 / 3


@pytest.mark.parametrize(("name", "disproves"), [("Mill", True), ("Station", False)])
def test_only_a_card_with_a_deadline_disproves_advice_by_being_built_later(name, disproves):
    scene = Scene(INDUSTRIA, [factory("Mill", points=2), bonus("Station", "tracks")]).last_turn_of(A)
    view = scene.game.view(A)
    scene.set_cash(9).play(A, scene.building(name))
    comparison = Comparison([(Outcome(5, {("built", scene[name], A): 1}), Outcome(0, {}))] * 4)
    assert ANALYSTS["industria"].is_disproved(view, comparison, scene.game) == disproves


@pytest.mark.parametrize("builds", [True, False])
def test_a_move_is_not_praised_for_a_card_that_was_never_built(builds):
    scene = Scene(INDUSTRIA, [factory("Mill", points=2)]).last_turn_of(A)
    view = scene.game.view(A)
    if builds:
        scene.set_cash(9).play(A, scene.building("Mill"))
    comparison = Comparison([(Outcome(5, {("built", scene["Mill"], A): 1}), Outcome(0, {}))] * 4)
    assert ANALYSTS["industria"].is_wasted(view, comparison, scene.game) != builds
