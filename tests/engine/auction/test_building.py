from typing import get_args

import pytest

from engine.auction.actions import AuctionRefusal, Build, Done, Subsidy
from engine.auction.cards import Resource
from engine.auction.events import Expired
from engine.auction.rules import INDUSTRIA, INDUSTRY
from tests.engine.auction.scene import (
    BANK,
    OWN,
    A,
    B,
    C,
    Scene,
    bonus,
    both_editions,
    factory,
    one_use,
    rival,
    technology,
)


def offered(scene, name, seat=A):
    """The ways of getting a card's inputs that a seat is offered."""
    builds = [action for action in scene.game.legal_actions(seat) if isinstance(action, Build)]
    return [build.sources for build in builds if build.card == scene[name]]


def with_two_sawmills(rules):
    house = factory("House", era=2, cost=3, needs=("wood", "stone"))
    scene = Scene(rules, [house], [factory("Mill", makes="wood")], [factory("Yard", makes="wood")])
    return scene.develop(B, "Mill").develop(C, "Yard").last_turn_of(A, era=2)


@both_editions
def test_the_builder_chooses_which_rival_to_pay(rules):
    scene = with_two_sawmills(rules).set_cash(5)
    assert offered(scene, "House") == [(rival(B), BANK), (rival(C), BANK)]
    assert scene.build(A, "House", rival(C), BANK).amount == 5
    assert scene.cash == [0, 0, 1, 0]


@both_editions
def test_a_rivals_factory_closes_the_bank_for_its_resource(rules):
    scene = with_two_sawmills(rules).set_cash(5)
    assert scene.refusal(A, scene.building("House", BANK, BANK)) == AuctionRefusal.NO_SUCH_SOURCE


@both_editions
def test_a_build_is_paid_in_full_or_not_at_all(rules):
    scene = with_two_sawmills(rules).set_cash(4)
    assert scene.refusal(A, scene.building("House", rival(C), BANK)) == AuctionRefusal.CANNOT_AFFORD
    assert scene.refusal(A, scene.building("House", rival(C))) == AuctionRefusal.NO_SUCH_SOURCE


def needing_iron(rules, *more):
    forge = factory("Forge", era=2, cost=2, points=3, needs=("iron",))
    return Scene(rules, [forge, *more], [factory("Ironworks", era=2, makes="iron")])


@both_editions
def test_an_unbuilt_factory_supplies_nothing(rules):
    scene = needing_iron(rules).last_turn_of(A, era=2).set_cash(9)
    for source in (OWN, BANK, rival(B)):
        assert scene.refusal(A, scene.building("Forge", source)) == AuctionRefusal.NO_SUCH_SOURCE


def test_the_wild_joker_gives_a_resource_that_nobody_can_supply_yet():
    scene = needing_iron(INDUSTRY, one_use("Wild", "any")).last_turn_of(A, era=2).set_cash(9)
    built = scene.build(A, "Forge", "Wild")
    assert (built.amount, built.points, scene.score().parts["jokers"]) == (2, 3, 0)


@both_editions
def test_a_late_factory_scores_nothing_and_an_unbuilt_producer_leaves_the_bank_open(rules):
    scene = needing_iron(rules).last_turn_of(A, era=3).set_cash(9)
    built = scene.build(A, "Forge", BANK)
    assert (built.amount, built.points, scene.score().now) == (3, 0, 0)


@pytest.mark.parametrize(("rules", "power"), [(INDUSTRIA, "electricity"), (INDUSTRY, "cable")])
def test_the_bank_stocks_the_printed_table(rules, power):
    resources = set(get_args(Resource)) - {"electricity", "cable"} | {power}
    added = [set(), {"stone", "brick", "wood"}, {"iron", "ceramic", "glass"}, {power, "cement", "steel"}]
    added.append({"plastic", "computers"})
    scene = Scene(rules, [factory(resource, needs=(resource,)) for resource in sorted(resources)])
    counts = []
    for era in range(1, 6):
        scene.last_turn_of(A, era).set_cash(1)
        stocked = {resource for resource in resources if offered(scene, resource) == [(BANK,)]}
        assert stocked == set().union(*added[:era])
        counts.append(len(stocked))
    assert counts == [0, 3, 6, 9, 11]


def with_a_bank(rules):
    return (
        Scene(rules, [factory("Bank", cost=3, discount=1), factory("Mill", cost=3)])
        .last_turn_of(A)
        .set_cash(5)
    )


def test_a_discount_counts_from_the_next_build_of_the_same_turn():
    scene = with_a_bank(INDUSTRY)
    assert [scene.build(A, name).amount for name in ("Bank", "Mill")] == [3, 2]
    assert scene.cash[A] == 0


