"""What each decision looks like."""

from dataclasses import replace

import pytest

from engine.auction.actions import Bid, Build, Cash, Keep, Source, Subsidy
from engine.auction.build_orders import BuildAll, BuildInOrder
from engine.auction.orders import AuctionInOrder, BidExactly, PassOn, RaiseTo, SellAt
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


def test_the_bids_that_fit_two_rows_are_buttons_and_the_rest_a_menu():
    *_, first, second, more = table(fixture_game("industria", "bid", cash=12))
    assert labels([first, second]) == ["Pass", *(f"Bid {amount}" for amount in range(1, 8))]
    assert labels([more]) == [f"Bid {amount}" for amount in range(8, 13)]


def test_a_computer_seat_gets_no_controls():
    assert not labels(table(fixture_game("industria", "bid"), computers=frozenset({0})))


@pytest.mark.parametrize(("edition", "keep"), [("industria", "Keep (free)"), ("industry", "Keep (pay 4)")])
def test_keeping_shows_its_real_cost(edition, keep):
    game = fixture_game(edition, "decide", cash=5, bid=5, bidder=1)
    assert labels(table(game)) == ["Sell to Bo (+5)", keep]


def test_the_builder_picks_the_rival_to_pay_or_a_card_to_spend():
    game = fixture_game("industry", "build", hand=(SAWMILL, STONE, WILD), makers={"stone": (1, 2)})
    assert labels(table(game)) == [
        "Build Sawmill: 3 + Stone from Bo (1)",
        "Build Sawmill: 3 + Stone from Cy (1)",
        "Build Sawmill: 3 + Stone joker",
        "Build Sawmill: 3 + Wild joker as Stone",
        "Build nothing",
    ]


def test_rivals_of_one_name_are_told_apart():
    game = fixture_game("industria", "build", hand=(SAWMILL,), makers={"stone": (1, 2)})
    assert len(set(labels(table(game, names=("Ada", "Bo", "Bo", "Di"))))) == 3


def test_cashing_is_offered_with_the_bid_that_needs_it():
    game = fixture_game("industria", "bid", cash=2, hand=(STONE, WOOD), bid=2, bidder=3)
    assert intent(table(game), "Cash Wood, then bid 3") == Play((Cash(WOOD), Bid(3)))
    assert intent(table(game), "Cash Stone and Wood, then bid 4").actions[-1] == Bid(4)


def test_a_card_that_a_build_spends_is_not_also_cashed():
    game = fixture_game("industria", "build", cash=2, hand=(SAWMILL, STONE, WOOD))
    label = "① Sawmill"
    assert "-# ① Cash Wood, then build Sawmill: 3 + Stone card" in text(table(game))
    assert labels(table(game)) == [label, "Build nothing"]
    assert intent(table(game), label) == Play((Cash(WOOD), Build(SAWMILL, (Source("card", STONE),))))


@pytest.mark.parametrize(
    ("step", "offer", "confirmed", "action"),
    [
        ("bid", "Bid up to 5 with the subsidy…", "bid 5", Bid(5)),
        ("decide", "Keep with the subsidy…", "keep (pay 3)", Keep()),
        ("build", "Build with the subsidy…", "build Quarry: 3", Build(QUARRY)),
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
    assert ("+2 points from bonuses" in text(table(game))) != warned


def test_a_late_factory_is_warned_of():
    assert "too late for its 2 points" in text(
        table(fixture_game("industria", "build", hand=(SAWMILL,), era=2))
    )
    assert "too late" not in text(table(fixture_game("industria", "build", hand=(SAWMILL,))))


def test_a_technology_is_warned_of_in_the_last_round_of_its_era():
    game = fixture_game("industria", "build", hand=(STEAM, WOOD))
    assert "expires" not in text(table(game))
    game.state.status[:12] = ["held"] * 12
    assert "expires after this round" in text(table(game))


def test_a_lots_worth_to_the_chooser_counts_links_and_says_what_building_it_takes():
    game = fixture_game("industria", "bid", lot=MILL)
    assert "For Ada: no points yet · can’t get Stone and Wood" in text(table(game))
    give(game, 0, (QUARRY,), built=True)
    give(game, 0, (WOOD,))
    worth = "+3 points from links · costs 2 + Wood card"
    assert f"For Ada: {worth}" in text(table(game))
    game.state.step, game.state.lot = "choose", None
    assert f"**Mill**: {worth}" in text(table(game))


def test_an_auctioneer_sees_what_the_lot_would_bring_the_buyer():
    game = fixture_game("industria", "decide", lot=MILL, bid=2, bidder=1)
    give(game, 1, (QUARRY,), built=True)
    shown = text(table(game))
    assert "**Mill** · Bo bids **2**" in shown
    assert "For Ada: no points yet" in shown and "For Bo: +3 points from links" in shown


def test_a_factory_that_would_score_nothing_says_what_it_makes():
    game = fixture_game("industria", "bid", lot=QUARRY)
    assert "For Ada: makes Stone · " in text(table(game))


def test_a_raw_material_counts_the_lots_on_show():
    game = fixture_game("industria", "bid", lot=STONE, offer=(STONE, SAWMILL))
    assert "could supply Sawmill" in text(table(game))
    game.state.offer = (STONE,)
    assert "no card needs it now" in text(table(game))


def test_a_bonus_says_how_many_of_its_factories_are_still_to_come():
    game = fixture_game("industria", "bid", lot=PORT, offer=(PORT,))
    assert "1 of its factories to come" in text(table(game))
    give(game, 1, (QUARRY,))
    assert "no factory of its kind to come" in text(table(game))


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
def test_at_a_slow_table_planning_comes_first_and_stands_out(step):
    slow = replace(context(fixture_game("industry", step)), slow=True)
    assert PRESENTER.shortcuts(slow)[0] == Button("Advance orders", Open(ORDERS), "success")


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
