"""Teaching the rivals' network what the players of the example games did."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from engine.auction.actions import Auction, Bid, Keep, Pass, Sell
from engine.auction.game import AuctionGame, AuctionView
from engine.players.auction.habits import Habits, Observer
from engine.players.auction.learned import rivals
from engine.players.auction.learned.batch import CARDS, Array, Batch, batch_of, floats, joined
from engine.players.auction.learned.features import Features
from engine.players.auction.learned.network import Network, sigmoid, softmax
from engine.players.auction.normal import usual_valuation
from engine.players.auction.training.learning import Learner
from engine.players.protocol import SeenMove

MOST_ROUNDS = 20
_NOT_ASKED = -1
_HIDDEN = 96, 48, 64
_EPOCHS, _STEP, _RATE, _DECAY = 8, 192, 3e-3, 0.12
_HARD_WEIGHT = 2  # Hard's moves are few, and the most like a thoughtful person's.


class Observed(NamedTuple):
    """One example game. The arrays but the last have a row for each lot that an auctioneer could pick."""

    hard: bool
    positions: Batch
    rows: Array  # The lot's position.
    lots: Array
    opinions: Array
    picked: Array  # 1 or 0, or _NOT_ASKED if it was the only lot.
    # By seat, three numbers. The first is the top bid that the seat answered, or _NOT_ASKED. Then a bidder
    # has its bid, or 0 for a pass, and its money. The auctioneer has the lot's winner and the top bidder.
    answers: Array
    habits: Array  # By round and seat, as the round began.


def observe(deal: AuctionGame, moves: Sequence[SeenMove], hard: bool) -> Observed:
    observer = Observer(deal.view(None))
    game, state = observer.game, observer.game.state
    positions: list[AuctionView] = []
    seen, rows, lots, opinions, picked, answers = [], [], [], [], [], []
    by_round: dict[int, tuple[Habits, ...]] = {}
    answered: Array = np.zeros(0)
    for move in moves:
        action, seat = move.actions[-1], move.seat
        if isinstance(action, Auction):
            by_round.setdefault(state.round, observer.habits)
            opinions += rivals.opinions(game, usual_valuation(game), observer.habits)
            for lot in state.offer:
                rows.append(len(positions))
                lots.append(lot)
                picked.append(lot == action.card if state.offer[1:] else _NOT_ASKED)
                answers.append(np.full((game.players, 3), _NOT_ASKED))
                answered = answers[-1] if lot == action.card else answered
            positions.append(game.view(None))
            seen.append(observer.habits)
        elif isinstance(action, Bid | Pass):
            money = min(game.means(seat, with_subsidy=False), rivals.HIGHEST)
            if money > state.bid:
                answered[seat] = state.bid, min(action.amount, money) if isinstance(action, Bid) else 0, money
        elif isinstance(action, Sell | Keep) and game.edition.keep_price(state.bid) <= game.means(seat):
            winner = state.bidder if isinstance(action, Sell) else seat
            answered[seat] = min(state.bid, rivals.HIGHEST), winner, state.bidder
        observer.follow(move)
    batch = batch_of(positions, floats(seen))
    habits = floats([by_round.get(number + 1, observer.habits) for number in range(MOST_ROUNDS)])
    return Observed(
        hard,
        batch,
        np.array(rows),
        np.array(lots),
        floats(opinions),
        np.array(picked),
        np.array(answers),
        habits,
    )


class _Examples:
    """The lots of all the games that have one card set and one number of players."""

    def __init__(self, games: Sequence[Observed]) -> None:
        self.positions = joined([game.positions for game in games])
        firsts = np.cumsum([0, *(len(game.positions) for game in games)])
        self.rows = np.concatenate([game.rows + first for game, first in zip(games, firsts, strict=False)])
        self.hard = np.concatenate([np.full(len(game.rows), game.hard) for game in games])
        self.lots, self.opinions, self.picked, self.answers = (
            np.concatenate([getattr(game, name) for game in games])
            for name in ("lots", "opinions", "picked", "answers")
        )

    def inputs(self, chosen: Array, with_opinions: Array) -> Array:
        features, rows = Features(self.positions.take(self.rows[chosen])), np.arange(len(chosen))
        inputs = rivals.rival_inputs(features, rows, self.lots[chosen], self.opinions[chosen])
        inputs[~with_opinions, :, -rivals.OPINION_INPUTS :] = 0
        return inputs

    def slope(self, chosen: Array, tally: Counter[str], outputs: Array) -> Array:
        """The gradient of the cross-entropy of what was done. `tally` adds up the losses and their number."""
        slope, auctioneer = np.zeros_like(outputs), self.positions.auctioneer[self.rows[chosen]]
        top, answer, third = np.moveaxis(self.answers[chosen], 2, 0)
        sells = np.arange(outputs.shape[1]) == auctioneer[:, None]

        def note(kind: str, chances: Array) -> None:
            tally.update({kind: len(chances), f"{kind} loss": -np.log(chances + 1e-9).sum()})

        (lot,) = np.nonzero(self.picked[chosen] != _NOT_ASKED)
        at = lot, auctioneer[lot], rivals.OFFERING
        slope[at] = sigmoid(outputs[at]) - self.picked[chosen][lot]
        note("pick", 1 - abs(slope[at]))

        lot, seat = np.nonzero((top != _NOT_ASKED) & sells)
        own, bid, buyers = outputs[lot, seat], top[lot, seat], (lot, third[lot, seat], rivals.SELLING_TO)
        logits = rivals.rising(own, rivals.SELLING)[np.arange(len(lot)), bid] + outputs[buyers]
        slope[buyers] = errors = sigmoid(logits) - (answer[lot, seat] != seat)
        slope[lot, seat] += _rising_slope(own, rivals.SELLING, bid, errors)
        note("sale", 1 - abs(errors))

        lot, seat = np.nonzero((top != _NOT_ASKED) & ~sells)
        own, bid, each, prices = outputs[lot, seat], top[lot, seat], np.arange(len(lot)), rivals.HIGHEST + 1
        logits = own[:, :prices].copy()
        logits[each, bid + 1] += own[:, rivals.LEAST_RAISE]
        logits[~rivals.legal_bids(third[lot, seat], prices)[each, bid]] = rivals.IMPOSSIBLE
        logits[:, 0] = rivals.rising(own, rivals.PASSING)[each, bid]
        errors = softmax(logits)
        note("bid", errors[each, answer[lot, seat]])
        errors[each, answer[lot, seat]] -= 1
        errors[abs(errors) < 1e-9] = 0
        slope[lot, seat, 1:prices] = errors[:, 1:]
        slope[lot, seat, rivals.LEAST_RAISE] = errors[each, bid + 1]
        slope[lot, seat] += _rising_slope(own, rivals.PASSING, bid, errors[:, 0])
        return slope

    def steps(self, rng: np.random.Generator) -> list[Array]:
        """One epoch's lots, shuffled. Those of the quick players are plentiful, so half of them rest."""
        lots = np.flatnonzero(self.hard | (rng.random(len(self.rows)) < 0.5))
        lots = rng.permutation(np.repeat(lots, np.where(self.hard[lots], _HARD_WEIGHT, 1)))
        return np.array_split(lots, -(-len(lots) // _STEP))


def _rising_slope(outputs: Array, kind: int, prices: Array, errors: Array) -> Array:
    """The gradient for these outputs, given the errors of `rivals.rising` at these prices."""
    slope, steps = np.zeros_like(outputs), np.arange(rivals.HIGHEST + 1)
    slope[:, kind + steps] = errors[:, None] * sigmoid(outputs[:, kind + steps]) * (steps <= prices[:, None])
    slope[:, kind] = errors
    return slope


def _by_kind(games: Sequence[Observed]) -> list[_Examples]:
    kinds = defaultdict(list)
    for game in games:
        kinds[game.positions.kind].append(game)
    return list(map(_Examples, kinds.values()))


def learn_rivals(games: Sequence[Observed], rng: np.random.Generator, any_cards: bool = False) -> Network:
    """Half of the lots come without opinions, since the games that teach the value network have none.

    A network for `any_cards` is not told which card a lot is, but only what it is like.
    """
    tables = _by_kind(games)
    width = tables[0].inputs(np.arange(1), np.ones(1, bool)).shape[2]
    lot_names = slice(-rivals.OPINION_INPUTS - CARDS, -rivals.OPINION_INPUTS)
    learner = Learner((width, *_HIDDEN, rivals.OUTPUTS), _DECAY, rng, lot_names if any_cards else slice(0))
    for epoch in range(_EPOCHS):
        steps = [(table, chosen) for table in tables for chosen in table.steps(rng)]
        for done, at in enumerate(rng.permutation(len(steps))):
            table, chosen = steps[at]
            inputs = table.inputs(chosen, rng.random(len(chosen)) < 0.5)
            rate = _RATE * (1 - (epoch + done / len(steps)) / _EPOCHS)
            learner.step(inputs, partial(table.slope, chosen, Counter()), rate)
    return learner.averaged


def losses(network: Network, games: Sequence[Observed], with_opinions: bool) -> dict[str, float]:
    """The mean cross-entropy of each kind of decision in these games."""
    tally = Counter[str]()
    for table in _by_kind(games):
        for chosen in np.array_split(np.arange(len(table.rows)), 1 + len(table.rows) // 1000):
            inputs = table.inputs(chosen, np.full(len(chosen), with_opinions))
            table.slope(chosen, tally, network.outputs(network.weigh(inputs)))
    return {kind: round(float(tally[f"{kind} loss"] / tally[kind]), 3) for kind in ("pick", "bid", "sale")}
