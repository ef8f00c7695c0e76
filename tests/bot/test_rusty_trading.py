"""Trading in Rusty Industry, and its one secret, through the real bot."""

import json
from random import Random

import pytest

from engine.players.protocol import Choice
from engine.players.roster import PLAYERS
from engine.players.rusty.normal import normal
from engine.rusty.actions import End, Propose
from engine.rusty.goods import NOTHING, ONE, only
from engine.table import lobby
from engine.table.clock import DAY, HOLD
from tests.support.reading import controls, labels, pictures, text

WOOD = 0
SEED_WITH_A_COMPUTER_FIRST = 1


async def seated(club):
    """The members, in the order of play."""
    return [club.member(seat.user) for seat in (await club.session()).table.seats]


async def state(club):
    return (await club.session()).game.state


async def pick(club, member, page, ending):
    """Use the control of a private page whose label ends so, and return the page as it is then."""
    control = next(control for control in controls(page) if control.label.endswith(ending))
    return club.reply(await club.use(member, control, page))


async def offer_wood(club, member, price=3):
    """One wood, to the next player."""
    page = club.reply(await club.press(member, "Make an offer"))
    page = await pick(club, member, page, "1 wood")
    page = await pick(club, member, page, f"pays {price} gold")
    return club.reply(await club.press(member, "Send to", page))


async def test_listed_goods_are_bought_with_a_click_in_another_turn(hosted):
    async with hosted() as club:
        await club.start("rusty")
        first, second, _ = await seated(club)
        page = club.reply(await club.press(first, "List goods at"))
        page = await pick(club, first, page, "1 wood")
        form = await club.press(first, "Another price", page)
        page = club.reply(await first.submit_modal(form, {"number": "2"}))
        page = club.reply(await club.press(first, "List 1 wood at 2 gold", page))
        assert "Listed: **1 wood at 2 gold**" in text(page)
        assert "listed 1 wood" in text(club.table())

        await club.press(first, "End turn")
        await club.press(second, f"📦 Buy 1 wood from 🔴 {first.name}")
        now = await state(club)
        assert (now.gold[:2], now.economy[0], now.stock[1][WOOD]) == ([12, 3], 1, 2)


async def test_an_offer_is_countered_and_accepted_without_blocking_the_turn(hosted):
    async with hosted() as club:
        await club.start("rusty")
        first, second, third = await seated(club)
        await offer_wood(club, first)
        assert "**1 wood for 3 gold**" in text(club.table())
        await club.press(first, "🏭 Take the gold")
        assert "for another player" in club.said(
            await club.use(third, club.meaning("[play,[[accept"), club.table())
        )

        page = club.reply(await club.press(second, "Counter"))
        page = await pick(club, second, page, "You pay 2 gold")
        await club.press(second, "Send to", page)
        assert f"{first.name} **2 gold for 1 wood**" in text(club.table())

        await club.press(first, f"🔴 {first.name}: Accept")
        now = await state(club)
        assert (now.gold[:2], now.economy[:2], now.stock[1][WOOD], now.offers) == ([12, 3], [1, 0], 2, ())
        assert await club.awaited() is first


@pytest.mark.parametrize(
    ("who", "label", "told"),
    [(1, "Decline", "declines"), (0, "Withdraw", "withdraws"), (0, "End turn", "lapses")],
)
async def test_a_closed_offer_is_told_and_cannot_be_accepted_from_an_old_page(hosted, who, label, told):
    async with hosted() as club:
        await club.start("rusty")
        members = await seated(club)
        await offer_wood(club, members[0])
        page = club.reply(await club.press(members[1], "My seat"))
        page = club.reply(await club.press(members[1], "My open offers", page))

        await club.press(members[who], label)
        assert told in text(club.table()) and "Decline" not in labels(club.table())
        assert "no longer open" in club.said(await club.press(members[1], "Accept", page))
        assert (await state(club)).stock[1][WOOD] == 1


