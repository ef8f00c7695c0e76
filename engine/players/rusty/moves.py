"""The moves worth weighing in the action phase, each with the buying and selling that it takes."""

from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from engine.players.rusty.card_values import Estate
from engine.players.rusty.conduct import without
from engine.players.rusty.valuation import Valuation
from engine.protocol import Action
from engine.rusty.actions import Build, Buy, Export, Fill, Load, Post, Sell, Take, Upgrade
from engine.rusty.cards import Exchange, Level
from engine.rusty.goods import KINDS, NOTHING, ONE, Bundle, beyond, covers, minus, plus, worth
from engine.rusty.state import INSTEAD_OF_BUILDING

_MOST_MISSING = 3  # Goods bought for one purpose.


class RatedMove(NamedTuple):
    gain: float
    actions: tuple[Action, ...]  # Any buying and selling first, and last the action that they are for.


class Moves:
    """Lists and rates the active seat's moves. Each uses something up, so a turn of them always ends."""

    def __init__(self, valuation: Valuation) -> None:
        self.valuation = valuation
        self.position = position = valuation.position
        self.seat = seat = valuation.seat
        state = position.state
        self.gold, self.stock, self.posted = state.gold[seat], state.stock[seat], state.posted[seat]
        self.due = INSTEAD_OF_BUILDING if position.may_build else 0
        self.sales = position.sales_left(seat)
        self.commitments = commitments = valuation.commitments
        stalls = [stall for stall in position.stalls(seat) if stall.good not in commitments.not_to_acquire]
        self.stalls = sorted(stalls, key=attrgetter("price"))
        self.on_board = valuation.posted(self.posted)
        self.in_stock = valuation.stock(self.stock, valuation.estate)
        self.now = valuation.gold(self.gold + self.due) + self.in_stock + self.on_board
        # The most gold that it could raise.
        saleable = min(self.sales, sum(self.stock) + sum(self.posted))
        self.means = self.gold + saleable * valuation.card_values.dearest_sale

    def investments(self) -> list[RatedMove]:
        """Filling orders, building, upgrading and loading. A player weighs these before anything else."""
        return [*self.fills(), *self.builds(), *self.upgrades(), *self.loads()]

    def exchanges(self) -> list[RatedMove]:
        """Exporting goods for crates, and buying goods from the trade board."""
        return [*self.exports(), *self.takes()]

    def fills(self) -> Iterator[RatedMove]:
        valuation, rewards = self.valuation, None
        for order in self.position.state.orders:
            if order is not None:
                card = self.position.cards.order[order]
                if paid := self._pay(card.cost.bundle, card.cost.gold, valuation.estate, self.due):
                    rewards = rewards or valuation.orders()
                    reward = rewards[card.colour] - valuation.forgone(card.cost.bundle)
                    yield RatedMove(reward + paid[0], (*paid[1], Fill(order)))

    def builds(self) -> Iterator[RatedMove]:
        """Buying each building for sale, with or without upgrading it at once, or loading a processor."""
        if not self.due:
            return
        valuation, cards = self.valuation, self.position.cards
        before = valuation.buildings(valuation.estate)
        for card, price in self.position.for_sale().items():
            building = cards.building[card]
            if not valuation.turns and building.kind != "exporter":
                continue
            goods, gold = building.cost.bundle, price
            actions: list[Action] = [Build(card, price)]
            for level, recipe in enumerate(building.levels, 1):
                if level > 1:
                    upgrade = building.upgrades[level - 2]
                    goods, gold = plus(goods, upgrade.bundle), gold + upgrade.gold
                    actions.append(Upgrade(card, level))
                if gold > self.means:
                    break
                estate = tuple(sorted((*valuation.estate, (valuation.card_values.design[card], level))))
                reward = valuation.buildings(estate) - before
                if building.kind == "exporter":
                    reward += self._more_crates(cards.building_exchanges[card][level - 1], goods)
                elif building.kind == "market":
                    reward += self._more_sales(recipe.sales)
                if reward > gold * valuation.coin and (paid := self._pay(goods, gold, estate, 0)):
                    yield RatedMove(reward + paid[0], (*paid[1], *actions))
                if building.kind == "processor":
                    reward += self._first_batch(recipe)
                    inputs = plus(goods, recipe.takes.bundle)
                    if reward > gold * valuation.coin and (paid := self._pay(inputs, gold, estate, 0)):
                        yield RatedMove(reward + paid[0], (*paid[1], *actions, Load((card,))))

    def upgrades(self) -> Iterator[RatedMove]:
        valuation, state, exporters = (
            self.valuation,
            self.position.state,
            self.position.cards.building_exchanges,
        )
        built = state.built[self.seat]
        for card in built:
            cost, level = self.position.upgrade_cost(card), state.level[card]
            if cost is None or cost.gold > self.means or not (valuation.turns or card in exporters):
                continue
            estate = valuation.card_values.estate([(own, state.level[own] + (own == card)) for own in built])
            reward = valuation.buildings(estate) - valuation.buildings(valuation.estate)
            if card in exporters:
                reward += self._more_crates(exporters[card][level], cost.bundle)
            if reward > 0 and (paid := self._pay(cost.bundle, cost.gold, estate, self.due)):
                yield RatedMove(reward + paid[0], (*paid[1], Upgrade(card, level + 1)))

    def _more_crates(self, exchange: Exchange, cost: Bundle) -> float:
        """What a better rate gains on the goods in stock now."""
        stock, rates = beyond(self.stock, cost), self.position.exchanges(self.seat)
        held = [stock[good] for good in exchange.goods]
        if (crates := sum(held) // exchange.rate) == 0:
            return 0.0
        worths = [
            max(
                self.valuation.kept * self.valuation.card_values.goods[good],
                *[1 / rate.rate for rate in rates if good in rate.goods],
            )
            for good in exchange.goods
        ]
        mean = sum([count * each for count, each in zip(held, worths, strict=True)]) / sum(held)
        return max(crates * (1 - exchange.rate * mean), 0)

    def _more_sales(self, sales: int) -> float:
        """What a market gains on the goods at hand, beyond those that can be sold already."""
        valuation, prices = self.valuation, self.position.cards.sell_prices
        gains = [
            prices[good] * valuation.coin - valuation.kept * valuation.card_values.goods[good]
            for good, count in enumerate(plus(self.stock, self.posted))
            for _ in range(count)
        ]
        return sum([gain for gain in sorted(gains, reverse=True)[self.sales :][:sales] if gain > 0])

    def _first_batch(self, recipe: Level) -> float:
        """The worth of a new processor's first batch, as far as the warehouse has room for it."""
        room = self.valuation.card_values.works(self.valuation.estate).room + sum(recipe.takes.bundle)
        return self.valuation.batch(recipe.makes.bundle) * min(1, room / sum(recipe.makes.bundle))

    def loads(self) -> Iterator[RatedMove]:
        valuation = self.valuation
        for card in self.position.empty_processors() if valuation.another else ():
            recipe = self.position.working(card)
            if paid := self._pay(recipe.takes.bundle, 0, valuation.estate, self.due):
                yield RatedMove(valuation.batch(recipe.makes.bundle) + paid[0], (*paid[1], Load((card,))))

    def exports(self) -> Iterator[RatedMove]:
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
                unwanted = self.commitments.not_to_acquire
                goods[min(exchange.goods, key=lambda good: (good in unwanted, prices[good]))] += missing
                export = Export(tuple(goods), 1, exchange.building)
            if paid := self._pay(export.goods, 0, self.valuation.estate, self.due):
                yield RatedMove(
                    self.valuation.scaled(self.valuation.weights.crate) + paid[0], (*paid[1], export)
                )

    def takes(self) -> Iterator[RatedMove]:
        valuation, gold = self.valuation, self.gold + self.due
        for stall in self.stalls if valuation.turns else ():
            if stall.price <= self.gold:
                gain = valuation.stock(plus(self.stock, ONE[stall.good]), valuation.estate) - self.in_stock
                gain += valuation.gold(gold - stall.price) - valuation.gold(gold)
                if gain > 0:
                    gain -= valuation.help_given(stall.seller, stall.good, 1)
                    yield RatedMove(gain, (Take(stall.seller, stall.good, 1, stall.price),))

    def clearance(self) -> list[RatedMove]:
        """Selling spare goods to the Royal Warehouse or, if none is worth selling, listing them for sale."""
        valuation, prices = self.valuation, self.position.cards.sell_prices
        gold, stock, posted = self.gold + self.due, self.stock, self.posted
        in_stock, on_board, sold = self.in_stock, self.on_board, NOTHING
        listed, by_selling, by_listing = NOTHING, 0.0, 0.0
        spare = [good for good in KINDS if good not in self.commitments.not_to_list]
        while True:
            most, chosen, selling, may_sell = 0.0, 0, False, sum(sold) < self.sales
            for good in spare:
                if stock[good]:
                    loss = in_stock - valuation.stock(minus(stock, ONE[good]), valuation.estate)
                    if (gain := valuation.posted(plus(posted, ONE[good])) - on_board - loss) > most:
                        most, chosen, selling = gain, good, False
                if may_sell and (stock[good] or posted[good]) and good not in self.commitments.not_to_sell:
                    if posted[good]:
                        loss = on_board - valuation.posted(minus(posted, ONE[good]))
                    if (gain := valuation.gold(gold + prices[good]) - valuation.gold(gold) - loss) > most:
                        most, chosen, selling = gain, good, True
            if not most:
                break
            one = ONE[chosen]
            if selling:
                stock, posted = minus(stock, beyond(one, posted)), beyond(posted, one)
                gold, sold, by_selling = gold + prices[chosen], plus(sold, one), by_selling + most
            else:
                stock, posted = minus(stock, one), plus(posted, one)
                listed, by_listing = plus(listed, one), by_listing + most
            in_stock, on_board = valuation.stock(stock, valuation.estate), valuation.posted(posted)
        if by_selling:
            return [RatedMove(by_selling, (Sell(sold),))]
        posts = tuple([Post(good, listed[good], valuation.asking(good)) for good in KINDS if listed[good]])
        return [RatedMove(by_listing, posts)] if posts else []

    def _pay(self, goods: Bundle, gold: int, estate: Estate, due: int) -> tuple[float, list[Action]] | None:
        """The change in worth from paying a cost, and any buying and selling needed. None if too dear."""
        valuation = self.valuation
        actions: list[Action] = []
        takes: list[Take] = []
        bought = NOTHING
        lacked: set[int] = set()
        if covers(self.stock, goods):
            stock = minus(self.stock, goods)
        else:
            missing = list(beyond(goods, self.stock))
            if sum(missing) > _MOST_MISSING:
                return None
            lacked = {good for good in KINDS if missing[good]}
            if not lacked.isdisjoint(self.commitments.not_to_acquire):
                return None
            prices = self.position.cards.buy_prices
            for stall in self.stalls:
                if missing[stall.good] and stall.price <= prices[stall.good] + 1:
                    count = min(stall.count, missing[stall.good])
                    takes.append(Take(stall.seller, stall.good, count, stall.price))
                    missing[stall.good] -= count
                    gold += count * stall.price
            bought = tuple(missing)
            gold += worth(bought, prices)
            if gold > self.means:
                return None
            stock = beyond(self.stock, goods)

        left, on_board = self.gold - gold, self.on_board
        if left < 0:
            spare = without(plus(stock, self.posted), self.commitments.not_to_sell | lacked)
            sold = self._goods_to_sell(-left, spare)
            if sold is None:
                return None
            actions.append(Sell(sold))
            left += worth(sold, self.position.cards.sell_prices)
            stock = minus(stock, beyond(sold, self.posted))
            on_board = valuation.posted(beyond(self.posted, sold))
        change = valuation.gold(left + due) + valuation.stock(stock, estate) + on_board - self.now
        for take in takes:
            actions.append(take)
            change -= valuation.help_given(take.seller, take.good, take.count)
        if bought != NOTHING:
            actions.append(Buy(bought))
            change += valuation.economy(-sum(bought))
        return change, actions

    def _goods_to_sell(self, gold: int, spare: Bundle) -> Bundle | None:
        """Goods that raise this much gold: the cheapest one that is enough, or else the dearest first."""
        prices = self.position.cards.sell_prices
        held = sorted([(prices[good], good) for good in KINDS if spare[good] for _ in range(spare[good])])
        sold = NOTHING
        for _ in range(min(self.sales, len(held))):
            unit = held[-1] if held[-1][0] < gold else next(unit for unit in held if unit[0] >= gold)
            held.remove(unit)
            sold = plus(sold, ONE[unit[1]])
            gold -= unit[0]
            if gold <= 0:
                return sold
        return None
