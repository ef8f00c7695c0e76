"""The cards that a seat won, and whose points it never scored."""

from collections.abc import Sequence

from engine.auction.cards import ONE_USE
from engine.auction.events import Kept, Sold
from engine.auction.position import AuctionPosition
from engine.protocol import Event, Reason


def unbuilt(end: AuctionPosition, seat: int, events: Sequence[Event]) -> list[Reason]:
    """A reason for each such card, with the points that it alone would have added to the final score."""
    state = end.state
    prices = {event.card: event.amount for event in events if isinstance(event, Sold | Kept)}
    found = []
    for place, card in enumerate(end.board):
        status = state.status[place]
        if state.owner[place] != seat or card.kind in ONE_USE or status == "built":
            continue
        points = 0 if card.kind == "bonus" else card.points
        if status != "late":
            points += sum(end.gains(seat, place))
        paid = prices.get(place, 0)
        if points or (paid and status != "late"):
            facts: dict[str, int | str] = {"card": place, "fate": status, "points": points, "paid": paid}
            found.append(Reason("review-unbuilt", facts))
    return sorted(found, key=lambda reason: -int(reason.facts["points"]))
