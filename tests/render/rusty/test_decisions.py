"""What the controls say, and what clicking them does, on a card set with fixed values."""

import re
from random import Random

import pytest

from engine.rusty.actions import Buy, Decline, End, Export, Fill, Post, Propose, Sell, Take
from engine.rusty.goods import GOODS, plus
from engine.rusty.state import Offer
from render.panel import Menu, Open, SkipOptional
from tests.engine.rusty.scenes import CARDS, FOOD, IRON, WOOD, deal, goods, made, next_round, own, propose
from tests.render.auction.scenes import context, controls, intent, labels, text
from tests.render.rusty.scenes import PRESENTER, Player, extreme, played


def starting(panel, start):
    return next(control for control in controls(panel) if control.label.startswith(start))


def list_for(game, seat, good, count, price):
    game.state.posted[seat] = game.state.allowance[seat] = goods(**{GOODS[good]: count})
    game.state.asking[seat] = (price,) * len(GOODS)


def test_end_turn_says_when_it_brings_the_gold():
    ada = Player(deal(), 0)
    assert intent(ada.table, "End turn (+5 gold)").actions == (End(),)
    ada.on_table("🏭 Take the gold now: no building this turn")
    assert "End turn" in labels(ada.table)
    assert not [label for label in labels(ada.table) if "Build" in label]


def test_an_order_short_of_goods_buys_the_rest_in_the_same_click_and_says_the_cost():
    game = deal()
    list_for(game, 1, FOOD, 1, 2)
    game.state.gold[0] = 7
    order = game.state.orders[0]

    def choice(panel):
        return starting(panel, f"⭐ Fill Order {order}:")

    page = PRESENTER.page(
        context(game, 0), intent(Player(game, 0).table, "All orders and crates, even at a loss…").page
    )
    assert (
        choice(page).description == "0 points, −7 gold, −1 wood, −1 economy in all, including buying 2 food"
    )
    assert choice(page).intent.actions == (Take(1, FOOD, 1, 2), Buy(goods(food=1)), Fill(order))
    assert not [label for label in labels(Player(game, 0).table) if "Fill" in label]

    game.state.economy[0] = 1
    assert choice(Player(game, 0).table).description.startswith("+1 point, −7 gold")


def test_a_building_shows_its_upgrades_before_it_is_bought():
    game = deal()
    building = CARDS.building[next(iter(game.for_sale()))]
    second, third = (f"{'I' * level}: {cost.gold} gold" for level, cost in enumerate(building.upgrades, 2))
    ada = Player(game, 0)
    ada.on_table("See all prices…")
    assert second in text(ada.page) and third in text(ada.page)


def test_what_selling_would_pay_for_is_one_pick_and_what_is_out_of_reach_is_not_offered():
    game = deal()
    card, price = next(iter(game.for_sale().items()))
    name = CARDS.building[card].name
    game.state.stock[0], game.state.gold[0] = plus(CARDS.building[card].cost.bundle, goods(wood=1)), price - 1
    choice = starting(PRESENTER.page(context(game, 0), ("all", "build")), f"🏭 Build {name}")
    assert choice.description == f"−{price - 1} gold, −1 wood, −1 clay in all, including selling 1 wood"
    assert choice.intent.actions[0] == Sell(goods(wood=1))
    assert PRESENTER.move(context(game, 0), choice.intent.actions).endswith("−1 wood, −1 clay in all)")

    game.state.gold[0] = 0
    assert not [label for label in labels(Player(game, 0).table) if name in label]


def test_like_buildings_are_told_apart_and_a_loaded_one_says_that_its_batch_stays():
    game = deal()
    own(game, 0, "Brick Factory")
    own(game, 0, "Brick Factory")
    game.state.gold[0], game.state.batch[game.state.built[0][1]] = 99, 1
    first, second = (choice for choice in controls(Player(game, 0).table) if "Upgrade Brick" in choice.label)
    assert "Brick Factory A to II" in first.label and "Brick Factory B to II" in second.label
    assert "from its next batch" in second.label and "from its next batch" not in first.label


