import pytest

from engine.auction.actions import Bid, Pass, Sell
from engine.auction.orders import PassOn, RaiseTo
from tests.support.reading import controls, labels, text

both_editions = pytest.mark.parametrize("game", ["industria", "industry"])


async def round_the_table(club):
    """The members from the auctioneer on, and the first lot on show."""
    session = await club.session()
    members = [club.member(seat.user) for seat in session.table.seats]
    return members, session.game.state.offer[0]


async def order(club, member, kind, lot, amount):
    """One order by itself, from the lot's own page. Returns the plan's page."""
    page = club.reply(await club.press(member, "Advance orders"))
    for meaning in (f"[open,[orders,{lot}]]", f"[instruct,[[{kind},{lot},{amount}]]"):
        await club.use(member, find(page, meaning), page)
    return page


def find(page, meaning):
    return next(control for control in controls(page) if control.meaning.startswith(meaning))


async def auction(club, auctioneer, lot):
    await club.use(auctioneer, club.meaning(f"[play,[[auction,{lot}]"), club.table())


@both_editions
async def test_orders_are_private_and_run_in_seat_order_as_ordinary_moves(hosted, game):
    async with hosted() as club:
        await club.start(game, humans=4)
        (first, second, third, fourth), lot = await round_the_table(club)
        before = text(club.table()), labels(club.table())
        panel = await order(club, fourth, "raiseto", lot, 4)
        await order(club, third, "raiseto", lot, 2)
        await order(club, second, "bidexactly", lot, 2)
        await order(club, first, "sellat", lot, 3)
        assert "✅ Bid up to 4" in text(panel)
        assert (text(club.table()), labels(club.table())) == before
        assert await club.log() == []

        await club.restart()
        await auction(club, first, lot)
        moves = [(entry.cause, *entry.actions) for entry in (await club.log())[1:]]
        assert moves == [
            ("order", Bid(2)),
            ("order", Pass()),
            ("order", Bid(3)),
            ("order", Sell()),
        ]


@both_editions
async def test_passing_on_all_the_lots_is_one_click_and_ends_with_them(hosted, game):
    async with hosted() as club:
        await club.start(game)
        (_, _, third), _ = await round_the_table(club)
        assert "Noted" in club.said(await club.press(third, "Pass on all lots"))
        await club.play_until(lambda session: session.game.round == 2)
        own = [
            entry
            for entry in await club.log()
            if entry.seat == 2 and isinstance(entry.actions[0], Pass | Bid)
        ]
        assert own and {entry.cause for entry in own} <= {"order", "forced"}
        assert (await club.session()).table.seats[2].orders == ()


async def test_passing_on_all_the_lots_leaves_a_bid_that_was_ordered_and_says_so(hosted):
    async with hosted() as club:
        await club.start()
        (_, _, third), lot = await round_the_table(club)
        await order(club, third, "raiseto", lot, 3)
        said = club.said(await club.press(third, "Pass on all lots"))
        session = await club.session()
        assert session.orders(2) == (RaiseTo(lot, 3), *map(PassOn, session.game.state.offer[1:]))
        assert "already ordered a bid" in said and "Bid up to 3 (" in said


async def test_passing_on_all_the_lots_on_your_own_turn_asks_about_your_bids_first(hosted):
    async with hosted() as club:
        await club.start()
        (first, second, _), lot = await round_the_table(club)
        await order(club, second, "raiseto", (await club.session()).game.state.offer[1], 3)
        await auction(club, first, lot)
        page = club.reply(await club.press(second, "Pass on all lots"))
        assert "Bid up to 3" in text(page) and await club.awaited() is second

        await club.press(second, "Cancel them, and pass on all", page)
        assert (await club.log())[-1].actions == (Pass(),)
        assert {type(it) for it in (await club.session()).orders(1)} == {PassOn}


async def test_the_table_says_when_anothers_order_has_closed_undo(hosted):
    async with hosted() as club:
        await club.start(humans=4)
        (first, second, third, _), lot = await round_the_table(club)
        await order(club, second, "raiseto", lot, 3)
        await auction(club, first, lot)
        assert f"{second.name} answered in advance, so Undo is closed" in text(club.table())
        assert "Undo" not in labels(club.table())

        await club.press(third, "Bid 2")
        assert "Undo is closed" not in text(club.table()) and "Undo" in labels(club.table())


async def test_an_order_that_is_played_at_once_needs_no_private_answer(hosted):
    async with hosted() as club:
        await club.start()
        await club.step()
        bidder = await club.awaited()
        assert not (await club.press(bidder, "Pass on all lots")).followups
        assert f"{bidder.name} passes" in club.said(await club.slash(club.eve, "game log"))


async def test_an_order_can_be_cancelled(hosted):
    async with hosted() as club:
        await club.start()
        (first, second, _), lot = await round_the_table(club)
        await club.press(second, "No order", await order(club, second, "raiseto", lot, 2))
        await auction(club, first, lot)
        assert await club.awaited() is second


@both_editions
async def test_when_an_order_cannot_be_carried_out_the_player_is_asked_and_told_why(hosted, game):
    async with hosted() as club:
        await club.start(game)
        (first, second, third), lot = await round_the_table(club)
        await order(club, third, "bidexactly", lot, 1)
        await auction(club, first, lot)
        await club.press(second, "Bid 2")
        assert await club.awaited() is third
        assert "⚠️" not in text(club.table()) and "already gone" not in text(club.table())
        assert "already gone" not in club.said(await club.press(first, "My seat"))
        told = club.said(await club.press(third, "Help"))
        assert "Your order was not carried out" in told and "The bidding has already gone that high" in told
        assert "not carried out" not in club.said(await club.press(third, "Help"))
        assert "The bidding has already gone that high" in club.said(await club.press(third, "My seat"))


async def test_an_order_never_takes_the_subsidy(hosted):
    async with hosted() as club:
        await club.start("industry")
        (first, second, third), lot = await round_the_table(club)
        panel = club.reply(await club.press(third, "Advance orders"))
        form = find(panel, f"[ask,[price,{lot}]")
        await third.submit_modal(await club.use(third, form, panel), {"number": "20"})
        await auction(club, first, lot)
        await club.press(second, f"Bid {(await club.session()).game.state.cash[1]}")
        assert await club.awaited() is third
        assert "was not carried out" in club.said(await club.press(third, "My seat"))
        assert not any((await club.session()).game.state.subsidised)


@pytest.mark.parametrize(
    ("game", "skips_optional", "asked"),
    [("industria", False, False), ("industry", False, True), ("industry", True, False)],
)
async def test_a_player_who_cannot_outbid_is_skipped_unless_the_subsidy_would_do(
    hosted, game, skips_optional, asked
):
    async with hosted() as club:
        await club.start(game)
        (first, second, third), lot = await round_the_table(club)
        if skips_optional:
            await club.press(third, "Don’t wait for me", club.reply(await club.press(third, "My seat")))
        await auction(club, first, lot)
        await club.press(second, f"Bid {(await club.session()).game.state.cash[1]}")
        assert (await club.awaited() is third) == asked
        assert "passes" not in club.said(await club.slash(club.eve, "game log"))  # It was no choice.
