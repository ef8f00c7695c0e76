"""A computer player's part in the auction: which lot to offer, what to bid, and whether to sell.

`whim` is how many points the player overrates the lot by.
"""

from engine.auction.actions import Auction, Bid, Cash
from engine.auction.edition import CASH_VALUE, SUBSIDY, SUBSIDY_POINTS
from engine.auction.position import KEEP, PASS, SELL, TAKE_SUBSIDY, AuctionPosition
from engine.players.auction.outlook import Outlook
from engine.protocol import Action

Move = tuple[Action, ...]


def gain(position: AuctionPosition, outlook: Outlook, seat: int, lot: int, price: int = 0) -> float:
    """How much better off a seat is for winning a lot at this price."""
    hand, cash = position.state.hand[seat], position.state.cash[seat]
    return outlook.value(seat, (*hand, lot), cash - price) - outlook.value(seat, hand, cash)


def cards_to_cash(position: AuctionPosition, outlook: Outlook, seat: int, lot: int) -> list[int]:
    """The cards that a seat would give up to pay for a lot, the least useful first."""
    if not position.cashable(seat):
        return []
    spare = outlook.holding(seat, (*position.state.hand[seat], lot)).spare
    return sorted(
        (card for card in spare if card != lot), key=lambda card: outlook.demand(position.board[card].makes)
    )


def limit(position: AuctionPosition, outlook: Outlook, seat: int, lot: int, whim: float = 0) -> int:
    """The highest price at which a lot is still worth having."""
    weights = outlook.weights
    if gain(position, outlook, seat, lot) + whim <= 0:
        return 0
    most = position.state.cash[seat] + CASH_VALUE * len(cards_to_cash(position, outlook, seat, lot))
    for price in range(1, most + 1):
        if gain(position, outlook, seat, lot, price) + whim <= weights.margin + weights.envy * price:
            return price - 1
    return most


def bid_of(position: AuctionPosition, outlook: Outlook, amount: int) -> Move:
    """A bid, after cashing as many cards as it takes."""
    state = position.state
    assert state.lot is not None
    short = amount - state.cash[state.turn]
    cashed = cards_to_cash(position, outlook, state.turn, state.lot)[:short] if short > 0 else []
    return (*map(Cash, cashed), Bid(amount))


def bid(position: AuctionPosition, outlook: Outlook, whim: float = 0) -> Move:
    """There is only one bid each, so the lowest raise is seldom enough."""
    state, weights = position.state, outlook.weights
    assert state.lot is not None
    most = limit(position, outlook, state.turn, state.lot, whim)
    if most <= state.bid:
        return (PASS,)
    speaks_last = (state.turn + 1) % position.players == state.auctioneer
    share = weights.last_bid if speaks_last else weights.early_bid
    return bid_of(position, outlook, min(most, max(state.bid + 1, round(share * most))))


def _gavel(position: AuctionPosition, outlook: Outlook, seat: int, lot: int) -> float:
    """What it is worth to remain auctioneer after this lot."""
    rest = [gain(position, outlook, seat, other) for other in position.state.offer if other != lot]
    if not rest:
        return 0
    return outlook.weights.pick * max(rest) + outlook.weights.gavel * outlook.taler * len(rest)


def _keeping(position: AuctionPosition, outlook: Outlook, seat: int, lot: int, top_bid: int) -> float | None:
    """The gain in keeping a lot against this bid, or None if the auctioneer cannot pay."""
    price, cost = position.edition.keep_price(top_bid), position.keep_cost(top_bid)
    if price <= position.state.cash[seat]:
        return gain(position, outlook, seat, lot, cost)
    if position.may_take_subsidy(seat) and price <= position.state.cash[seat] + SUBSIDY:
        return gain(position, outlook, seat, lot, cost - SUBSIDY) + SUBSIDY_POINTS
    return None


def reserve(
    position: AuctionPosition, outlook: Outlook, seat: int, lot: int, highest: int, whim: float = 0
) -> int:
    """The lowest bid at which to sell, or one above `highest` if none up to that will do."""
    hand, cash = position.state.hand[seat], position.state.cash[seat]
    handicap = _gavel(position, outlook, seat, lot) - outlook.weights.denial - whim
    for top_bid in range(1, highest + 1):
        keeping = _keeping(position, outlook, seat, lot, top_bid)
        selling = outlook.value(seat, hand, cash + top_bid) - outlook.value(seat, hand, cash)
        if keeping is None or selling + handicap >= keeping:
            return top_bid
    return highest + 1


def sell_or_keep(position: AuctionPosition, outlook: Outlook, whim: float = 0) -> Move:
    state = position.state
    assert state.lot is not None
    if reserve(position, outlook, state.turn, state.lot, state.bid, whim) <= state.bid:
        return (SELL,)
    affordable = position.edition.keep_price(state.bid) <= state.cash[state.turn]
    return (KEEP,) if affordable else (TAKE_SUBSIDY, KEEP)


def interest(position: AuctionPosition, outlook: Outlook, lot: int) -> float:
    """The keenest rival's gain from a lot at the lowest price, at a glance: his hand is left out."""
    state = position.state
    return max(
        outlook.value(rival, (lot,), cash - 1) - outlook.value(rival, (), cash) if cash else 0
        for rival, cash in enumerate(state.cash)
        if rival != state.auctioneer
    )


def choose_lot(position: AuctionPosition, outlook: Outlook) -> Move:
    """Taking a lot ends the auctioneer's run, so what others want goes first and his favourite last."""
    state, weights = position.state, outlook.weights

    def merit(lot: int) -> float:
        wanted = interest(position, outlook, lot)
        if wanted <= weights.interest:
            return gain(position, outlook, state.turn, lot)
        takings = weights.takings * wanted
        keeping = _keeping(position, outlook, state.turn, lot, max(1, round(takings / outlook.taler)))
        return max(keeping or 0, takings + _gavel(position, outlook, state.turn, lot))

    return (Auction(max(state.offer, key=merit)),)