def test_listing_at_another_price_says_that_it_reprices_what_is_listed():
    game = deal()
    list_for(game, 0, WOOD, 2, 3)
    same, other = (PRESENTER.page(context(game, 0), ("stall", WOOD, 1, price)) for price in (3, 2))
    assert "⚠️" not in text(same) and "List 1 wood at 3 gold" in labels(same)
    assert "2 wood already listed changes from 3 to 2" in text(other)
    assert "List 1 wood at 2 gold, and reprice the 2 listed" in labels(other)


def test_a_composed_move_leads_back_to_its_draft():
    game = deal()
    made(game, 0, wood=4, food=4)
    for move in (Post(WOOD, 2, 7), Export(goods(wood=2, food=3))):
        page = PRESENTER.page(context(game, 0), PRESENTER.draft(context(game, 0), (move,)))
        assert (move,) in [getattr(control.intent, "actions", None) for control in controls(page)]


def test_the_summary_shows_public_points_even_to_a_player_with_orders():
    game = deal()
    game.state.crates[1], game.filled[1] = 3, (0, 4, 1)
    assert "**🟦 Bo** · 5 gold · 3 public points" in text(PRESENTER.summary(context(game, 1)))
    assert "Your score: 6 points" in text(PRESENTER.page(context(game, 1), ("mine",)))


def test_the_summary_holds_all_that_the_picture_does():
    game = deal()
    list_for(game, 0, IRON, 2, 3)
    summary = text(PRESENTER.summary(context(game)))
    for words in (
        "2 iron at 3 gold",
        "**Economy race**: 🔴 Ada 0",
        "1 crate for any 5",
        "Market (4 gold)",
        "leaves",
    ):
        assert words in summary
    own(game, 0, "Clay Mine", level=2)
    assert "Clay Mine II: makes 3 clay a turn" in text(PRESENTER.summary(context(game)))


def test_the_first_step_of_the_chain_that_differs_breaks_a_tie():
    game = deal()
    assert PRESENTER.tie_break(context(game), 2, 0) == "more gold (7 to 5)"
    own(game, 0, "Farm")
    assert PRESENTER.tie_break(context(game), 0, 2) == "more kinds of building that nobody else has (1 to 0)"
    own(game, 1, "Farm")
    assert PRESENTER.tie_break(context(game), 2, 0) == "fewer buildings (0 to 1)"


def loading_scene():
    game = deal()
    own(game, 0, "Brick Factory")
    own(game, 0, "Workshop")
    made(game, 0, clay=3, iron=1, wood=7)
    next_round(game)
    return game, Player(game, 0)


def test_the_default_load_and_the_default_discard_are_one_click_each():
    game, ada = loading_scene()
    assert "−3 clay, −1 iron · brings 1 brick + 3 cogs next turn" in text(ada.table)
    ada.on_table("Load 2 buildings")
    assert "discard 2 goods" in text(ada.table)
    ada.follow(controls(ada.table)[0].intent)
    assert (game.state.step, game.state.stock[0]) == ("act", goods(wood=5))


def test_another_load_and_another_discard_can_be_chosen_on_the_table():
    game, ada = loading_scene()
    ada.on_table("🏭 Load Brick Factory: brings 1 brick next turn")
    ada.on_table("Load nothing more")
    ada.on_table("📦 Discard 1 iron")
    ada.follow(starting(ada.table[-2:], "📦 Discard 3 wood").intent)
    assert (game.state.step, game.state.stock[0]) == ("act", goods(wood=4, clay=1))


def test_in_the_last_round_the_advice_is_to_load_nothing():
    game, ada = loading_scene()
    game.state.last_round = game.round
    assert (controls(ada.table)[0].label, controls(ada.table)[0].style) == ("Load nothing", "primary")
    assert "never be collected" in text(ada.table)


