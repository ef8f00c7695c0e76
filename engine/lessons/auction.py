"""The lessons of Industria and Industry: the first era and one round of the second, and the differences."""

from collections.abc import Callable

from engine.auction.actions import Auction, Bid, Build, Done, Pass, Source
from engine.auction.cards import PER_ERA, CardSet
from engine.auction.edition import SHORT_ERAS, SHORT_GAME, Edition
from engine.auction.game import AuctionGame
from engine.auction.industria import Industria
from engine.auction.industry import Industry
from engine.auction.position import BANK, KEEP, OWN, PASS, SELL
from engine.lessons.script import PLAYERS, Lesson, Step

PISTON, YOU, DYNAMO = range(PLAYERS)
_OPTIONS = {SHORT_GAME: True}

# The built-in cards by their places, which are the same in both games.
STONE, WOOD, _, PORT, QUARRY, SAWMILL, CLAY_PIT, BRICKWORKS, IRON_ORE_MINE, WATERMILL = range(10)
CONSTRUCTION, ENGINEERING, GLASSWORKS, POTTERY = 10, 11, 16, 18
CANAL, TRACKS = 2, 14  # In Industria.
OTHER_PORT, RAILWAY_STATION = 2, 15  # In Industry.


def _deal(edition: Edition, *rounds: tuple[int, int, int]) -> Callable[[CardSet], AuctionGame]:
    """The deal that begins with these rounds' lots. The other cards follow in the board's order."""
    first = [card for lots in rounds for card in lots]
    deck = (*first, *(card for card in range(PER_ERA * SHORT_ERAS) if card not in first))
    return lambda cards: AuctionGame.set_up(edition, cards, PLAYERS, _OPTIONS, deck)


def _marks(*parts: str | int) -> tuple[str, ...]:
    """A number stands for that card's row, and a word for that part of the learner's own row."""
    return tuple(f"card-{part}" if isinstance(part, int) else f"{part}-{YOU}" for part in parts)


# The steps that both whole lessons share.

_OPENING = ((PISTON, Auction(QUARRY)),)
_FIRST_STEPS = (
    Step(
        "bid",
        (Bid(2),),
        _marks(QUARRY),
        ((DYNAMO, PASS), (PISTON, SELL), (PISTON, Auction(SAWMILL))),
        allows=(Pass,),
    ),
    Step("pass", (PASS,), _marks("seat"), ((DYNAMO, Bid(2)), (PISTON, SELL))),
    Step(
        "read-a-lot",
        (PASS,),
        (f"cost-{WATERMILL}", f"gains-{WATERMILL}"),
        ((DYNAMO, PASS), (PISTON, Build(WATERMILL))),
    ),
    Step("build", (Build(QUARRY),), _marks(QUARRY), ((DYNAMO, Build(SAWMILL)),)),
    # Round 2.
    Step("gavel", (Auction(PORT),), ("cards",), ((DYNAMO, PASS), (PISTON, Bid(4)))),
    Step("sell", (SELL,), _marks("money")),
    Step(
        "technology",
        (Auction(CONSTRUCTION),),
        ("cards", f"makes-{YOU}"),
        ((DYNAMO, Bid(1)), (PISTON, Bid(2))),
        unaided=True,
    ),
    Step("keep", (KEEP,), _marks(CONSTRUCTION), ((PISTON, Bid(1)),)),
    Step("outbid", (Bid(2),), _marks(IRON_ORE_MINE), ((DYNAMO, KEEP),), reveals=("menus",)),
)
_OWN_INPUT = (Build(CONSTRUCTION, (OWN,)),)
_SMALL_PRINT = Step(
    "small-print",
    (Bid(1),),
    _marks(ENGINEERING),
    ((DYNAMO, SELL), (DYNAMO, Auction(CLAY_PIT)), (PISTON, PASS)),
    reveals=("notes",),
)
_RIVAL_INPUT = Step(
    "rival-input",
    (Build(ENGINEERING, (Source("rival", DYNAMO),)),),
    (f"cost-{ENGINEERING}", f"makes-{DYNAMO}"),
)
_MINE_BUILT = (DYNAMO, Build(IRON_ORE_MINE, (OWN,)))


