"""Positions to show: made to order from a small fixture set, or met in seeded random games."""

from random import Random

from msgspec import structs

from data.cards.builtin import builtin_cards
from engine.auction.cards import COLUMNS, ONE_USE, Card, CardSet
from engine.games import GAMES
from render.auction.presenter import AuctionPresenter
from render.context import RenderContext
from render.panel import Buttons, Menu
from render.wording import Wording

PRESENTER = AuctionPresenter()
EDITIONS = ("industria", "industry")
NAMES = ("Ada", "Bo", "Cy", "Di")
HOSTILE_NAMES = (
    "@everyone **_~~||`#>-[]<>*_~|`\\*",
    "[click](https://evil.example/aa)",
    "<@123456789012345678> @here ____",
    "🏭" * 32,
)


def context(game, seat=None, language="en", names=NAMES, **more):
    return RenderContext(game.view(seat), names[: game.players], Wording(language), **more)


def controls(panel):
    """Every button and menu option."""
    return [
        control
        for block in panel
        if isinstance(block, Buttons | Menu)
        for control in (block.buttons if isinstance(block, Buttons) else block.options)
    ]


def labels(panel):
    return [control.label for control in controls(panel)]


def intent(panel, label):
    (found,) = [control.intent for control in controls(panel) if control.label == label]
    return found


def text(panel):
    return "\n".join(block for block in panel if isinstance(block, str))


def hostile_cards(edition):
    """The built-in set, with names of 32 characters that are mostly markup."""
    cards = builtin_cards(edition)
    names = {card.name: f"{at:02}@everyone".ljust(32, "*") for at, card in enumerate(cards.card)}
    return structs.replace(
        cards,
        card=tuple(
            structs.replace(card, name=names[card.name], links=tuple(map(names.get, card.links)))
            for card in cards.card
        ),
    )


def random_game(edition, cards, players, seed):
    """Yields the game before each move, and last when it is over, with the events that led there."""
    rng = Random(seed)
    game = GAMES[edition].deal(cards, players, {}, rng)
    events = []
    while (seat := game.awaited) is not None:
        yield game, events
        actions = game.legal_actions(seat)
        if rng.random() < 0.95:
            actions = [action for action in actions if not action.anytime][:3]
        events = game.apply(seat, rng.choice(actions))
    yield game, events


QUARRY, SAWMILL, MILL, STEAM, PORT, OTHER_PORT, STONE, WOOD, WILD = range(9)


def fixture_game(edition, step, cash=4, hand=(), **state):
    """A four-player game that waits for Ada. The cards past the named ones are plain factories."""
    one_use, network = ("raw", "port") if edition == "industria" else ("joker", "river")
    faces = [
        {"name": "Quarry", "kind": "factory", "cost": 3, "makes": "stone", "networks": (network,)},
        {"name": "Sawmill", "kind": "factory", "cost": 3, "needs": ("stone",), "makes": "wood", "points": 2},
        {"name": "Mill", "kind": "factory", "cost": 2, "needs": ("stone", "wood"), "links": ("Quarry",)},
        {"name": "Steam", "kind": "technology", "needs": ("wood",), "points": 3},
        *[{"name": "Port", "kind": "bonus", "cost": 1, "points": 2, "networks": (network,)}] * 2,
        {"name": "Stone", "kind": one_use, "makes": "stone"},
        {"name": "Wood", "kind": one_use, "makes": "wood"},
        {"name": "Wild", "kind": one_use, "makes": "any" if edition == "industry" else "iron"},
    ]
    faces += [{"name": f"Works {at}", "kind": "factory", "cost": 1} for at in range(len(faces), 60)]
    cards = tuple(Card(era=at // 12 + 1, column=COLUMNS[at % 12], **face) for at, face in enumerate(faces))
    game = GAMES[edition].deal(CardSet(edition, cards), 4, {}, Random(0))
    offer = () if step == "build" else (SAWMILL, MILL, 9, 10)
    lot = SAWMILL if step in ("bid", "decide") else None
    defaults = {"step": step, "offer": offer, "lot": lot, "auctioneer": 3 if step == "bid" else 0}
    game.state = structs.replace(game.state, **defaults | state)
    game.state.status[:] = ["offered" if card in game.state.offer else "undrawn" for card in range(60)]
    game.state.cash[:] = [cash, 9, 9, 9]
    give(game, 0, hand)
    return game


def give(game, seat, cards, built=False):
    state = game.state
    for card in cards:
        state.owner[card], state.status[card] = seat, "built" if built else "held"
        (state.built if built else state.hand)[seat] += (card,)
        if built and (makes := game.board[card].makes):
            state.makers[makes] = (*state.makers.get(makes, ()), seat)


def extreme_game(edition, step, cash, spread):
    """Every rival makes everything, and nearly every card is in one hand, or spread over all four."""
    game = GAMES[edition].deal(hostile_cards(edition), 4, {}, Random(0))
    state, board = game.state, game.board
    factories = [card for card in range(60) if board[card].kind not in ONE_USE]
    state.era, state.step, state.cash = 5, step, [cash] * 4
    state.offer = () if step == "build" else tuple(factories[-4:])
    if step in ("bid", "decide"):
        state.lot, state.bid, state.bidder = state.offer[0], 1, 3
        state.auctioneer = 2 if step == "bid" else 0
    state.status = ["offered"] * 60
    for card in set(range(60)) - set(state.offer):
        give(game, card % 4 if spread else 0, [card])
    state.makers = dict.fromkeys(game.edition.bank_from, (1, 2, 3))
    return game