async def test_a_computer_counters_before_the_page_is_shown_again_and_one_click_accepts(hosted, monkeypatch):
    def rich(view, context):
        """It keeps its gold and goods, and answers offers as normal does."""
        return normal(view, context) if view.seat in view.consulted else Choice((End(),))

    monkeypatch.setitem(PLAYERS["rusty"], "normal", rich)
    async with hosted() as club:
        await club.start("rusty", humans=1, computers=2)
        while not await club.awaited():
            await club.step()
        async with club.services.tables.change(1, None) as session:
            for seat in {0, 1, 2} - {session.game.awaited}:
                session.game.state.stock[seat] = NOTHING  # A second wood is not worth a coin to it.
            session.advance()
        page = await offer_wood(club, club.ada, 5)
        assert "Too dear for me" in text(page) and "Too dear for me" in text(club.table())
        await club.press(club.ada, "Accept", page)
        now = await state(club)
        assert (now.offers, now.economy[now.turn], now.stock[now.turn][WOOD]) == ((), 1, 0)


def generous(view, context):
    """A computer that gives away a wood each turn, to the next seat if that seat will hear of it."""
    seat = view.seat
    if seat in view.consulted:
        return normal(view, context)
    to = (seat + 1) % view.players
    if view.state.approaches or to in context.undisturbed or not view.state.stock[seat][WOOD]:
        return Choice((End(),))
    return Choice((Propose(view.next_offer(seat), to, ONE[WOOD], NOTHING, 0),))


async def until_the_computer_offers(club, monkeypatch):
    """Returns the member who has the offer."""
    monkeypatch.setitem(PLAYERS["rusty"], "normal", generous)
    await club.start("rusty", humans=2, computers=1)
    while member := await club.awaited():
        await club.press(member, "End turn")
    (offer,) = (await state(club)).offers
    assert "The computer is waiting" in text(club.table())
    return club.member((await club.session()).table.seats[offer.to].user)


async def test_a_computers_offer_holds_its_turn_until_it_is_accepted(hosted, monkeypatch):
    async with hosted() as club:
        member = await until_the_computer_offers(club, monkeypatch)
        await club.env.advance_time(HOLD - 10)
        assert await club.awaited() is None
        await club.use(member, club.meaning("[play,[[accept"), club.table())
        assert await club.awaited() is member
        assert sorted(stock[WOOD] for stock in (await state(club)).stock) == [0, 1, 2]


async def test_a_computers_offer_lapses_when_its_time_is_up(hosted, monkeypatch):
    async with hosted() as club:
        member = await until_the_computer_offers(club, monkeypatch)
        await club.env.advance_time(HOLD + 1)
        assert await club.awaited() is member
        assert "lapses" in text(club.table())


async def test_computers_offers_can_be_switched_off_and_on_again(hosted, monkeypatch):
    async with hosted() as club:
        member = await until_the_computer_offers(club, monkeypatch)
        page = club.reply(await club.press(member, "No more offers from computers"))
        assert "Computers make you no offers" in text(page)
        for _ in range(2):
            await club.press(await club.awaited(), "End turn")
        assert await club.awaited() is member and sum((await state(club)).offers_made) == 1

        await club.press(member, "Let computers make me offers", page)
        for _ in range(2):
            await club.press(await club.awaited(), "End turn")
        assert "The computer is waiting" in text(club.table())


async def test_a_lone_player_gets_no_offer_before_moving_and_is_never_hurried_by_one(hosted, monkeypatch):
    monkeypatch.setitem(PLAYERS["rusty"], "normal", generous)
    async with hosted() as club:
        await club.slash(club.ada, "game start", game="rusty")
        async with club.services.tables.change(1) as session:
            lobby.start(session, club.ada.id, Random(SEED_WITH_A_COMPUTER_FIRST), fill=True)
        await club.services.tables.wait_for_computers(1)
        await club.slash(club.ada, "game board")
        seat = (await club.session()).table.seat_of(club.ada.id)
        assert seat > 0 and await club.awaited() is club.ada
        assert (await state(club)).offers_made[seat - 1] == 0

        await club.press(club.ada, "End turn")
        await club.env.advance_time(2 * DAY)
        assert "you have an offer" in text(club.table()) and "⏳" not in text(club.table())
        assert "🔔" in club.said(await club.slash(club.ada, "game list"))
        await club.slash(club.ada, "game pause")
        await club.press(club.ada, "Resume")
        await club.use(club.ada, club.meaning("[play,[[accept"), club.table())
        assert await club.awaited() is club.ada and (await state(club)).stock[seat][WOOD] == 2