def _second_era(bonus: int) -> tuple[Step, ...]:
    """The learner sells two lots, and then decides alone what to do with the third."""
    return (
        Step("bank", (Auction(bonus),), ("cards", "bank"), ((DYNAMO, Bid(1)), (PISTON, PASS)), unaided=True),
        Step("money", (SELL,), _marks(bonus, "money", "score"), unaided=True),
        Step("end", (Auction(GLASSWORKS),), _marks("score"), ((DYNAMO, PASS), (PISTON, Bid(1)))),
        Step("buttons", (SELL,), (), ((DYNAMO, PASS), (PISTON, Bid(1))), reveals=("buttons",)),
        Step("alone-decide", (KEEP,), _marks(POTTERY), unaided=True),
        Step("alone-build", (Build(POTTERY, (BANK,)),), _marks(POTTERY), unaided=True),
    )


INDUSTRIA_LESSON = Lesson(
    name="industria",
    game="industria",
    deal=_deal(
        Industria(),
        (QUARRY, SAWMILL, WATERMILL),
        (PORT, CONSTRUCTION, IRON_ORE_MINE),
        (ENGINEERING, CLAY_PIT, WOOD),
        (STONE, BRICKWORKS, CANAL),
        (TRACKS, GLASSWORKS, POTTERY),
    ),
    options=_OPTIONS,
    learner=YOU,
    opening=_OPENING,
    steps=(
        *_FIRST_STEPS,
        Step(
            "own-input",
            _OWN_INPUT,
            _marks(CONSTRUCTION, "makes"),
            ((DYNAMO, Auction(ENGINEERING)), (PISTON, PASS)),
        ),
        # Round 3.
        _SMALL_PRINT,
        Step("links", (Bid(1),), (f"partners-{CLAY_PIT}",), ((DYNAMO, SELL), (PISTON, PASS))),
        Step("raw-material", (PASS,), _marks(WOOD), (_MINE_BUILT, (PISTON, Build(PORT)))),
        _RIVAL_INPUT,
        Step(
            "build-limit", (Build(CLAY_PIT),), _marks(CLAY_PIT), ((PISTON, Auction(STONE)),), allows=(Done,)
        ),
        # Round 4.
        Step("eras", (PASS,), ("cards",), ((DYNAMO, PASS),)),
        Step("late-cards", (Auction(BRICKWORKS),), _marks(BRICKWORKS), ((DYNAMO, Bid(3)),)),
        Step("no-bids", (SELL,), _marks(CANAL), ((DYNAMO, PASS), (PISTON, PASS))),
        Step("bonus", (Build(CANAL),), _marks(CANAL)),
        *_second_era(TRACKS),
    ),
)

INDUSTRY_LESSON = Lesson(
    name="industry",
    game="industry",
    deal=_deal(
        Industry(),
        (QUARRY, SAWMILL, WATERMILL),
        (PORT, CONSTRUCTION, IRON_ORE_MINE),
        (ENGINEERING, CLAY_PIT, STONE),
        (WOOD, BRICKWORKS, OTHER_PORT),
        (RAILWAY_STATION, GLASSWORKS, POTTERY),
    ),
    options=_OPTIONS,
    learner=YOU,
    opening=_OPENING,
    steps=(
        *_FIRST_STEPS,
        Step(
            "own-input",
            _OWN_INPUT,
            _marks(CONSTRUCTION, "makes"),
            ((PISTON, Build(PORT)), (DYNAMO, Auction(ENGINEERING)), (PISTON, PASS)),
        ),
        # Round 3.
        _SMALL_PRINT,
        Step("links", (Bid(1),), (f"partners-{CLAY_PIT}",), ((DYNAMO, SELL), (PISTON, Bid(2)))),
        Step("joker", (PASS,), _marks(STONE), ((DYNAMO, SELL), _MINE_BUILT)),
        _RIVAL_INPUT,
        Step("build-limit", (Build(CLAY_PIT),), _marks(CLAY_PIT), ((PISTON, Auction(WOOD)),), allows=(Done,)),
        # Round 4.
        Step("subsidy", (PASS,), _marks("money"), ((DYNAMO, Bid(1)), (PISTON, KEEP)), reveals=("pages",)),
        Step("eras-and-late-cards", (Auction(BRICKWORKS),), ("cards",), ((DYNAMO, Bid(4)),)),
        Step("no-bids", (SELL,), _marks(OTHER_PORT), ((DYNAMO, PASS), (PISTON, PASS))),
        Step("bonus", (Build(OTHER_PORT),), _marks(OTHER_PORT)),
        *_second_era(RAILWAY_STATION),
    ),
)

