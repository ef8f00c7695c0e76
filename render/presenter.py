"""What each game supplies so that it can be shown: its words and controls, and its pictures."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

from engine.protocol import Action, AdvanceOrder, Cards, Event, Reason, Score
from render.context import RenderContext, V
from render.height import SCREEN
from render.panel import Ask, Button, Intent, Page, Panel, Picture
from render.wording import Wording

C = TypeVar("C", bound=Cards)


class NewsLine(NamedTuple):
    last: int  # The index of the latest event that it covers.
    text: str
    needed: bool = False  # It concerns the reader, so no other line may take its place.


class Reader(NamedTuple):
    """The player for whom the news is written."""

    seat: int
    since: int = 0  # The index of the first event of their last move. They have seen the earlier ones.


class Presenter(ABC, Generic[V, C]):
    """A game's text and controls.

    Its Fluent files also hold `game-<name>`, `game-<name>-pitch`, `option-<switch>`, `part-<part>`
    for each part of a score, and rules pages `rules-<name>-1`, `-2` and so on, each with a `-title`.
    `picture-guide-<name>`, a key to the live picture, follows them.
    """

    picture_size = (1100, 700)  # Of the live picture, in pixels.
    usual_height = SCREEN  # In points. The news takes what the rest of the table leaves of this.
    tallest = 760  # Not even needed news may make the table taller than this.
    # The page that asks the awaited player about earlier advance orders, which a shortcut would keep.
    kept_orders_page: Page = ()

    @abstractmethod
    def headline(self, context: RenderContext[V]) -> str:
        """Where the game stands, such as "Era II · Round 5 of 15"."""

    def caption(self, context: RenderContext[V]) -> str:
        """A short line under the live picture, if the picture could mislead without it."""
        return ""

    @abstractmethod
    def news(
        self, context: RenderContext[V], events: Sequence[Event], reader: Reader | None = None
    ) -> Iterable[NewsLine]:
        """The latest events in as few short lines as will do. They lead up to the context's view.

        With a reader, it leaves out what is old to them, and marks the lines that concern them as needed.
        """

    def why_skipped(self, context: RenderContext[V], events: Sequence[Event], at: int) -> str:
        """A line of news that says why a player was not asked, given the index of a forced move's event.

        It is empty if the move needs no explanation.
        """
        return ""

    @abstractmethod
    def event(self, context: RenderContext[V], event: Event, forced: bool = False) -> str:
        """A sentence for the log, or an empty one if it is not worth telling. The view may be a later one.

        A forced event came of a move that left no choice, and must not be told as one.
        """

    def runs_on(self, before: Event, event: Event) -> bool:
        """Whether the log tells an event on the same line as the one before it."""
        return False

    def stopped_order(self, context: RenderContext[V], reason: Reason) -> str:
        """Why an advance order was refused, for its owner, who may read it some moves later."""
        return self.reason(context, reason)

    @abstractmethod
    def reason(self, context: RenderContext[V], reason: Reason) -> str:
        """One line for a refusal or a hint."""

    @abstractmethod
    def move(self, context: RenderContext[V], actions: Sequence[Action]) -> str:
        """A move that the viewer could make now, as its control would name it."""

    @abstractmethod
    def would_do(self, context: RenderContext[V], actions: Sequence[Action]) -> str:
        """What a legal move of the viewer's would have done, for a learner who chose it in a lesson."""

    @abstractmethod
    def summary(self, context: RenderContext[V]) -> Panel:
        """What the live picture shows, in words, for a table without pictures. At most 2,100 characters."""

    @abstractmethod
    def table(self, context: RenderContext[V]) -> Panel:
        """Who is asked what, what decides it, and the controls. It repeats nothing from the live picture.

        At most 27 components and 1,300 characters. There are no controls for a computer's move, and in
        a seat's view none for another seat's. With `context.brevity` it may leave out what matters least.
        """

    def draft(self, context: RenderContext[V], actions: Sequence[Action]) -> Page:
        """The private page on which this move is put together, as it stands before it is made, if any."""
        return ()

    def needs_confirming(self, actions: Sequence[Action]) -> bool:
        """Whether a move must be confirmed on a page of its own, so that a hint has no button for it."""
        return False

    def shortcuts(self, context: RenderContext[V]) -> list[Button]:
        """Up to two buttons that any player may use, whoever is awaited."""
        return []

    def is_for_orders(self, page: Page) -> bool:
        """Whether a page is for leaving advance orders, which Try again has no use for."""
        return False

    def is_public(self, page: Page) -> bool:
        """Whether an onlooker may open a page too."""
        return False

    @abstractmethod
    def page(self, context: RenderContext[V], page: Page) -> Panel:
        """A seated viewer's private page. ("mine",) is My seat, which leads to the other pages.

        At most 32 components and 3,400 characters. A page that no longer applies says so.
        """

    def order(self, context: RenderContext[V], order: AdvanceOrder) -> str:
        """An advance order in a few words. The view may be a later one. Only a game with orders needs it."""
        raise NotImplementedError

    def plan(self, context: RenderContext[V], orders: Sequence[AdvanceOrder]) -> Panel:
        """Suggested advance orders, with a button that leaves them. Only a game with a planner needs it."""
        raise NotImplementedError

    @abstractmethod
    def answer(self, context: RenderContext[V], ask: Ask, number: int) -> Intent:
        """What a number typed into one of this game's forms means."""

    @abstractmethod
    def help(self, context: RenderContext[V]) -> str:
        """An explanation of the decision at hand, for someone who has never played."""

    @abstractmethod
    def board_text(self, context: RenderContext[V]) -> list[str]:
        """All that the picture holds, as pages of at most 3,400 characters."""

    def scores_so_far(self, context: RenderContext[V]) -> Sequence[Score]:
        """The standings that are shown while the game is being played."""
        return context.view.scores()

    def verdict_notes(self, context: RenderContext[V]) -> list[str]:
        """Anything that decided the winner, and that the final scores do not show."""
        return []

    def scores_note(self, context: RenderContext[V]) -> str:
        """Anything to say under the standings, such as what they leave out."""
        return ""

    @abstractmethod
    def tie_break(self, context: RenderContext[V], ahead: int, behind: int) -> str:
        """What puts one seat ahead of another with the same score, as in "more cards built (9 to 8)"."""

    @abstractmethod
    def card_names(self, cards: C) -> list[str]:
        """Every card of a set that can be looked up, by its name in the file, each name once."""

    @abstractmethod
    def card_text(self, cards: C, name: str, say: Wording) -> str:
        """What a card does, its links, and who needs or makes its resources."""


