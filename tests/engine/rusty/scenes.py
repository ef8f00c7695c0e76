"""A card set with the values of the worked examples, and short ways to set a scene."""

from random import Random

import pytest

from engine.protocol import Refused
from engine.rusty.actions import Accept, End, Propose
from engine.rusty.cards import COLOURS, Building, CardSet, Character, Cost, Good, Goods, Level, Order
from engine.rusty.game import RustyGame
from engine.rusty.goods import GOODS, NOTHING

WOOD, CLAY, FOOD, SULPHUR, BRICK, IRON, COG = range(7)
FIRST_RELEASE = {"wash_guard": True, "extra_lap": False}  # The switches that its lobbies stored.


def goods(**counts):
    return Goods(**counts).bundle


def _type(name, kind, levels, deck="basic", golds=(9, 8, 7, 6, 5, 4), cost=(), exports=()):
    upgrades = (Cost(gold=1), Cost(gold=2, wood=1))
    return [
        Building(name, deck, kind, Cost(gold=gold, **dict(cost)), tuple(levels), upgrades, exports)
        for gold in golds
    ]


def _making(good):
    return [Level(makes=Goods(**{good: count})) for count in (2, 3, 4)]


_BRICKS = [Level(takes=Goods(clay=2 * count), makes=Goods(brick=count)) for count in (1, 2, 3)]
_COGS = [Level(takes=Goods(clay=1, iron=1), makes=Goods(cog=count)) for count in (3, 4, 5)]
CARDS = CardSet(
    game="rusty",
    crate_rates=(5, 3),
    surcharges=(0, 1, 2, 3, 4),
    good=tuple(
        Good(name, 1 if good < BRICK else 2, 1 if good < BRICK else 2, 5) for good, name in enumerate(GOODS)
    ),
    building=(
        *_type("Sawmill", "producer", _making("wood"), cost={"clay": 1}),
        *_type("Clay Mine", "producer", _making("clay")),
        *_type("Iron Mine", "producer", _making("iron")),
        *_type("Brick Factory", "processor", _BRICKS),
        *_type("Warehouse", "warehouse", [Level(storage=places) for places in (2, 4, 6)]),
        *_type("Market", "market", [Level(sales=sales) for sales in (2, 3, 4)]),
        *_type("Farm", "producer", _making("food"), "auction", [6] * 10),
        *_type("Workshop", "processor", _COGS, "auction", [6] * 10),
        *_type(
            "Wharf", "exporter", [Level(rate=n) for n in (4, 3, 2)], "auction", [6] * 10, (), ("wood", "iron")
        ),
    ),
    order=tuple(Order(f"Order {order}", COLOURS[order % 4], Cost(food=2, wood=1)) for order in range(48)),
    character=tuple(map(Character, "ABCD")),
)


def deal(players=3, seed=0, **options):
    return RustyGame.deal(CARDS, players, options, Random(seed))


def own(game, seat, name, level=1):
    """Give a seat a building that is not on show."""
    state = game.state
    card = next(
        card
        for card, building in enumerate(CARDS.building)
        if building.name == name and not state.level[card] and card not in state.auction
    )
    state.piles = tuple(tuple(other for other in pile if other != card) for pile in state.piles)
    game.auction_deck = tuple(other for other in game.auction_deck if other != card)
    state.built[seat] += (card,)
    state.level[card] = level
    return card


def on_sale(game, name):
    """The first building of that name on show, and its price."""
    return next(item for item in game.for_sale().items() if CARDS.building[item[0]].name == name)


def made(game, seat, **counts):
    """Give a seat this stock, as if it had produced it."""
    game.state.stock[seat] = game.state.allowance[seat] = goods(**counts)


def finish_turn(game):
    """Make cautious moves until the turn is over, and return all that happened."""
    seat, events, action = game.awaited, [], None
    while action != End():
        action = game.cautious()
        events += game.apply(seat, action)
    return events


def next_round(game):
    now = game.round
    while game.round == now:
        finish_turn(game)


def propose(game, seat, to, gives=NOTHING, takes=NOTHING, gold=0):
    (event,) = game.apply(seat, Propose(game.next_offer(seat), to, gives, takes, gold))
    return event.offer


def strike(game, seat, to, **terms):
    offer = propose(game, seat, to, **terms)
    return game.apply(to, Accept(offer.id, offer.seal))


def refusal(game, seat, action):
    """Why an action is refused. It must change nothing."""
    before = game.to_json()
    with pytest.raises(Refused) as refused:
        game.apply(seat, action)
    assert game.to_json() == before
    return refused.value.reason.why
