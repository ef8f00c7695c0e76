"""The table fits a phone, and its news tells what the awaited player has missed."""

import re
from dataclasses import replace
from functools import cache
from statistics import quantiles

import pytest

from engine.auction.actions import Build
from engine.auction.events import BuiltNothing, Kept, Passed, Sold, Unsold
from engine.games import GAMES
from engine.rusty.events import Filled, TurnBegan
from engine.table.model import CLICKED
from engine.table.view import public_log, table_view
from render.context import SEAT_MARKS
from render.height import BUTTON_SHOWN, height, packed_rows
from render.panel import Ask, Button, Buttons, Menu, Open, Option, Picture, Play
from render.table.closed import final_message
from render.table.contexts import context_of
from render.table.history import brief, history
from render.table.pages import log_page
from render.table_intents import ShowLog
from render.wording import LANGUAGES, Wording
from tests.render.auction.scenes import controls, intent, text
from tests.support.heights import TALLEST, USUAL_HEIGHTS, decisions, shown


def buttons(*labels):
    return [Button(label, Open(())) for label in labels]


@pytest.mark.parametrize(
    ("panel", "points"),
    [
        (["A line"], 20),
        (["### A heading", "-# Small print"], 24 + 16),
        (["word " * 9], 40),
        (["**" + "word " * 7 + "word**"], 20),
        (["A line", Menu("", ())], 20 + 8 + 40),
        ([Buttons(tuple(buttons("Pass", "Bid 1", "Bid 2", "Bid 3")))], 32),
        ([Buttons(tuple(buttons("Pass", "Bid 1", "Bid 2", "Bid 3", "Bid 4")))], 72),
        ([Picture(b"", "")], 197),
    ],
)
def test_a_panels_height_follows_its_wrapped_text_and_buttons(panel, points):
    assert round(height(panel)) == points


def test_packed_buttons_leave_no_row_half_empty():
    eight = buttons(*["Bid 1"] * 8)
    assert height(packed_rows(eight)) == 72
    assert [button for row in packed_rows(eight) for button in row.buttons] == eight


@cache
def played(game, plans):
    """Each decision as the awaited seat, the log so far and the table in each language; and the end."""
    moments = []
    for session in decisions(game, seed=0, planners=4 * plans):
        if session.table.status == "playing":
            tables = {language: shown(session, language) for language in LANGUAGES}
            moments.append((session.game.awaited, session.entries[:], tables))
    return moments, session


def ending(game):
    _, session = played(game, False)
    table = table_view(session)
    return table, context_of(table, Wording()), public_log(session, session.entries)


@pytest.mark.parametrize(
    ("game", "plans"), [*((game, False) for game in GAMES), ("industria", True), ("industry", True)]
)
@pytest.mark.parametrize("language", LANGUAGES)
def test_nine_decisions_in_ten_fit_the_usual_height_and_all_the_tallest(game, plans, language):
    heights = [height(tables[language]) for _, _, tables in played(game, plans)[0]]
    assert quantiles(heights, n=10)[-1] <= USUAL_HEIGHTS[game]
    assert max(heights) <= TALLEST[game]


@pytest.mark.parametrize("game", ["industria", "industry"])
@pytest.mark.parametrize("plans", [False, True])
def test_nothing_on_an_auction_table_is_cut(game, plans):
    for _, _, tables in played(game, plans)[0]:
        for table in tables.values():
            assert "…" not in text(table)
            for control in controls(table):
                # An ellipsis that ends a label says that the control leads to a page or a form.
                leads_on = isinstance(control.intent, Open | Ask)
                assert "…" not in (control.label[:-1] if leads_on else control.label)
                assert isinstance(control, Option) or len(control.label) <= BUTTON_SHOWN
                assert "…" not in getattr(control, "description", "").removesuffix("…" * leads_on)


