"""What each decision looks like."""

from dataclasses import replace
from random import Random

import pytest

from data.cards.builtin import builtin_cards
from engine.auction.actions import Bid, Build, Cash, Keep, Source, Subsidy
from engine.auction.build_orders import BuildAll, BuildInOrder
from engine.auction.orders import AuctionInOrder, BidExactly, PassOn, RaiseTo, SellAt
from engine.games import GAMES
from render.panel import Button, Instruct, Menu, Open, Play, SkipOptional, rows
from tests.render.auction.scenes import (
    MILL,
    OTHER_PORT,
    PORT,
    PRESENTER,
    QUARRY,
    SAWMILL,
    STEAM,
    STONE,
    WILD,
    WOOD,
    context,
    fixture_game,
    give,
    intent,
    labels,
    text,
)

ORDERS = ("orders",)


def table(game, **more):
    return PRESENTER.table(context(game, **more))


def test_the_lowest_bids_are_one_click():
    game = fixture_game("industria", "bid", cash=5, bid=2, bidder=3, offer=(SAWMILL,))
    assert labels(table(game)) == ["Pass", "Bid 3", "Bid 4", "Bid 5"]


def test_bids_that_do_not_fit_two_rows_are_one_row_and_a_menu():
    *_, row, more = table(fixture_game("industria", "bid", cash=12))
    assert labels([row]) == ["Pass", "Bid 1", "Bid 2", "Bid 3"]
    assert labels([more]) == [f"Bid {amount}" for amount in range(4, 13)]


def test_a_computer_seat_gets_no_controls():
    assert not labels(table(fixture_game("industria", "bid"), computers=frozenset({0})))


@pytest.mark.parametrize(("edition", "keep"), [("industria", "Keep (free)"), ("industry", "Keep (pay 4)")])
def test_keeping_shows_its_real_cost(edition, keep):
    game = fixture_game(edition, "decide", cash=5, bid=5, bidder=1)
    assert labels(table(game)) == ["Sell to Bo (+5)", keep]


def test_keeping_says_who_is_paid_and_selling_who_pays():
    shown = text(table(fixture_game("industry", "decide", cash=5, bid=5, bidder=1)))
    assert "**Keep:** you pay Bo 2, Cy 1, Di 1. Bo auctions next." in shown
    assert "**Sell:** Bo pays you 5 and gets it (2 points to them). You auction next." in shown


def test_the_best_way_to_build_is_a_button_and_the_others_are_in_a_menu():
    game = fixture_game("industry", "build", hand=(SAWMILL, STONE, WILD), makers={"stone": (1, 2)})
    shown, buttons, menu = table(game)
    assert "**Sawmill**: −4 Talers, +1 point\n-# Makes Wood. Pay the bank 3, Bo 1 for Stone." in shown
    assert labels([buttons]) == ["Build Sawmill (pay 4)", "Build nothing"]
    assert [(option.label, option.description) for option in menu.options] == [
        ("Sawmill: −4 Talers, +1 point", "Pay the bank 3, Cy 1 for Stone."),
        ("Sawmill: −3 Talers, −1 point", "Pay the bank 3. Use up your Stone joker. −2 for the joker."),
        ("Sawmill: −3 Talers, −1 point", "Pay the bank 3. Use up your Wild joker. −2 for the joker."),
    ]


def test_a_lot_is_priced_with_and_without_a_one_use_card_in_hand():
    game = fixture_game("industria", "bid", lot=SAWMILL, hand=(STONE,), makers={"stone": (1,)})
    assert "**4 Talers** to build, inputs included, or 3 with your Stone card." in text(table(game))


def test_a_card_that_is_too_dear_to_build_is_told_with_the_builders_money():
    game = fixture_game("industria", "build", cash=0, hand=(QUARRY, STEAM, WOOD))
    assert "can’t build **Quarry** now: **3 Talers** to build · you have only 0" in text(table(game))


