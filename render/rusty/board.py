"""The whole board, and single cards, as text."""

from collections.abc import Iterable

from engine.rusty.cards import LEVELS, CardSet
from engine.rusty.goods import KINDS, NOTHING, Bundle
from render.rusty.economy_race import race_lines
from render.rusty.menus import rate_text
from render.rusty.offers import offer_lines
from render.rusty.standing import public_points, seat_in_focus, shows_market
from render.rusty.table import end_warning
from render.rusty.words import CardWords, Words
from render.table.paging import pages_of

_MOST_NAMED = 8  # In one list on a card's page.


def _supplies(words: Words) -> str:
    state = words.view.state
    return words.say("rusty-supplies", orders=state.orders_left, crates=state.crates_left)


def standing(words: Words, seat: int) -> str:
    """A player's name, gold, public points and crates."""
    view = words.view
    points = words.say("rusty-standing-points", points=public_points(view, seat))
    gold, crates = words.gold(view.state.gold[seat]), words.crates(view.state.crates[seat])
    return " · ".join([f"**{words.name(seat)}**", gold, points, crates])


def goods_line(words: Words, seat: int) -> str:
    """A player's stock, and the goods that they have listed for sale."""
    stock, stall = words.holding(words.view.state.stock[seat]), words.listed_goods(seat)
    return f"{stock} · {words.say('rusty-sells', goods=stall)}" if stall else stock


def order_lines(words: Words) -> list[str]:
    view = words.view
    shown = [f"- {words.order_with_cost(order)}" for order in view.state.orders if order is not None]
    if None not in view.state.orders and view.awaited is not None:
        shown[0] += f" · *{words.say('rusty-leaving')}*"
    return [words.say("rusty-orders"), *shown] if shown else []


def building_lines(words: Words, seat: int) -> list[str]:
    """A seat's buildings: what each does, what it is loaded with, and what its next level costs."""
    view, say = words.view, words.say
    lines = []
    for card in view.state.built[seat]:
        level = view.state.level[card]
        parts = [words.pair(words.building(card, level), words.function(card, level))]
        if batch := view.batch(card):
            parts.append(say("rusty-batch", goods=words.goods(batch.makes.bundle)))
        if (cost := view.upgrade_cost(card)) is not None and not words.brief:
            parts.append(say("rusty-upgrade-for", cost=words.cost(cost)))
        lines.append("- " + " · ".join(parts))
    return lines


def limits(words: Words, seat: int) -> str:
    view = words.view
    return words.say("rusty-limits", places=view.capacity(seat), sales=view.sales_limit(seat))


def _crate_rates(words: Words) -> list[str]:
    rates = (f"- {rate_text(words, rate)}" for rate in words.cards.board_exchanges if rate.goods)
    return [words.say("rusty-crate-rates"), *rates]


def summary(words: Words) -> list[str]:
    """All that the table's picture shows. The buildings come last, so they go first if it is too long."""
    view, lines = words.view, []
    focus = seat_in_focus(words.context)
    for seat in range(view.players):
        lines.append(standing(words, seat))
        if not words.brief or seat == focus:
            lines.append(f"-# {goods_line(words, seat)}")
    lines += [*race_lines(words), _supplies(words), *order_lines(words), *_crate_rates(words)]
    lines.append(words.say("rusty-works", name=words.name(focus), limits=limits(words, focus)))
    if not shows_market(view, focus):
        return lines + building_lines(words, focus)
    prices = [
        f"{words.building(card)} ({_price(words, card, gold)})" for card, gold in view.for_sale().items()
    ]
    return [*lines, words.say("rusty-for-sale", buildings=", ".join(prices))]


def _price(words: Words, card: int, gold: int) -> str:
    goods = words.cards.building[card].cost.bundle
    return words.goods(goods, gold) if gold or any(goods) else words.say("rusty-free")


def _for_sale(words: Words, card: int, gold: int, note: str) -> str:
    parts = [words.pair(f"**{words.building(card)}**", _price(words, card, gold)), words.function(card, 1)]
    if words.brief:
        return "- " + " · ".join(parts)
    upgrades = words.say("rusty-upgrades", costs=words.upgrades(card))
    return f"- {' · '.join(filter(None, [*parts, note]))}\n-# {upgrades}"


def market(words: Words) -> list[str]:
    """The Royal Warehouse's prices, the rates for crates, and the buildings for sale."""
    cards, say, state = words.cards, words.say, words.view.state
    prices = words.view.for_sale()
    lines = [say("rusty-royal-prices")]
    lines.append(
        " · ".join(f"{words.good(at)} {good.sell}/{good.buy}" for at, good in enumerate(cards.chart))
    )
    lines += _crate_rates(words)
    lines.append(say("rusty-piles"))
    for pile in filter(None, state.piles):
        lines.append(_for_sale(words, pile[0], prices[pile[0]], say("rusty-in-pile", count=len(pile))))
    lines.append(say("rusty-auction-track", left=state.auction_left))
    for card, surcharge in zip(state.auction, cards.surcharges, strict=True):
        if card is not None:
            note = say("rusty-surcharge", gold=surcharge) if surcharge else ""
            lines.append(_for_sale(words, card, prices[card], note))
    return lines


