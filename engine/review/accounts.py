"""Where a seat's money came from, and where it went."""

from collections import Counter
from collections.abc import Sequence

from engine.protocol import Game
from engine.review.model import Accounts
from engine.review.protocol import Analyst
from engine.table.model import Entry


def accounts(analyst: Analyst, deal: Game, log: Sequence[Entry], seat: int) -> Accounts:
    """A seat's income and spending. It follows the seat's money, not the events, so it always balances."""
    game = deal.copy()
    start = money = analyst.money(game, seat)
    received, spent = Counter[str](), Counter[str]()
    for entry in log:
        for action in entry.actions:
            game.apply(entry.seat, action)
            if change := analyst.money(game, seat) - money:
                (received if change > 0 else spent)[analyst.account(game, action, change > 0)] += abs(change)
                money += change
    return Accounts(start, dict(received.most_common()), dict(spent.most_common()), money)