def test_a_build_paid_with_a_joker_is_offered_at_its_net_change():
    shown = text(table(fixture_game("industry", "build", hand=(STEAM, WOOD))))
    assert "**Steam**: 0 Talers, +1 point" in shown
    assert "Points: +3 for the card, −2 for the joker." in shown


def test_rivals_of_one_name_are_told_apart():
    game = fixture_game("industria", "build", hand=(SAWMILL,), makers={"stone": (1, 2)})
    shown, _, menu = table(game, names=("Ada", "Bo", "Bo", "Di"))
    assert "🟦 Bo 1 for Stone" in shown and "🔶 Bo 1 for Stone" in menu.options[0].description


def test_cashing_is_offered_with_the_bid_that_needs_it():
    game = fixture_game("industria", "bid", cash=2, hand=(STONE, WOOD), bid=2, bidder=3)
    assert intent(table(game), "Cash Wood, then bid 3") == Play((Cash(WOOD), Bid(3)))
    assert intent(table(game), "Cash Stone and Wood, then bid 4").actions[-1] == Bid(4)


def test_a_card_that_a_build_spends_is_not_also_cashed():
    game = fixture_game("industria", "build", cash=2, hand=(SAWMILL, STONE, WOOD))
    label = "Cash Wood, then build Sawmill"
    assert "Cash your Wood card for 1. Pay the bank 3. Use up your Stone card." in text(table(game))
    assert labels(table(game)) == [label, "Build nothing"]
    assert intent(table(game), label) == Play((Cash(WOOD), Build(SAWMILL, (Source("card", STONE),))))


def test_a_card_that_another_in_hand_needs_is_cashed_last_and_with_a_warning():
    game = fixture_game("industria", "build", cash=2, hand=(QUARRY, SAWMILL, STONE, WILD))
    ways = [label for label in labels(table(game)) if "Quarry" in label]
    assert ways[0] == "Cash Iron, then build Quarry"
    game = fixture_game("industria", "build", cash=2, hand=(QUARRY, STEAM, WOOD, 9))
    assert labels(table(game))[:3] == [
        "Build Steam (no Talers)",
        "Build Works 9 (pay 1)",
        "Cash Wood, then build Quarry",
    ]
    assert "Uses up a card that your Steam needs" in text(table(game))


@pytest.mark.parametrize(
    ("step", "offer", "confirmed", "action"),
    [
        ("bid", "Bid up to 5 with the subsidy…", "bid 5", Bid(5)),
        ("decide", "Keep with the subsidy…", "keep (pay 3)", Keep()),
        ("build", "Build with the subsidy…", "build Quarry", Build(QUARRY)),
    ],
)
def test_the_subsidy_is_offered_with_a_move_unless_the_seat_is_brisk(step, offer, confirmed, action):
    game = fixture_game("industry", step, cash=2, hand=(QUARRY,), bid=4, bidder=2)
    page = PRESENTER.page(context(game, 0), intent(table(game), offer).page)
    assert intent(page, f"Take the subsidy and {confirmed}") == Play((Subsidy(), action))
    assert offer not in labels(table(game, skips_optional=frozenset({0})))


def test_only_industry_has_a_subsidy_to_decline_in_advance():
    label = "Don’t wait for me to offer the subsidy"
    industry, industria = (context(fixture_game(game, "bid"), 1) for game in ("industry", "industria"))
    assert intent(PRESENTER.page(industry, ("mine",)), label) == SkipOptional(True, ("mine",))
    assert label not in labels(PRESENTER.page(industria, ("mine",)))


@pytest.mark.parametrize(("edition", "warned"), [("industria", True), ("industry", False)])
def test_a_duplicate_bonus_is_warned_of_where_it_adds_nothing(edition, warned):
    game = fixture_game(edition, "build", hand=(OTHER_PORT,))
    give(game, 0, (QUARRY, PORT), built=True)
    assert ("adds nothing" in text(table(game))) == warned
    assert ("+2 bonus with Quarry" in text(table(game))) != warned


def test_a_late_factory_is_warned_of():
    assert "Too late for its own 2 points" in text(
        table(fixture_game("industria", "build", hand=(SAWMILL,), era=2))
    )
    assert "Too late" not in text(table(fixture_game("industria", "build", hand=(SAWMILL,))))


