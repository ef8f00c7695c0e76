"""Earlier positions, worked out backwards from the latest events.

The news needs them to say by how much a build changed a score, and why a player could not build.
Only money, hands, built cards and the era are taken back, which is all that those two depend on.
"""

from collections.abc import Collection, Sequence

from engine.auction import events as told
from engine.auction.edition import CASH_VALUE, INCOME, RESOURCE_PRICE, SUBSIDY
from engine.auction.game import AuctionView
from engine.protocol import Event


def _without(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    return tuple(other for other in cards if other != card)


def _unbuild(view: AuctionView, built: told.Built) -> None:
    state, seat, face = view.state, built.seat, view.board[built.card]
    state.cash[seat] += built.amount
    state.points[seat] -= built.points
    state.discount[seat] -= face.discount
    state.built[seat] = _without(state.built[seat], built.card)
    state.hand[seat] += (built.card,)
    for source in built.sources:
        if source.kind == "rival":
            state.cash[source.which] -= RESOURCE_PRICE
        elif source.kind == "card":
            state.hand[seat] += (source.which,)
    if not face.makes or any(view.board[card].makes == face.makes for card in state.built[seat]):
        return
    if other_makers := _without(state.makers.pop(face.makes, ()), seat):
        state.makers[face.makes] = other_makers


def _take_back(view: AuctionView, events: Sequence[Event], at: int) -> None:
    state = view.state
    match event := events[at]:
        case told.Built():
            _unbuild(view, event)
        case told.Sold(seat, card, buyer, amount):
            state.cash[buyer] += amount
            state.cash[seat] -= amount
            state.hand[buyer] = _without(state.hand[buyer], card)
        case told.Kept(seat, card):
            # If the bid is older than the events, so is every build that its price could matter to.
            bids = (it.amount for it in reversed(events[:at]) if isinstance(it, told.BidMade))
            price = view.edition.keep_price(next(bids, 0))
            state.cash[seat] += price
            for coin in range(1, price + 1):
                state.cash[(seat + coin) % view.players] -= 1
            state.hand[seat] = _without(state.hand[seat], card)
        case told.Unsold(seat, card):
            state.hand[seat] = _without(state.hand[seat], card)
        case told.Cashed(seat, card):
            state.cash[seat] -= CASH_VALUE
            state.hand[seat] += (card,)
        case told.Expired(seat, card):
            state.hand[seat] += (card,)
        case told.Subsidised(seat):
            state.cash[seat] -= SUBSIDY
            state.subsidised[seat] = False
        case told.RoundBegan():
            state.cash = [cash - INCOME for cash in state.cash]
        case told.Granted(amount):
            state.cash = [cash - amount for cash in state.cash]
        case told.EraBegan(era):
            state.era = era - 1


def positions_before(
    view: AuctionView, events: Sequence[Event], wanted: Collection[int]
) -> dict[int, AuctionView]:
    """The position just before each wanted event, by the event's index. The events lead up to `view`."""
    earlier = AuctionView(view.edition, view.cards, view.state.copy(), None)
    positions = {len(events): view}
    for at in reversed(range(min(wanted, default=len(events)), len(events))):
        _take_back(earlier, events, at)
        if at in wanted:
            positions[at] = AuctionView(view.edition, view.cards, earlier.state.copy(), None)
    return positions
