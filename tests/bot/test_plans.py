"""Planning a whole round in one visit."""

import pytest
from msgspec import Raw

from engine.auction.actions import Auction, Bid, Build, Keep, Pass, Sell
from engine.auction.build_orders import BuildAll
from engine.auction.orders import AuctionInOrder, BidExactly, RaiseTo, SellAt, topics_ahead
from engine.table.clock import HOUR
from tests.support.reading import SELECT, Control, labels, parts, text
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


async def auction_in_reverse(club, member, page):
    await pick(club, member, page, "Auction in", "Choose the whole order")
    await pick(club, member, page, "Auction in", "")


async def test_three_players_who_plan_by_hand_finish_a_round_in_one_visit_each(hosted):
    async with hosted() as club:
        await club.start()
        first, second, third = await seated(club)
        lots, before = (await club.session()).game.state.offer, text(club.table())
        for member, price in ((third, "Bid up to 2"), (second, "Pass")):
            page = await plan_page(club, member)
            await pick(club, member, page, "One price", price)
            if member is second:
                await auction_in_reverse(club, member, page)
            assert "whole round is planned" not in text(page)
            await pick(club, member, page, "What to build", "Build nothing")
            assert "whole round is planned" in text(page)
        assert text(club.table()) == before and await club.log() == []

        await club.restart()
        page = await plan_page(club, first)
        await pick(club, first, page, "One price", "Pass")
        await pick(club, first, page, "What to build", "Build nothing")
        await auction_in_reverse(club, first, page)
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
            (hints,) = (line for line in text(club.table()).splitlines() if "💡" in line)
            assert member.name in hints or "Everyone" in hints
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
        assert (await pick(club, member, page, "One price", "Bid up to 5")).meaning.startswith("#")
        await auction_in_reverse(club, member, page)
        await pick(club, member, page, "What to build", "Build everything")

        session = await club.session()
        orders = session.orders(seat)
        assert len(lots) == 4 and {order.topic for order in orders} == set(topics_ahead(session.game, seat))
        assert {*(RaiseTo(lot, 5) for lot in lots), *(SellAt(lot, 6) for lot in lots)} < set(orders)
        assert AuctionInOrder(lots[::-1]) in orders and type(orders[-1]) is BuildAll
        assert text(page).count("✅ Bid up to 5 · Sell at 6 or more") == 4 and "✅ Auction" in text(page)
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


async def test_a_build_order_that_leaves_a_choice_open_asks_and_tells_only_its_owner_why(hosted):
    def rivals(session):
        game = session.game
        builds = game.builds(game.state.turn, game.state.cash[game.state.turn])
        factories = {build.card for build, _ in builds if game.board[build.card].kind == "factory"}
        return game.state.step == "build" and len(factories) > 1

    async with hosted() as club:
        await club.start()
        await skip(club, rivals)
        builder, logged = await club.awaited(), len(await club.log())
        await pick(club, builder, await plan_page(club, builder), "What to build", "Build everything")
        assert await club.awaited() is builder and len(await club.log()) == logged
        assert "the choice is yours" in club.said(await club.press(builder, "My seat"))
        assert "the choice is yours" not in text(club.table())


async def test_passing_on_all_the_lots_answers_a_question_that_an_order_could_not(hosted):
    async with hosted() as club:
        await club.start()
        _, second, _ = await seated(club)
        async with club.services.tables.change((await club.session()).table.id) as session:
            session.instruct(second.id, [BidExactly(lot, 99) for lot in session.game.state.offer], ())
        await club.step()
        assert await club.awaited() is second
        page, why_asked = (await club.press(second, "Pass on all lots")).followups
        assert "was not carried out" in text(why_asked)
        assert text(page).count("Bid exactly 99") == 2
        await club.press(second, "Keep them, and pass on the rest", page)
        assert (await club.log())[-1].actions == (Pass(),)
        assert [type(order) for order in (await club.session()).orders(1)].count(BidExactly) == 2


# The call to plan a round.


async def finish_round(club, after=HOUR):
    """Everyone takes the suggested plan. The last does so a while after the others, and is returned."""
    *early, last = await seated(club)
    for member in (*early, last):
        await club.env.advance_time(after if member is last else 0)
        page = await plan_page(club, member)
        for label in ("Hint", "Use this plan"):
            await club.press(member, label, page)
    assert (await club.session()).game.round == 2
    return last


def notified(club):
    """Those whom the table's one mention notifies."""
    (mention,) = (post for post in club.posts() if post.content)
    return {club.member(user.id) for user in mention.message.mentions}


@pytest.mark.parametrize("pace", ["none", "daily"])
async def test_one_mention_calls_a_slow_table_to_plan_and_stands_for_their_turns(hosted, pace):
    async with hosted() as club:
        await club.start(pace=pace)
        last = await finish_round(club)
        first, *_ = await seated(club)
        (other,) = {club.ada, club.bo, club.cy} - {first, last}
        assert notified(club) == {first, other}
        assert "plan your round" in club.mentions()[0] and "\n" not in club.mentions()[0]
        assert labels(club.table()).index("Advance orders") < labels(club.table()).index("Pass on all lots")

        mention = next(club.posts())
        await club.restart()
        for member in (last, first):
            await club.press(member, "Pass on all lots")
        await club.step()
        await club.env.advance_time(HOUR)
        assert await club.awaited() is other
        assert next(club.posts()).id == mention.id and club.mentions()[0].startswith(f"{other.mention},")

        await club.env.advance_time(5 * HOUR + 1)
        assert notified(club) == {other} and "still waiting" in club.mentions()[0]


async def test_the_call_to_plan_waits_for_the_end_of_quiet_hours(hosted):
    async with hosted() as club:
        await club.start()
        sleeper, awake, _ = await seated(club)
        hour = club.env.now().hour
        await club.slash(sleeper, "me quiet", start=hour, end=(hour + 4) % 24, zone="UTC")
        await finish_round(club)
        assert notified(club) == {awake}
        await club.env.advance_time(3 * HOUR)
        assert notified(club) == {sleeper} and "plan your round" in club.mentions()[0]


@pytest.mark.parametrize(("pace", "after"), [("live", 240), ("none", 60)])
async def test_nobody_is_called_to_plan_at_a_live_table_or_while_they_are_there(hosted, pace, after):
    async with hosted() as club:
        await club.start(pace=pace)
        await finish_round(club, after)
        await club.env.advance_time(20)
        assert notified(club) == {await club.awaited()} and "your turn" in club.mentions()[0]
