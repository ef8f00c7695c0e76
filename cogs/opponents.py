"""Making the computer seats' moves. They pass the referee like anyone else's."""

import logging
import sqlite3
from collections.abc import Sequence
from time import perf_counter

from cogs.alarm import RETRY, Alarm, now
from cogs.jobs import Jobs, Wish
from cogs.publisher import Publisher
from cogs.referee import Referee
from cogs.thinking import SECONDS_A_TURN, Thinking
from data.tables import Tables, Unreadable
from engine.protocol import Action, Refused
from engine.table.session import TableSession

log = logging.getLogger(__name__)

PROGRESS_EVERY = 2.0


class Opponents:
    def __init__(
        self, tables: Tables, referee: Referee, thinking: Thinking, publisher: Publisher, alarm: Alarm
    ) -> None:
        self._tables = tables
        self._referee = referee
        self._thinking = thinking
        self._publisher = publisher
        self._alarm = alarm
        self.jobs = Jobs("computer moves of game", self._play)

    async def _play(self, table_id: int, wish: Wish) -> None:
        """A quick run of moves is shown once, at its end. A long one shows its progress."""
        shown, turn, thought = perf_counter(), None, 0.0
        try:
            session, _ = await self._tables.load(table_id, now())
            while (seat := session.computer_to_move) is not None:
                began = perf_counter()
                if began - shown > PROGRESS_EVERY:
                    self._publisher.jobs.request(table_id, wish)
                    shown, wish = began, Wish(wish.click)
                if turn != session.game.awaited:
                    turn, thought = session.game.awaited, 0.0
                actions = await self._think(session, seat, SECONDS_A_TURN - thought)
                thought += perf_counter() - began
                session = await self._move(session, seat, actions)
        except (Refused, Unreadable):
            pass  # The table is gone or damaged, and the publisher deals with both.
        except sqlite3.Error as error:
            log.warning("Game %d: a computer's move could not be stored: %s", table_id, error)
            self._alarm.ring_by(now() + RETRY)
        except Exception:
            log.exception("Game %d: a computer could not move", table_id)
        self._publisher.jobs.request(table_id, wish)

    async def _think(self, session: TableSession, seat: int, seconds: float) -> Sequence[Action]:
        """A move that the rules accept, whatever goes wrong with the player."""
        table, game = session.table, session.game
        level = table.seats[seat].computer
        assert level is not None
        try:
            choice = await self._thinking.choose(
                table.game, level, game.view(seat), table.undisturbed, seconds
            )
            trial = game.copy()
            for action in choice.actions:
                trial.apply(seat, action)
        except Exception:
            log.exception("Game %d: the %s computer found no legal move", table.id, level)
            return (game.cautious() if seat == game.awaited else game.legal_actions(seat)[0],)
        return choice.actions

    async def _move(self, seen: TableSession, seat: int, actions: Sequence[Action]) -> TableSession:
        """The move is dropped if the game has changed while the computer thought."""
        async with self._referee.session(seen.table.id) as session:
            if session.table.logged == seen.table.logged and session.computer_to_move == seat:
                session.play_for_computer(seat, actions)
        return session
