"""Choosing the computer seats' moves, one after another."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from time import perf_counter

from cogs.computers.search_pool import SECONDS_A_TURN, SearchPool
from data.stores.tables import TableStore
from engine.players.protocol import History
from engine.protocol import Action, Refused
from engine.table.daily import computer_choice
from engine.table.replay import public_history
from engine.table.session import TableSession

log = logging.getLogger(__name__)

PROGRESS_EVERY = 2.0

# Given the table that the computer saw, its seat and its move, this stores the move and returns the table.
Commit = Callable[[TableSession, int, Sequence[Action]], Awaitable[TableSession]]


class ComputerTurns:
    def __init__(self, search: SearchPool, store: TableStore) -> None:
        self._search, self._store = search, store

    async def play(self, session: TableSession, commit: Commit, show_progress: Callable[[], None]) -> None:
        """Move until no computer is to move. The table is shown meanwhile only if that takes long."""
        shown, turn, thought = perf_counter(), None, 0.0
        if session.table.challenge and self._search.is_busy:
            show_progress()  # Its computers wait behind all others, which may take a while.
        while (seat := session.computer_to_move) is not None:
            began = perf_counter()
            if began - shown > PROGRESS_EVERY:
                show_progress()
                shown = began
            if turn != session.game.awaited:
                turn, thought = session.game.awaited, 0.0
            if session.table.challenge:
                actions = await self._choose_for_challenge(session, seat)
            else:
                actions = await self._choose(session, seat, SECONDS_A_TURN - thought)
            thought += perf_counter() - began
            session = await commit(session, seat, actions)

    async def _choose_for_challenge(self, session: TableSession, seat: int) -> Sequence[Action]:
        """The one move that every try gets here. If the search fails, the next click asks again."""
        table, view = session.table, session.game.view(seat)
        assert table.challenge is not None
        choose = partial(computer_choice, table.game, table.challenge, view, table.undisturbed)
        return (await self._search.run_behind(choose)).actions

    async def _choose(self, session: TableSession, seat: int, seconds: float) -> Sequence[Action]:
        """A move that the rules accept, whatever goes wrong with the player."""
        table, game = session.table, session.game
        level = table.seats[seat].computer
        assert level is not None
        history = await self._history(session) if level == "expert" else None
        try:
            choice = await self._search.choose(
                table.game, level, game.view(seat), table.undisturbed, seconds, history
            )
            trial = game.copy()
            for action in choice.actions:
                trial.apply(seat, action)
        except Exception:
            log.exception("Game %d: the %s computer found no legal move", table.id, level)
            return (game.cautious() if seat == game.awaited else game.legal_actions(seat)[0],)
        return choice.actions

    async def _history(self, session: TableSession) -> History | None:
        """The game's public moves so far. A damaged log stops no game, so it gives None."""
        try:
            deal, entries = await self._store.history(session.table)
            return public_history(session.rules.from_json(session.cards, deal), entries)
        except (ValueError, Refused) as error:
            log.warning("Game %d: the expert cannot read the earlier moves: %s", session.table.id, error)
            return None
