"""The expert, its networks and their training. `benchmarks.expert` measures its strength."""

import subprocess
import sys
from functools import cache
from random import Random
from statistics import fmean

import numpy as np
import pytest
from msgspec.structs import replace

from cli.series import Series
from data.cards.builtin import builtin_cards
from engine.auction.actions import Bid, Keep, Pass, Sell
from engine.auction.rules import INDUSTRIA
from engine.players.auction.candidates import after, candidate_moves
from engine.players.auction.evaluators import HAND_WRITTEN
from engine.players.auction.expert import expert, learned_evaluator
from engine.players.auction.habits import UNKNOWN
from engine.players.auction.learned.auctions import Auctions, odds_of
from engine.players.auction.learned.batch import batch_of
from engine.players.auction.learned.features import CARD_NAMING, Features
from engine.players.auction.learned.storage import any_cards_file, load, networks_for, save, weights_file
from engine.players.auction.training.examples import example_game
from engine.players.auction.training.imitation import learn_rivals, losses, observe
from engine.players.auction.training.learning import Learner
from engine.players.auction.training.practice import settle
from engine.players.auction.training.reinforcement import ValueTrainer
from engine.players.auction.training.varied_cards import varied_cards
from engine.players.match import play_match
from engine.players.protocol import Effort, PlayerContext
from engine.players.roster import PLAYERS
from engine.table.replay import public_history, replay
from tests.engine.auction.scene import Scene, both_editions, factory, technology
from tests.support.reviews import finished, log_of
from tests.support.unlike_sets import unlike_set


@cache
def positions(game, players=4):
    """Every position of one game between easy players, each with the log up to it."""
    deal, log = finished(game, players=players)
    position = deal.copy()
    return [(position.copy(), log[: entry.number]) for entry, _ in replay(position, log)]


def choice(position, history=None, effort=None):
    context = PlayerContext(Random(), effort or Effort(4), history=history)
    return expert(position.view(position.awaited), context).actions


@both_editions
def test_the_built_in_cards_have_networks_of_under_a_megabyte_whatever_their_names(rules):
    cards = builtin_cards(rules.name)
    assert weights_file(cards).stat().st_size + any_cards_file(rules.name).stat().st_size < 1_000_000
    renamed = [replace(c, name=c.name.upper(), links=tuple(map(str.upper, c.links))) for c in cards.card]
    assert weights_file(replace(cards, card=tuple(renamed[::-1]))) == weights_file(cards)


@both_editions
def test_the_expert_is_far_ahead_of_three_easy_players(rules):
    """Its lead over stronger ones takes too many games to show here."""
    players = [PLAYERS[rules.name][level] for level in ("expert", "easy", "easy", "easy")]
    own, *others = Series(rules.name, builtin_cards(rules.name), players, 1, iterations=1).outcome(0).scores
    assert own > fmean(others) + 8


@both_editions
def test_experts_finish_a_short_game_of_three_beside_a_random_player(rules):
    players = [PLAYERS[rules.name][level] for level in ("expert", "expert", "random")]
    match = play_match(rules, builtin_cards(rules.name), players, 1, Effort(0), {"short_game": True})
    assert match.game.scores()[2].rank == 3


@both_editions
def test_a_choice_depends_on_neither_the_deck_nor_chance(rules):
    deal = finished(rules.name)[0]
    for position, log in positions(rules.name)[5:-1:41]:
        other = position.view(None).determinize(Random(1))
        assert choice(other, public_history(deal, log)) == choice(position, public_history(deal, log))


def test_a_move_is_legal_with_no_time_left_and_with_a_fortune_at_the_table():
    position = next(p for p, _ in positions("industry") if p.state.step == "bid" and not p.state.bid).copy()
    position.state.cash[:] = [200] * 4
    position.apply(position.awaited, Bid(90))
    for answers in ((Bid, Pass), (Bid, Pass), (Sell, Keep)):
        move = choice(position, effort=Effort(10**9, lambda: True))
        assert isinstance(move[-1], answers)
        position = after(position, move)


@both_editions
def test_rivals_are_expected_to_bid_as_their_habits_say(rules):
    def bids_expected(habits):
        batch = batch_of([p for p, _ in positions(rules.name) if p.state.step == "choose"], [habits] * 4)
        rivals = networks_for(builtin_cards(rules.name)).rivals
        return 1 - odds_of(rivals, Features(batch), *np.nonzero(batch.offered), 8).bidding[:, 1:, 0, 0].mean()

    known = UNKNOWN._replace(bid_spread=0.3, seen=0.8)
    assert bids_expected(known._replace(bid_bias=-2.5)) < bids_expected(known) - 0.1


@both_editions
def test_a_higher_bid_is_never_expected_to_be_refused_more_often(rules):
    batch = batch_of([p for p, _ in positions(rules.name) if p.state.step == "choose"], [UNKNOWN] * 4)
    batch.cash += 12
    odds = odds_of(
        networks_for(builtin_cards(rules.name)).rivals, Features(batch), *np.nonzero(batch.offered), 12
    )
    assert np.diff(odds.selling).min() > -1e-5


@both_editions
def test_the_networks_for_other_cards_know_no_card_by_its_place(rules):
    for cards, by_place in ((builtin_cards(rules.name), True), (unlike_set(rules.name, "retouched"), False)):
        assert networks_for(cards).values.weights["first"][:CARD_NAMING].any() == by_place


