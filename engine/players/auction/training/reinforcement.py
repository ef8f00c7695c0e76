"""Teaching the value network by TD(λ), from one generation of practice games after another."""

from collections import defaultdict, deque
from collections.abc import Sequence
from functools import partial
from random import Random

import numpy as np

from engine.auction.cards import CardSet
from engine.auction.game import AuctionGame
from engine.players.auction.learned.auctions import Networks
from engine.players.auction.learned.batch import NOBODY, Array, Batch, joined
from engine.players.auction.learned.features import CARD_NAMING, Features
from engine.players.auction.learned.network import Network
from engine.players.auction.learned.values import POINTS_AN_OUTPUT, baseline
from engine.players.auction.training.examples import random_table
from engine.players.auction.training.imitation import Observed
from engine.players.auction.training.learning import Learner
from engine.players.auction.training.practice import Practice, Step
from engine.players.auction.training.varied_cards import varied_cards

_HIDDEN = 96, 32, 48
_HARD_TABLES, _NO_EXPERT = 0.45, 0.08  # Shares of the games. Reviews value games that had no expert.
_LAMBDA = 0.92
_REMEMBERED = 20  # Generations.
_PASSES, _STEP, _RATE, _DECAY = 2, 128, 1.2e-3, 0.03
_MIXED = 8  # How many generations each step draws on, so that it meets several card sets.


class ValueTrainer:
    def __init__(
        self,
        cards: CardSet,
        rivals: Network,
        examples: Sequence[Observed],
        seed: int,
        any_cards: bool = False,
    ) -> None:
        """A network for `any_cards` meets a new variation of these cards in each generation."""
        self._any_cards = any_cards
        self._cards, self._edition, self._examples = cards, examples[0].positions.cards.edition, examples
        self._random, self._rng = Random(f"practice {seed}"), np.random.default_rng([seed, 1])
        width = _inputs(Features(examples[0].positions)).shape[2]
        ignored = slice(CARD_NAMING) if any_cards else slice(0)
        self._learner = Learner((width, *_HIDDEN, 1), _DECAY, self._rng, ignored)
        self.networks = Networks(self._learner.averaged, rivals)
        self._memory: deque[tuple[Batch, Array]] = deque(maxlen=_REMEMBERED)

    def generation(self, games: int, progress: float) -> Step:
        """Play some games and learn from them. `progress` runs from 0 to 1. Returns the games' last step."""
        players, options = random_table(self._cards.game, self._random)
        cards = varied_cards(self._cards, self._random) if self._any_cards else self._cards
        deals = [AuctionGame.deal(self._edition, cards, players, options, self._random) for _ in range(games)]
        experts = np.where(
            self._rng.random(games) < _NO_EXPERT, NOBODY, self._rng.integers(players, size=games)
        )
        # A network that minds its rivals from the start learns to spoil their game, and not to play its own.
        rivalry = min(1, 8 * progress)
        steps = list(
            Practice(self.networks, deals, self._habits(games, players), experts, rivalry, self._rng).steps()
        )
        targets = [steps[-1].points]
        for step in reversed(steps[1:]):
            targets.append(step.expected + _LAMBDA * (targets[-1] - step.points))
        self._memory.append((joined([step.after for step in steps]), np.concatenate(targets[::-1])))
        self._learn(_RATE * min(1, 1.3 * (1.04 - progress)))
        return steps[-1]

    def _habits(self, games: int, players: int) -> Array:
        """By game, round and seat: those seen at a table of the example games, with its seats shuffled."""
        tables = [game for game in self._examples if game.positions.players == players]
        hard = np.array([game.hard for game in tables])
        weights = np.where(
            hard, _HARD_TABLES / max(1, hard.sum()), (1 - _HARD_TABLES) / max(1, (~hard).sum())
        )
        chosen = self._rng.choice(len(tables), games, p=weights / weights.sum())
        return np.stack([tables[at].habits[:, self._rng.permutation(players)] for at in chosen])

    def _learn(self, rate: float) -> None:
        by_players = defaultdict(list)
        for batch, targets in self._memory:
            by_players[batch.players].append((batch, targets))
        for _ in range(1 + _PASSES * len(self._memory[-1][0]) // (_MIXED * _STEP)):
            generations = by_players[self._random.choice(self._memory)[0].players]
            samples = [self._sample(*each) for each in self._random.choices(generations, k=_MIXED)]
            arrays = list(map(np.concatenate, zip(*samples, strict=True)))
            for step in range(_MIXED):
                inputs, *wanted = (each[step::_MIXED] for each in arrays)
                self._learner.step(np.ascontiguousarray(inputs), partial(_slope, *wanted), rate)

    def _sample(self, batch: Batch, targets: Array) -> tuple[Array, Array, Array]:
        """For some of these positions: the inputs, the outputs that are wanted, and whether play goes on."""
        rows = self._rng.integers(len(batch), size=_STEP)
        features = Features(batch.take(rows))
        points, goes_on = baseline(features, *features.own_cash())
        return _inputs(features), (targets[rows] - points) / POINTS_AN_OUTPUT, goes_on


def _inputs(features: Features) -> Array:
    return np.concatenate([features.inputs, features.with_cash(*features.own_cash())], axis=2)


def _slope(targets: Array, goes_on: Array, outputs: Array) -> Array:
    """The gradient of the squared error. An error that all seats share changes no lead, so it counts less."""
    errors = (outputs[..., 0] - targets) * goes_on
    slope: Array = errors - 0.7 * errors.mean(1, keepdims=True)
    return slope[..., None]
