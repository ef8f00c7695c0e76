from random import Random

import msgspec
import pytest

from data.cards.builtin import builtin_cards
from engine.auction.actions import Auction, Bid, Build, Cash, Done, Keep, Pass, Sell, Subsidy
from engine.auction.cards import PER_ERA
from engine.auction.rules import INDUSTRIA, INDUSTRY
from engine.players.auction.candidates import candidate_moves
from engine.players.auction.hard import hard
from engine.players.auction.hints import Hint, explain
from engine.players.auction.normal import normal, usual_valuation
from engine.players.auction.plan import plan
from engine.players.auction.playouts import finish_game
from engine.players.auction.valuation import Valuation
from engine.players.match import play_match
from engine.players.protocol import Effort, PlayerContext
from engine.players.roster import PLAYERS, at_random
from render.wording import LANGUAGES, Wording
from tests.engine.auction.scene import A, B, C, D, Scene, bonus, both_editions, factory, one_use, technology

LEVELS = ("easy", "normal", "hard")


def context(iterations=6, out_of_time=None):
    return PlayerContext(Random(1), Effort(iterations, out_of_time))


def advice(scene):
    return normal(scene.game.view(scene.game.awaited), context())


def decisions(rules, seed, players=4):
    """Every real decision of a game in which some seats play well and some at random."""
    rng = Random(seed)
    game = rules.deal(builtin_cards(rules.name), players, {}, rng)
    while (seat := game.awaited) is not None:
        if forced := game.forced():
            game.apply(seat, forced)
            continue
        yield game, seat
        for action in (normal if seat else at_random)(game.view(seat), PlayerContext(rng, Effort(1))).actions:
            game.apply(seat, action)


def put_up(scene, name, auctioneer, *bids):
    """Play on until a card is on show, and have this seat auction it."""
    scene.until(lambda: scene[name] in scene.state.offer and scene.state.step == "choose")
    scene.state.turn = scene.state.auctioneer = auctioneer
    scene.play(auctioneer, Auction(scene[name]))
    scene.set_cash(9, 9, 9, 9)
    for bid in bids:
        scene.play(scene.game.awaited, Pass() if bid is None else Bid(bid))
    return scene


