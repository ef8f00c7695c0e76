"""How a search or a review learns what a position is worth, without knowing how that is worked out."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from engine.protocol import Position

P_contra = TypeVar("P_contra", bound=Position, contravariant=True)


class Evaluator(Protocol[P_contra]):
    def evaluate(self, positions: Sequence[P_contra]) -> Sequence[Sequence[float]]:
        """For each position, the points that each seat can expect. A finished game gives its final scores.

        The positions belong to one game, and are not changed. An evaluator may leave out points that every
        seat can expect alike, so only leads can be compared between rounds, or between evaluators.
        """