def test_a_technology_is_warned_of_in_the_last_round_of_its_era():
    game = fixture_game("industria", "build", hand=(STEAM, WOOD))
    assert "Lost" not in text(table(game))
    game.state.status[:12] = ["held"] * 12
    assert "Lost unless built this round" in text(table(game))


def test_a_lot_names_its_links_and_says_what_building_it_takes():
    game = fixture_game("industria", "bid", lot=MILL)
    assert "**0 points** for you so far. +3 if you get and build Quarry." in text(table(game))
    give(game, 0, (QUARRY,), built=True)
    give(game, 0, (WOOD,))
    shown = text(table(game))
    assert "**3 points** once built: +3 linked to Quarry." in shown
    assert "**2 Talers** and your **Wood card** to build." in shown
    game.state.step, game.state.lot = "choose", None
    assert "**Mill**: 3 points · **2 Talers** and your **Wood card** to build" in text(table(game))


@pytest.mark.parametrize(
    ("holder", "status", "told"),
    [
        (None, "undrawn", "No Stone yet (Quarry is to come)."),
        (0, "held", "No Stone until you build Quarry."),
        (1, "held", "No Stone until Bo builds Quarry."),
        (None, "offered", "No Stone yet (the lot Quarry gives it)."),
        (None, "spent", "No Stone until the bank has it in era II."),
    ],
)
def test_a_lacking_input_is_told_with_how_it_can_still_come(holder, status, told):
    game = fixture_game("industria", "bid", offer=(SAWMILL, QUARRY) if status == "offered" else (SAWMILL,))
    game.state.status[QUARRY], game.state.status[STONE] = status, "spent"
    if holder is not None:
        give(game, holder, (QUARRY,))
    assert told in text(table(game))


def test_a_technology_cannot_wait_for_the_bank():
    game = fixture_game("industria", "bid", lot=STEAM, offer=(STEAM,))
    game.state.status[SAWMILL] = game.state.status[WOOD] = "spent"
    assert "No Wood, and none can come in time." in text(table(game))


def test_the_questions_say_who_gets_the_money():
    assert "The top bidder pays Di" in text(table(fixture_game("industria", "bid")))
    choosing = text(table(fixture_game("industria", "choose")))
    assert "The top bidder pays you" in choosing and "If nobody bids, it is yours for free." in choosing


def test_a_joker_is_offered_for_a_lot_with_the_points_that_it_would_lose():
    game = fixture_game("industry", "bid", lot=SAWMILL, hand=(STONE,), makers={"stone": (1,)})
    assert "or 3 with your Stone joker (−2 points)." in text(table(game))


def test_cards_of_one_name_keep_their_numbers_all_game():
    game = fixture_game("industry", "choose", offer=(PORT, OTHER_PORT))
    assert labels(table(game)) == ["Port", "Port #2"]
    game.state.offer = (OTHER_PORT, MILL)
    assert labels(table(game)) == ["Port #2", "Mill"]


@pytest.mark.parametrize(("last_round", "later"), [(False, "+4 {} Port and Port #2."), (True, "+2 {} Port.")])
def test_later_points_name_every_card_that_they_take_and_only_builds_that_can_follow(last_round, later):
    game = fixture_game("industry", "bid", lot=QUARRY, offer=(QUARRY,), hand=(PORT, OTHER_PORT))
    game.state.round = game.rounds if last_round else 1
    assert later.format("points if you also build your") in text(table(game))


def test_a_card_that_is_about_to_lose_its_points_leads_the_builds_and_says_so():
    game = fixture_game("industria", "build", cash=9, hand=(MILL, SAWMILL), makers={"wood": (1,)})
    give(game, 0, (QUARRY,), built=True)
    assert labels(table(game))[0].startswith("Build Mill")
    game.state.status[:12] = ["spent" if it == "undrawn" else it for it in game.state.status[:12]]
    assert labels(table(game))[0].startswith("Build Sawmill")
    assert "Last round for its own 2 points" in text(table(game))


