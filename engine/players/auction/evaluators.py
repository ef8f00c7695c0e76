"""The hand-written valuation, as an evaluator of whole positions."""

from collections.abc import Sequence

from engine.auction.position import AuctionPosition
from engine.players.auction.normal import usual_valuation
from engine.players.auction.valuation import Valuation
from engine.players.evaluator import Evaluator


class HandWrittenEvaluator:
    def evaluate(self, positions: Sequence[AuctionPosition]) -> list[Sequence[float]]:
        return [
            [score.total for score in position.scores()]
            if position.awaited is None
            else list(map(usual_valuation(position).standing, range(position.players)))
            for position in positions
        ]


class SameAuctionEvaluator:
    """A quicker one for positions within a single auction, during which nothing is built."""

    def __init__(self, valuation: Valuation) -> None:
        self._valuation = valuation
        self._built = [valuation.built_worth(seat) for seat in range(valuation.position.players)]

    def evaluate(self, positions: Sequence[AuctionPosition]) -> list[Sequence[float]]:
        unbuilt = self._valuation.unbuilt_worth
        return [
            [built + unbuilt(position.state, seat) for seat, built in enumerate(self._built)]
            for position in positions
        ]


HAND_WRITTEN: Evaluator[AuctionPosition] = HandWrittenEvaluator()
