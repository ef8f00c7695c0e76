"""Loading a user's review, with the game that it is about."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from cogs.interactions.request import Request
from cogs.publishing.renderer import Renderer
from cogs.tables.service import TableService
from data.reviews import Key, ReviewStore, Stored
from engine.games import ANALYSTS
from engine.protocol import Game, Refused
from engine.review.decisions import position_before, tenure
from engine.review.model import Moment, ReviewRefusal
from engine.table.model import Entry
from engine.table.session import TableSession
from engine.table.view import table_view
from render.review.lines import Reviewed, with_positions
from render.table.contexts import context_of


@dataclass(frozen=True)
class LoadedReview:
    key: Key
    session: TableSession
    deal: Game
    log: Sequence[Entry]
    stored: Stored
    reviewed: Reviewed

    def redealt(self, moment: Moment) -> Game:
        """The position before a decision, with the unseen cards shuffled afresh."""
        position = position_before(self.deal, self.log, moment.move)
        return ANALYSTS[self.reviewed.game].redealt(position, Random())


@dataclass
class ReviewLoader:
    tables: TableService
    store: ReviewStore
    renderer: Renderer

    async def load(self, request: Request, table_id: int) -> LoadedReview | None:
        """None if it has not been made. Refused if it cannot be."""
        session, key = await self.tables.load(table_id, request.origin), Key(table_id, request.user)
        table = session.table
        if table.status != "finished":
            raise Refused(ReviewRefusal.NOT_FINISHED)
        seat, _ = tenure(table, request.user)
        if (stored := await self.store.get(key, table.game)) is None:
            return None
        state, log = await self.tables.history(table)
        deal, view = session.rules.from_json(session.cards, state), table_view(session)
        names, stayed = list(context_of(view, request.say).names), table.seats[seat].user == request.user
        if not stayed:
            names[seat] = request.name
        reviewed = await self.renderer.draw(
            lambda: with_positions(table.game, stored.review, deal, log, names, request.say)
        )
        placed = stayed and view.final_scores[seat] == reviewed.scores[seat]
        return LoadedReview(key, session, deal, log, stored, replace(reviewed, placed=placed))
