"""What each game supplies so that it can be reviewed."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple, TypeVar

from engine.players.protocol import History
from engine.protocol import Action, Event, Game, Reason
from engine.review.comparison import Comparison, Outcome
from engine.review.model import Steps

G = TypeVar("G", bound=Game)
# The rounds that are played out, this one included, before a position is valued. None plays to the end.
Horizon = int | None
ALL = 1000


class Stage(NamedTuple):
    """One pass over a seat's decisions. Each takes fewer than the last, and plays each out more often."""

    decisions: int  # How many are kept, of those that seem worst so far.
    moves: int  # How many other moves are kept for each, of those that seem best so far.
    deals: int
    rounds: Horizon


class Budget(NamedTuple):
    stages: tuple[Stage, ...]
    confirmation: Stage  # It stops early once a verdict is plain.
    chart_deals: int

    def at_most(self, deals: int | None) -> "Budget":
        """This budget, or a quick and rough one if `deals` is fewer than a confirmation may take."""
        if deals is None or deals >= self.confirmation.deals:
            return self
        fewer = max(2, deals)  # A confidence interval needs two values.
        return Budget((self.stages[0]._replace(deals=1),), self.confirmation._replace(deals=fewer), 1)


class Analyst(ABC):
    """Judges and explains the decisions of one kind of game.

    A method that judges a move gets a view, and so cannot know how the deck fell. The real end of the game
    serves only to leave out advice that it disproved.
    """

    budget: Budget
    least_gap: float  # In points. A smaller gap between two moves is not worth telling.

    def for_game(self, history: History) -> "Analyst":
        """The analyst for one game, which may imagine each seat playing as it did there."""
        return self

    @abstractmethod
    def ends_decision(self, action: Action) -> bool: ...

    @abstractmethod
    def alternatives(self, view: Any, played: Steps) -> list[Steps]:
        """Other sensible ways to make the decision. Of two that prove equal, the earlier is advised."""

    def follow_ups(self, move: Steps) -> list[Steps]:
        """The move, continued in each way that a computer might miss. Only `outcomes` can play these."""
        return []

    @abstractmethod
    def contrasts(self, played: Steps, other: Steps) -> bool:
        """Whether these are two different ideas, so that choosing the right one deserves credit."""

    @abstractmethod
    def outcomes(self, view: Any, moves: Sequence[Steps], rng: Random, rounds: Horizon) -> list[Outcome]:
        """Deal the unseen cards once, and play on from each move."""

    @abstractmethod
    def explain(self, view: Any, better: Steps, worse: Steps, comparison: Comparison) -> list[Reason]:
        """Why one move is better, the chief reason first. Each is certain, or clear from the comparison."""

    def is_disproved(self, view: Any, comparison: Comparison, end: Any) -> bool:
        """Whether the player really got what the playouts say that their move gives up.

        If so, they played on differently from a computer, and the playouts cannot tell what the move cost.
        """
        return False

    def is_wasted(self, view: Any, comparison: Comparison, end: Any) -> bool:
        """Whether the player never used what the playouts praise their move for."""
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


def after_move(game: G, move: Steps) -> G:
    """A copy of the game, after the move."""
    after = game.copy()
    for seat, action in move:
        after.apply(seat, action)
    return after