class Painter(ABC, Generic[V, C]):
    """A game's pictures."""

    @abstractmethod
    def scene(self, context: RenderContext[V]) -> Struct:
        """All that the live picture shows, as data that encodes to JSON. Cheap: it is made at every move.

        The picture is drawn again only when this, or the card set, changes.
        """

    @abstractmethod
    def alt(self, context: RenderContext[V]) -> str:
        """The live picture's alt text. Like the picture, it changes only when the scene does."""

    @abstractmethod
    def live(self, context: RenderContext[V], highlight: Sequence[str] = ()) -> Picture:
        """The table's picture: drawn for the phase at hand, and legible 309 points wide.

        The parts named in `highlight`, such as "money-0", are framed, and the rest is dimmed. Each game's
        `live.py` lists its parts.
        Like `board`, it is called off the event loop, on the one thread that draws for all tables.
        """

    @abstractmethod
    def board(self, context: RenderContext[V]) -> Picture:
        """The full board, for zooming into."""

    def board_titles(self, context: RenderContext[V]) -> list[str]:
        """The names of the pages behind the Board button. Without any, that button shows the full board."""
        return []

    def board_page(self, context: RenderContext[V], number: int) -> Picture:
        """One of those pages, counted from 1."""
        return self.board(context)

    @abstractmethod
    def card(self, cards: C, name: str, say: Wording) -> Picture: ...
