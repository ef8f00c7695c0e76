"""How often a four-player auction game waits for a player, and how many clicks it takes.

    python -m benchmarks.waiting [--games N]

Four normal computer players sit at a table as its users would, and use only the controls that are
drawn for them. Each way of playing gets the same deals. A wait is a question that the table stops for;
a hand-over is a wait for someone other than the last to answer. A click is a button, a pick from a
menu or a form sent, those that only open a page or a form included.
"""

import argparse
import statistics
import sys
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass
from random import Random
from time import process_time
from typing import Literal, cast, get_args

from rich.console import Console
from rich.table import Table as Report

from data.cards.builtin import builtin_cards
from engine.auction.actions import Auction
from engine.auction.game import AuctionGame
from engine.auction.orders import LotOrder, PassOn, RaiseTo, SellAt
from engine.auction.position import PASS
from engine.games import GAMES
from engine.players.auction.normal import bid_limit, normal, reserve_price
from engine.players.protocol import Effort, PlayerContext
from engine.protocol import Action
from engine.table.model import Seat, Table
from engine.table.session import TableSession
from engine.table.view import table_view
from render.auction.controls import MINE
from render.auction.orders import ORDERS_PAGE, may_bid
from render.games import PRESENTERS
from render.panel import Ask, Buttons, Instruct, Intent, Menu, Open, Page, Panel, Play, rows
from render.table.contexts import context_of
from render.wording import Wording

Way = Literal["every question asked", "empty questions skipped", "advance orders"]
WAYS: tuple[Way, ...] = get_args(Way)
MOST_WAITS, MOST_CLICKS = 0.5, 1.0  # With advance orders, as shares of those with every question asked.
SAY = Wording()


@dataclass
class Tally:
    waits: int = 0
    handovers: int = 0
    clicks: int = 0


def _intents(panel: Panel) -> Iterator[Intent]:
    for block in panel:
        if isinstance(block, Buttons | Menu):
            yield from (c.intent for c in (block.buttons if isinstance(block, Buttons) else block.options))


