"""The networks' inputs: for each position, a row of numbers for each seat.

The outcomes of an auction differ mostly in cash. So what follows from the cards is worked out once, by
`Features`, and what depends on cash is added for each outcome. A card's merit and surplus are only rough
guides, in points, which sort the cards and give the networks something to start from.
"""

from typing import NamedTuple

import numpy as np

from engine.auction.cards import ERAS
from engine.auction.edition import SUBSIDY_POINTS, TALERS_A_POINT
from engine.players.auction.learned.batch import CARDS, Array, Batch, floats

CARD_NAMING = 4 * CARDS  # How many of the first inputs name a card.
NAMING = CARD_NAMING + 1  # The next one names the expert.
MOST_LOTS = 4
_DESCRIBED = 3  # How many of the best cards in a hand, and of the best lots, are described in full.
_HABIT_SCALES = floats([0.7, 0.8, 0.7, 0.8, 2, 3, 2, 2, 1])


def columns(parts: list[Array]) -> Array:
    """Arrays of one shape, as the columns of a single one."""
    return np.moveaxis(np.stack(parts, dtype=np.float32), 0, -1)


def at_least(values: Array, *steps: int) -> list[Array]:
    return [values >= step for step in steps]


def one_hot(values: Array, count: int) -> Array:
    return np.eye(count, dtype=np.float32).take(values, 0)


def _times(rows: Array, matrix: Array) -> Array:
    """`rows @ matrix`, in a single call of BLAS."""
    product: Array = rows.reshape(-1, rows.shape[-1]) @ matrix
    return product.reshape(*rows.shape[:-1], -1)


class _LiveCards(NamedTuple):
    """The cards in a hand or on offer. Each array has a row for each such card and each seat that sees it."""

    flat: Array  # Its index in an array by position, seat and card. The rows are in this order.
    description: Array
    surplus: Array  # What it is worth beyond its outlay.
    outlay: Array
    printed: Array
    lacking: Array  # One of its inputs cannot be had.