def test_an_auctioneer_sees_what_the_lot_would_bring_the_buyer():
    game = fixture_game("industria", "decide", lot=MILL, bid=2, bidder=1)
    give(game, 1, (QUARRY,), built=True)
    shown = text(table(game))
    assert "**Mill** · Bo bid **2**" in shown
    assert "**0 points** for you so far" in shown and "(3 points to them)" in shown


def test_a_factory_says_what_it_makes_and_which_card_in_hand_needs_that():
    game = fixture_game("industria", "bid", lot=QUARRY)
    assert "Makes Stone, to use or to sell to rivals." in text(table(game))
    give(game, 0, (MILL,))
    assert "Makes the Stone for your Mill." in text(table(game))


def test_a_factory_tells_its_discount():
    game = GAMES["industria"].deal(builtin_cards("industria"), 4, {}, Random(0))
    game.state.lot = [card.name for card in game.board].index("Bank")
    game.state.step, game.state.offer, game.state.turn = "bid", (game.state.lot,), 1
    assert "Makes later builds 1 Taler cheaper." in text(table(game))


def test_a_raw_material_counts_the_lots_on_show():
    game = fixture_game("industria", "bid", lot=STONE, offer=(STONE, SAWMILL))
    assert "Sawmill, among the lots, could use it" in text(table(game))
    game.state.offer = (STONE,)
    assert "could use it" not in text(table(game))


def test_a_bonus_says_how_many_of_its_factories_are_still_to_come():
    game = fixture_game("industria", "bid", lot=PORT, offer=(PORT,))
    assert "+2 per matching factory you build (1 yet to be auctioned)" in text(table(game))
    give(game, 1, (QUARRY,))
    assert "No more matching factories will come" in text(table(game))


def test_the_score_that_leads_is_the_one_if_the_game_ended_now():
    game = fixture_game("industria", "choose", cash=6)
    give(game, 0, (QUARRY, MILL, PORT), built=True)
    assert "**🔴 Ada** · 6 Talers · 7 points if it ended now" in text(PRESENTER.summary(context(game)))


def test_a_tie_is_broken_by_cards_built_and_then_by_money():
    game = fixture_game("industria", "build", cash=10)
    assert PRESENTER.tie_break(context(game), 0, 1) == "more money (10 to 9)"
    give(game, 1, (QUARRY,), built=True)
    assert PRESENTER.tie_break(context(game), 1, 0) == "more cards built (1 to 0)"


def test_passing_on_every_lot_is_one_click_from_the_table():
    game = fixture_game("industry", "choose")
    shortcuts = rows(PRESENTER.shortcuts(context(game)))
    assert intent(shortcuts, "Pass on all lots") == Instruct(tuple(map(PassOn, game.state.offer)))
    assert intent(shortcuts, "Advance orders") == Open(ORDERS)


@pytest.mark.parametrize("step", ["choose", "build"])
def test_at_a_slow_table_planning_comes_first(step):
    slow = replace(context(fixture_game("industry", step)), slow=True)
    assert PRESENTER.shortcuts(slow)[0] == Button("Advance orders", Open(ORDERS))


def test_the_plan_shows_what_is_settled_and_what_is_open_and_can_be_cleared():
    game = fixture_game("industry", "choose")
    orders = (RaiseTo(SAWMILL, 3), SellAt(SAWMILL, 4), BidExactly(MILL, 2))
    page = PRESENTER.page(context(game, 1, orders=orders), ORDERS)
    shown = set(text(page).splitlines())
    assert {"✅ Bid up to 3 · Sell at 4 or more", "✅ Bid exactly 2 · your selling price?"} < shown
    assert intent(page, "Clear").cancel == (("bid", SAWMILL), ("decide", SAWMILL), ("bid", MILL))


