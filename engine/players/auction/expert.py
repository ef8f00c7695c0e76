"""The expert level: it infers its rivals' habits, and plays against those on a learned network's values.

The networks are imported only when they are needed, so that numpy stays out of the bot's main process.
"""

from collections.abc import Sequence

from engine.auction.cards import CardSet
from engine.auction.game import AuctionView
from engine.auction.position import AuctionPosition
from engine.players.auction.candidates import candidate_moves
from engine.players.auction.evaluators import HAND_WRITTEN
from engine.players.auction.habits import UNKNOWN, Habits, as_rivals_of, inferred_habits
from engine.players.auction.hard import hard
from engine.players.auction.learned.files import has_networks
from engine.players.evaluator import Evaluator
from engine.players.protocol import Choice, PlayerContext


def expert(view: AuctionView, context: PlayerContext) -> Choice:
    """With cards that no network was trained on, it searches as hard does, but still reads its rivals."""
    habits = inferred_habits(context.history) if context.history else (UNKNOWN,) * view.players
    if not has_networks(view.cards):
        return hard(view, context, as_rivals_of(view.state.turn, habits))
    from engine.players.auction.learned.search import Search
    from engine.players.auction.learned.storage import networks_for

    return Choice(Search(networks_for(view.cards), view, habits, context.effort).best(candidate_moves(view)))


def best_evaluator(cards: CardSet, habits: Sequence[Habits]) -> Evaluator[AuctionPosition]:
    """The learned evaluator if these cards have one and the seats' habits are known, or the hand-written."""
    if not habits or not has_networks(cards):
        return HAND_WRITTEN
    from engine.players.auction.learned.storage import networks_for
    from engine.players.auction.learned.values import LearnedEvaluator

    return LearnedEvaluator(networks_for(cards).values, habits)