@both_editions
def test_the_sets_that_are_made_up_for_training_are_valid_and_all_different(rules):
    sets = {varied_cards(builtin_cards(rules.name), Random(seed)) for seed in range(20)}
    assert len(sets) == 20
    assert not any(rules.card_faults(cards) for cards in sets)


@both_editions
@pytest.mark.parametrize("players", [3, 4])
def test_the_arrays_score_as_the_rules_do_and_evaluators_end_on_the_final_scores(rules, players):
    games = [position for position, _ in positions(rules.name, players)[::-7]]
    features = Features(batch_of(games, [UNKNOWN] * players))
    totals = [[score.total for score in game.scores()] for game in games]
    assert np.floor(features.scores(*features.own_cash())[0] + 0.01).tolist() == totals
    for evaluator in (HAND_WRITTEN, learned_evaluator(games[0].cards, [UNKNOWN] * players)):
        assert evaluator.evaluate(games)[0] == totals[0]


@both_editions
@pytest.mark.parametrize("players", [3, 4])
def test_each_outcome_of_a_solved_auction_is_what_the_rules_make_of_it(rules, players):
    games = [p for p, _ in positions(rules.name, players) if p.state.step == "choose"][::6]
    networks, batch = networks_for(games[0].cards), batch_of(games, [UNKNOWN] * players, expert=1)
    features, rows, lots = Features(batch), np.arange(len(games)), batch.offered.argmax(1)
    auctions = Auctions(
        networks.values, features, rows, lots, odds_of(networks.rivals, features, rows, lots, 6)
    )
    chances = auctions.chances(solution := auctions.solve(0.5), auctions.opening(np.ones(len(rows))))
    assert np.bincount(auctions.lot, chances) == pytest.approx(1, abs=1e-4)
    assert np.bincount(auctions.lot, chances * auctions.leads) == pytest.approx(
        solution.worth[1][:, 0, 0], abs=0.01
    )

    ends = [games[row].copy() for row in auctions.lot]
    for end, row, winner, price in zip(ends, auctions.lot, auctions.winner, auctions.price, strict=True):
        settle(end, int(lots[row]), int(winner), int(price))
    solved, real = auctions.after(np.arange(len(ends))), batch_of(ends, [UNKNOWN] * players)
    money = [Features(each).money(*Features(each).own_cash()[:2]).tolist() for each in (solved, real)]
    assert money[0] == money[1] and len(ends) > 4 * len(games)
    for name in ("offered", "subsidised", "auctioneer"):
        assert np.array_equal(getattr(solved, name), getattr(real, name))
    assert np.array_equal(solved.held & ~batch.cards.token, real.held & ~batch.cards.token)


def test_the_candidates_of_a_turn_to_build_are_each_ending_once():
    scene = Scene(INDUSTRIA, [factory("Mill", points=2, cost=1), technology("Idea", points=3)])
    turns = candidate_moves(scene.last_turn_of(0).set_cash(5).game)
    built = [frozenset(action.card for action in turn[:-1]) for turn in turns]
    assert built[0] == {scene["Mill"], scene["Idea"]}
    assert len(built) == len(set(built)) and frozenset() in built


@pytest.mark.parametrize("players", [3, 4])
def test_backpropagation_gives_the_slope_of_the_loss(players):
    rng = np.random.default_rng(0)
    learner, inputs = Learner((5, 6, 4, 3, 2), 0, rng), rng.normal(size=(7, players, 5))
    network = learner.network
    gradients = learner.gradients(inputs, lambda outputs: outputs - 1)

    def loss():
        return ((network.outputs(network.weigh(inputs)) - 1) ** 2).sum() / 2 / len(inputs)

    for name, gradient in gradients.items():
        before, nudge = loss(), np.float32(1e-5) * np.sign(gradient)
        network.weights[name] += nudge
        assert loss() - before == pytest.approx((gradient * nudge).sum(), rel=0.05)
        network.weights[name] -= nudge


@pytest.mark.parametrize("any_cards", [False, True])
def test_training_learns_and_is_repeated_by_its_seed(tmp_path, any_cards):
    cards = builtin_cards("industry")
    matches = (example_game(cards, 1, number) for number in range(1, 6))
    examples = [observe(m.deal, public_history(m.deal, log_of(m.moves)).moves, False) for m in matches]
    rivals = learn_rivals(examples, np.random.default_rng(0), any_cards)
    assert losses(rivals, examples, True)["bid"] < 0.8

    trainers = [ValueTrainer(cards, rivals, examples, 2, any_cards) for _ in range(2)]
    untrained = trainers[0].networks.values.weights["first"].copy()
    for trainer in trainers:
        assert (trainer.generation(2, 0).after.rounds_left == 0).all()
    save(trainers[0].networks, tmp_path / "weights")
    first, second = load(tmp_path / "weights").values.weights, trainers[1].networks.values.weights
    assert all(np.array_equal(first[name], second[name]) for name in second)
    assert not np.array_equal(first["first"], untrained)
    assert first["first"][:CARD_NAMING].any() != any_cards


def test_the_bots_main_process_does_not_load_numpy():
    check = "import sys, bot, cli.main, cogs.features; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
