"""What the table tells of earlier moves, and what its form in text holds."""

from itertools import islice

import pytest

from engine.auction.actions import Auction, Bid, Keep, Pass, Subsidy
from engine.auction.events import BuiltNothing
from engine.table.undo import undo
from engine.table.view import table_view
from render.auction.relations import partners, sold_by_bank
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
    assert f"{names[0]} took the subsidy\n-# {names[0]} kept " in text(shown(session))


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
