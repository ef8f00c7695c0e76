"""Which table a command is about. Once it is found, the request loads and changes that table."""

from cogs.components import Address
from cogs.dispatch.request import Request
from data.stores.table_index import TableSummary
from engine.protocol import Refused
from engine.table.model import OPEN
from engine.table.places import NO_CHANNEL
from engine.table.refusals import TableRefusal


async def _on_private_pages(request: Request) -> list[TableSummary]:
    own = await request.services.index.of_user(request.user)
    return [summary for summary in own if (summary.channel, summary.purpose) == (NO_CHANNEL, "game")]


async def find_table(
    request: Request, number: int | None, *statuses: str, missing: TableRefusal | None = None
) -> None:
    """Find the game with this number, or else the channel's latest that has one of these statuses.

    In a channel with no open table, the user's games on private pages count as the channel's.
    With no statuses, that is the latest that was dealt. If there is none, the refusal is `missing`.
    Without that, any other table of the channel is taken, and will say why it is the wrong one.
    """
    index = request.services.index
    if number:
        # Not every member may see every channel, so a number reaches only this one's games and one's own.
        summary = await index.summary(number)
        if summary is None or (
            summary.channel != request.channel
            and request.user not in (await request.load(number)).table.users
        ):
            raise Refused(TableRefusal.GONE)
        found = [summary]
    else:
        tables = await index.in_channel(request.channel, only_dealt=not statuses)
        if not any(summary.status in OPEN for summary in tables):
            tables = sorted([*tables, *await _on_private_pages(request)], key=lambda summary: -summary.id)
        found = [summary for summary in tables if not statuses or summary.status in statuses]
        if not found and not missing:
            found = await index.in_channel(request.channel)
    if not found:
        raise Refused(missing or TableRefusal.NO_GAME)
    request.address = Address(found[0].id)
