"""Planning a whole round in one visit."""

import pytest
from msgspec import Raw

from engine.auction.actions import Auction, Bid, Build, Keep, Sell
from engine.auction.build_orders import BuildAll
from engine.auction.orders import AuctionInOrder, RaiseTo, SellAt, topics_ahead
from tests.support.reading import SELECT, Control, labels, parts, placeholders, text
from tests.support.shortcut import skip


async def seated(club):
    """The members from the auctioneer on."""
    session = await club.session()
    seats, first = session.table.seats, session.game.state.auctioneer
    return [club.member(seat.user) for seat in seats[first:] + seats[:first]]


async def plan_page(club, member):
    return club.reply(await club.press(member, "Advance orders"))


async def pick(club, member, page, placeholder, label):
    """From the first menu whose placeholder starts so, the last option whose label does."""
    menus = (part for part in parts(page.components) if part["type"] == SELECT)
    menu = next(menu for menu in menus if menu["placeholder"].startswith(placeholder))
    option = [option for option in menu["options"] if option["label"].startswith(label)][-1]
    control = Control(option["label"], menu["custom_id"], option["value"])
    await club.use(member, control, page)
    return control


async def test_three_players_who_plan_by_hand_finish_a_round_in_one_visit_each(hosted):
    async with hosted() as club:
        await club.start()
        first, second, third = await seated(club)
        lots, before = (await club.session()).game.state.offer, text(club.table())
        for member, price in ((third, "Bid up to 2"), (second, "Pass")):
            page = await plan_page(club, member)
            await pick(club, member, page, "One price", price)
            if member is second:
                await pick(club, member, page, "As auctioneer", "")
            assert "whole round is planned" not in text(page)
            await pick(club, member, page, "What to build", "Build nothing")
            assert "whole round is planned" in text(page)
        assert text(club.table()) == before and await club.log() == []

        await club.restart()
        page = await plan_page(club, first)
        await pick(club, first, page, "One price", "Pass")
        await pick(club, first, page, "What to build", "Build nothing")
        await pick(club, first, page, "As auctioneer", "")
        session, log = await club.session(), await club.log()
        actions = [action for entry in log for action in entry.actions]
        assert [action.card for action in actions if isinstance(action, Auction)] == list(reversed(lots))
        assert actions.count(Bid(1)) == actions.count(Sell()) == 3 and Keep() not in actions
        assert session.game.round == 2 and not any(seat.orders for seat in session.table.seats)
        assert "Your plan for round 2" in text(page)


@pytest.mark.parametrize("game", ["industria", "industry"])
async def test_one_click_accepts_a_suggested_plan(hosted, game):
    async with hosted() as club:
        await club.start(game, humans=4)
        for member in reversed(await seated(club)):
            page = await plan_page(club, member)
            await club.press(member, "Hint", page)
            session = await club.session()
            assert "would plan round 1" in text(page)
            assert not session.orders(session.table.seat_of(member.id))
            await club.press(member, "Use this plan", page)
        assert any(isinstance(action, Build) for entry in await club.log() for action in entry.actions)
        assert (await club.session()).game.round == 2


async def test_without_hints_no_plan_is_suggested(hosted):
    async with hosted() as club:
        await club.start()
        page = await plan_page(club, club.bo)
        async with club.services.tables.change((await club.session()).table.id) as session:
            session.table.hints = False
        await club.press(club.bo, "Hint", page)
        assert "would plan" not in text(page)
        assert not any("Hint" in label for label in labels(await plan_page(club, club.bo)))


async def test_a_rich_players_page_opens_and_its_long_controls_outlive_a_restart(hosted):
    async with hosted() as club:
        await club.start(humans=4)
        await skip(club, lambda session: session.game.state.era == 2)
        async with club.services.tables.change((await club.session()).table.id) as session:
            session.game.state.cash = [60] * 4
            session.table.state = Raw(session.game.to_json())
        member = (await seated(club))[1]
        seat, lots = session.table.seat_of(member.id), session.game.state.offer
        page = await plan_page(club, member)
        await club.restart()
        assert (await pick(club, member, page, "One price", "Bid up to 12")).meaning.startswith("#")
        await pick(club, member, page, "As auctioneer", "")
        await pick(club, member, page, "What to build", "Build everything")

        session = await club.session()
        orders = session.orders(seat)
        assert len(lots) == 4 and {order.topic for order in orders} == set(topics_ahead(session.game, seat))
        assert {*(RaiseTo(lot, 12) for lot in lots), *(SellAt(lot, 13) for lot in lots)} < set(orders)
        assert AuctionInOrder(lots[::-1]) in orders and type(orders[-1]) is BuildAll
        assert all(menu.startswith("✅") for menu in placeholders(page))
        await club.press(member, "Clear", page)
        assert not (await club.session()).orders(seat)


async def test_a_page_from_an_earlier_round_leaves_no_order(hosted):
    async with hosted() as club:
        await club.start()
        page = await plan_page(club, club.bo)
        await skip(club, lambda session: session.game.round == 2)
        await pick(club, club.bo, page, "What to build", "Build everything")
        assert text(page).startswith("⚠️") and "Your plan for round 2" in text(page)
        assert not any(seat.orders for seat in (await club.session()).table.seats)
