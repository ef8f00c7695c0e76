"""A computer player's part in the auction: which lot to offer, what to bid, and whether to sell.

`noise` is added to what the player thinks the lot is worth, in points. It makes easy players err, and varies
the rivals in a playout.
"""

from math import inf

from engine.auction.actions import Auction, Bid, Cash
from engine.auction.edition import CASH_VALUE, SUBSIDY, SUBSIDY_POINTS
from engine.auction.position import KEEP, PASS, SELL, TAKE_SUBSIDY, AuctionPosition
from engine.players.auction.outlook import Outlook
from engine.protocol import Action

Move = tuple[Action, ...]


def gain(position: AuctionPosition, outlook: Outlook, seat: int, lot: int, price: int = 0) -> float:
    """How much better off a seat is for winning a lot at this price."""
    hand, cash = position.state.hand[seat], position.state.cash[seat]
    return outlook.holding(seat, (*hand, lot))[cash - price] - outlook.holding(seat, hand)[cash]


def cards_to_cash(position: AuctionPosition, outlook: Outlook, seat: int, lot: int) -> list[int]:
    """The cards that a seat would give up to pay for a lot, the least useful first."""
    spare = outlook.holding(seat, (*position.state.hand[seat], lot)).spare
    if not spare or not position.edition.cashes_cards:
        return []
    return sorted(
        (card for card in spare if card != lot), key=lambda card: outlook.demand(position.board[card].makes)
    )


def limit(position: AuctionPosition, outlook: Outlook, seat: int, lot: int, noise: float = 0) -> int:
    """The highest price at which a lot is still worth having."""
    hand, cash = position.state.hand[seat], position.state.cash[seat]
    winning = outlook.holding(seat, (*hand, lot))
    without = outlook.holding(seat, hand)[cash] - noise
    if winning[cash] <= without:
        return 0
    most = cash
    if winning.talers:
        most += CASH_VALUE * (len(winning.spare) - (lot in winning.spare))
    least, envy = without + outlook.weights.margin, outlook.weights.envy
    for price in range(1, most + 1):
        if winning[cash - price] <= least + envy * price:
            return price - 1
    return most


def bid_of(position: AuctionPosition, outlook: Outlook, amount: int) -> Move:
    """A bid, after cashing as many cards as it takes."""
    state = position.state
    assert state.lot is not None
    short = amount - state.cash[state.turn]
    if short <= 0:
        return (Bid(amount),)
    return (*map(Cash, cards_to_cash(position, outlook, state.turn, state.lot)[:short]), Bid(amount))


def bid(position: AuctionPosition, outlook: Outlook, noise: float = 0) -> Move:
    """The awaited seat's bid or pass. Each seat bids only once, so the lowest raise is seldom enough."""
    state, weights = position.state, outlook.weights
    assert state.lot is not None
    most = limit(position, outlook, state.turn, state.lot, noise)
    if most <= state.bid:
        return (PASS,)
    speaks_last = (state.turn + 1) % len(state.cash) == state.auctioneer
    share = weights.last_bid if speaks_last else weights.early_bid
    return bid_of(position, outlook, min(most, max(state.bid + 1, round(share * most))))


def _worth_of_staying_auctioneer(position: AuctionPosition, outlook: Outlook, seat: int, lot: int) -> float:
    """In points: the pick of the remaining lots, and the takings from selling them."""
    state, weights = position.state, outlook.weights
    hand, cash = state.hand[seat], state.cash[seat]
    rest = [outlook.holding(seat, (*hand, other))[cash] for other in state.offer if other != lot]
    if not rest:
        return 0
    best = max(rest) - outlook.holding(seat, hand)[cash]
    return weights.pick * best + weights.gavel * outlook.purse.taler * len(rest)


def _gain_by_keeping(
    position: AuctionPosition, outlook: Outlook, seat: int, lot: int, top_bid: int
) -> float | None:
    """The gain in keeping a lot against this bid, or None if the auctioneer cannot pay."""
    price = position.edition.keep_price(top_bid)
    cost = price and position.keep_cost(top_bid)
    if price <= position.state.cash[seat]:
        return gain(position, outlook, seat, lot, cost)
    if position.may_take_subsidy(seat) and price <= position.state.cash[seat] + SUBSIDY:
        return gain(position, outlook, seat, lot, cost - SUBSIDY) + SUBSIDY_POINTS
    return None


def _sells(
    position: AuctionPosition, outlook: Outlook, seat: int, lot: int, top_bid: int, noise: float
) -> bool:
    keeping = _gain_by_keeping(position, outlook, seat, lot, top_bid)
    if keeping is None:
        return True
    holding, cash = outlook.holding(seat, position.state.hand[seat]), position.state.cash[seat]
    selling = (
        holding[cash + top_bid] - holding[cash] + _worth_of_staying_auctioneer(position, outlook, seat, lot)
    )
    return selling >= keeping + outlook.weights.denial + noise


def reserve(position: AuctionPosition, outlook: Outlook, seat: int, lot: int, highest: int) -> int:
    """The lowest bid at which to sell, or one above `highest` if none up to that will do."""
    bids = range(1, highest + 1)
    return next((top for top in bids if _sells(position, outlook, seat, lot, top, 0)), highest + 1)


def sell_or_keep(position: AuctionPosition, outlook: Outlook, noise: float = 0) -> Move:
    state = position.state
    assert state.lot is not None
    return (SELL,) if _sells(position, outlook, state.turn, state.lot, state.bid, noise) else keep(position)


def keep(position: AuctionPosition) -> Move:
    """Keeping the lot, after taking the subsidy if the cash falls short."""
    state = position.state
    affordable = position.edition.keep_price(state.bid) <= state.cash[state.turn]
    return (KEEP,) if affordable else (TAKE_SUBSIDY, KEEP)


def _best_rival_gain(position: AuctionPosition, outlook: Outlook, lot: int) -> float:
    """The most that any rival gains by winning a lot for 1 Taler. For speed, their hands are ignored."""
    state, keenest = position.state, 0.0
    for rival, cash in enumerate(state.cash):
        if cash and rival != state.auctioneer:
            keenest = max(keenest, outlook.holding(rival, (lot,))[cash - 1] - outlook.purse[cash])
    return keenest


def offer_merits(position: AuctionPosition, outlook: Outlook, lot: int) -> tuple[float, float]:
    """What the auctioneer can expect from offering a lot: first by keeping it, then by selling it."""
    seat, weights = position.state.turn, outlook.weights
    wanted = _best_rival_gain(position, outlook, lot)
    if wanted <= weights.interest:
        return gain(position, outlook, seat, lot), -inf
    takings = weights.takings * wanted
    keeping = _gain_by_keeping(position, outlook, seat, lot, max(1, round(takings / outlook.purse.taler)))
    return keeping or 0, takings + _worth_of_staying_auctioneer(position, outlook, seat, lot)


def choose_lot(position: AuctionPosition, outlook: Outlook) -> Move:
    """The lot to offer next. Keeping a lot ends the auctioneer's run, so those that others want go first."""
    lots = position.state.offer
    if len(lots) == 1:
        return (Auction(lots[0]),)
    return (Auction(max(lots, key=lambda lot: max(offer_merits(position, outlook, lot)))),)
