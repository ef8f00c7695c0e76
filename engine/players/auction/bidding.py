"""A computer player's part in the auction: which lot to offer, what to bid, and whether to sell.

`noise` is added to what the player thinks the lot is worth, in points. It makes easy players err, and varies
the rivals in a playout.
"""

from math import inf

from engine.auction.actions import Auction, Bid, Cash
from engine.auction.edition import CASH_VALUE, SUBSIDY, SUBSIDY_POINTS
from engine.auction.position import KEEP, PASS, SELL, TAKE_SUBSIDY, AuctionPosition
from engine.players.auction.valuation import Valuation
from engine.players.protocol import Move


def gain(position: AuctionPosition, valuation: Valuation, seat: int, lot: int, price: int = 0) -> float:
    """How much better off a seat is for winning a lot at this price."""
    hand, cash = position.state.hand[seat], position.state.cash[seat]
    return valuation.hand_value(seat, (*hand, lot))[cash - price] - valuation.hand_value(seat, hand)[cash]


def cards_to_cash(position: AuctionPosition, valuation: Valuation, seat: int, lot: int) -> list[int]:
    """The cards that a seat would give up to pay for a lot, the least useful first."""
    spare = valuation.hand_value(seat, (*position.state.hand[seat], lot)).spare
    if not spare or not position.edition.cashes_cards:
        return []
    return sorted(
        (card for card in spare if card != lot), key=lambda card: valuation.demand(position.board[card].makes)
    )


def limit(position: AuctionPosition, valuation: Valuation, seat: int, lot: int, noise: float = 0) -> int:
    """The highest price at which a lot is still worth having."""
    hand, cash = position.state.hand[seat], position.state.cash[seat]
    winning = valuation.hand_value(seat, (*hand, lot))
    without = valuation.hand_value(seat, hand)[cash] - noise
    if winning[cash] <= without:
        return 0
    most = cash
    if winning.talers:
        most += CASH_VALUE * (len(winning.spare) - (lot in winning.spare))
    least, envy = without + valuation.weights.margin, valuation.weights.envy
    for price in range(1, most + 1):
        if winning[cash - price] <= least + envy * price:
            return price - 1
    return most


def bid_margin(position: AuctionPosition, valuation: Valuation, seat: int, lot: int, price: int) -> float:
    """By how many points a lot is worth more than `limit` asks of it at this price."""
    weights = valuation.weights
    paying = gain(position, valuation, seat, lot, price) - weights.margin - weights.envy * price
    return min(gain(position, valuation, seat, lot), paying)


def bid_of(position: AuctionPosition, valuation: Valuation, amount: int) -> Move:
    """A bid, after cashing as many cards as it takes."""
    state = position.state
    assert state.lot is not None
    short = amount - state.cash[state.turn]
    if short <= 0:
        return (Bid(amount),)
    return (*map(Cash, cards_to_cash(position, valuation, state.turn, state.lot)[:short]), Bid(amount))


def share_to_bid(position: AuctionPosition, valuation: Valuation, seat: int) -> float:
    """The share of its limit that a seat bids. Each bids only once, so the lowest raise is seldom enough."""
    state, weights = position.state, valuation.weights
    return weights.last_bid if (seat + 1) % len(state.cash) == state.auctioneer else weights.early_bid


def bid(position: AuctionPosition, valuation: Valuation, noise: float = 0, boldness: float = 0) -> Move:
    """The awaited seat's bid or pass. `boldness` is added to the share of its limit that it bids."""
    state = position.state
    assert state.lot is not None
    most = limit(position, valuation, state.turn, state.lot, noise)
    if most <= state.bid:
        return (PASS,)
    share = share_to_bid(position, valuation, state.turn) + boldness
    return bid_of(position, valuation, min(most, max(state.bid + 1, round(share * most))))


