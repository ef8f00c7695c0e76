"""The one interface that every game offers to the table, the store and the simulator."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from random import Random
from typing import Any, ClassVar, Self

from msgspec import Struct, structs

from engine.faults import Fault


class Action(Struct, frozen=True, array_like=True, tag=str.lower):
    """Something a seat does. Its JSON form, such as `["bid", 3]`, is a stored format."""

    # True for an action that names its own card or offer, and is refused when repeated. It is
    # accepted from an old button, and it leaves the awaited player's buttons valid.
    anytime: ClassVar[bool] = False
    # Others may already be counting on it, so neither it nor any move before it can be taken back.
    final: ClassVar[bool] = False
    # It changes nothing by itself, as with an offer. An undo passes over it, and keeps it if it still holds.
    survives_undo: ClassVar[bool] = False


class Event(Struct, frozen=True, array_like=True, tag=str.lower):
    """Something that happened. Its JSON form is a stored format."""

    # It showed what nobody knew before, so the move that caused it cannot be taken back.
    reveals: ClassVar[bool] = False
    # It is seen as it happens, but stays out of logs and exports until the game is over.
    secret: ClassVar[bool] = False


class Cards(Struct, frozen=True):
    """A game's card set. Outside that game, it is only passed on and stored."""

    def __reduce__(self) -> tuple[Any, ...]:
        return _shared, (type(self), *structs.astuple(self))


@lru_cache(maxsize=32)
def _shared(kind: type[Cards], *fields: object) -> Cards:
    """One copy of a card set for each worker. Caches would otherwise compare copies card by card."""
    return kind(*fields)


class Reason(Struct, frozen=True):
    """Why a move is refused or advised."""

    why: str  # A member of one of the game's StrEnums, whose value is the id of its wording.
    facts: Mapping[str, int | str] = {}


class Refused(Exception):
    """The rules forbid this. Nothing has changed."""

    def __init__(self, why: StrEnum, **facts: int | str) -> None:
        super().__init__(why, facts)
        self.reason = Reason(why, facts)


class Score(Struct, frozen=True):
    """A seat's standing, were the game to end now."""

    now: int  # Points already earned in play.
    parts: Mapping[str, int]  # Every source of points, those already earned included.
    rank: int  # 1 for a winner, after the tie-breaks. Seats still level share a rank.

    @property
    def total(self) -> int:
        return sum(self.parts.values())


def ranks(keys: Sequence[tuple[int, ...]]) -> list[int]:
    """Rank seats by their keys, the greatest first."""
    return [1 + sum(other > key for other in keys) for key in keys]


class Position(ABC):
    """The questions that both a game and a view of it can answer."""

    @property
    @abstractmethod
    def players(self) -> int: ...

    @property
    @abstractmethod
    def round(self) -> int:
        """Counted from 1."""

    @property
    @abstractmethod
    def awaited(self) -> int | None:
        """The seat that the game waits for, or None once it is over."""

    @property
    def consulted(self) -> tuple[int, ...]:
        """Seats with a side question to answer, such as an offer. It does not block the game."""
        return ()

    @abstractmethod
    def legal_actions(self, seat: int) -> Sequence[Action]:
        """What this seat may do now, leaving out only the kinds that are too many to list."""

    @abstractmethod
    def scores(self) -> list[Score]:
        """One for each seat. A view leaves out the parts that its seat may not see."""


class View(Position):
    """What one seat may see, or an onlooker when `seat` is None. It can be pickled."""

    seat: int | None

    @abstractmethod
    def determinize(self, rng: Random) -> "Game":
        """A game that fits this view, with all that is hidden drawn at random."""


class Game(Position):
    """A game in progress, secrets included."""

    @abstractmethod
    def apply(self, seat: int, action: Action) -> list[Event]:
        """Check, then change the state. Raises Refused."""

    @abstractmethod
    def forced(self, skips_optional: bool = False) -> Action | None:
        """The awaited seat's move, if it has no real choice.

        A seat that skips optional questions has asked not to be kept waiting for a merely optional offer.
        """

    @abstractmethod
    def cautious(self) -> Action:
        """A harmless move for an absent awaited seat. Repeating it soon ends that seat's turn."""

    @abstractmethod
    def view(self, seat: int | None) -> View: ...

    @abstractmethod
    def copy(self) -> Self: ...

    @abstractmethod
    def to_json(self) -> bytes:
        """The whole state except the card set, as it is stored."""


class AdvanceOrder(Struct, frozen=True, array_like=True, tag=str.lower):
    """A private instruction for a question that has not been asked yet. A stored format."""

    @property
    def topic(self) -> tuple[str, int]:
        """A seat's new order replaces its older one on the same topic."""
        raise NotImplementedError

    def stands(self, game: Any) -> bool:
        """Whether the question that this order answers can still come up."""
        raise NotImplementedError

    def answer(self, game: Any) -> Action | None:
        """This order's answer to the question now asked, or None if the order is about another question.

        Raises `Refused` if the order leaves open a choice that its owner must make.
        """
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class Rules:
    """What the rest of Magnate needs to know about one game's rules."""

    name: str
    cards_type: type[Cards]  # The shape of its TOML card set.
    card_faults: Callable[[Any], list[Fault]]  # What is wrong with a set that has that shape.
    deal: Callable[[Any, int, Mapping[str, bool], Random], Game]  # cards, players, options, rng
    from_json: Callable[[Any, bytes], Game]  # cards, the output of `to_json`
    built: Callable[[Any], dict[str, bool]]  # For each name that a game offered, whether anyone built it.
    usual_rounds: Callable[[Any], int]  # How many a game that has just been dealt is likely to last.
    actions: tuple[type[Action], ...]
    events: tuple[type[Event], ...]
    advance_orders: tuple[type[AdvanceOrder], ...] = ()
    options: Mapping[str, bool] = field(default_factory=dict)  # Lobby switches, with their defaults.
    seats: range = range(3, 5)
    long_turns: bool = False  # One deadline covers a whole turn, not each decision.
    short_option: str | None = None  # The switch for a short game, if there is one. That keeps no result.
    rated_options: tuple[str, ...] = ()  # Ratings move only with these on, so a tournament turns them on.

    def keeps_results(self, options: Mapping[str, bool]) -> bool:
        """Whether a game with these switches counts in its players' records."""
        return not (self.short_option and options.get(self.short_option))