@pytest.mark.parametrize(
    ("orders_left", "last_round", "warning"),
    [
        (19, None, None),
        (6, None, "may be the last"),
        (0, 1, "is the last round"),
        (0, 2, "next round is the last"),
    ],
)
def test_the_table_counts_orders_and_crates_and_warns_of_the_end(orders_left, last_round, warning):
    game = deal()
    game.state.orders_left, game.state.last_round = orders_left, last_round
    assert f"{orders_left} orders and 12 crates left" in PRESENTER.summary(context(game))
    table = text(PRESENTER.table(context(game)))
    assert warning in table if warning else "⚠️" not in table


def test_goods_for_a_crate_can_be_chosen():
    game = deal()
    made(game, 0, wood=4, food=4, sulphur=1)
    ada = Player(game, 0)
    ada.on_table("Choose the goods to export…")
    ada.on_page("4 food")
    assert "Pick 1 more" in text(ada.page) and "Export" not in "".join(labels(ada.page))
    ada.on_page("1 sulphur")
    ada.on_page("Export 1 crate: 4 food + 1 sulphur")
    assert (game.state.crates[0], game.state.stock[0]) == (1, goods(wood=4))


def test_goods_are_listed_at_any_price_and_repriced_off_turn():
    game = deal()
    made(game, 0, wood=3)
    ada = Player(game, 0)
    ada.on_table("List goods at a price of your own…")
    ada.on_page("2 wood")
    ada.on_page("Another price…", 42)
    assert intent(ada.page, "List 2 wood at 42 gold each").actions == (Post(WOOD, 2, 42),)
    ada.on_page("List 2 wood at 42 gold each")
    game.apply(0, End())

    ada.follow(Open(("mine",)))
    ada.on_page("My trade board…")
    assert labels(ada.page) == ["Change the price of wood (now 42 gold)…", "Make an offer…", "My seat"]
    ada.on_page("Change the price of wood (now 42 gold)…", 2)
    Player(game, 1).on_table("📦 Buy 2 wood from 🔴 Ada")
    assert game.state.stock[1][WOOD] == 3


def choose_amount(player, placeholder, good, count):
    (menu,) = [block for block in player.page if isinstance(block, Menu) and block.placeholder == placeholder]
    wanted = (f"{count} {GOODS[good]}", f"Another amount of {GOODS[good]}")
    player.follow(next(option for option in menu.options if option.label.startswith(wanted)).intent, count)


@pytest.mark.parametrize("seed", range(6))
def test_any_offer_can_be_composed(seed):
    rng, game = Random(seed), extreme(CARDS, "act", owns_all=False)
    seat, to = ((0, 1), (0, 3), (2, 0))[seed % 3]
    gives, takes = (tuple(rng.randint(0, min(most, 11)) for most in game.tradable(at)) for at in (seat, to))
    gold = rng.randint(1, 999) * (-1) ** seed
    player = Player(game, seat)
    player.on_table("Make an offer…")
    if to == 3:
        player.on_page("Switch to 💜 Di")
    for placeholder, bundle in (("Goods that you give", gives), ("Goods that you get", takes)):
        for good, count in enumerate(bundle):
            if count:
                choose_amount(player, placeholder, good, count)
    other = starting(player.page, "Send to ").label.removeprefix("Send to ")
    player.on_page("You pay another sum…" if gold > 0 else f"{other} pays another sum…", abs(gold))
    number = game.next_offer(seat)
    player.on_page(f"Send to {other}")
    assert game.state.offers[-1] == Offer(number, seat, to, gives, takes, gold)


def test_the_largest_offer_can_be_sent_or_turned_to_another_player():
    game = extreme(CARDS, "act", owns_all=False)
    game.state.posted[1] = (20,) * 7
    page = PRESENTER.page(context(game, 0), ("offer", 1, *[20] * 14, -999))
    assert {"Send to 🟦 Bo", "Switch to 💜 Di"} <= set(labels(page))