def _worth_of_staying_auctioneer(
    position: AuctionPosition, valuation: Valuation, seat: int, lot: int
) -> float:
    """In points: the pick of the remaining lots, and the takings from selling them."""
    state, weights = position.state, valuation.weights
    hand, cash = state.hand[seat], state.cash[seat]
    rest = [valuation.hand_value(seat, (*hand, other))[cash] for other in state.offer if other != lot]
    if not rest:
        return 0
    best = max(rest) - valuation.hand_value(seat, hand)[cash]
    return weights.pick * best + weights.gavel * valuation.purse.taler * len(rest)


def _gain_by_keeping(
    position: AuctionPosition, valuation: Valuation, seat: int, lot: int, top_bid: int
) -> float | None:
    """The gain in keeping a lot against this bid, or None if the auctioneer cannot pay."""
    price = position.edition.keep_price(top_bid)
    cost = price and position.keep_cost(top_bid)
    if price <= position.state.cash[seat]:
        return gain(position, valuation, seat, lot, cost)
    if position.may_take_subsidy(seat) and price <= position.state.cash[seat] + SUBSIDY:
        return gain(position, valuation, seat, lot, cost - SUBSIDY) + SUBSIDY_POINTS
    return None


def keep_margin(position: AuctionPosition, valuation: Valuation, seat: int, lot: int, top_bid: int) -> float:
    """By how many points keeping a lot beats selling it. It is -inf if the auctioneer cannot pay."""
    keeping = _gain_by_keeping(position, valuation, seat, lot, top_bid)
    if keeping is None:
        return -inf
    hand_value, cash = valuation.hand_value(seat, position.state.hand[seat]), position.state.cash[seat]
    selling = (
        hand_value[cash + top_bid]
        - hand_value[cash]
        + _worth_of_staying_auctioneer(position, valuation, seat, lot)
    )
    return keeping + valuation.weights.denial - selling


def sell_or_keep(position: AuctionPosition, valuation: Valuation, noise: float = 0) -> Move:
    state = position.state
    assert state.lot is not None
    margin = keep_margin(position, valuation, state.turn, state.lot, state.bid)
    return keep(position) if margin + noise > 0 else (SELL,)


def keep(position: AuctionPosition) -> Move:
    """Keeping the lot, after taking the subsidy if the cash falls short."""
    state = position.state
    affordable = position.edition.keep_price(state.bid) <= state.cash[state.turn]
    return (KEEP,) if affordable else (TAKE_SUBSIDY, KEEP)


def _best_rival_gain(position: AuctionPosition, valuation: Valuation, lot: int) -> float:
    """The most that any rival gains by winning a lot for 1 Taler. For speed, their hands are ignored."""
    state, keenest = position.state, 0.0
    for rival, cash in enumerate(state.cash):
        if cash and rival != state.auctioneer:
            keenest = max(keenest, valuation.hand_value(rival, (lot,))[cash - 1] - valuation.purse[cash])
    return keenest


def offer_merits(position: AuctionPosition, valuation: Valuation, lot: int) -> tuple[float, float]:
    """What the auctioneer can expect from offering a lot: first by keeping it, then by selling it."""
    seat, weights = position.state.turn, valuation.weights
    wanted = _best_rival_gain(position, valuation, lot)
    if wanted <= weights.interest:
        return gain(position, valuation, seat, lot), -inf
    takings = weights.takings * wanted
    keeping = _gain_by_keeping(position, valuation, seat, lot, max(1, round(takings / valuation.purse.taler)))
    return keeping or 0, takings + _worth_of_staying_auctioneer(position, valuation, seat, lot)


def choose_lot(position: AuctionPosition, valuation: Valuation) -> Move:
    """The lot to offer next. Keeping a lot ends the auctioneer's run, so those that others want go first."""
    lots = position.state.offer
    if len(lots) == 1:
        return (Auction(lots[0]),)
    return (Auction(max(lots, key=lambda lot: max(offer_merits(position, valuation, lot)))),)
