"""The moves worth weighing in the action phase, each with the buying and selling that it takes."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.players.rusty.appraisal import Works
from engine.players.rusty.outlook import Outlook
from engine.players.rusty.reasons import Hint
from engine.protocol import Action, Reason
from engine.rusty.actions import Build, Buy, Export, Fill, Load, Post, Sell, Take, Upgrade
from engine.rusty.goods import KINDS, NOTHING, ONE, Bundle, beyond, covers, minus, plus, worth
from engine.rusty.position import TAKE_GOLD
from engine.rusty.state import INSTEAD_OF_BUILDING

_MOST_MISSING = 3  # Goods bought for one purpose.


class Move(NamedTuple):
    gain: float
    actions: tuple[Action, ...]
    reason: Reason


class Moves:
    """The active seat's moves. Each uses something up, so a turn of them comes to an end."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.position = position = outlook.position
        self.seat = seat = outlook.seat
        state = position.state
        self.gold, self.stock, self.posted = state.gold[seat], state.stock[seat], state.posted[seat]
        self.due = INSTEAD_OF_BUILDING if position.may_build else 0
        self.sales = position.sales_left(seat)
        self.stalls = sorted(position.stalls(seat), key=lambda stall: stall.price)
        self.on_board = outlook.posted(self.posted)
        self.in_stock = outlook.stock(self.stock, outlook.works)
        self.now = outlook.gold(self.gold + self.due) + self.in_stock + self.on_board

    def investments(self) -> list[Move]:
        """Orders, buildings and upgrades: what the rest should wait for."""
        return [*self.fills(), *self.builds(), *self.upgrades(), *self.loads()]

    def disposals(self) -> list[Move]:
        """What to do with the goods and gold that are left."""
        return [*self.exports(), *self.takes(), *self.sales_and_posts()]

    def take_gold(self) -> Move:
        return Move(0.0, (TAKE_GOLD,), Reason(Hint.GOLD))

    def fills(self) -> Iterator[Move]:
        rewards = self.outlook.orders()
        for order in self.position.state.orders:
            if order is not None:
                card = self.position.cards.order[order]
                if paid := self._pay(card.cost.bundle, card.cost.gold, self.outlook.works, self.due):
                    reason = Reason(Hint.FILL, {"order": order})
                    reward = rewards[card.colour] - self.outlook.forgone(card.cost.bundle)
                    yield Move(reward + paid[0], (*paid[1], Fill(order)), reason)

    def builds(self) -> Iterator[Move]:
        """Each building as it comes, and upgraded at once."""
        outlook, appraisal = self.outlook, self.outlook.appraisal
        if not self.due:
            return
        before = outlook.buildings(outlook.works)
        means = self.gold + self.sales * max(self.position.cards.sell_prices)
        for card, price in self.position.for_sale().items():
            building = self.position.cards.building[card]
            goods, gold = building.cost.bundle, price
            actions: list[Action] = [Build(card, price)]
            for level, recipe in enumerate(building.levels, 1):
                if level > 1:
                    upgrade = building.upgrades[level - 2]
                    goods, gold = plus(goods, upgrade.bundle), gold + upgrade.gold
                    actions.append(Upgrade(card, level))
                if gold > means:
                    break
                works = appraisal.works((*outlook.estate, (card, level)))
                reward = outlook.buildings(works) - before
                if building.kind == "processor" and covers(self.stock, plus(goods, recipe.takes.bundle)):
                    reward += outlook.another * appraisal.worth(
                        minus(recipe.makes.bundle, recipe.takes.bundle)
                    )
                if reward > gold * outlook.coin and (paid := self._pay(goods, gold, works, 0)):
                    reason = Reason(Hint[building.kind.upper()], {"building": card})
                    yield Move(reward + paid[0], (*paid[1], *actions), reason)

    def upgrades(self) -> Iterator[Move]:
        outlook = self.outlook
        before = outlook.buildings(outlook.works)
        for at, (card, level) in enumerate(outlook.estate):
            cost = self.position.upgrade_cost(card)
            if cost is not None:
                estate = (*outlook.estate[:at], (card, level + 1), *outlook.estate[at + 1 :])
                works = outlook.appraisal.works(estate)
                reward = outlook.buildings(works) - before
                if reward > 0 and (paid := self._pay(cost.bundle, cost.gold, works, self.due)):
                    reason = Reason(Hint.UPGRADE, {"building": card})
                    yield Move(reward + paid[0], (*paid[1], Upgrade(card, level + 1)), reason)

    def loads(self) -> Iterator[Move]:
        outlook = self.outlook
        for card in self.position.empty_processors():
            recipe = self.position.working(card)
            if paid := self._pay(recipe.takes.bundle, 0, outlook.works, self.due):
                reward = (
                    outlook.another * outlook.weights.income * outlook.appraisal.worth(recipe.makes.bundle)
                )
                yield Move(reward + paid[0], (*paid[1], Load((card,))), Reason(Hint.LOAD))

    def exports(self) -> Iterator[Move]:
        prices, stock = self.position.cards.buy_prices, self.stock
        for exchange in self.position.exchanges(self.seat):
            export = self.position.default_export(self.seat, exchange)
            if export is None:
                missing = exchange.rate - sum([stock[good] for good in exchange.goods])
                if missing > _MOST_MISSING:
                    continue
                goods = [stock[good] if good in exchange.goods else 0 for good in KINDS]
                for stall in self.stalls:
                    if stall.good in exchange.goods and stall.price <= prices[stall.good]:
                        count = min(stall.count, missing)
                        goods[stall.good] += count
                        missing -= count
                goods[min(exchange.goods, key=prices.__getitem__)] += missing
                export = Export(tuple(goods), 1, exchange.building)
            if paid := self._pay(export.goods, 0, self.outlook.works, self.due):
                yield Move(self.outlook.weights.crate + paid[0], (*paid[1], export), Reason(Hint.EXPORT))

    def takes(self) -> Iterator[Move]:
        outlook, gold = self.outlook, self.gold + self.due
        for stall in self.stalls:
            if stall.price <= self.gold:
                gain = outlook.stock(plus(self.stock, ONE[stall.good]), outlook.works) - self.in_stock
                take = Take(stall.seller, stall.good, 1, stall.price)
                gain += outlook.gold(gold - take.price) - outlook.gold(gold) - outlook.help_given(take)
                yield Move(gain, (take,), Reason(Hint.TAKE, {"seat": take.seller, "good": take.good}))

    def sales_and_posts(self) -> Iterator[Move]:
        outlook, gold = self.outlook, self.gold + self.due
        for good, price in enumerate(self.position.cards.sell_prices):
            one = ONE[good]
            if self.stock[good]:
                loss = self.in_stock - outlook.stock(minus(self.stock, one), outlook.works)
                gain = outlook.posted(plus(self.posted, one)) - self.on_board - loss
                yield Move(gain, (Post(good, 1, outlook.asking(good)),), Reason(Hint.POST, {"good": good}))
            elif not self.posted[good]:
                continue
            if self.sales:
                if self.posted[good]:
                    loss = self.on_board - outlook.posted(minus(self.posted, one))
                gain = outlook.gold(gold + price) - outlook.gold(gold) - loss
                yield Move(gain, (Sell(one),), Reason(Hint.SELL, {"good": good}))

    def _pay(self, goods: Bundle, gold: int, works: Works, due: int) -> tuple[float, list[Action]] | None:
        """What paying this would change, and the actions to make first. None if it cannot be paid."""
        outlook = self.outlook
        actions: list[Action] = []
        change = -self.now
        if covers(self.stock, goods):
            stock = minus(self.stock, goods)
        else:
            missing, stock = list(beyond(goods, self.stock)), beyond(self.stock, goods)
            if sum(missing) > _MOST_MISSING:
                return None
            prices = self.position.cards.buy_prices
            for stall in self.stalls:
                count = min(stall.count, missing[stall.good])
                if count and stall.price <= prices[stall.good] + 1:
                    take = Take(stall.seller, stall.good, count, stall.price)
                    actions.append(take)
                    missing[stall.good] -= count
                    gold += count * stall.price
                    change -= outlook.help_given(take)
            if any(missing):
                bought = tuple(missing)
                actions.append(Buy(bought))
                gold += worth(bought, prices)
                change += outlook.economy(-sum(bought))

        left, on_board = self.gold - gold, self.on_board
        if left < 0:
            sold = self._raise(-left, plus(stock, self.posted))
            if sold is None:
                return None
            actions.insert(0, Sell(sold))
            left += worth(sold, self.position.cards.sell_prices)
            stock = minus(stock, beyond(sold, self.posted))
            on_board = outlook.posted(beyond(self.posted, sold))
        return change + outlook.gold(left + due) + outlook.stock(stock, works) + on_board, actions

    def _raise(self, gold: int, spare: Bundle) -> Bundle | None:
        """Goods to sell for this much: the cheapest one that is enough, or else the dearest and so on."""
        prices = self.position.cards.sell_prices
        if gold > self.sales * max(prices):
            return None
        held = sorted([(prices[good], good) for good in KINDS if spare[good] for _ in range(spare[good])])
        sold = NOTHING
        for _ in range(min(self.sales, len(held))):
            price, good = next((unit for unit in held if unit[0] >= gold), held[-1])
            held.remove((price, good))
            sold = plus(sold, ONE[good])
            gold -= price
            if gold <= 0:
                return sold
        return None