@pytest.mark.parametrize("game", ["industria", "industry"])
def test_hints_share_one_line_and_news_that_is_left_out_is_one_tap_away(game):
    left_out = 0
    for seat, log, tables in played(game, True)[0]:
        shown_text = text(tables["en"])
        assert shown_text.count("💡") <= 1
        moved = max(
            (entry.number for entry in log if entry.seat == seat and entry.cause in CLICKED), default=0
        )
        lots = [e for entry in log if entry.number > moved for e in entry.events if isinstance(e, Sold)]
        if shown_text.count(" bought ") < len(lots):
            assert intent(tables["en"], "Earlier moves") == ShowLog(0)
            left_out += 1
    assert left_out


@pytest.mark.parametrize("game", GAMES)
def test_a_phone_cuts_off_no_menus_name_and_no_build(game):
    blocks = [
        block for _, _, tables in played(game, False)[0] for table in tables.values() for block in table
    ]
    assert max(len(block.placeholder) for block in blocks if isinstance(block, Menu)) <= 30
    every = [button for block in blocks if isinstance(block, Buttons) for button in block.buttons]
    builds = [b for b in every if isinstance(b.intent, Play) and isinstance(b.intent.actions[-1], Build)]
    assert [build.label for build in builds if len(build.label) > BUTTON_SHOWN] == []


@pytest.mark.parametrize("game", ["industria", "industry"])
def test_the_news_has_a_line_for_each_lot_and_none_for_a_pass(game):
    _, context, log = ending(game)
    lines = [line.text for line in brief(game, context, log)]
    lots = [event for entry in log for event in entry.events if isinstance(event, Sold | Kept | Unsold)]
    told = [line for line in lines if re.search(" (bought|kept|got) ", line)]
    assert len(told) == len(lots) == 60
    for line, lot in zip(told, lots, strict=True):
        assert context.view.board[lot.card].name in line
        if isinstance(lot, Sold):
            assert line.startswith(f"-# {context.name(lot.buyer)} bought ") and line.endswith(
                f" for {lot.amount}"
            )
    assert not any("pass" in line or "nothing" in line for line in lines)


def test_the_log_tells_only_the_passes_that_were_chosen():
    _, context, log = ending("industria")
    told = "\n".join(history("industria", context, log))
    for kind, words in ((Passed, " passes."), (BuiltNothing, " builds nothing.")):
        causes = [entry.cause for entry in log for event in entry.events if isinstance(event, kind)]
        assert "forced" in causes
        assert told.count(words) == causes.count("click")


@pytest.mark.parametrize("game", GAMES)
def test_the_log_opens_on_a_full_page_that_ends_with_the_latest_move(game):
    table, context, log = ending(game)
    lines = text(log_page(table, context, log, 0)).splitlines()[1:-1]
    assert len(lines) >= 15
    assert lines == history(game, context, log)[-len(lines) :]


def test_a_rusty_turn_opens_with_a_line_for_each_rivals_turn_and_their_orders_first():
    moments, session = played("rusty", False)
    orders = 0
    for seat, log, tables in moments:
        events = [event for entry in log for event in entry.events]
        starts = [at for at, event in enumerate(events) if isinstance(event, TurnBegan)]
        if len(starts) >= 4 and starts[-1] == len(events) - 1:
            lines = text(tables["en"]).splitlines()
            for rival in {0, 1, 2, 3} - {seat}:
                (line,) = [
                    line
                    for line in lines
                    if line.startswith(f"-# {SEAT_MARKS[rival]}") and "offer" not in line
                ]
                filled = [e.order for e in events[starts[-4] :] if isinstance(e, Filled) and e.seat == rival]
                assert all(session.cards.order[order].name in line.split(" · ")[0] for order in filled)
                orders += len(filled)
    assert orders


def test_the_final_message_says_which_tie_break_settled_each_tie():
    table, context, _ = ending("industria")
    state = context.view.state
    state.built[:], state.hand[:], state.points[:], state.cash[:] = (
        [()] * 4,
        [()] * 4,
        [9, 9, 5, 5],
        [1, 2, 0, 0],
    )
    message = text(
        final_message(replace(table, recent=(), final_scores=context.view.scores()), context, None, {})
    )
    assert f"{context.name(1)} is ahead of {context.name(0)} with more money (2 to 1)." in message
    assert message.count("Tie-break") == 1
