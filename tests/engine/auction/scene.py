"""Positions for the rule tests, reached by real moves on cards made for each test."""

from random import Random

import pytest

from engine.auction.actions import Auction, Bid, Build, Done, Pass, Sell, Source
from engine.auction.cards import COLUMNS, ERAS, Card, CardSet
from engine.auction.rules import INDUSTRIA, INDUSTRY
from engine.protocol import Refused

A, B, C, D = range(4)
OWN, BANK = Source("own"), Source("bank")

both_editions = pytest.mark.parametrize("rules", [INDUSTRIA, INDUSTRY], ids=lambda rules: rules.name)


def rival(seat):
    return Source("rival", seat)


def factory(name, era=1, **fields):
    return {"name": name, "era": era, "kind": "factory", **fields}


def technology(name, era=1, **fields):
    return {"name": name, "era": era, "kind": "technology", **fields}


def bonus(name, network, points=2, era=1, **fields):
    return {"name": name, "era": era, "kind": "bonus", "points": points, "networks": (network,), **fields}


def one_use(name, makes, era=1):
    """A raw material or a joker, as the edition has it."""
    return {"name": name, "era": era, "kind": None, "makes": makes}


class Scene:
    """A game in which each seat will win the cards given for it. All others are too dear to build."""

    def __init__(self, rules, *holdings, players=4, seed=0, **options):
        kind = "raw" if rules is INDUSTRIA else "joker"
        wanted = [(seat, fields) for seat, cards in enumerate(holdings) for fields in cards]
        cards, self._winner, self._place = [], {}, {}
        for era in range(1, ERAS + 1):
            waiting = [(seat, fields) for seat, fields in wanted if fields["era"] == era]
            for column in COLUMNS:
                seat, fields = waiting.pop(0) if waiting else (None, factory(f"{era}{column}", era, cost=999))
                self._winner[len(cards)], self._place[fields["name"]] = seat, len(cards)
                cards.append(Card(**{**fields, "kind": fields["kind"] or kind}, column=column))
        self.game = rules.deal(CardSet(rules.name, tuple(cards)), players, options, Random(seed))
        self.events = []

    def __getitem__(self, name):
        return self._place[name]

    @property
    def state(self):
        return self.game.state

    @property
    def cash(self):
        return list(self.state.cash)

    def set_cash(self, *cash):
        """For the first seats. The others get nothing."""
        self.state.cash[:] = [*cash, 0, 0, 0, 0][: self.game.players]
        return self

    def play(self, seat, action):
        events = self.game.apply(seat, action)
        self.events += events
        return events

    def refusal(self, seat, action):
        before = self.game.to_json()
        with pytest.raises(Refused) as refused:
            self.game.apply(seat, action)
        assert self.game.to_json() == before
        return refused.value.reason.why

    def auction(self, *bids):
        """Put up the first lot, and make these bids from the auctioneer's left. None passes."""
        card = self.state.offer[0]
        self.play(self.game.awaited, Auction(card))
        for bid in bids:
            self.play(self.game.awaited, Pass() if bid is None else Bid(bid))
        return card

    def step(self):
        """One move that builds nothing, and steers the lot to the seat that is to win it."""
        state, seat = self.state, self.game.awaited
        if state.step == "choose":
            self.play(seat, Auction(state.offer[0]))
        elif state.step == "bid" and self._winner[state.lot] == seat:
            state.cash[seat] += 1
            self.play(seat, Bid(1))
        else:
            self.play(seat, {"bid": Pass(), "decide": Sell(), "build": Done()}[state.step])

    def until(self, reached):
        while not reached():
            self.step()
        return self

    def turn_of(self, seat):
        return self.until(lambda: self.state.step == "build" and self.game.awaited == seat)

    def last_turn_of(self, seat, era=1):
        """On to a seat's building turn in an era's last round, by when it holds that era's cards."""
        self.until(lambda: self.state.era == era and "undrawn" not in self.state.status[: 12 * era])
        return self.turn_of(seat)

    def finish(self):
        return self.until(lambda: self.game.awaited is None)

    def building(self, name, *sources):
        """The action. A source given as a name is that one-use card."""
        return Build(self[name], tuple(Source("card", self[s]) if isinstance(s, str) else s for s in sources))

    def build(self, seat, name, *sources):
        (built,) = self.play(seat, self.building(name, *sources))
        return built

    def develop(self, seat, *names):
        """Build these free cards in order, each at the first chance."""
        for name in names:
            self.until(lambda name=name: self.building(name) in self.game.legal_actions(seat))
            self.build(seat, name)
        return self

    def score(self, seat=A):
        return self.game.scores()[seat]
