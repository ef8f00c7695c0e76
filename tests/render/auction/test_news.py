"""What the table tells of earlier moves, and what its form in text holds."""

import re
from functools import cache
from itertools import islice

import pytest

from engine.auction.actions import Auction, Bid, Keep, Pass, Subsidy
from engine.auction.events import BidMade, Built, BuiltNothing, Granted, Kept, Sold, Unsold
from engine.table.undo import undo
from engine.table.view import table_view
from render.auction.relations import partners, sold_by_bank
from render.auction.words import Words
from render.panel import Buttons
from render.table.contexts import context_of
from render.table.live import text_table
from render.wording import LANGUAGES, Wording
from tests.render.auction.scenes import (
    EDITIONS,
    PRESENTER,
    QUARRY,
    SAWMILL,
    context,
    fixture_game,
    text,
)
from tests.support.heights import decisions, shown


def opening(edition, humans=4):
    session = next(decisions(edition, seed=0, humans=humans))
    return session, [seat.name for seat in session.table.seats]


def play(session, *actions):
    session.play(session.table.seats[session.game.awaited].user, session.table.prompt, actions)


def test_a_subsidy_is_told_before_the_keep_that_it_paid_for():
    session, names = opening("industry")
    session.game.state.cash[0] = 1
    for action in (Auction(session.game.state.offer[0]), Bid(3), Pass(), Pass()):
        play(session, action)
    play(session, Subsidy(), Keep())
    assert f"{names[0]} took the subsidy: +3 Talers, −5 points\n-# {names[0]} kept " in text(shown(session))


def test_a_player_who_cannot_outbid_is_told_why_they_were_skipped():
    session, names = opening("industria")
    session.game.state.cash[2] = 1
    play(session, Auction(session.game.state.offer[0]))
    play(session, Bid(1))
    assert f"{names[2]} couldn’t afford to bid on " in text(shown(session))


@pytest.mark.parametrize(
    ("hand", "why"),
    [
        ((), "Ada had nothing to build"),
        ((QUARRY,), "Ada couldn’t build: too few Talers"),
        ((QUARRY, SAWMILL), "Ada couldn’t build: too few Talers, no Stone"),
    ],
)
def test_a_player_who_cannot_build_is_told_why(hand, why):
    game = fixture_game("industria", "build", cash=2, hand=hand)
    assert PRESENTER.why_skipped(context(game), [BuiltNothing(0)], 0) == why


@cache
def lone_game(edition):
    """At each decision of a lone player, the events since their last move, and the table's lines."""
    moments = []
    for session in decisions(edition, seed=1, humans=1):
        if session.table.status == "playing":
            (seat,) = session.table.humans
            entries = [entry for entry in session.entries if entry.number >= session.table.seats[seat].acted]
            events = [event for entry in entries for event in entry.events]
            moments.append((events, text(shown(session)).splitlines()))
    return moments, seat, Words.of(context_of(table_view(session), Wording()))


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_lone_player_is_told_of_each_lot_that_they_got_or_bid_on_and_of_each_extra_taler(edition):
    moments, seat, words = lone_game(edition)
    name, checked = words.name(seat), set()
    for events, lines in moments:
        has_bid, sold = False, 0
        for event in events:
            has_bid |= isinstance(event, BidMade) and event.seat == seat
            if isinstance(event, Sold | Kept | Unsold):
                if has_bid or event.seat == seat:
                    lot = rf"-# \w+ (bought|kept|got) {re.escape(words.card(event.card))}(?! #)"
                    assert any(re.match(lot, line) for line in lines)
                    checked.add(type(event))
                has_bid = False
            elif isinstance(event, Granted):
                assert any(re.search(r"each, \+1 (for the new era|as .+ came up)", line) for line in lines)
                checked.add(Granted)
            elif isinstance(event, Built):
                sold += sum((source.kind, source.which) == ("rival", seat) for source in event.sources)
        assert re.findall(rf"paid {name} (\d+) for", "\n".join(lines)) == [str(sold)] * bool(sold)
        checked |= {Built} if sold else set()
    assert checked == {Sold, Kept, Unsold, Granted, Built}


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_lone_player_is_told_nothing_twice(edition):
    moments, _, _ = lone_game(edition)
    award_or_build = r"^-# \w+ (built|bought|kept|got) (.+?)(?: \(| for | from |, with|$)"
    told = [
        (verb, card)
        for _, lines in moments
        for line in lines
        for verb, cards in re.findall(award_or_build, line)
        for card in re.split(", | and ", cards)
        if not card.endswith((" card", " joker"))  # One-use cards of different eras share their names.
    ]
    assert len(told) == len(set(told)) > 30


def test_a_rival_is_told_their_share_of_a_kept_lots_price():
    session, names = opening("industry")
    for action in (Auction(session.game.state.offer[0]), Bid(4), Pass(), Pass()):
        play(session, action)
    before = session.game.state.cash[1]
    play(session, Keep())
    assert f" for 3 ({session.game.state.cash[1] - before} to {names[1]})" in text(shown(session))


def test_an_undo_is_news_only_until_its_player_moves_again():
    session, _ = opening("industria")
    lot = Auction(session.game.state.offer[0])
    play(session, lot)
    undo(session, session.table.seats[0].user, session.table.prompt, False, session.deal, session.entries)
    assert "took a move back" in text(shown(session))
    play(session, lot)
    assert "took a move back" not in text(shown(session))


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_table_in_text_holds_links_built_cards_and_discounts_and_warns_first(edition, language):
    say, warned, discounts = Wording(language, edition), 0, 0
    for session in islice(decisions(edition, seed=0), 0, None, 9):
        if (seat := session.game.awaited) is None:
            continue
        table = table_view(session, seat)
        panel, view = text_table(table, context_of(table, Wording(language))), table.position
        told, state = text(panel), view.state
        links = [it.card for lot in state.offer for it in partners(view, lot) if it.linked]
        built = [card for cards in state.built for card in cards]
        assert all(say.card(view.board[card].name) in told for card in (*links, *state.offer, *built))
        assert all(say(f"resource-{name}") in told for name in sold_by_bank(view))
        for discount in filter(None, state.discount):
            assert say("auction-face-discount", amount=discount) in told
            discounts += 1
        if "⌛" in told:
            first_control = next(at for at, block in enumerate(panel) if isinstance(block, Buttons))
            assert "⌛" in text(panel[:first_control])
            warned += 1
    assert warned and discounts
