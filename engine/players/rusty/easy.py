"""The easy level: the normal one's ideas, weighed carelessly and with little thought for later turns."""

from engine.players.protocol import Choice, PlayerContext
from engine.players.rusty.moves import RatedMove
from engine.players.rusty.normal import normal
from engine.players.rusty.weights import Weights
from engine.rusty.game import RustyView

_SHORT_SIGHTED = Weights(income=0.7, economy=0.55, competition=0.0, rivalry=0.0, last_call=0.0)
_OVERLOOKED = 0.6  # The share of its moves that it fails to see.


def easy(view: RustyView, context: PlayerContext) -> Choice:
    def careless_pick(moves: list[RatedMove]) -> RatedMove | None:
        seen = [move for move in moves if move.gain > 0 and context.rng.random() > _OVERLOOKED]
        return context.rng.choice(seen) if seen else None

    return normal(view, context, _SHORT_SIGHTED, careless_pick)