@both_editions
@pytest.mark.parametrize("level", LEVELS)
def test_the_order_of_the_hidden_deck_never_changes_a_choice(rules, level):
    player, reordered = PLAYERS[rules.name][level], 0
    for number, (game, seat) in enumerate(decisions(rules, seed=1)):
        if number % 9:
            continue
        other, rng = game.copy(), Random(number)
        other.deck = tuple(sorted(game.deck, key=lambda card: (card // PER_ERA, rng.random())))
        reordered += other.deck != game.deck
        assert player(other.view(seat), context()) == player(game.view(seat), context())
    assert reordered > 10


@both_editions
@pytest.mark.parametrize("players", [3, 4])
def test_every_level_finishes_a_game_on_a_very_different_card_set(rules, players):
    rng, cards = Random(players), builtin_cards(rules.name)
    resources = sorted({need for card in cards.board for need in card.needs})
    changed = [
        card
        if card.kind in ("raw", "joker")
        else msgspec.structs.replace(
            card,
            cost=0 if card.kind == "technology" else rng.choice([0, 0, 1, 2, 7]),
            needs=tuple(rng.choices(resources, k=rng.randrange(3))),
            points=card.points if card.kind == "bonus" else rng.randrange(21),
            discount=rng.choice([0, 0, 0, 5]) if card.kind == "factory" else 0,
        )
        for card in cards.board
    ]
    seats = [PLAYERS[rules.name][name] for name in (*LEVELS, "random")[:players]]
    match = play_match(rules, msgspec.structs.replace(cards, card=tuple(changed)), seats, 1, Effort(4))
    assert all(len(built) > 2 for built in match.game.state.built[:3])


@both_editions
def test_normal_outscores_random_players(rules):
    for seed in range(3):
        match = play_match(rules, builtin_cards(rules.name), [normal, at_random, at_random], seed, Effort(1))
        assert match.win_shares() == [1, 0, 0]


@both_editions
def test_normal_gives_a_reason_that_every_language_can_word(rules):
    reasons = [
        normal(game.view(seat), context()).reason for s in range(3) for game, seat in decisions(rules, s)
    ]
    assert len({reason.why for reason in reasons}) > len(Hint) / 2
    for language in LANGUAGES:
        assert all(Wording(language)(reason.why, **reason.facts) for reason in reasons)


def test_every_hint_is_translated():
    facts = {"card": "X", "resource": "Y", "points": 2, "amount": 1, "count": 3, "left": 0}
    facts |= {"links": 3, "bonuses": 0}
    for hint in Hint:
        assert len({Wording(language)(hint, **facts) for language in LANGUAGES}) == len(LANGUAGES)


def planned(view, *topic):
    """The amount of the suggested plan's order on a topic, or 0 for a pass."""
    return next(getattr(order, "amount", 0) for order in plan(view) if order.topic == topic)


@both_editions
def test_a_plans_limit_and_selling_price_tell_what_normal_does(rules):
    seen = set()
    for game, seat in decisions(rules, seed=2):
        view, state = game.view(seat), game.state
        action = normal(view, context()).actions[-1]
        seen.add(type(action))
        if isinstance(action, Bid):
            # A plan never cashes a card, so it passes where the cash alone cannot raise the bid.
            limit, cash = planned(view, "bid", state.lot), state.cash[seat]
            assert min(action.amount, cash) <= limit <= cash if cash > state.bid else limit == 0
        elif isinstance(action, Pass):
            assert planned(view, "bid", state.lot) == 0
        elif isinstance(action, Sell | Keep):
            assert isinstance(action, Sell) == (state.bid >= planned(view, "decide", state.lot))
    assert seen >= {Bid, Pass, Sell, Keep}


@both_editions
def test_hard_makes_normals_move_when_its_time_is_already_up(rules):
    for game, seat in decisions(rules, seed=3, players=3):
        view = game.view(seat)
        view.determinize = None
        assert hard(view, context(10**9, lambda: True)).actions == normal(view, context()).actions


@both_editions
def test_hard_finds_other_moves_than_normal_within_its_budget(rules, monkeypatch):
    game_type, copies, differs = type(next(decisions(rules, 0))[0]), [], 0
    copy = game_type.copy
    monkeypatch.setattr(game_type, "copy", lambda game: copies.append(game) or copy(game))
    for _, (game, seat) in zip(range(40), decisions(rules, seed=4), strict=False):
        copies.clear()
        differs += hard(game.view(seat), context(8)).actions != normal(game.view(seat), context()).actions
        view = game.view(seat)
        moves = 0 if game.state.step == "build" else len(candidate_moves(view))
        assert len(copies) <= max(8, moves)
    assert differs


@both_editions
@pytest.mark.parametrize("iterations", [1, 60])
def test_hard_bids_far_above_the_lowest_to_shut_a_rival_out(rules, iterations):
    scene = Scene(rules, [factory("Prize", era=5, points=20)], [], [], [])
    put_up(scene, "Prize", A, None).set_cash(0, 0, 14, 9)
    if rules is INDUSTRIA:
        # Keeping is free here, so the auctioneer must be unable to build it.
        scene.state.discount[A] = -999
    *_, bid = hard(scene.game.view(C), context(iterations)).actions
    assert isinstance(bid, Bid) and bid.amount >= 9


def test_hard_weighs_the_subsidy_for_a_lot_that_is_worth_it():
    scene = put_up(Scene(INDUSTRY, [factory("Prize", era=5, points=20)]), "Prize", A, 3, None)
    scene.set_cash(0, 3, 0, 2)
    *raising, bid = hard(scene.game.view(D), context(60)).actions
    assert raising == [Subsidy()] and bid.amount > 3


@both_editions
def test_playouts_score_as_normal_players_do(rules):
    played = imagined = 0
    for seed in range(4):
        match = play_match(rules, builtin_cards(rules.name), [normal] * 4, seed, Effort(1))
        finish_game(match.deal)
        assert match.deal.awaited is None
        played += sum(score.total for score in match.game.scores())
        imagined += sum(score.total for score in match.deal.scores())
    assert imagined == pytest.approx(played, rel=0.08)


@both_editions
@pytest.mark.parametrize(("users", "why"), [(1, Hint.LINKS), (9, Hint.SUPPLY)])
def test_a_hint_gives_the_weightiest_reason_and_never_leaves_a_link_out(rules, users, why):
    later = [factory(f"User {n}", era=3, needs=("ceramic",)) for n in range(users)]
    pottery = factory("Pottery", era=2, points=1, makes="ceramic")
    scene = Scene(rules, later, [factory("Pit", links=("Pottery",))], [pottery])
    scene.last_turn_of(B).play(B, Build(scene["Pit"]))
    reason = advice(put_up(scene, "Pottery", A)).reason
    assert reason.why == why
    for language in LANGUAGES:
        assert Wording(language)(reason.why, **reason.facts).count("3 points") == 1


@both_editions
def test_a_hint_names_a_link_to_a_card_still_in_hand(rules):
    scene = Scene(rules, [], [factory("Pit", links=("Kiln",))], [factory("Kiln", era=2, points=1)])
    reason = advice(put_up(scene, "Kiln", A)).reason
    assert (reason.why, reason.facts["points"]) == (Hint.HELD, 3)


@pytest.mark.parametrize(("rules", "unneeded"), [(INDUSTRIA, Hint.ONE_USE), (INDUSTRY, Hint.JOKER)])
def test_a_hint_says_what_a_one_use_card_is_for(rules, unneeded):
    def why(*held):
        scene = Scene(rules, [one_use("Bar", "steel", era=2)], held)
        put_up(scene, "Bar", A)
        return explain(scene.game, usual_valuation(scene.game), (Bid(1),)).why

    assert why() == unneeded
    assert why(factory("Forge", needs=("steel",), makes="iron")) == Hint.NEEDED_INPUT


@both_editions
def test_a_hint_to_pass_names_the_real_obstacle(rules):
    def why(cash, **card):
        scene = put_up(Scene(rules, [factory("Lot", **card)]), "Lot", A).set_cash(9, cash)
        return advice(scene).reason.why

    assert why(9, points=0, cost=9, needs=("steel",)) == Hint.LITTLE_USE
    assert why(9, points=20, needs=("steel",)) == Hint.NO_INPUT
    assert why(2, points=20, cost=12, era=5) == Hint.CANNOT_BUILD


@both_editions
def test_normal_bids_for_a_good_card_and_passes_on_one_it_can_never_build(rules):
    scene = put_up(Scene(rules, [factory("Prize", points=12, cost=1)]), "Prize", A)
    choice = advice(scene)
    assert isinstance(choice.actions[-1], Bid)
    assert (choice.reason.why, choice.reason.facts["points"]) == (Hint.POINTS, 12)

    choice = advice(put_up(Scene(rules, [technology("Dream", points=12, needs=("steel",))]), "Dream", A))
    assert (choice.actions, choice.reason.why) == ((Pass(),), Hint.NO_INPUT)


@both_editions
def test_normal_keeps_a_good_card_from_a_low_bid_and_sells_a_useless_one(rules):
    prize = put_up(Scene(rules, [factory("Prize", points=20)]), "Prize", A, 1, None, None)
    assert advice(prize).actions == (Keep(),)
    ruin = put_up(Scene(rules, [factory("Ruin", cost=20)]), "Ruin", A, 2, None, None)
    assert advice(ruin).actions == (Sell(),)


@both_editions
def test_a_link_to_a_built_card_raises_the_limit(rules):
    scene = Scene(rules, [], [factory("Mine", links=("Forge",))], [factory("Forge", era=2, points=2)])
    scene.last_turn_of(B).play(B, Build(scene["Mine"]))
    put_up(scene, "Forge", A)
    linked, unlinked = (planned(scene.game.view(seat), "bid", scene["Forge"]) for seat in (B, C))
    assert linked > unlinked


@pytest.mark.parametrize(("rules", "stacks"), [(INDUSTRIA, False), (INDUSTRY, True)])
def test_a_second_bonus_of_a_kind_is_built_only_where_it_scores(rules, stacks):
    network = "tracks"
    cards = [
        factory("Mine", networks=(network,)),
        bonus("First", network, 3),
        bonus("Second", network, 3, 2, cost=1),
    ]
    scene = Scene(rules, cards).last_turn_of(A)
    scene.play(A, Build(scene["Mine"]))
    scene.play(A, Build(scene["First"]))
    scene.last_turn_of(A, era=5).set_cash(3)
    assert advice(scene).actions == (Build(scene["Second"]) if stacks else Done(),)


def test_normal_cashes_a_card_to_afford_a_good_build():
    scene = Scene(INDUSTRIA, [one_use("Logs", "wood"), factory("Prize", points=9, cost=2)])
    scene.last_turn_of(A).set_cash(1)
    assert advice(scene).actions == (Cash(scene["Logs"]), Build(scene["Prize"]))


def test_normal_cashes_a_card_to_bid_for_a_good_lot():
    scene = Scene(INDUSTRIA, [], [one_use("Logs", "wood")], [factory("Prize", era=2, points=9)])
    put_up(scene, "Prize", A).set_cash(0, 0)
    assert advice(scene).actions == (Cash(scene["Logs"]), Bid(1))


@pytest.mark.parametrize(("points", "worth_it"), [(12, True), (2, False)])
def test_normal_takes_the_subsidy_only_for_a_build_that_repays_it(points, worth_it):
    scene = Scene(INDUSTRY, [factory("Works", points=points, cost=3)]).last_turn_of(A).set_cash(0)
    assert advice(scene).actions == ((Subsidy(), Build(scene["Works"])) if worth_it else (Done(),))


@pytest.mark.parametrize(("rules", "builds"), [(INDUSTRIA, 1), (INDUSTRY, 2)])
def test_a_hand_counts_for_no_more_builds_than_the_turns_left_can_take(rules, builds):
    mills = [factory(f"Mill {number}", cost=1, networks=("tracks",)) for number in range(4)]
    scene = Scene(rules, [bonus("Station", "tracks"), *mills]).develop(A, "Station")
    scene.until(lambda: usual_valuation(scene.game).purse.rounds_left == 1)
    waiting = Valuation(scene.game, usual_valuation(scene.game).weights, may_build=False)
    worths = [waiting.hand_value(A, scene.state.hand[A][:count])[9] for count in range(5)]
    assert worths[builds - 1] < worths[builds] == worths[4]