async def test_board_opens_on_the_buildings_for_sale_and_turns_its_pages_in_place(hosted):
    async with hosted() as club:
        await club.start("rusty")
        page = club.reply(await club.press(club.eve, "Board"))
        assert labels(page) == ["For sale", "Goods", "Buildings", "Whole board", "Board as text"]
        assert pictures(page)[0]["description"].startswith("For sale")
        for name, alt in (("Goods", "Goods"), ("Buildings", "Buildings"), ("Whole board", "Rusty Industry")):
            assert not (await club.press(club.eve, name, page)).followups
            assert pictures(page)[0]["description"].startswith(alt)


async def exported_events(club, member):
    (file,) = club.reply(await club.slash(member, "game export")).attachments
    record = json.loads(await club.env.bot.http.get_from_cdn(file.url))
    return [event[0] for entry in record["log"] for event in entry.get("events", ())]


async def test_a_fill_is_seen_as_it_happens_and_then_only_by_its_maker_until_the_end(hosted):
    async with hosted() as club:
        await club.start("rusty")
        # Gold piles up until somebody can buy all that an order needs.
        while not any(label.startswith("All orders") for label in labels(club.table())):
            await club.press(await club.awaited(), "End turn")
        member, (rival, _) = await club.awaited(), await club.others()
        page = club.reply(await club.press(member, "All orders"))
        fill = next(control for control in controls(page) if "[fill," in control.meaning)
        order = fill.label.partition("Fill ")[2].partition(":")[0]
        await club.use(member, fill, page)
        assert f"filled **{order} (" in text(club.table())
        assert order in club.said(await club.press(member, "My seat"))
        assert "filled no order" in club.said(await club.press(rival, "My seat"))

        for viewer in (rival, club.eve):
            scores = club.said(await club.slash(viewer, "game scores"))
            assert "Orders 1" not in scores and "secret until the end" in scores
            log = club.said(await club.slash(viewer, "game log"))
            assert "Royal Warehouse" in log and order not in log and "fills" not in log
            events = await exported_events(club, viewer)
            assert "bought" in events and "filled" not in events

        while "Final scores" not in text(club.table()):
            await club.press(await club.awaited(), "End turn")
        assert "Orders 1" in pictures(club.table())[0]["description"]
        assert "filled" in await exported_events(club, rival)


async def test_an_onlooker_may_open_the_prices_and_no_other_page(hosted):
    async with hosted() as club:
        await club.start("rusty")
        assert "Upgrades to II" in club.said(await club.press(club.eve, "See all prices"))
        assert "no seat" in club.said(await club.press(club.eve, "Make an offer"))


async def test_a_draft_outlives_a_move_that_leaves_it_legal_and_is_made_once(hosted):
    async with hosted() as club:
        await club.start("rusty")
        member = await club.awaited()
        async with club.services.tables.change(1, None) as session:
            session.game.state.stock[0] = only(WOOD, 4)
            session.advance()
        page = await pick(club, member, club.reply(await club.press(member, "List goods at")), "2 wood")
        await club.press(member, "🏭 Take the gold")
        async with club.hooks.at_once():
            for _ in range(2):
                await club.press(member, "List 2 wood", page)
        assert (await state(club)).posted[0] == only(WOOD, 2)

        page = await pick(club, member, page, "2 wood")
        await club.press(member, "📦 Sell 1 wood")
        await club.press(member, "📦 List 1 wood")
        await club.press(member, "List 2 wood", page)
        assert "⚠️" in text(page) and (await state(club)).stock[0] == only(WOOD, 1)