def test_a_ready_made_offer_is_two_clicks_and_sends_what_it_says():
    game = deal()
    made(game, 0, cog=1)
    ada = Player(game, 0)
    ada.on_table("Make an offer…")
    label = starting(ada.page, "To ").label
    ada.on_page(label)
    (offer,) = game.state.offers
    assert offer.gives == goods(cog=1)
    assert label.endswith(f": 1 cog for {-offer.gold} gold")


@pytest.mark.parametrize("countered", [True, False])
def test_a_refusal_shows_its_reason_to_whoever_made_the_offer(countered):
    game = deal()
    offer = propose(game, 0, 1, goods(wood=1), gold=-4)
    counter = Propose(game.next_offer(1), 0, goods(), goods(wood=1), 0, "dear")
    game.apply(1, counter if countered else Decline(offer.id, "dear"))
    page = PRESENTER.page(context(game, 0), ("deals",))
    assert "“Too dear for me.”" in text(page)
    assert ("Accept" in labels(page)) == ("0 gold for 1 wood" in text(page)) == countered


def test_a_counter_offer_starts_from_the_offer_turned_round():
    game = deal()
    list_for(game, 1, IRON, 1, 9)
    propose(game, 0, 1, goods(wood=1), goods(iron=1), 2)
    bo = Player(game, 1)
    assert "🔴 Ada offers 🟦 Bo **2 gold + 1 wood for 1 iron**" in text(bo.table)
    assert "for 🟦 Bo: +2 gold, +1 wood, −1 iron, +1 economy · 🔴 Ada gets +1 economy" in text(bo.table)
    bo.on_table("Counter…")
    assert "You give: **1 iron**\nYou get: **2 gold + 1 wood**" in text(bo.page)
    bo.on_page("🔴 Ada pays 4 gold")
    bo.on_page("Send to 🔴 Ada")
    Player(game, 0).on_table("🔴 Ada: Accept")
    assert (game.state.gold[:2], game.state.stock[0]) == ([1, 9], goods(clay=1, iron=1))


def test_an_offer_that_can_no_longer_be_paid_has_no_accept_button():
    game = deal()
    propose(game, 0, 1, goods(wood=1), gold=-3)
    Player(game, 0).on_table("📦 Sell 1 wood: to the Royal Warehouse")
    table = Player(game, 1).table
    assert "can’t be accepted now" in text(table)
    assert "Decline" in labels(table) and "🟦 Bo: Accept" not in labels(table)


def test_a_computers_offer_can_be_answered_or_switched_off_on_the_table():
    game = deal()
    propose(game, 0, 1, goods(wood=1))
    table = PRESENTER.table(context(game, computers=frozenset({0})))
    assert "1 wood for free" in text(table)
    assert labels(table) == ["🟦 Bo: Accept", "Decline", "Counter…", "No more offers from computers"]
    mine = PRESENTER.page(
        context(game, 1, computers=frozenset({0}), skips_optional=frozenset({1})), ("mine",)
    )
    assert intent(mine, "Let computers make me offers") == SkipOptional(False, ("mine",))


def test_a_player_sees_their_own_orders_by_name_and_colour():
    game = deal()
    game.filled[1] = (0, 4, 1)
    mine = text(PRESENTER.page(context(game, 1), ("mine",)))
    assert "You have filled 3 orders" in mine and "red 2 · yellow 1 · green 0 · blue 0" in mine
    assert "Order 0 (red), Order 4 (red), Order 1 (yellow)" in mine


def test_the_log_marks_each_round_once():
    history = played(4, 1)
    last = context(history[-1][0])
    told = "\n".join(PRESENTER.event(last, event) for _, events in history for event in events)
    assert re.findall(r"\*\*Round (\d)", told) == [str(number) for number in range(2, last.view.round + 1)]
