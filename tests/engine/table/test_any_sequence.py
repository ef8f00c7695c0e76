"""Whatever members do at a table, in whatever order."""

from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from engine.games import GAMES
from engine.protocol import Refused
from engine.table import clock, lobby, seats, stopping
from engine.table.preferences import Preferences
from engine.table.replay import replay
from engine.table.results import results
from engine.table.session import TableSession
from engine.table.view import table_view
from tests.engine.table.tables import ADA, BO, CY, EVE, started

users = st.sampled_from([ADA, BO, CY, EVE])


class Members(RuleBasedStateMachine):
    @initialize(
        game=st.sampled_from(list(GAMES)), pace=st.sampled_from(lobby.PACES), humans=st.integers(1, 3)
    )
    def deal(self, game, pace, humans):
        self.stored = started(game, pace, humans)
        self.prompt, self.reserves = 0, [clock.RESERVE] * 3

    def attempt(self, request, *arguments):
        with suppress(Refused):
            self.stored.do(request, *arguments)

    @precondition(lambda self: self.stored.table.status == "playing")
    @rule(moves=st.integers(1, 6), then_undo=st.booleans(), further=st.booleans())
    def move(self, moves, then_undo, further):
        stored = self.stored
        with suppress(Refused):
            for _ in range(moves):
                if stored.table.status == "playing" and stored.table.humans:
                    mover, wait = stored.awaited, stored.table.wait
                    stored.step()
                    if then_undo and wait and stored.table.status == "playing":
                        stored.wait(5)
                        stored.undo(mover, further)
                        if wait.deadline and stored.table.wait and stored.table.wait.seat == wait.seat:
                            assert stored.table.wait.deadline <= wait.deadline

    @rule(seconds=st.sampled_from([20, 430, clock.DAY + 1, 15 * clock.DAY]))
    def wait(self, seconds):
        self.stored.wait(seconds)

    @rule(
        user=users, act=st.sampled_from([seats.leave, seats.forget, stopping.pause, TableSession.note_hint])
    )
    def ask(self, user, act):
        self.attempt(act, user)

    @rule(user=users, seat=st.integers(0, 2))
    def change_seats(self, user, seat):
        self.attempt(seats.replace, user, seat)
        self.attempt(seats.take, user, "Sam", seat)

    @rule(user=users, agree=st.booleans(), moderator=st.booleans())
    def answer_and_resume(self, user, agree, moderator):
        self.attempt(stopping.resume, user, moderator)
        self.attempt(stopping.answer, user, "pause", agree)

    @rule()
    def moderate(self):
        self.attempt(stopping.pause_as_moderator)

    @rule(user=users, days=st.integers(0, 14))
    def go_away(self, user, days):
        with suppress(Refused), self.stored.change() as session:
            own = self.stored.preferences[user] = self.stored.preferences.get(user, Preferences()).away(
                days, session.now
            )
            clock.apply_preferences(session.table, user, own, session.now)

    @invariant()
    def the_log_leads_to_the_snapshot(self):
        session = self.stored.load()
        game = session.rules.from_json(session.cards, self.stored.deal)
        list(replay(game, self.stored.log))
        assert game.to_json() == bytes(session.table.state)

    @invariant()
    def a_running_table_waits_for_exactly_the_awaited_human(self):
        session = self.stored.load()
        table, seat = session.table, session.game.awaited
        waits = table.running and seat in table.humans
        assert (table.wait and table.wait.seat) == (seat if waits else None)
        if waits and table.pace != "none" and len(table.humans) > 1:
            assert session.now < table.wait.deadline <= session.now + 16 * clock.DAY
        assert table_view(session).prompt >= self.prompt
        self.prompt = table.prompt

    @invariant()
    def nobody_has_two_seats_or_two_results_and_no_reserve_grows(self):
        session = self.stored.load()
        table = session.table
        seated = [seat.user for seat in table.seats if seat.user]
        ranked = [result.user for result in results(table, session.game.scores(), session.game.round)]
        assert len(set(seated)) == len(seated) and len(set(ranked)) == len(ranked)
        assert all(seat.reserve <= most for seat, most in zip(table.seats, self.reserves, strict=True))
        self.reserves = [seat.reserve for seat in table.seats]


TestMembers = Members.TestCase
TestMembers.settings = settings(
    max_examples=40, stateful_step_count=30, deadline=None, derandomize=True, database=None
)
