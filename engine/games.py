"""The games that Magnate hosts. This is the one place in the engine where a game is registered."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from engine.auction.game import shuffled_by_era
from engine.auction.rules import INDUSTRIA, INDUSTRY
from engine.lessons.auction import (
    INDUSTRIA_DIFFERENCES,
    INDUSTRIA_LESSON,
    INDUSTRY_DIFFERENCES,
    INDUSTRY_LESSON,
)
from engine.lessons.rusty import RUSTY_LESSON
from engine.lessons.tips import auction_tips, rusty_tips
from engine.players.auction.easy import easy as auction_easy
from engine.players.auction.expert import expert as auction_expert
from engine.players.auction.hard import hard as auction_hard
from engine.players.auction.normal import normal as auction_normal
from engine.players.auction.plan import plan as auction_plan
from engine.players.protocol import Level, Planner, Player
from engine.players.rusty.easy import easy as rusty_easy
from engine.players.rusty.hard import hard as rusty_hard
from engine.players.rusty.normal import normal as rusty_normal
from engine.protocol import Rules
from engine.review.auction.analyst import AuctionAnalyst
from engine.review.protocol import Analyst
from engine.review.rusty.analyst import RustyAnalyst
from engine.rusty.rules import RUSTY


class Registration(NamedTuple):
    rules: Rules
    players: Mapping[Level, Player]  # The computer players, the weakest first.
    analyst: Analyst
    # The keys of the stored state that hold a deck, top card first, and how a restore shuffles each again.
    decks: Mapping[str, Callable[[Sequence[int], Random], Sequence[int]]]
    tips: Callable[[Any], Iterable[str]]  # From a beginner's view, the topics that could be explained now.
    planner: Planner | None = None  # Suggests advance orders, in a game that has them.


def _shuffled(cards: Sequence[int], rng: Random) -> Sequence[int]:
    return rng.sample(cards, len(cards))


_AUCTION = Registration(
    INDUSTRIA,
    {"easy": auction_easy, "normal": auction_normal, "hard": auction_hard, "expert": auction_expert},
    AuctionAnalyst(),
    {"deck": shuffled_by_era},
    auction_tips,
    auction_plan,
)
_RUSTY = Registration(
    RUSTY,
    {"easy": rusty_easy, "normal": rusty_normal, "hard": rusty_hard},
    RustyAnalyst(),
    {"auction_deck": _shuffled, "order_deck": _shuffled},
    rusty_tips,
)

REGISTERED = {game.rules.name: game for game in (_AUCTION, _AUCTION._replace(rules=INDUSTRY), _RUSTY)}
GAMES = {name: game.rules for name, game in REGISTERED.items()}
LEVELS_OF = {name: tuple(game.players) for name, game in REGISTERED.items()}
ANALYSTS = {name: game.analyst for name, game in REGISTERED.items()}

# A game's whole lesson has the game's own name.
_LESSONS = (INDUSTRIA_LESSON, INDUSTRY_LESSON, RUSTY_LESSON, INDUSTRIA_DIFFERENCES, INDUSTRY_DIFFERENCES)
LESSONS = {lesson.name: lesson for lesson in _LESSONS}
