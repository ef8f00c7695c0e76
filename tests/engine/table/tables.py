"""A table without Discord or a database. Each step loads it from its stored form, as the service does."""

from contextlib import contextmanager
from random import Random

import msgspec
import pytest

from data.cards.builtin import builtin_cards
from engine.games import GAMES
from engine.protocol import Refused
from engine.table import clock, lobby, timeouts
from engine.table.decoding import decode_entry, decode_table
from engine.table.model import Seat, Table
from engine.table.session import TableSession
from engine.table.undo import undo
from tests.support.shortcut import advise

NOON = 1_780_315_200.0  # On 1 June 2026, in UTC.
ADA, BO, CY, DI, EVE = range(101, 106)


class StoredTable:
    def __init__(self, game="industria", pace="none", now=NOON):
        table = Table(
            1, game, 1, 1, ADA, [Seat(ADA, "Ada")], dict(GAMES[game].options), "", "en", now, pace=pace
        )
        self.snapshot, self.now, self.preferences = msgspec.json.encode(table), now, {}
        self.deal, self.log, self.rng = b"", [], Random(0)

    def load(self):
        table = decode_table(self.snapshot)
        session = TableSession(table, builtin_cards(table.game), self.now)
        session.preferences = self.preferences
        return session

    @property
    def table(self):
        return self.load().table

    @property
    def game(self):
        return self.load().game

    @contextmanager
    def change(self):
        yield (session := self.load())
        session.table.saved = self.now
        self.snapshot, self.deal = msgspec.json.encode(session.table), session.deal or self.deal
        if (undone := session.undone_from) is not None:
            self.log = [entry for entry in self.log if entry.number < undone or entry.notice]
        self.log += [
            decode_entry(session.table.game, msgspec.json.encode(entry)) for entry in session.entries
        ]

    def do(self, request, *arguments):
        with self.change() as session:
            return request(session, *arguments)

    def user(self, seat):
        return self.table.seats[seat].user

    @property
    def awaited(self):
        return self.user(self.game.awaited)

    @property
    def others(self):
        return [self.user(seat) for seat in self.table.humans if seat != self.game.awaited]

    def play(self, user, *actions):
        self.do(TableSession.play, user, self.table.prompt, actions)

    def step(self):
        """A sensible move by whoever is to move."""
        with self.change() as session:
            seat, actions = advise(session, self.rng)
            if session.table.seats[seat].computer:
                session.play_for_computer(seat, actions)
            else:
                session.play(session.table.seats[seat].user, session.table.prompt, actions)

    def play_to(self, round_number=None):
        """With None, to the end. The moves are stored once."""
        with self.change() as session:
            while session.game.awaited is not None and session.game.round != round_number:
                seat, actions = advise(session, self.rng)
                session.move(seat, actions, "computer" if session.table.seats[seat].computer else "click")
                session.advance()

    def undo(self, user, further=False):
        return self.do(undo, user, self.table.prompt, further, self.deal, self.log)

    def wait(self, seconds):
        """Each timer runs at its time."""
        until = self.now + seconds
        while (due := clock.next_due(self.table)) is not None and due <= until:
            self.now = max(self.now, due)
            self.do(timeouts.pass_time)
        self.now = until

    @property
    def time_left(self):
        return self.table.wait.deadline - self.now


def started(game="industria", pace="none", humans=3, now=NOON, preferences=None):
    stored = StoredTable(game, pace, now)
    stored.preferences = preferences or {}
    for user in (BO, CY, DI)[: humans - 1]:
        stored.do(lobby.join, user, f"User {user}")
    stored.do(lobby.start, ADA, Random(3), True)
    return stored


@contextmanager
def refused(why):
    with pytest.raises(Refused) as raised:
        yield
    assert raised.value.reason.why == why
