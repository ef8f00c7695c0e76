"""Positions to show, met in seeded games or pushed to extremes, and a player who clicks through them."""

from functools import cache
from random import Random

from msgspec import structs

from data.cards.builtin import builtin_cards
from engine.protocol import Refused
from engine.rusty.actions import End, Post, Propose
from engine.rusty.cards import Cost, Goods
from engine.rusty.goods import GOODS, NOTHING
from engine.rusty.rules import RUSTY
from engine.rusty.state import HIGHEST_PRICE
from render.ids import pack, unpack
from render.panel import Ask, Open, Play, rows
from render.rusty.presenter import RustyPresenter
from tests.engine.random_play import random_move, unlisted
from tests.engine.rusty.scenes import CARDS, own, propose
from tests.render.auction.scenes import context, controls, intent

PRESENTER = RustyPresenter()


def wordy_cards():
    """Names of 32 characters that are mostly markup, and every good in every cost and recipe."""
    every = dict.fromkeys(GOODS, 2)

    def recipe(level):
        return structs.replace(
            level, **{side: Goods(**every) for side in ("takes", "makes") if any(getattr(level, side).bundle)}
        )

    def renamed(card, **more):
        name = f"{card.name}@everyone".ljust(32, "*")
        return structs.replace(card, name=name, cost=Cost(gold=10, **every), **more)

    return structs.replace(
        CARDS,
        order=tuple(map(renamed, CARDS.order)),
        building=tuple(
            renamed(card, levels=tuple(map(recipe, card.levels)), upgrades=(Cost(gold=10, **every),) * 2)
            for card in CARDS.building
        ),
    )


def _random_deal(game, rng):
    """Any seat answers an offer, makes one or changes a price. It may well be refused."""
    seat = rng.randrange(game.players)
    gives = tuple(rng.randint(0, min(held, 2)) for held in game.tradable(seat))
    offer = Propose(game.next_offer(seat), rng.randrange(game.players), gives, NOTHING, rng.randint(-2, 0))
    answers = [action for action in game.legal_actions(seat) if action.anytime]
    return seat, rng.choice([offer, *answers, *unlisted(RUSTY, game, seat, rng)])


@cache
def played(players, seed):
    """A random game with trades: the position after each move, with that move's events."""
    rng = Random(seed)
    game = RUSTY.deal(builtin_cards("rusty") if seed % 2 else CARDS, players, {"extra_lap": seed == 2}, rng)
    if game.cards is CARDS:
        # Random play would seldom get as far as loading, or filling an order.
        for seat, name in enumerate(("Brick Factory", "Workshop", "Brick Factory")):
            for building in (name, "Clay Mine", "Iron Mine", "Sawmill", "Farm", "Wharf"):
                own(game, seat, building)
    history = [(game.copy(), [])]
    while game.awaited is not None:
        try:
            seat, action = _random_deal(game, rng) if rng.random() < 0.3 else random_move(game, rng)
            if isinstance(action, End | Post) and rng.random() < 0.5:
                continue  # Or little would ever be built or filled.
            events = game.apply(seat, action)
        except Refused:
            continue
        history.append((game.copy(), events))
    return history


def extreme(cards, step, stock=12, owns_all=True):
    """Everyone holds and lists every good, and every offer that can be open is."""
    game = RUSTY.deal(cards, 4, {}, Random(0))
    state = game.state
    state.gold[:] = [999] * 4
    state.stock[:] = state.allowance[:] = [(stock,) * 7] * 4
    state.posted[:] = [(9,) * 7] * 4
    state.asking[:] = [(HIGHEST_PRICE if stock else seat,) * 7 for seat in range(4)]
    for_sale = game.for_sale()
    for card in range(len(cards.building)) if owns_all else ():
        if card not in for_sale:
            state.built[0] += (card,)
            state.level[card] = 1 + card % 2
    game.filled[0] = tuple(order for order in range(len(cards.order)) if order not in state.orders)
    if step == "act":
        for seat, to in ((0, 1), (2, 0), (3, 0)):
            propose(game, seat, to, (9,) * 7, (8,) * 7, -999)
    if step == "discard":
        state.stock[0] = (99,) * 7
    state.step = step
    return game


@cache
def extremes():
    return [
        extreme(cards, *how)
        for cards in (CARDS, wordy_cards())
        for how in (("act",), ("act", 0), ("act", 150, False), ("load", 99), ("discard",))
    ]


class Player:
    """Clicks as the bot would have it: on the table, or on the private page last opened."""

    def __init__(self, game, seat, **staging):
        self.game, self.seat, self.staging = game, seat, staging
        self.page, self.events = [], []

    def context(self, seat):
        return context(self.game, seat, **self.staging)

    @property
    def table(self):
        public = self.context(None)
        return PRESENTER.table(public) + rows(PRESENTER.shortcuts(public))

    def follow(self, meant, number=None):
        meant = unpack(pack(meant), RUSTY)
        if isinstance(meant, Ask):
            assert meant.lowest <= number <= meant.highest
            meant = PRESENTER.answer(self.context(self.seat), meant, number)
        if isinstance(meant, Play):
            self.events = [event for action in meant.actions for event in self.game.apply(self.seat, action)]
        if page := meant.page if isinstance(meant, Open) else meant.then:
            self.page = PRESENTER.page(self.context(self.seat), page)

    def on_table(self, label):
        self.follow(intent(self.table, label))

    def on_page(self, label, number=None):
        self.follow(intent(self.page, label), number)

    def explore(self):
        """The table, the pages that it leads to, and the pages behind the first and last link of those."""
        table = self.table
        # The pages that each tell one long choice are all alike, so one of them will do.
        links = {page[:1] if page[0] == "choice" else page: page for page in _links(table)}
        addresses = [("mine",), *links.values()]
        pages = {page: PRESENTER.page(self.context(self.seat), page) for page in addresses}
        for panel in list(pages.values()):
            for page in {*_links(panel)[:1], *_links(panel)[-1:]} - pages.keys():
                pages[page] = PRESENTER.page(self.context(self.seat), page)
        return table, list(pages.values())


def _links(panel):
    return [control.intent.page for control in controls(panel) if isinstance(control.intent, Open)]
