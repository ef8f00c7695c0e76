"""The lesson of Rusty Industry: the learner's first four turns."""

from engine.lessons.script import PLAYERS, Lesson, Step
from engine.rusty.actions import (
    Accept,
    Build,
    Buy,
    Decline,
    Discard,
    Export,
    Fill,
    Load,
    Post,
    Propose,
    Sell,
    Take,
    Upgrade,
)
from engine.rusty.cards import CardSet
from engine.rusty.game import RustyGame
from engine.rusty.goods import GOODS, NOTHING, only
from engine.rusty.position import END, READY
from engine.rusty.state import Offer

YOU, PISTON, DYNAMO = range(PLAYERS)
WOOD, CLAY, FOOD, BRICK = (GOODS.index(good) for good in ("wood", "clay", "food", "brick"))

# The built-in cards by their places. These buildings are the tops of their piles.
SAWMILL, CLAY_MINE, IRON_MINE, BRICK_FACTORY, WAREHOUSE = 0, 6, 12, 18, 24
FARM, SULPHUR_MINE, WORKSHOP, HOMESTEAD, RIVER_WHARF = 36, 41, 45, 52, 59
CHIMNEY, TOWN_WALL, BAKERY, WELL, FIREWORKS, MEDICINE, FENCE = 1, 2, 4, 5, 12, 16, 19
RATIONS, CIDER_PRESS, PLOUGH, ANVIL, CRANE, MUSIC_BOX, ARMOUR = 25, 27, 32, 38, 42, 44, 45

_BUILDINGS = (FARM, SULPHUR_MINE, WORKSHOP, HOMESTEAD, RIVER_WHARF)
_ORDERS = (
    RATIONS, FIREWORKS, PLOUGH, FENCE, ANVIL, WELL, MEDICINE,
    MUSIC_BOX, ARMOUR, CIDER_PRESS, CRANE, BAKERY, CHIMNEY, TOWN_WALL,
)  # fmt: skip
_OFFER = Offer(DYNAMO, DYNAMO, YOU, NOTHING, only(CLAY), gold=2)
_OWN_OFFER = Offer(YOU, YOU, DYNAMO, only(CLAY), NOTHING, gold=-3)


def _proposing(offer: Offer) -> Propose:
    return Propose(offer.id, offer.to, offer.gives, offer.takes, offer.gold)


def _deal(cards: CardSet) -> RustyGame:
    """The decks begin with the cards above. The others follow in the order of the set."""
    buildings = tuple(dict.fromkeys((*_BUILDINGS, *cards.auction_cards)))
    orders = tuple(dict.fromkeys((*_ORDERS, *range(len(cards.order)))))
    return RustyGame.set_up(cards, {}, buildings, orders, characters=tuple(range(PLAYERS)))


RUSTY_LESSON = Lesson(
    name="rusty",
    game="rusty",
    deal=_deal,
    learner=YOU,
    opening=(),
    steps=(
        Step("first-building", (Build(CLAY_MINE, 1),), ("market",), reveals=("move-note",)),
        Step("upgrade", (Upgrade(CLAY_MINE, 2),), ("buildings",)),
        Step(
            "produce",
            (END,),
            ("goods",),
            (
                (PISTON, Build(SAWMILL, 2)),
                (PISTON, Upgrade(SAWMILL, 2)),
                (PISTON, Post(WOOD, 1, 3)),
                (PISTON, END),
                (DYNAMO, Build(IRON_MINE, 2)),
                (DYNAMO, END),
            ),
        ),
        # Round 2.
        Step("processor", (Build(BRICK_FACTORY, 1),), ("goods",)),
        Step("load", (Load((BRICK_FACTORY,)),), ("buildings",)),
        Step("royal-sale", (Sell(only(CLAY)),), (f"seat-{YOU}",), reveals=("menus",)),
        Step("buy-from-player", (Take(PISTON, WOOD, 1, 3),), ("orders",)),
        Step("order", (Fill(WELL),), ("orders",), unaided=True),
        Step(
            "last-round",
            (END,),
            ("orders", "crates"),
            ((PISTON, Fill(FENCE)), (PISTON, END), (DYNAMO, Fill(ANVIL)), (DYNAMO, END)),
        ),
        # Round 3.
        Step("turn-begins", (Load((BRICK_FACTORY,)), READY), ("goods", "buildings")),
        Step("crate", (Export(only(BRICK, 2)),), ("crates",), unaided=True),
        Step("trade-board", (Post(CLAY, 2, 3),), ("listed",)),
        Step(
            "gold",
            (END,),
            (f"seat-{YOU}",),
            (
                (PISTON, Take(YOU, CLAY, 1, 3)),
                (PISTON, END),
                (DYNAMO, Fill(ARMOUR)),
                (DYNAMO, _proposing(_OFFER)),
            ),
        ),
        Step("economy", (Accept(_OFFER.id, _OFFER.seal),), ("economy",), ((DYNAMO, END),), allows=(Decline,)),
        # Round 4.
        Step("storage", (Load((BRICK_FACTORY,)), READY), ("stock",), reveals=("notes",)),
        Step("discard", (Discard(only(CLAY)),), ("stock",)),
        Step("royal-purchase", (Buy(only(FOOD)), Fill(BAKERY)), ("economy",)),
        Step(
            "offer-a-deal",
            (_proposing(_OWN_OFFER),),
            ("economy",),
            ((DYNAMO, Accept(_OWN_OFFER.id, _OWN_OFFER.seal)),),
            reveals=("pages",),
        ),
        Step("other-buildings", (Build(WAREHOUSE, 1),), ("buildings",), reveals=("buttons",)),
        Step("sets", (Fill(CHIMNEY),), ("order-key",)),
        Step("alone-set", (Fill(TOWN_WALL),), ("goods", "orders"), unaided=True),
    ),
)