class Trial:
    """One game. A user's id is the number of their seat."""

    def __init__(self, name: str, seed: int, way: Way) -> None:
        seats = [Seat(user, f"Player {user}") for user in range(4)]
        table = Table(1, name, 1, 1, 0, seats, {}, "", "en", 0, status="playing")
        self.session = TableSession(table, builtin_cards(name), now=0)
        self.game = cast(AuctionGame, GAMES[name].deal(self.session.cards, 4, {}, Random(seed)))
        self.session.game = self.game
        self.presenter, self.way, self.tally = PRESENTERS[name], way, Tally()
        self.drawing: list[float] = []  # The CPU time of each table's text and controls.
        self.context = PlayerContext(Random(seed), Effort(0))

    def play(self) -> Tally:
        last = None
        while (seat := self.game.awaited) is not None:
            self.tally.waits += 1
            self.tally.handovers += seat != last
            last, prompt = seat, self.session.table.prompt
            move = normal(self.game.view(seat), self.context).actions
            if self.way == "advance orders":
                self._leave_orders(seat, move)
            # Passing on all the lots may have answered the question too.
            if self.session.table.prompt == prompt:
                self._make(seat, move)
        return self.tally

    def _table(self) -> Panel:
        context = context_of(table_view(self.session), SAY)
        start = process_time()
        panel = self.presenter.table(context) + rows(self.presenter.shortcuts(context))
        self.drawing.append(process_time() - start)
        return panel

    def _page(self, seat: int, page: Page) -> Panel:
        return self.presenter.page(context_of(table_view(self.session, seat), SAY), page)

    def _press(self, seat: int, intent: Intent, clicks: int) -> None:
        self.tally.clicks += clicks
        if isinstance(intent, Instruct):
            self.session.instruct(seat, intent.orders, intent.cancel)
        elif isinstance(intent, Play) and self.way == "every question asked":
            for action in intent.actions:
                self.game.apply(seat, action)
        elif isinstance(intent, Play):
            self.session.play(seat, self.session.table.prompt, intent.actions)

    def _choices(self, seat: int, panel: Panel) -> Iterator[tuple[Intent, int]]:
        """All that a panel leads to, with the clicks that it takes, the fewest first."""
        intents = list(_intents(panel))
        yield from ((intent, 1) for intent in intents)
        context = context_of(table_view(self.session, seat), SAY)
        for intent in intents:
            if isinstance(intent, Ask):
                numbers = range(intent.lowest, min(intent.highest, sum(self.game.state.cash) + 9) + 1)
                yield from ((self.presenter.answer(context, intent, number), 2) for number in numbers)
            elif isinstance(intent, Open) and intent.page != ORDERS_PAGE:
                yield from ((inner, 2) for inner in _intents(self._page(seat, intent.page)))

    def _outcome(self, seat: int, actions: Sequence[Action]) -> object:
        """Where a move leads, whichever of two like cards it uses."""
        game = self.game.copy()
        for action in actions:
            game.apply(seat, action)
        state = game.state
        hands = [sorted(game.board[card].name for card in hand) for hand in state.hand]
        return state.step, state.turn, state.lot, state.bid, state.cash, state.built, state.subsidised, hands

    def _make(self, seat: int, move: Sequence[Action]) -> None:
        wanted = self._outcome(seat, move)
        # My seat is on every table, though not among the game's own controls.
        for opening in (0, 1):
            panel = self._page(seat, MINE) if opening else self._table()
            for intent, clicks in self._choices(seat, panel):
                if isinstance(intent, Play) and self._outcome(seat, intent.actions) == wanted:
                    self._press(seat, intent, opening + clicks)
                    return
        if len(move) == 1:
            raise LookupError(f"No control makes {move[0]}")
        # The card cashed may be the twin of the one meant, so the rest of the move is chosen afresh.
        self._make(seat, move[:1])
        self._make(seat, normal(self.game.view(seat), self.context).actions)

    def _wanted_orders(self, seat: int, move: Sequence[Action]) -> list[LotOrder]:
        """A bid or a pass for each lot that has none yet, and a price for the lot that it is auctioning."""
        view, state = self.game.view(seat), self.game.state
        auctioned = move[-1].card if isinstance(move[-1], Auction) else None
        orders: list[LotOrder] = []
        for card in state.offer:
            if card == auctioned:
                orders.append(SellAt(card, reserve_price(view, card)))
            elif card != state.lot and may_bid(view, seat, card):
                limit = bid_limit(view, card)
                orders.append(RaiseTo(card, limit) if limit else PassOn(card))
        standing = {order.topic for order in self.session.orders(seat)}
        return [order for order in orders if order.topic not in standing]

    def _leave_orders(self, seat: int, move: Sequence[Action]) -> None:
        """Orders that no other lot shares go first, so that one control may then cover the rest."""
        wanted = self._wanted_orders(seat, move)
        limits = [getattr(order, "amount", 0) if order.topic[0] == "bid" else None for order in wanted]
        shared = {order: limits.count(limit) for order, limit in zip(wanted, limits, strict=True)}
        wanted.sort(key=lambda order: (order.topic[0] == "bid", shared[order], getattr(order, "amount", 0)))
        lot = self.game.state.lot
        # An order may also answer the question at hand, but only with the very move that was chosen.
        answering = PassOn(lot) if lot is not None and move == (PASS,) else None
        panel, opened = self._table(), False
        while wanted:
            fitting = [
                (intent, clicks)
                for intent, clicks in self._choices(seat, panel)
                if isinstance(intent, Instruct)
                and wanted[0] in intent.orders
                and all(order in wanted or order == answering for order in intent.orders)
            ]
            if fitting:
                intent, clicks = max(fitting, key=lambda choice: len(choice[0].orders) - choice[1])
                wanted = [order for order in wanted if order not in intent.orders]
                self._press(seat, intent, clicks)
                if wanted and intent.then != ORDERS_PAGE:
                    panel, opened = self._table(), False
                    continue
            elif opened:
                raise LookupError(f"No control leaves {wanted[0]}")
            else:
                self.tally.clicks += 1
            if wanted:
                panel, opened = self._page(seat, ORDERS_PAGE), True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    games = parser.parse_args().games
    report = Report("Game", "Way of playing", "Waits", "Share", "Hand-overs", "Share", "Clicks", "Share")
    met, drawing = True, []
    for name in ("industria", "industry"):
        means = {}
        for way in WAYS:
            trials = [Trial(name, seed, way) for seed in range(games)]
            tallies = [trial.play() for trial in trials]
            drawing += [spent for trial in trials for spent in trial.drawing]
            means[way] = [statistics.mean(each) for each in zip(*map(astuple, tallies), strict=True)]
            shares = [mean / base for mean, base in zip(means[way], means[WAYS[0]], strict=True)]
            cells = [(f"{mean:.1f}", f"{share:.1%}") for mean, share in zip(means[way], shares, strict=True)]
            report.add_row(name, way, *(cell for pair in cells for cell in pair))
        waits, _, clicks = shares
        met = met and waits <= MOST_WAITS and clicks <= MOST_CLICKS
    Console(width=120).print(report, f"Means of {games} games. The targets are {'met' if met else 'missed'}.")
    print(f"A table's text and controls take {1000 * statistics.mean(drawing):.2f} ms of CPU on average.")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
