"""Loading a user's review, with the game that it is about."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cogs.dispatch.request import Request
from data.stores.reviews import Key, Stored
from engine.protocol import Game, Refused
from engine.review.decisions import tenure
from engine.review.model import ReviewRefusal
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


async def load_review(request: Request) -> LoadedReview | None:
    """The user's review of the request's game, or None if it has not been made. Refused if it cannot be."""
    services, session = request.services, await request.load()
    table, key = session.table, Key(session.table.id, request.user)
    if table.status != "finished":
        raise Refused(ReviewRefusal.NOT_FINISHED)
    seat, _ = tenure(table, request.user)
    if (stored := await services.reviews.get(key, table.game)) is None:
        return None
    state, log = await services.store.history(table)
    deal, view = session.rules.from_json(session.cards, state), table_view(session)
    names, stayed = list(context_of(view, request.say).names), table.seats[seat].user == request.user
    if not stayed:
        names[seat] = request.name
    reviewed = await services.renderer.draw(
        lambda: with_positions(table.game, stored.review, deal, log, names, request.say)
    )
    placed = stayed and view.final_scores[seat] == reviewed.scores[seat]
    return LoadedReview(key, session, deal, log, stored, replace(reviewed, placed=placed))