def board_pages(words: Words) -> list[str]:
    """The players, then the main board."""
    view = words.view
    players = [f"### {words.say('rusty-headline', round=view.round)}", _supplies(words), *end_warning(words)]
    if view.awaited is not None:
        players.append(words.say("rusty-ask-computer", name=words.name(view.awaited)))
    for seat, character in enumerate(view.state.character):
        players += ["", standing(words, seat), goods_line(words, seat)]
        players += [f"-# {words.character(character)} · {limits(words, seat)}", *building_lines(words, seat)]
    players += ["", *race_lines(words), *offer_lines(words, view.state.offers)]
    parts = (players, [*order_lines(words), *market(words)])
    return ["\n".join(page) for part in parts for page in pages_of(part, most_lines=60)]


def _named(words: CardWords, message: str, good: int, names: Iterable[str]) -> list[str]:
    """A line that names the cards which make or need a good, or no line if there are none."""
    unlike = list(dict.fromkeys(names))
    if len(unlike) > _MOST_NAMED:
        unlike[_MOST_NAMED - 1 :] = [words.say("rusty-others", count=len(unlike) - _MOST_NAMED + 1)]
    return (
        [f"- {words.say(message, good=words.good(good).capitalize(), cards=words.say.series(unlike))}"]
        if unlike
        else []
    )


def _makers(words: CardWords, needed: Iterable[Bundle]) -> list[str]:
    lines = []
    for good in _kinds(needed):
        makers = [
            words.building(card)
            for card, building in enumerate(words.cards.building)
            if any(level.makes.bundle[good] for level in building.levels)
        ]
        lines += _named(words, "rusty-made-by", good, makers)
    return lines


def _users(words: CardWords, made: Iterable[Bundle]) -> list[str]:
    cards, lines = words.cards, []
    for good in _kinds(made):
        users = [
            words.building(card)
            for card, building in enumerate(cards.building)
            if building.cost.bundle[good] or any(level.takes.bundle[good] for level in building.levels)
        ]
        orders = sum(order.cost.bundle[good] > 0 for order in cards.order)
        wanting = [words.say("rusty-order-count", count=orders)] if orders else []
        lines += _named(words, "rusty-needed-by", good, [*wanting, *users])
    return lines


def _kinds(bundles: Iterable[Bundle]) -> list[int]:
    totals = [sum(counts) for counts in zip(NOTHING, *bundles, strict=True)]
    return [good for good in KINDS if totals[good]]


def _building_page(words: CardWords, copies: list[int]) -> list[str]:
    cards, say = words.cards, words.say
    first = cards.building[copies[0]]
    lines = [
        say("rusty-lookup-building", building=words.building(copies[0]), deck=first.deck, count=len(copies))
    ]
    # Cards of one name usually differ in their price alone.
    designs: dict[tuple[str, ...], dict[str, None]] = {}
    for card in sorted(copies, key=lambda card: cards.building[card].cost.gold):
        building = cards.building[card]
        levels = [words.pair("I" * level, words.function(card, level)) for level in range(1, LEVELS + 1)]
        for at, cost in enumerate(building.upgrades, 1):
            levels[at] += f" · {say('rusty-upgrade-for', cost=words.cost(cost))}"
        designs.setdefault(tuple(levels), {})[words.cost(building.cost)] = None
    for design, costs in designs.items():
        lines += [say("rusty-lookup-cost", costs=" / ".join(costs)), *(f"- {level}" for level in design)]
    lines.append(f"-# {say(f'rusty-lookup-{first.kind}')}")
    needs = [first.cost.bundle, *(level.takes.bundle for level in first.levels)]
    return lines + _makers(words, needs) + _users(words, [level.makes.bundle for level in first.levels])


def card_lines(words: CardWords, name: str) -> list[str]:
    cards = words.cards
    copies = [card for card, building in enumerate(cards.building) if building.name == name]
    lines = _building_page(words, copies) if copies else []
    if orders := [card for card, order in enumerate(cards.order) if order.name == name]:
        lines += dict.fromkeys(f"**{words.order_with_cost(order)}**" for order in orders)
        lines.append(f"-# {words.say('rusty-lookup-order')}")
        lines += _makers(words, [cards.order[order].cost.bundle for order in orders])
    return lines


def card_names(cards: CardSet) -> list[str]:
    return list(dict.fromkeys([card.name for card in cards.building] + [card.name for card in cards.order]))
