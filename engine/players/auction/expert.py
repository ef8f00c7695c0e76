"""The expert level: it infers its rivals' habits, and plays against those on a learned network's values.

The networks are imported only when they are needed, so that numpy stays out of the bot's main process.
"""

from collections.abc import Sequence

from engine.auction.cards import CardSet
from engine.auction.game import AuctionView
from engine.auction.position import AuctionPosition
from engine.players.auction.candidates import candidate_moves
from engine.players.auction.habits import UNKNOWN, Habits, inferred_habits
from engine.players.evaluator import Evaluator
from engine.players.protocol import Choice, PlayerContext


def expert(view: AuctionView, context: PlayerContext) -> Choice:
    from engine.players.auction.learned.search import Search
    from engine.players.auction.learned.storage import networks_for

    habits = inferred_habits(context.history) if context.history else (UNKNOWN,) * view.players
    return Choice(Search(networks_for(view.cards), view, habits, context.effort).best(candidate_moves(view)))


def learned_evaluator(cards: CardSet, habits: Sequence[Habits]) -> Evaluator[AuctionPosition]:
    """The expert's evaluator, for a game whose seats have these habits."""
    from engine.players.auction.learned.storage import networks_for
    from engine.players.auction.learned.values import LearnedEvaluator

    return LearnedEvaluator(networks_for(cards).values, habits)
