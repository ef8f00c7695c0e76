"""What follows from the public state: legal moves, where inputs come from, and scores."""

from collections.abc import Sequence
from functools import lru_cache

from engine.auction.actions import (
    Auction,
    Bid,
    Build,
    Cash,
    Done,
    Keep,
    Pass,
    Sell,
    Source,
    Subsidy,
)
from engine.auction.cards import ERAS, ONE_USE, PER_ERA, WILD, CardSet, Resource
from engine.auction.edition import (
    CASH_VALUE,
    LINK_POINTS,
    RESOURCE_PRICE,
    SUBSIDY,
    TALERS_A_POINT,
    Edition,
)
from engine.auction.state import State
from engine.protocol import Action, Position, Score, ranks

OWN, BANK = Source("own"), Source("bank")
PASS, SELL, KEEP, DONE, TAKE_SUBSIDY = Pass(), Sell(), Keep(), Done(), Subsidy()
_AUCTIONS = tuple(Auction(card) for card in range(ERAS * PER_ERA))


@lru_cache(maxsize=1024)
def _pass_or_bid(lowest: int, highest: int) -> tuple[Action, ...]:
    return (PASS, *(Bid(amount) for amount in range(lowest, highest + 1)))


# What is built changes seldom, and is scored again at every bid, with each lot on show.
@lru_cache(maxsize=4096)
def _link_points(cards: CardSet, built: tuple[int, ...]) -> int:
    return LINK_POINTS * (sum(len(cards.neighbours[card].intersection(built)) for card in built) // 2)


@lru_cache(maxsize=4096)
def _bonus_points(edition: Edition, cards: CardSet, built: tuple[int, ...]) -> int:
    faces = [cards.board[card] for card in built]
    symbols = [network for card in faces if card.kind == "factory" for network in card.networks]
    bonuses = edition.scoring_bonuses([card for card in faces if card.kind == "bonus"])
    return sum(bonus.points * symbols.count(bonus.networks[0]) for bonus in bonuses)


class AuctionPosition(Position):
    def __init__(self, edition: Edition, cards: CardSet, state: State) -> None:
        self.edition = edition
        self.cards = cards
        self.board = cards.board
        self.state = state

    @property
    def players(self) -> int:
        return len(self.state.cash)

    @property
    def round(self) -> int:
        return self.state.round

    @property
    def rounds(self) -> int:
        return sum(PER_ERA // lots for lots in self.state.draws)

    @property
    def awaited(self) -> int | None:
        state = self.state
        return None if state.step == "over" else state.turn

    def legal_actions(self, seat: int) -> Sequence[Action]:
        state = self.state
        step = state.step
        if step == "over":
            return ()
        actions: list[Action] = []
        if seat == state.turn:
            cash = state.cash[seat]
            if step == "bid":
                actions += _pass_or_bid(state.bid + 1, cash)
            elif step == "choose":
                actions += [_AUCTIONS[card] for card in state.offer]
            elif step == "decide":
                actions += (SELL, KEEP) if cash >= self.edition.keep_price(state.bid) else (SELL,)
            else:
                actions += [build for build, _ in self.builds(seat, cash)]
                actions.append(DONE)
        for card in self.cashable(seat):
            actions.append(Cash(card))
        if self.may_take_subsidy(seat):
            actions.append(TAKE_SUBSIDY)
        return actions

    # Money.

    def one_use_cards(self, seat: int) -> list[int]:
        board = self.board
        return [card for card in self.state.hand[seat] if board[card].kind in ONE_USE]

    def cashable(self, seat: int) -> Sequence[int]:
        return self.one_use_cards(seat) if self.edition.cashes_cards else ()

    def may_take_subsidy(self, seat: int) -> bool:
        return self.edition.has_subsidy and not self.state.subsidised[seat]

    def means(self, seat: int, with_subsidy: bool = True) -> int:
        """The most that a seat could pay, after raising all that it can."""
        subsidy = SUBSIDY if with_subsidy and self.may_take_subsidy(seat) else 0
        return self.state.cash[seat] + CASH_VALUE * len(self.cashable(seat)) + subsidy

    def keep_cost(self, bid: int) -> int:
        """What keeping a lot costs the auctioneer once his own share has come back to him."""
        price = self.edition.keep_price(bid)
        return price - price // self.players

    # Building.

    def sources(self, seat: int, resource: Resource) -> list[Source]:
        """Everywhere a seat can get this resource now: bought ones first, a wild card last."""
        state = self.state
        makers = state.makers.get(resource)
        if makers is None:
            sources = [BANK] if self.edition.bank_from[resource] <= state.era else []
        elif seat in makers:
            return [OWN]
        else:
            sources = [Source("rival", maker) for maker in makers]
        board, wild = self.board, []
        for place in state.hand[seat]:
            card = board[place]
            if card.makes == resource and card.kind in ONE_USE:
                sources.append(Source("card", place))
            elif card.makes == WILD:
                wild.append(Source("card", place))
        return sources + wild

    def price(self, seat: int, card: int) -> int:
        """The printed cost, less the seat's discounts."""
        price = self.board[card].cost - self.state.discount[seat]
        return price if price > 0 else 0

    def outlay(self, seat: int, build: Build) -> int:
        """All that a build costs, bought inputs included."""
        outlay = self.price(seat, build.card)
        for source in build.sources:
            if source.kind == "bank" or source.kind == "rival":
                outlay += RESOURCE_PRICE
        return outlay

    def ways_to_build(self, seat: int, card: int) -> list[Build]:
        """Each way of getting a card's inputs, whatever it costs."""
        needs = self.board[card].needs
        if not needs:
            return [Build(card)]
        firsts = self.sources(seat, needs[0])
        if len(needs) == 1 or not firsts:
            return [Build(card, (first,)) for first in firsts]
        seconds = self.sources(seat, needs[1])
        return [
            Build(card, (first, second))
            for first in firsts
            for second in seconds
            if first.kind != "card" or first != second
        ]

    def builds(self, seat: int, budget: int) -> list[tuple[Build, int]]:
        """The builds open to a seat in its turn for at most this much, each with its outlay."""
        state, board, may_build = self.state, self.board, self.edition.may_build
        this_turn = [board[card].kind for card in state.builds] if state.builds else ()
        dearest = budget + state.discount[seat]
        builds = []
        for place in state.hand[seat]:
            card = board[place]
            if card.cost <= dearest and card.kind not in ONE_USE and may_build(card.kind, this_turn):
                for build in self.ways_to_build(seat, place):
                    outlay = self.outlay(seat, build)
                    if outlay <= budget:
                        builds.append((build, outlay))
        return builds

    def builds_within_means(self, seat: int, with_subsidy: bool = True) -> list[tuple[Build, int]]:
        """The builds open to a seat that raises money first. A card it spends cannot also be cashed."""
        means = self.means(seat, with_subsidy)
        forgone = CASH_VALUE if self.edition.cashes_cards else 0
        return [
            (build, outlay)
            for build, outlay in self.builds(seat, means)
            if outlay + forgone * sum(source.kind == "card" for source in build.sources) <= means
        ]

    def points_for(self, card: int) -> int:
        """What building a card scores at once."""
        printed = self.board[card]
        return printed.points if printed.era == self.state.era and printed.kind != "bonus" else 0

    # Scoring.

    def link_points(self, built: Sequence[int]) -> int:
        return _link_points(self.cards, tuple(built))

    def bonus_points(self, built: Sequence[int]) -> int:
        return _bonus_points(self.edition, self.cards, tuple(built))

    def gains(self, seat: int, card: int) -> tuple[int, int]:
        """The link points and the bonus points that this card would add to what a seat has built."""
        before = self.state.built[seat]
        after = (*before, card)
        return (
            LINK_POINTS * len(self.cards.neighbours[card].intersection(before)),
            self.bonus_points(after) - self.bonus_points(before),
        )

    def scores(self) -> list[Score]:
        state = self.state
        parts, keys = [], []
        for seat, built in enumerate(state.built):
            cash = self.means(seat, with_subsidy=False)
            parts.append(
                {
                    "buildings": state.points[seat],
                    "links": self.link_points(built),
                    "bonuses": self.bonus_points(built),
                    "money": cash // TALERS_A_POINT,
                    **self.edition.own_parts(len(self.one_use_cards(seat)), state.subsidised[seat]),
                }
            )
            keys.append((sum(parts[seat].values()), len(built), cash))
        return [Score(*score) for score in zip(state.points, parts, ranks(keys), strict=True)]
