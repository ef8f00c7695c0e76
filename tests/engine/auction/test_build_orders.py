import pytest

from engine.auction.build_orders import BuildAll, BuildInOrder, BuildQuestion
from engine.auction.position import DONE
from engine.auction.rules import INDUSTRIA, INDUSTRY
from engine.protocol import Refused
from tests.engine.auction.scene import A, B, C, Scene, both_editions, factory, one_use, rival, technology

both_kinds = pytest.mark.parametrize("kind", [BuildAll, BuildInOrder])


def order(scene, kind, *names):
    return kind(scene.game.round, tuple(scene[name] for name in names))


def follow(scene, order):
    """The names of the cards that an order builds before it ends the turn."""
    built = []
    while (action := order.answer(scene.game)) != DONE:
        scene.play(A, action)
        built.append(scene.game.board[action.card].name)
    return built


def question(scene, order):
    before = scene.game.to_json()
    with pytest.raises(Refused) as refused:
        order.answer(scene.game)
    assert scene.game.to_json() == before
    return refused.value.reason.why


@both_editions
@both_kinds
def test_only_the_named_cards_that_can_be_built_are(rules, kind):
    own = [
        factory("Mill", cost=2),
        factory("Dear", cost=9),
        technology("Steam"),
        technology("Gas", needs=("iron",)),
    ]
    scene = Scene(rules, own, [factory("Theirs")]).last_turn_of(A).set_cash(3)
    assert follow(scene, order(scene, kind, "Theirs", "Dear", "Gas", "Mill")) == ["Mill"]
    assert not any(scene.state.subsidised)


@both_editions
@both_kinds
def test_a_supplier_is_built_before_the_card_that_needs_it(rules, kind):
    own = [technology("Steam", needs=("brick",)), factory("Kiln", makes="brick")]
    scene = Scene(rules, own).last_turn_of(A)
    assert follow(scene, order(scene, kind, "Steam", "Kiln")) == ["Kiln", "Steam"]


@pytest.mark.parametrize("cash", [5, 6])
def test_building_everything_takes_the_cheapest_order(cash):
    scene = Scene(INDUSTRY, [factory("Mill", cost=3), factory("Bank", cost=3, discount=1)])
    scene.last_turn_of(A).set_cash(cash)
    assert follow(scene, order(scene, BuildAll, "Mill", "Bank")) == ["Bank", "Mill"]


@pytest.mark.parametrize(("rules", "cash"), [(INDUSTRIA, 9), (INDUSTRY, 3)])
def test_cards_that_rule_each_other_out_are_a_question_unless_they_are_ranked(rules, cash):
    scene = Scene(rules, [factory("Mill", cost=2), factory("Forge", cost=2)]).last_turn_of(A).set_cash(cash)
    assert question(scene, order(scene, BuildAll, "Mill", "Forge")) == BuildQuestion.WHICH_CARDS
    assert follow(scene, order(scene, BuildInOrder, "Forge", "Mill")) == ["Forge"]


@both_editions
@both_kinds
def test_the_player_chooses_between_suppliers(rules, kind):
    makers = [[factory(name, makes="wood")] for name in ("Sawmill", "Forest")]
    scene = Scene(rules, [factory("Mill", era=2, needs=("wood",))], *makers)
    scene.develop(B, "Sawmill").develop(C, "Forest").last_turn_of(A, era=2).set_cash(5)
    assert question(scene, order(scene, kind, "Mill")) == BuildQuestion.WHICH_SOURCE


@both_editions
def test_an_input_is_bought_while_the_money_lasts_and_only_then_is_a_card_spent(rules):
    own = [factory("Mill", era=2, needs=("wood",)), one_use("Log", "wood")]
    scene = Scene(rules, own, [factory("Sawmill", makes="wood")]).develop(B, "Sawmill").last_turn_of(A, era=2)
    mill = order(scene, BuildAll, "Mill")
    assert mill.answer(scene.set_cash(1).game) == scene.building("Mill", rival(B))
    assert mill.answer(scene.set_cash(0).game) == scene.building("Mill", "Log")


@both_kinds
def test_a_build_that_needs_a_card_cashed_is_a_question(kind):
    scene = Scene(INDUSTRIA, [factory("Mill", cost=2), one_use("Log", "wood")]).last_turn_of(A).set_cash(1)
    assert question(scene, order(scene, kind, "Mill")) == BuildQuestion.MUST_CASH


def test_a_build_order_waits_for_the_turn_to_build_and_ends_with_its_round():
    scene = Scene(INDUSTRIA)
    nothing = order(scene, BuildInOrder)
    assert nothing.answer(scene.game) is None
    assert nothing.answer(scene.turn_of(A).game) == DONE
    assert not nothing.stands(scene.until(lambda: scene.game.round == 2).game)
