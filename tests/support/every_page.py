"""Every panel that a seat can reach by clicking, built as the bot builds it and held to Discord's limits."""

import re
from collections import deque
from functools import cache
from random import Random

import msgspec

from cogs.components import Address, form_of, view_of
from data.cards.builtin import builtin_cards
from engine.games import GAMES
from engine.players.protocol import Effort, PlayerContext
from engine.players.roster import PLANNERS, PLAYERS
from engine.protocol import Refused
from engine.table.decoding import decode_table
from engine.table.model import Seat, Table
from engine.table.session import TableSession
from engine.table.view import public_log, table_view
from render.games import PRESENTERS
from render.ids import pack, unpack
from render.panel import Ask, Buttons, Instruct, Menu, Open, Picture, Play
from render.pictures.painters import PAINTERS
from render.table import pages
from render.table.contexts import context_of
from render.table.live import live_message, text_table
from render.table.scores import scores_page
from render.table_intents import (
    ShowBoard,
    ShowBoardText,
    ShowHelp,
    ShowHint,
    ShowLog,
    ShowPlan,
    ShowScores,
    ShowSeat,
    ShowTextTable,
)
from tests.support.reading import check_limits

WIDEST = Address(2**63 - 1, 999_999)
PICTURE = Picture(b"", "The board")


def _advice(session, seat):
    context = PlayerContext(Random(0), Effort(0))
    return PLAYERS[session.table.game]["normal"](session.game.view(seat), context)


def copy_of(session):
    copy = TableSession(decode_table(msgspec.json.encode(session.table)), session.cards, session.now)
    copy.entries = list(session.entries)
    return copy


def sensible_game(name, players, seed):
    """Normal computers play for users, whose ids are their seats. Yields the table at each question."""
    seats = [Seat(user, f"{'Wilhelmina-Bartholomew':x<31}{user}") for user in range(players)]
    table = Table(1, name, 1, 1, 0, seats, {}, "", "en", 0, status="playing")
    session = TableSession(table, builtin_cards(name), now=0)
    session.game = GAMES[name].deal(session.cards, players, GAMES[name].options, Random(seed))
    session.advance()
    while (awaited := session.game.awaited) is not None:
        yield session
        seat = next(iter(session.game.consulted), awaited)
        session.play(seat, table.prompt, _advice(session, seat).actions)


def _intents(panel):
    for block in panel:
        if isinstance(block, Buttons | Menu):
            yield [c.intent for c in (block.buttons if isinstance(block, Buttons) else block.options)]


def _shown(session, seat, say, intent):
    """The table and the panel after a click, or None if it leads to no page or is refused."""
    presenter = PRESENTERS[session.table.game]
    if isinstance(intent, Play | Instruct):
        if not intent.then:
            return None
        session = copy_of(session)
        try:
            if isinstance(intent, Play):
                session.play(seat, session.table.prompt, intent.actions)
            else:
                session.instruct(seat, intent.orders, intent.cancel)
        except Refused:
            return None
        if session.table.status != "playing":
            return None
        intent = Open(intent.then)
    table = table_view(session, seat)
    context = context_of(table, say)
    match intent:
        case ShowSeat() | Open(("mine",)):
            return session, pages.seat_page(table, context)
        case Open(page):
            return session, presenter.page(context, page)
        case Ask():
            check_limits(form_of(intent, WIDEST, say).to_dict())
            return _shown(session, seat, say, presenter.answer(context, intent, intent.highest))
        case ShowHelp():
            return session, pages.help_page(table, context)
        case ShowHint() if seat in (session.game.awaited, *session.game.consulted):
            return session, pages.hint_page(table, context, _advice(session, seat))
        case ShowPlan():
            return session, presenter.plan(context, PLANNERS[table.game](context.view))
        case ShowScores():
            return session, scores_page(table, context)
        case ShowBoard(page):
            titles = PAINTERS[table.game].board_titles(context)
            return session, pages.picture_page(table, context, PICTURE, titles, page)
        case ShowBoardText(page):
            return session, pages.board_page(table, context, page)
        case ShowLog(page):
            return session, pages.log_page(table, context, public_log(session, session.entries[-40:]), page)
        case ShowTextTable():
            return session, text_table(table, context)
    return None


@cache
def kind_of(intent):
    """What a control does, without its numbers: the pages of drafts and amounts are countless."""
    return "".join(dict.fromkeys(re.findall("[a-z]+", pack(intent))))


def every_panel(session, seat, say):
    """From the table on, follow one control of every kind. Yields each panel, table and new intents."""
    public = table_view(session)
    unread = deque([(session, live_message(public, context_of(public, say), PICTURE))])
    followed = set()
    while unread:
        at, panel = unread.popleft()
        new = []
        for intents in _intents(panel):
            for intent in reversed(intents):  # The largest amounts come last.
                if kind_of(intent) not in followed:
                    followed.add(kind_of(intent))
                    new.append(intent)
                    if shown := _shown(at, seat, say, unpack(pack(intent), session.rules)):
                        unread.append(shown)
        yield panel, at, new


def check_every_page(session, seat, say):
    """Returns the kinds of control followed."""
    followed = set()
    for panel, _, intents in every_panel(session, seat, say):
        check_limits({"components": view_of(panel, WIDEST)[0].to_components()})
        followed.update(map(kind_of, intents))
    return followed