def test_a_factory_does_not_discount_itself():
    scene = with_a_bank(INDUSTRY)
    scene.build(A, "Mill")
    assert scene.cash[A] == 2
    assert scene.refusal(A, scene.building("Bank")) == AuctionRefusal.CANNOT_AFFORD


def test_industria_allows_one_factory_a_turn():
    scene = with_a_bank(INDUSTRIA)
    scene.build(A, "Bank")
    assert scene.refusal(A, scene.building("Mill")) == AuctionRefusal.BUILD_LIMIT


@both_editions
def test_discounts_add_up_cover_bonuses_and_never_reach_inputs_or_rivals(rules):
    cards = [factory("Bank", discount=1), factory("Exchange", discount=1), bonus("Dock", "tracks", cost=3)]
    cards.append(factory("Hut", cost=1, needs=("wood",)))
    scene = Scene(rules, cards, [factory("Mill", cost=3)]).develop(A, "Bank", "Exchange")
    scene.last_turn_of(A, era=3).set_cash(9)
    assert [scene.build(A, "Dock").amount, scene.build(A, "Hut", BANK).amount] == [1, 1]
    assert scene.turn_of(B).set_cash(0, 9).build(B, "Mill").amount == 3


@both_editions
def test_a_factory_supplies_its_owner_and_later_seats_at_once(rules):
    mine = [factory("Kiln", cost=2, makes="brick"), technology("Masonry", needs=("brick",))]
    scene = Scene(rules, mine, [factory("Wall", needs=("brick",))]).last_turn_of(A).set_cash(2, 1)
    assert scene.refusal(A, scene.building("Masonry", OWN)) == AuctionRefusal.NO_SUCH_SOURCE
    scene.build(A, "Kiln")
    scene.build(A, "Masonry", OWN)
    assert scene.cash[A] == 0
    scene.play(A, Done())
    scene.build(B, "Wall", rival(A))
    assert scene.cash == [1, 0, 0, 0]


@both_editions
def test_a_factory_never_supplies_itself(rules):
    scene = Scene(rules, [factory("Kiln", needs=("brick",), makes="brick")]).last_turn_of(A)
    assert offered(scene, "Kiln") == []


@both_editions
def test_own_production_is_automatic_and_unlimited(rules):
    mine = [factory("Mill", makes="wood"), one_use("Timber", "wood")]
    mine.append(factory("Barn", era=2, needs=("wood", "wood")))
    scene = Scene(rules, mine, [factory("Yard", makes="wood")]).develop(A, "Mill").develop(B, "Yard")
    scene.last_turn_of(A, era=2).set_cash(9)
    assert offered(scene, "Barn") == [(OWN, OWN)]
    for source in (rival(B), BANK, "Timber"):
        assert scene.refusal(A, scene.building("Barn", OWN, source)) == AuctionRefusal.NO_SUCH_SOURCE


@both_editions
def test_two_inputs_of_one_resource_are_each_paid_for(rules):
    scene = Scene(rules, [factory("Barn", era=2, needs=("wood", "wood"))], [factory("Mill", makes="wood")])
    scene.develop(B, "Mill").last_turn_of(A, era=2).set_cash(2).build(A, "Barn", rival(B), rival(B))
    assert scene.cash == [0, 2, 0, 0]


@both_editions
def test_a_one_use_card_is_optional_outlasts_its_era_and_covers_one_unit(rules):
    mine = [one_use("Timber", "wood"), factory("Barn", era=2, needs=("wood", "wood"))]
    scene = Scene(rules, [*mine, technology("Joinery", era=2, needs=("wood",))])
    scene.last_turn_of(A, era=2).set_cash(9)
    assert (BANK, BANK) in offered(scene, "Barn")
    assert scene.refusal(A, scene.building("Barn", "Timber", "Timber")) == AuctionRefusal.NO_SUCH_SOURCE
    assert scene.build(A, "Barn", "Timber", BANK).amount == 1
    assert offered(scene, "Joinery") == [(BANK,)]


@both_editions
def test_only_a_matching_one_use_card_from_ones_own_hand_will_do(rules):
    mine = [factory("Hut", needs=("wood",)), one_use("Rock", "stone"), factory("Mill", cost=9, makes="wood")]
    scene = Scene(rules, mine, [one_use("Timber", "wood")]).last_turn_of(A)
    for card in ("Rock", "Timber", "Mill"):
        assert scene.refusal(A, scene.building("Hut", card)) == AuctionRefusal.NO_SUCH_SOURCE


