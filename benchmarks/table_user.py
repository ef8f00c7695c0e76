"""A normal computer player that sits at an auction table as a user would, and counts its clicks."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, cast

from engine.auction.build_orders import BuildOrder
from engine.auction.game import AuctionGame
from engine.auction.orders import SellAt, topics_ahead
from engine.players.auction.normal import normal
from engine.players.auction.plan import plan
from engine.players.protocol import Effort, PlayerContext
from engine.protocol import Action, AdvanceOrder
from engine.table.session import TableSession
from engine.table.view import table_view
from render.auction.controls import MINE
from render.auction.orders import ORDERS_PAGE
from render.auction.plan import BUILDS_PAGE
from render.context import RenderContext
from render.games import PRESENTERS
from render.panel import Ask, Buttons, Instruct, Intent, Menu, Open, Page, Panel, Play
from render.table.contexts import context_of
from render.wording import Wording

Topic = tuple[str, int]
SAY = Wording()
BUILD_PICKS = 2  # The most that it spends on saying what to build.


def _intents(panel: Panel) -> Iterator[Intent]:
    for block in panel:
        if isinstance(block, Buttons | Menu):
            yield from (c.intent for c in (block.buttons if isinstance(block, Buttons) else block.options))


class TableUser:
    def __init__(self, session: TableSession, seat: int, counted: bool) -> None:
        self.session, self.seat, self.counted = session, seat, counted
        self.game = cast(AuctionGame, session.game)
        self.presenter = PRESENTERS[session.table.game]
        self.clicks = 0
        self._page_is_open = False
        self._planned: set[Topic] = set()  # In this round. An order that led to a question is not left again.
        self._round = 0

    def look(self, plan_some: Callable[[list[Topic]], None] | None) -> None:
        """One visit: plan whatever is not planned yet, and answer whatever is still asked."""
        game, self._page_is_open = self.game, False
        while game.awaited is not None:
            if game.round != self._round:
                self._round, self._planned = game.round, set()
            topics = [topic for topic in topics_ahead(game, self.seat) if topic not in self._planned]
            asked = self._asked()
            # With no more left than the question at hand, its own buttons are quicker.
            if plan_some and asked not in self._planned and topics not in ([], [asked]):
                self.clicks += not self._page_is_open
                self._page_is_open = True
                plan_some(sorted(topics, key=lambda topic: topic != asked))
            elif asked:
                self._make(self._choice())
            else:
                return

    def _asked(self) -> Topic | None:
        state = self.game.state
        if self.game.awaited != self.seat:
            return None
        return state.step, state.round if state.step == "build" else state.lot or 0

    def _context(self, seat: int | None) -> RenderContext[Any]:
        return context_of(table_view(self.session, seat), SAY)

    def _page(self, page: Page) -> Panel:
        return self.presenter.page(self._context(self.seat), page)

    def _choices(self, panel: Panel) -> Iterator[tuple[Intent, int]]:
        """All that a panel leads to, with the clicks that it takes, the fewest first."""
        intents = list(_intents(panel))
        yield from ((intent, 1) for intent in intents)
        context = self._context(self.seat)
        for intent in intents:
            if isinstance(intent, Ask):
                numbers = range(intent.lowest, min(intent.highest, sum(self.game.state.cash) + 9) + 1)
                yield from ((self.presenter.answer(context, intent, number), 2) for number in numbers)
        for intent in intents:
            if isinstance(intent, Open) and intent.page not in (ORDERS_PAGE, MINE):
                yield from ((inner, 1 + more) for inner, more in self._choices(self._page(intent.page)))

    # Plans.

    def _leave(self, orders: Sequence[AdvanceOrder], clicks: int) -> None:
        self.clicks += clicks
        self._planned |= {order.topic for order in orders}
        self.session.instruct(self.seat, orders, ())

    def take_suggestion(self, topics: list[Topic]) -> None:
        """One click shows it, and one accepts it."""
        panel = self.presenter.plan(self._context(self.seat), plan(self.game.view(self.seat)))
        self._leave(next(intent.orders for intent in _intents(panel) if isinstance(intent, Instruct)), 2)

    def plan_by_hand(self, topics: list[Topic]) -> None:
        """One pick. It takes the selling price that comes with a bid, unless it holds the gavel now."""
        wanted = {order.topic: order for order in plan(self.game.view(self.seat)) if order.topic in topics}
        has_gavel = self.game.state.auctioneer == self.seat
        implied = [] if has_gavel else [("decide", card) for step, card in topics if step == "bid"]
        order = wanted[next(topic for topic in topics if topic not in implied)]
        if isinstance(order, BuildOrder):
            self._pick_builds(order)
            return

        def suits(other: AdvanceOrder) -> bool:
            return other == wanted.get(other.topic) or (isinstance(other, SellAt) and other.topic in implied)

        best: tuple[Sequence[AdvanceOrder], int] | None = None
        for intent, clicks in self._choices(self._page(ORDERS_PAGE)):
            if best and clicks > best[1]:
                break
            if (
                isinstance(intent, Instruct)
                and order in intent.orders
                and len(intent.orders) > len(best[0] if best else ())
            ):
                orders = intent.orders
                # A selling price that was settled separately comes back with a bid only if it is the same.
                if all(suits(other) or other in self.session.orders(self.seat) for other in orders):
                    best = orders, clicks
        if best is None:
            raise LookupError(f"No control leaves {order}")
        self._leave(*best)

    def _build_orders(self, page: Page) -> list[BuildOrder]:
        intents = (intent for intent in _intents(self._page(page)) if isinstance(intent, Instruct))
        return [order for intent in intents for order in intent.orders if isinstance(order, BuildOrder)]

    def _pick_builds(self, wanted: BuildOrder) -> None:
        """It comes as near as a few picks allow, and minds most about the cards that it already holds."""
        hand = self.game.state.hand[self.seat]

        def distance(order: BuildOrder) -> int:
            return sum(1 + (card in hand) for card in set(order.cards) ^ set(wanted.cards))

        nearest = None
        page: Page = ORDERS_PAGE
        for _ in range(BUILD_PICKS):
            pick = min(self._build_orders(page), key=distance)
            # Single cards are on a page of their own, which takes a click to open.
            finer = min(self._build_orders(BUILDS_PAGE), key=distance, default=pick)
            opening = distance(finer) < distance(pick)
            pick, page = (finer, BUILDS_PAGE) if opening else (pick, page)
            if nearest and distance(pick) >= distance(nearest) - 1:
                return
            prompt, nearest = self.session.table.prompt, pick
            self._leave([pick], 1 + opening)
            if self.session.table.prompt != prompt or self._asked():
                return

    # Moves.

    def _choice(self) -> Sequence[Action]:
        return normal(self.game.view(self.seat), PlayerContext(Random(0), Effort(0))).actions

    def _outcome(self, actions: Sequence[Action]) -> object:
        """Where a move leads, whichever of two like cards it uses."""
        game = self.game.copy()
        for action in actions:
            game.apply(self.seat, action)
        state = game.state
        hands = [sorted(game.board[card].name for card in hand) for hand in state.hand]
        return state.step, state.turn, state.lot, state.bid, state.cash, state.built, state.subsidised, hands

    def _make(self, move: Sequence[Action]) -> None:
        if not self.counted:
            self.session.play(self.seat, self.session.table.prompt, move)
            return
        wanted = self._outcome(move)
        # My seat is on every table, though not among the game's own controls.
        for opening in (0, 1):
            panel = self._page(MINE) if opening else self.presenter.table(self._context(None))
            for intent, clicks in self._choices(panel):
                if isinstance(intent, Play) and self._outcome(intent.actions) == wanted:
                    self.clicks += opening + clicks
                    self.session.play(self.seat, self.session.table.prompt, intent.actions)
                    return
        if len(move) == 1:
            raise LookupError(f"No control makes {move[0]}")
        # The card cashed may be the twin of the one meant, so the rest of the move is chosen afresh.
        self._make(move[:1])
