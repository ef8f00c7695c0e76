"""A computer's own try at each challenge, which a player's result is shown beside."""

import asyncio
import logging
from functools import partial
from typing import cast

from discord.ext import commands

from cogs.dispatch.request import Request
from cogs.services import Services
from data.cards.builtin import builtin_cards
from engine.table import daily
from engine.table.model import Challenge, Table

log = logging.getLogger(__name__)


class ComputerTries(commands.Cog):
    """It is begun when someone opens the challenge, and begun again if a try ends before it is stored."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._running: dict[tuple[int, str], asyncio.Task[None]] = {}
        self._waiting: dict[tuple[int, str], list[int]] = {}  # The finished tables that lack the result.
        self._closed = False
        services.closed_first.append(self)
        services.tables.state_listeners.append(self._table_changed)

    def _table_changed(self, table: Table) -> None:
        if table.challenge and table.status == "finished":
            self._waiting.setdefault((table.challenge.day, table.game), []).append(table.id)
            self.begin(table.game, table.challenge)

    def begin(self, game: str, challenge: Challenge) -> None:
        if (key := (challenge.day, game)) not in self._running and not self._closed:
            self._running[key] = asyncio.create_task(self._play(game, challenge))

    async def _play(self, name: str, challenge: Challenge) -> None:
        services, key, cards = self._services, (challenge.day, name), builtin_cards(name)
        try:
            if await services.challenges.computer_outcome(*key):
                return
            session = daily.new_try(name, cards, challenge, 1, "", "", 0)
            game = session.game
            while game.awaited is not None:
                step = partial(daily.after_computer_move, name, cards, challenge, game.to_json())
                game = session.rules.from_json(cards, await services.search.run_behind(step))
            outcome = daily.outcome(game.scores(), daily.own_seat(session.table))
            await services.challenges.set_computer_outcome(*key, outcome)
            services.tables.publish_later(self._waiting.get(key, ()))
        except Exception:
            log.warning(
                "The computer's try at %s failed. The next player starts it again", name, exc_info=True
            )
        finally:
            del self._running[key]
            self._waiting.pop(key, None)

    async def close(self) -> None:
        self._closed, tasks = True, list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def computer_tries_of(request: Request) -> ComputerTries:
    return cast(ComputerTries, cast(commands.Bot, request.services.client).get_cog("ComputerTries"))