def test_a_matching_joker_is_offered_before_the_wild_one():
    scene = Scene(
        INDUSTRY, [one_use("Wild", "any"), one_use("Timber", "wood"), factory("Hut", needs=("wood",))]
    )
    cards = [source.which for (source,) in offered(scene.last_turn_of(A), "Hut")]
    assert cards == [scene["Timber"], scene["Wild"]]


@both_editions
def test_only_a_held_factory_technology_or_bonus_can_be_built(rules):
    scene = Scene(rules, [one_use("Timber", "wood"), factory("Hut")], [factory("Mill")]).last_turn_of(A)
    scene.build(A, "Hut")
    for name in ("Timber", "Mill", "Hut"):
        assert scene.refusal(A, scene.building(name)) == AuctionRefusal.NOT_IN_HAND


def with_one_of_each(rules):
    cards = [factory("Hut", needs=("wood",)), technology("Maths"), bonus("Dock", "tracks")]
    scene = Scene(rules, [*cards, one_use("Timber", "wood")]).last_turn_of(A)
    scene.build(A, "Maths")
    scene.build(A, "Hut", "Timber")
    return scene


def test_industria_allows_one_of_each_kind_in_any_order_and_a_raw_material_takes_no_slot():
    scene = with_one_of_each(INDUSTRIA)
    scene.build(A, "Dock")
    assert len(scene.state.built[A]) == 3


def test_industry_allows_two_builds_a_turn():
    scene = with_one_of_each(INDUSTRY)
    assert scene.refusal(A, scene.building("Dock")) == AuctionRefusal.BUILD_LIMIT
    assert scene.game.forced() == Done()


@both_editions
def test_each_seat_has_its_own_build_limit(rules):
    scene = Scene(rules, [factory("Hut"), technology("Maths")], [factory("Mill")]).last_turn_of(A)
    scene.build(A, "Hut")
    scene.build(A, "Maths")
    assert offered(scene.turn_of(B), "Mill", B) == [()]


@pytest.mark.parametrize(("rules", "expiring"), [(INDUSTRY, 1), (INDUSTRIA, 2)])
def test_technologies_can_be_built_in_the_eras_last_round_and_the_rest_expire(rules, expiring):
    names = ["Maths", "Physics", "Chemistry"]
    scene = Scene(rules, [technology(name, points=2) for name in names]).last_turn_of(A)
    while offered(scene, names[0]):
        scene.build(A, names.pop(0))
    scene.last_turn_of(A, era=2)
    expired = {event for event in scene.events if isinstance(event, Expired)}
    assert expired == {Expired(A, scene[name]) for name in names}
    assert (len(names), scene.score().now) == (expiring, 2 * (3 - expiring))
    assert scene.refusal(A, scene.building(names[0])) == AuctionRefusal.NOT_IN_HAND


@both_editions
def test_a_bonus_is_built_in_any_era_may_need_inputs_and_scores_nothing_at_once(rules):
    scene = Scene(rules, [bonus("Dock", "tracks", cost=1, needs=("wood",), era=2)])
    assert scene.last_turn_of(A, era=2).set_cash(2).game.points_for(scene["Dock"]) == 0
    built = scene.last_turn_of(A, era=4).set_cash(2).build(A, "Dock", BANK)
    assert (built.amount, built.points) == (2, 0)


@both_editions
def test_a_seat_may_decline_to_build_and_that_is_final(rules):
    scene = Scene(rules, [factory("Hut")]).last_turn_of(A)
    assert scene.game.forced(skips_optional=True) is None
    scene.play(A, Done())
    assert scene.refusal(A, scene.building("Hut")) == AuctionRefusal.NOT_YOUR_TURN


@pytest.mark.parametrize(("cost", "forced"), [(3, None), (4, Done())])
def test_a_seat_that_could_build_with_the_subsidy_is_asked_unless_brisk(cost, forced):
    scene = Scene(INDUSTRY, [factory("Hut", cost=cost)]).last_turn_of(A).set_cash(0)
    assert (scene.game.forced(), scene.game.forced(skips_optional=True)) == (forced, Done())
    scene.play(A, Subsidy())
    assert scene.game.forced(skips_optional=True) == forced


@pytest.mark.parametrize(("needs", "forced"), [((), None), (("wood",), Done())])
def test_a_raw_material_can_be_cashed_for_a_build_or_spent_on_it_but_not_both(needs, forced):
    scene = Scene(INDUSTRIA, [factory("Hut", cost=1, needs=needs), one_use("Timber", "wood")])
    assert scene.last_turn_of(A).set_cash(0).game.forced() == forced