INDUSTRIA_DIFFERENCES = Lesson(
    name="industria-differences",
    game="industria",
    after="industry",
    deal=_deal(Industria(), (WOOD, SAWMILL, WATERMILL), (QUARRY, STONE, CANAL)),
    options=_OPTIONS,
    learner=YOU,
    opening=((PISTON, Auction(WOOD)),),
    steps=(
        Step(
            "raw-for-joker",
            (Bid(1),),
            _marks(WOOD),
            ((DYNAMO, PASS), (PISTON, SELL), (PISTON, Auction(SAWMILL))),
        ),
        Step(
            "rival-keeps",
            (Bid(2),),
            _marks(SAWMILL),
            ((DYNAMO, PASS), (PISTON, KEEP), (DYNAMO, Bid(2)), (PISTON, PASS)),
        ),
        Step("keep-differs", (KEEP,), _marks(WATERMILL), ((PISTON, Build(SAWMILL)),)),
        Step("limit-differs", (Build(WATERMILL),), _marks(WATERMILL)),
        Step("extra-taler", (Auction(QUARRY),), _marks("money"), ((DYNAMO, Bid(2)), (PISTON, PASS))),
        Step("no-subsidy", (SELL,), _marks("money")),
        Step("bonus-differs", (Auction(CANAL),), _marks(CANAL), ((DYNAMO, Bid(1)), (PISTON, PASS))),
        Step("alone-bonus", (KEEP,), _marks(CANAL), unaided=True),
    ),
)

INDUSTRY_DIFFERENCES = Lesson(
    name="industry-differences",
    game="industry",
    after="industria",
    deal=_deal(Industry(), (WOOD, SAWMILL, ENGINEERING), (STONE, PORT, WATERMILL)),
    options=_OPTIONS,
    learner=YOU,
    opening=((PISTON, Auction(WOOD)),),
    steps=(
        Step(
            "joker-for-raw",
            (Bid(1),),
            _marks(WOOD),
            ((DYNAMO, PASS), (PISTON, SELL), (PISTON, Auction(SAWMILL))),
        ),
        Step(
            "rival-keeps",
            (Bid(3),),
            _marks(SAWMILL),
            ((DYNAMO, PASS), (PISTON, KEEP), (DYNAMO, Bid(2)), (PISTON, PASS)),
        ),
        Step("keep-differs", (KEEP,), _marks(ENGINEERING), ((PISTON, Build(SAWMILL)),)),
        Step("limit-differs", (Build(ENGINEERING, (Source("rival", PISTON),)),), _marks(ENGINEERING)),
        Step("extra-taler", (Auction(PORT),), _marks(STONE), ((DYNAMO, Bid(3)), (PISTON, PASS))),
        Step("bonus-differs", (SELL,), _marks(PORT)),
        Step("subsidy-differs", (Auction(STONE),), _marks("money"), ((DYNAMO, Bid(1)), (PISTON, PASS))),
        Step("alone-joker", (KEEP,), _marks(STONE), unaided=True),
    ),
)
