"""What each game supplies so that it can be reviewed."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple, TypeVar

from engine.protocol import Action, Event, Game, Reason
from engine.review.comparison import Comparison, Outcome
from engine.review.model import Move

G = TypeVar("G", bound=Game)
# The rounds that are played out, this one included, before a position is valued. None plays to the end.
Horizon = int | None
ALL = 1000


class Stage(NamedTuple):
    """One look at a seat's decisions. Each takes fewer of them than the last, and looks harder."""

    decisions: int  # Those that seem worst so far.
    moves: int  # For each, the other moves that seem best so far.
    deals: int
    rounds: Horizon


class Budget(NamedTuple):
    stages: tuple[Stage, ...]
    confirmation: Stage  # Fewer deals do once a verdict is plain.
    chart_deals: int

    def at_most(self, deals: int | None) -> "Budget":
        """A quick and rough one, if `deals` is fewer than a confirmation may take."""
        if deals is None or deals >= self.confirmation.deals:
            return self
        fewer = max(2, deals)  # An interval takes two.
        return Budget((self.stages[0]._replace(deals=1),), self.confirmation._replace(deals=fewer), 1)


class Analyst(ABC):
    """A method that judges a move gets a view, and so cannot know how the deck fell.

    The end of the game serves only to withhold a verdict.
    """

    budget: Budget
    least_gap: float  # In points. A smaller one is not worth telling.

    @abstractmethod
    def ends_decision(self, action: Action) -> bool: ...

    @abstractmethod
    def alternatives(self, view: Any, played: Move) -> list[Move]:
        """Other sensible ways to make the decision. Of two that prove equal, the earlier is advised."""

    def follow_ups(self, move: Move) -> list[Move]:
        """The move with each way of going on that a computer might miss. Only `outcomes` can play them."""
        return []

    @abstractmethod
    def contrasts(self, played: Move, other: Move) -> bool:
        """Whether these are two different ideas, so that choosing the right one deserves credit."""

    @abstractmethod
    def outcomes(self, view: Any, moves: Sequence[Move], rng: Random, rounds: Horizon) -> list[Outcome]:
        """Deal the unseen cards once, and play on from each move."""

    @abstractmethod
    def explain(self, view: Any, better: Move, worse: Move, comparison: Comparison) -> list[Reason]:
        """The most telling first. Each is certain, or clear from the comparison."""

    def is_belied(self, view: Any, comparison: Comparison, end: Any) -> bool:
        """Whether the player did get what the playouts say that their move forfeits.

        They then went on otherwise than a computer would, and the playouts cannot tell what it cost.
        """
        return False

    @abstractmethod
    def redealt(self, game: Any, rng: Random) -> Game:
        """The same position, with the cards that nobody has seen shuffled afresh."""

    @abstractmethod
    def worths(self, game: Any, rng: Random) -> Sequence[float]:
        """Play a game on, and say what each seat is then worth in points."""

    @abstractmethod
    def money(self, position: Any, seat: int) -> int: ...

    @abstractmethod
    def account(self, after: Any, action: Action, received: bool) -> str:
        """The id of the wording for money that a seat has received or paid through anybody's action."""

    @abstractmethod
    def unused(self, end: Any, seat: int, events: Sequence[Event]) -> list[Reason]:
        """What a seat acquired and never scored, the greatest waste first."""


def make(game: G, move: Move) -> G:
    """A copy of the game, after the move."""
    after = game.copy()
    for seat, action in move:
        after.apply(seat, action)
    return after


def lead(worths: Sequence[float], seat: int) -> float:
    """Over the average rival. It is far steadier than the chance of winning, so it takes fewer deals."""
    return worths[seat] - (sum(worths) - worths[seat]) / (len(worths) - 1)