def test_one_pick_prices_every_lot_that_has_no_bid_and_keeps_a_selling_price_set_by_itself():
    game = fixture_game("industry", "choose")
    orders = (PassOn(SAWMILL), BidExactly(MILL, 2), SellAt(10, 7))
    page = PRESENTER.page(context(game, 1, orders=orders), ORDERS)
    menu = [block for block in page if isinstance(block, Menu) and "One price" in block.placeholder]
    assert intent(menu, "Bid up to 3").orders == (RaiseTo(9, 3), SellAt(9, 4), RaiseTo(10, 3))


def test_no_order_is_offered_for_a_question_that_cannot_come():
    game = fixture_game("industry", "bid", offer=(SAWMILL,), turn=1)
    spoken, bidder, auctioneer = (labels(PRESENTER.page(context(game, seat), ORDERS)) for seat in (0, 2, 3))
    assert "Pass" not in spoken and not any("Sell" in label for label in spoken)
    assert "Pass" in bidder and not any("Sell" in label for label in bidder)
    assert "Pass" not in auctioneer and any("Sell" in label for label in auctioneer)


@pytest.mark.parametrize(
    ("order", "line"),
    [
        (BidExactly(SAWMILL, 2), "Bid exactly 2 (Sawmill)"),
        (SellAt(SAWMILL, 999), "Keep, whatever is bid (Sawmill)"),
        (AuctionInOrder((SAWMILL, QUARRY)), "Auction Sawmill → Quarry"),
        (BuildAll(1, (SAWMILL, QUARRY)), "Build if I can: Sawmill and Quarry"),
        (BuildInOrder(1, (SAWMILL, QUARRY)), "Build if I can: Sawmill → Quarry"),
        (BuildInOrder(1, ()), "Build nothing"),
    ],
)
def test_an_order_is_worded_even_once_its_lots_are_gone(order, line):
    assert PRESENTER.order(context(fixture_game("industry", "build"), 0), order) == line


@pytest.mark.parametrize("page", [("build", QUARRY), ("build", 99), ("build",), ("nowhere",), ()])
def test_a_page_that_the_game_has_outrun_says_so_and_offers_nothing(page):
    game = fixture_game("industry", "build", hand=(QUARRY,), turn=1)
    panel = PRESENTER.page(context(game, 0), page)
    assert "table" in text(panel) and not labels(panel)


@pytest.mark.parametrize(("edition", "warned"), [("industria", True), ("industry", False)])
def test_a_lot_that_doubles_a_bonus_in_hand_is_warned_of_too(edition, warned):
    game = fixture_game(edition, "bid", hand=(PORT,), offer=(OTHER_PORT,), lot=OTHER_PORT)
    give(game, 0, (QUARRY,), built=True)
    assert ("adds nothing" in text(table(game))) == warned


def test_the_build_that_scores_most_comes_first():
    game = fixture_game("industria", "build", hand=(9, SAWMILL, 10))
    give(game, 0, (QUARRY,), built=True)
    assert labels(table(game))[0].startswith("Build Sawmill")


def test_a_table_that_must_be_short_keeps_the_best_builds_and_has_the_rest_in_a_menu():
    game = fixture_game("industria", "build", cash=8, hand=(9, 10, 11, SAWMILL, MILL), makers={"stone": (0,)})
    *_, menu = panel = table(game, brevity=2)
    assert labels(panel)[:2] == ["Build Sawmill", "Build nothing"]
    assert (menu.placeholder, len(menu.options)) == ("3 more cards to build…", 3)


def test_the_plan_for_three_lots_leads_with_the_usual_orders():
    game = fixture_game("industry", "choose", offer=(SAWMILL, MILL, 9))
    for seat in range(4):
        assert len(labels(PRESENTER.page(context(game, seat), ORDERS))) <= 40


def test_a_plan_is_not_called_complete_while_a_stopped_order_holds_the_table_up():
    game = fixture_game("industria", "bid", offer=(SAWMILL,), bid=3, bidder=2)
    own = context(game, 0, orders=(BidExactly(SAWMILL, 2), BuildInOrder(game.round, ())))
    shown = text(PRESENTER.page(own, ORDERS))
    assert "The table is waiting for you" in shown and "whole round is planned" not in shown