class Features:
    def __init__(self, batch: Batch) -> None:
        self.batch, cards = batch, batch.cards
        self._built, self._held = built, held = floats(batch.built), floats(batch.held)
        offered, undrawn = floats(batch.offered), floats(batch.undrawn)
        self._taler = floats(1 / TALERS_A_POINT + batch.rounds_left / (batch.rounds_left + 3))
        self._more_rounds = floats(batch.rounds_left > 0)
        self._makes = _times(built, cards.factory_makes) > 0
        self._made = self._makes.max(1)
        self._on_table = held.sum(1) + offered
        self._demand = (self._on_table + undrawn) @ cards.needed
        self._open_pairs = (offered + undrawn) @ cards.pairs
        self._discount = built @ cards.discount
        self.tokens = held @ floats(cards.token)

        scoring = built * (_times(built, np.triu(cards.twins)) == 0) if cards.twins.any() else built
        self._built_pairs = _times(scoring, cards.pairs)
        pairs = np.einsum("nsc,nsc->ns", self._built_pairs, scoring) / 2
        self._scored = batch.points + pairs + cards.token_points * self.tokens

        self._live = self._live_cards()
        best_cards, self._hand, self._lots = self._arranged(self._live)
        shared = self._shared()
        self.inputs: Array = np.concatenate(
            [
                built,
                held,
                np.broadcast_to(np.hstack([offered, undrawn])[:, None], (*built.shape[:2], 2 * CARDS)),
                (batch.expert[:, None] == np.arange(batch.players))[..., None],
                best_cards,
                *self._seats(scoring),
                np.broadcast_to(shared[:, None], (*built.shape[:2], shared.shape[1])),
            ],
            axis=2,
            dtype=np.float32,
        )

    def _live_cards(self) -> _LiveCards:
        batch, cards, held = self.batch, self.batch.cards, self._held
        index = np.flatnonzero(batch.held | batch.offered[:, None])
        owner, card = np.divmod(index, CARDS)  # An owner is a position and a seat.
        row, resources = owner // batch.players, cards.nothing + 1

        on_sale = self._made | (cards.bank_from <= batch.era[:, None])
        bought = ~self._makes
        bought[..., cards.nothing] = False
        tokens = _times(held, cards.token_gives) > 0
        coming = self._on_table @ cards.factory_makes > 0
        outlay = np.maximum(cards.cost[card] - self._discount.take(owner), 0)
        lacking, spends, awaits = np.zeros((3, len(index)), bool)
        for need in cards.needs[card].T:
            mine, shared = owner * resources + need, row * resources + need
            unsold, has_token = ~on_sale.take(shared), tokens.take(mine)
            outlay += bought.take(mine)
            spends |= unsold & has_token
            lacking |= unsold & ~has_token
            awaits |= unsold & ~has_token & ~coming.take(shared)

        more, token = self._more_rounds[row], cards.token[card]
        counts = _times(self._built, cards.twins).take(index) == 0 if cards.twins.any() else True
        printed = cards.points[card] * (cards.era[card] == batch.era[row])
        with_built = self._built_pairs.take(index) * counts
        with_held = _times(held, cards.pairs).take(index) * counts
        with_open = self._open_pairs.take(row * CARDS + card) * counts * more
        made = row * resources + cards.makes[card]
        demand, demand_now = self._demand.take(made), (self._on_table @ cards.needed).take(made)
        unlocks = _times(_times(held, cards.needed) * ~on_sale[:, None], cards.provides.T).take(index)
        saving = cards.discount[card] * floats(batch.rounds_left)[row] / 3
        taler = self._taler[row]
        merit = printed + with_built + 0.6 * with_held + 0.25 * with_open + 1.5 * (unlocks > 0)
        merit += np.where(token, cards.token_points + taler * cards.token_money, 0.8 * more * demand)
        merit += 1.8 * taler * saving
        surplus = floats((merit - taler * outlay) * (1 - 0.5 * lacking))
        description = columns(
            [
                *(np.ones_like(token), token, cards.technology[card], cards.bonus[card]),
                *(printed / 3, with_built / 3, with_held / 3, with_open / 6, outlay / 3, surplus / 3),
                *(lacking, spends, awaits, demand / 4, demand_now / 2, unlocks, saving / 2),
            ]
        )
        return _LiveCards(index, description, surplus, outlay, printed, lacking)

    def _arranged(self, live: _LiveCards) -> tuple[Array, Array, Array]:
        """The descriptions of each seat's best cards and lots, and what `with_cash` needs to know of them."""
        batch = self.batch
        count, players = batch.cash.shape
        owner, card = np.divmod(live.flat, CARDS)
        is_lot = ~batch.held.take(live.flat)
        group = 2 * owner + is_lot
        order = np.flatnonzero(is_lot | ~batch.cards.token[card])
        order = order[np.argsort(1000.0 * group[order] - live.surplus[order], kind="stable")]
        sizes = np.bincount(group[order])
        rank = np.arange(len(order)) - (sizes.cumsum() - sizes)[group[order]]
        order, rank = order[rank < _DESCRIBED], rank[rank < _DESCRIBED]
        best = np.zeros((2 * count * players, _DESCRIBED, live.description.shape[1]), np.float32)
        best[group[order], rank] = live.description[order]

        usable = np.maximum(live.surplus, 0) * ~live.lacking
        hand = np.zeros((3, _DESCRIBED, count * players), np.float32)
        kept, rank = order[~is_lot[order]], rank[~is_lot[order]]
        hand[:, rank, owner[kept]] = usable[kept], live.outlay[kept], live.printed[kept]

        # A lot has the same place for every seat, so that their interest in it can be compared.
        lots = np.zeros((2, MOST_LOTS, count * players), np.float32)
        each, sizes = np.flatnonzero(is_lot), np.repeat(batch.offered.sum(1), players)
        place = np.arange(len(each)) - (sizes.cumsum() - sizes)[owner[each]]
        lots[:, place, owner[each]] = np.maximum(live.surplus[each], 0), live.outlay[each]
        return (
            best.reshape(count, players, -1),
            hand.reshape(3, _DESCRIBED, count, players),
            lots.reshape(2, MOST_LOTS, count, players),
        )

    def _seats(self, scoring: Array) -> list[Array]:
        batch = self.batch
        from_starter = batch.distances(batch.starter)
        bidding = batch.offered.max(1)[:, None, None]
        own = [
            from_starter < batch.finished[:, None],
            self.tokens,
            self._discount * batch.rounds_left[:, None] / 8,
            np.einsum("nsc,nc->ns", scoring, self._open_pairs) / 10,
            np.einsum("nsr,nr->ns", floats(self._makes), self._demand) / 5,
            np.einsum("nsr,nr->ns", floats(self._makes), self._on_table @ batch.cards.needed) / 2,
        ]
        return [
            one_hot(batch.distances(batch.auctioneer), 4) * bidding,
            one_hot(from_starter, 4),
            columns(own),
            batch.habits * _HABIT_SCALES,
        ]

    def _shared(self) -> Array:
        batch, left = self.batch, self.batch.rounds_left
        times = [left / 8, left == 0, left == 1, left == 2, batch.finished == batch.players]
        return np.concatenate(
            [
                one_hot(batch.era - 1, ERAS),
                one_hot(batch.era_rounds_left, 4),
                one_hot(batch.offered.sum(1), MOST_LOTS + 1),
                columns([*times, np.full(len(batch), batch.players == 3)]),
                self._made[:, :-1],
                self._to_come(),
            ],
            axis=1,
            dtype=np.float32,
        )

    def _to_come(self) -> Array:
        """What the undrawn cards score and cost: in all, and on average for those of the nearest eras."""
        batch, cards = self.batch, self.batch.cards
        undrawn = floats(batch.undrawn & ~cards.token)
        soon = undrawn * (cards.era <= batch.era[:, None] + 1)
        means = soon @ cards.summary / np.maximum(soon.sum(1, keepdims=True), 1)
        return np.hstack([undrawn @ cards.summary / 100, means / 4])

    def money(self, rows: Array, cash: Array) -> Array:
        """Each seat's cash, with what its one-use cards could be cashed for."""
        money: Array = cash + self.batch.cards.token_money * self.tokens[rows]
        return money

    def with_cash(self, rows: Array, cash: Array, subsidised: Array) -> Array:
        """The inputs that depend on cash, for these positions with these amounts."""
        money = left = self.money(rows, cash)
        last = 1 - self._more_rounds[rows, None]
        parts = [money / 5, np.minimum(cash, 0), subsidised, last * (money % TALERS_A_POINT)]
        parts += at_least(money, 1, 2, 3, 4, 5, 6, 7, 9, 12)

        gained = scored = soon = np.zeros_like(money)
        for surplus, outlay, printed in zip(*self._hand.take(rows, 2), strict=True):
            builds = (outlay <= left) & (surplus > 0)
            parts += [builds * surplus / 3, (surplus > 0) * np.minimum(np.maximum(outlay - left, 0), 4) / 2]
            soon = soon + surplus * (outlay == left + 1)
            gained, scored, left = (
                gained + builds * surplus,
                scored + builds * printed,
                left - builds * outlay,
            )
        parts += [gained / 3, scored / 3, soon / 3, *at_least(left, 1, 2, 3, 4, 5, 7)]

        surplus, outlay = self._lots.take(rows, 2)
        besides = surplus * (outlay <= left)
        wants = floats((besides > self._taler[rows, None]) & (outlay < left))
        contested = (wants @ np.ones(money.shape[1], np.float32))[..., None] > wants
        parts += [(surplus * (outlay <= money)).max(0) / 3, besides.max(0) / 3, besides.sum(0) / 5]
        parts += [wants.sum(0), contested.sum(0), (besides * ~contested).max(0) / 3]
        parts += [(wants * np.minimum(left - outlay, 6)).max(0) / 3]
        return columns(parts)

    def own_cash(self) -> tuple[Array, Array, Array]:
        """The arguments of `with_cash` and `scores` that stand for the positions as they are."""
        return np.arange(len(self.batch)), self.batch.cash, self.batch.subsidised

    def scores(self, rows: Array, cash: Array, subsidised: Array) -> tuple[Array, Array]:
        """Each seat's score if the game ended now, and whether it goes on. Until then, every Taler counts."""
        batch, money = self.batch, self.money(rows, cash) / TALERS_A_POINT
        goes_on = ((batch.rounds_left > 0) | (batch.finished < batch.players))[rows, None]
        scores = self._scored[rows] + SUBSIDY_POINTS * subsidised + np.where(goes_on, money, np.floor(money))
        return floats(scores), goes_on

    def of_lots(self, rows: Array, lots: Array) -> Array:
        """The inputs that describe one lot of each of these positions."""
        players = self.batch.players
        index = (rows[:, None] * players + np.arange(players)) * CARDS + lots[:, None]
        at = np.searchsorted(self._live.flat, index)
        spare = self.money(rows, self.batch.cash[rows]) - self._live.outlay[at]
        return np.concatenate(
            [
                self._live.description[at],
                columns(at_least(spare, -1, 0, 1, 2, 3, 4, 6)),
                np.broadcast_to(one_hot(lots, CARDS)[:, None], (*at.shape, CARDS)),
            ],
            axis=2,
        )
