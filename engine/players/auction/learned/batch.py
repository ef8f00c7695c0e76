"""A card set, and many positions of it, as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cache, lru_cache
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.auction.cards import ERAS, ONE_USE, PER_ERA, WILD, CardSet
from engine.auction.edition import CASH_VALUE, Edition
from engine.auction.position import AuctionPosition
from engine.auction.state import State
from engine.players.auction.habits import Habits
from engine.players.auction.relations import relations_of

Array = NDArray[Any]
CARDS = ERAS * PER_ERA
NOBODY = -1


def floats(values: Any) -> Array:
    return np.asarray(values, np.float32)


class CardArrays:
    """Each array has a row for each card. Resources are numbered, and the last number stands for none."""

    def __init__(self, edition: Edition, cards: CardSet) -> None:
        self.edition, self.source, board, relations = edition, cards, cards.board, relations_of(cards)
        number: dict[str | None, int] = {resource: at for at, resource in enumerate(edition.bank_from)}
        self.nothing = nothing = len(number)
        self.bank_from = np.array([*edition.bank_from.values(), 0])  # By resource.
        self.token_money = CASH_VALUE * edition.cashes_cards
        self.token_points = sum(edition.own_parts(1, False).values())

        self.technology = np.array([card.kind == "technology" for card in board])
        self.bonus = np.array([card.kind == "bonus" for card in board])
        self.token = np.array([card.kind in ONE_USE for card in board])
        self.era = np.array([card.era for card in board])
        self.cost = floats([card.cost for card in board])
        self.points = floats([card.points for card in board]) * ~self.bonus
        self.discount = floats([card.discount for card in board])
        self.makes = np.array([number.get(card.makes, nothing) for card in board])
        self.needs = np.array([[*map(number.get, card.needs), nothing, nothing][:2] for card in board])

        # By card and resource.
        each = np.eye(nothing + 1, dtype=np.float32)
        each[nothing] = 0
        self.needed = each[self.needs].sum(1)
        self.provides = each[self.makes]
        self.provides[[card.makes == WILD for card in board], :nothing] = 1
        self.factory_makes = self.provides * ~self.token[:, None]
        self.token_gives = self.provides * self.token[:, None]

        # By card and card: the points that two score together, and whether one makes the other worthless.
        self.pairs, self.twins = np.zeros((2, CARDS, CARDS), np.float32)
        for place, card in enumerate(board):
            self.pairs[place, list(relations.partners[place])] = list(relations.partners[place].values())
            for twin in relations.twins[place]:
                self.twins[place, twin] = len(edition.scoring_bonuses([card, board[twin]])) == 1
        # By card: its points, its cost, its number of inputs, and its share of the points of its pairs.
        self.summary = np.stack([self.points, self.cost, self.needed.sum(1), self.pairs.sum(1) / 2], 1)


card_arrays = lru_cache(maxsize=8)(CardArrays)


@dataclass
class Batch:
    """Positions with the same cards and number of seats, each between two lots or between two turns to build.

    Every array has a row for each position.
    """

    cards: CardArrays
    # By seat and card.
    built: Array
    held: Array
    # By card.
    offered: Array
    undrawn: Array
    # By seat. Cash below zero is owed, and one-use cards will be cashed to pay it.
    cash: Array
    points: Array
    subsidised: Array
    habits: Array
    # One number each.
    era: Array
    era_rounds_left: Array
    rounds_left: Array
    auctioneer: Array
    starter: Array
    finished: Array  # How many seats have had their turn to build in this round.
    expert: Array  # The seat that the expert plays, or NOBODY.

    def __len__(self) -> int:
        return len(self.era)

    @property
    def players(self) -> int:
        return int(self.cash.shape[1])

    @property
    def kind(self) -> tuple[CardSet, int]:
        """Only batches of one kind can be joined."""
        return self.cards.source, self.players

    def take(self, rows: Array) -> "Batch":
        """A copy of these rows."""
        return Batch(self.cards, *(getattr(self, name).take(rows, 0) for name in _ARRAYS))

    def after_turn(self) -> "Batch":
        """The same positions, once the seat that is building has stopped."""
        return replace(self, finished=self.finished + 1)

    def seats_from(self, first: Array) -> Array:
        """For each position, the seats in their order from this one on."""
        return (first[:, None] + np.arange(self.players)) % self.players

    def distances(self, first: Array) -> Array:
        """For each position, how many places after this seat each seat sits."""
        return self.seats_from(-first)


_ARRAYS = [field.name for field in fields(Batch)][1:]


def joined(batches: Sequence[Batch]) -> Batch:
    arrays = (np.concatenate([getattr(batch, name) for batch in batches]) for name in _ARRAYS)
    return Batch(batches[0].cards, *arrays)


@cache
def _rounds_left(draws: tuple[int, ...], era: int, this_round: int) -> int:
    """How many rounds follow this one, up to the end of an era."""
    return sum(PER_ERA // lots for lots in draws[:era]) - this_round


def _undrawn(state: State) -> list[int]:
    era_ends = PER_ERA * state.era
    now = [card for card in range(era_ends - PER_ERA, era_ends) if state.status[card] == "undrawn"]
    return [*now, *range(era_ends, PER_ERA * len(state.draws))]


def _marked(groups: Sequence[Sequence[int]]) -> Array:
    """For each group of cards, whether each card is in it."""
    marks = np.zeros((len(groups), CARDS), bool)
    rows = np.repeat(np.arange(len(groups)), list(map(len, groups)))
    marks[rows, np.fromiter(chain.from_iterable(groups), int, len(rows))] = True
    return marks


def batch_of(
    positions: Sequence[AuctionPosition], habits: Sequence[Habits] | Array, expert: int | Array = NOBODY
) -> Batch:
    """Bids on a lot that is still being auctioned are left out.

    The habits and the expert's seat are given once for all the positions, or for each of them.
    """
    count, players = len(positions), positions[0].players
    states = [position.state for position in positions]
    batch = Batch(
        cards=card_arrays(positions[0].edition, positions[0].cards),
        built=_marked([built for state in states for built in state.built]).reshape(count, players, CARDS),
        held=_marked([hand for state in states for hand in state.hand]).reshape(count, players, CARDS),
        offered=_marked([state.offer for state in states]),
        undrawn=_marked([_undrawn(state) for state in states]),
        cash=floats([state.cash for state in states]),
        points=floats([state.points for state in states]),
        subsidised=np.array([state.subsidised for state in states]),
        habits=np.broadcast_to(floats(habits), (count, players, len(Habits._fields))).copy(),
        era=np.array([state.era for state in states]),
        era_rounds_left=np.array([_rounds_left(state.draws, state.era, state.round) for state in states]),
        rounds_left=np.array([_rounds_left(state.draws, ERAS, state.round) for state in states]),
        auctioneer=np.array([state.auctioneer for state in states]),
        starter=np.array([state.starter for state in states]),
        finished=np.array([0 if state.offer else (state.turn - state.starter) % players for state in states]),
        expert=np.full(count, expert),
    )
    batch.finished[[state.step == "over" for state in states]] = players
    _hide_experts_habits(batch)
    return batch


def _hide_experts_habits(batch: Batch) -> None:
    """Give the expert the mean of its rivals' habits. Its own are unlike any in the training games."""
    rows = np.flatnonzero(batch.expert != NOBODY)
    own = rows, batch.expert[rows]
    batch.habits[own] = (batch.habits[rows].sum(1) - batch.habits[own]) / (batch.players - 1)
