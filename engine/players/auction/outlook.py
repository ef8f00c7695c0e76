"""What cards and cash are worth to each seat, in points at the end of the game."""

from collections.abc import Sequence
from math import exp, sqrt
from typing import NamedTuple

from engine.auction.cards import ONE_USE, PER_ERA, WILD, Kind, Resource
from engine.auction.edition import CASH_VALUE, RESOURCE_PRICE, SUBSIDY_POINTS, TALERS_A_POINT
from engine.auction.position import AuctionPosition
from engine.players.auction.survey import survey
from engine.players.auction.weights import Weights

Hand = tuple[int, ...]
_OPEN = frozenset({"undrawn", "offered"})
_UNBUILT = _OPEN | {"held"}


class Project(NamedTuple):
    """A card in hand, waiting to be built."""

    priority: float
    gain: float  # If it is built within this era.
    late_gain: float
    outlay: int
    chance: float  # That its inputs can be had within this era.
    kind: Kind


class Holding(NamedTuple):
    projects: list[Project]  # The best return on money first.
    spare: list[int]  # One-use cards that no project counts on.
    talers: int  # What all the one-use cards could be cashed for.
    points: float  # What they are worth besides.


class Outlook:
    """One position's valuations. It also prices hands and purses that a seat does not have yet."""

    def __init__(self, position: AuctionPosition, weights: Weights, may_build: bool = True) -> None:
        """`may_build` is false to judge a seat whose turn to build in this round has passed."""
        self.position, self.weights, self.may_build = position, weights, may_build
        self.state = state = position.state
        self.board, self.edition = position.board, position.edition
        self.survey = survey(position.cards)
        self.in_play = PER_ERA * len(state.draws)

        rounds = [PER_ERA // lots for lots in state.draws]
        self.rounds_left = left = sum(rounds) - state.round
        self.era_rounds_left = sum(rounds[: state.era]) - state.round
        self._premium = weights.taler * left / (left + weights.fade)
        self._depth = weights.depth * sqrt(left + 1)
        self.taler = 1 / TALERS_A_POINT + self._premium

        self._holdings: dict[tuple[int, Hand], Holding] = {}
        self._values: dict[tuple[int, Hand, int], float] = {}
        self._promises: dict[tuple[int, int], tuple[int, float]] = {}

    def purse(self, cash: int) -> float:
        """Each Taler is worth less than the one before. Below zero, it is income spent in advance."""
        if not self.rounds_left:
            return cash // TALERS_A_POINT + cash / 100
        if cash <= 0:
            return cash * self.taler
        return cash / TALERS_A_POINT + self._premium * self._depth * (1 - exp(-cash / self._depth))

    def demand(self, resource: str | None) -> int:
        """How many cards that may yet be built need this resource."""
        status, in_play = self.state.status, self.in_play
        wanted = self.survey.needed_by.get(resource or "", ())
        return len([card for card in wanted if card < in_play and status[card] in _UNBUILT])

    def _is_duplicate(self, bonus: int, others: Sequence[int]) -> bool:
        twins = [self.board[twin] for twin in self.survey.twins[bonus] if twin in others]
        return bool(twins) and len(self.edition.scoring_bonuses([*twins, self.board[bonus]])) <= len(twins)

    def promise(self, seat: int, place: int) -> tuple[int, float]:
        """What a card adds beyond its printed points: for certain, and by way of what is still to come."""
        known = self._promises.get((seat, place))
        if known is not None:
            return known
        state, weights, board = self.state, self.weights, self.board
        card, built, status = board[place], state.built[seat], state.status
        certain, hoped = 0, 0.0
        if card.kind != "bonus" or not self._is_duplicate(place, built):
            share = weights.open_factory if card.kind == "bonus" else weights.open_link
            for other, points in self.survey.partners[place].items():
                to_bonus = board[other].kind == "bonus"
                if other in built:
                    if not (to_bonus and self._is_duplicate(other, built[: built.index(other)])):
                        certain += points
                elif status[other] in _OPEN and other < self.in_play and self.rounds_left:
                    hoped += points * (weights.open_bonus if to_bonus else share)
        if card.makes:
            rivals = [maker for maker in state.makers.get(card.makes, ()) if maker != seat]
            hoped += weights.supply * self.taler * self.demand(card.makes) / (1 + len(rivals))
        if card.discount:
            eras = len(state.draws) * self.rounds_left / (self.rounds_left + state.round)
            hoped += weights.discount * self.taler * card.discount * eras
        self._promises[seat, place] = certain, hoped
        return certain, hoped

    def _chance_of(self, resource: Resource, hand: Hand) -> float:
        """That a resource which nobody sells yet is made before the era ends."""
        weights, status, chance = self.weights, self.state.status, 0.0
        for maker in self.survey.made_by.get(resource, ()):
            if maker in hand:
                chance = max(chance, weights.own_maker)
            elif status[maker] == "held" or status[maker] == "offered":
                chance = max(chance, weights.rival_maker)
            elif status[maker] == "undrawn" and self.board[maker].era == self.state.era:
                chance = max(chance, weights.undrawn_maker)
        return chance if self.era_rounds_left else chance * weights.last_call

    def holding(self, seat: int, hand: Hand) -> Holding:
        known = self._holdings.get((seat, hand))
        if known is not None:
            return known
        board, edition = self.board, self.edition
        spare = [place for place in hand if board[place].kind in ONE_USE]
        talers = CASH_VALUE * len(spare) if edition.cashes_cards else 0
        points: float = self._unused_points(len(spare)) if spare else 0
        projects = [
            self._project(seat, hand, place, spare) for place in hand if board[place].kind not in ONE_USE
        ]
        projects.sort(reverse=True)
        for place in spare:
            makes = board[place].makes
            if makes == WILD:
                points += self.weights.spare * self.rounds_left
            elif makes and makes not in self.state.makers:
                points += self.weights.spare * self.demand(makes)
        holding = self._holdings[seat, hand] = Holding(projects, spare, talers, points)
        return holding

    def _unused_points(self, cards: int) -> int:
        return sum(self.edition.own_parts(cards, False).values())

    def _project(self, seat: int, hand: Hand, place: int, spare: list[int]) -> Project:
        """Plan a card's build. One-use cards that it cannot do without are taken out of `spare`."""
        state, weights, board = self.state, self.weights, self.board
        card = board[place]
        gain = sum(self.promise(seat, place))
        partners = self.survey.partners[place]
        for other in hand:
            if other in partners:
                # The other half is counted at the other card.
                gain += weights.held * partners[other] / 2
        if card.kind == "bonus" and self._is_duplicate(place, state.built[seat] + hand[: hand.index(place)]):
            gain = 0
        expires = card.kind == "technology" or state.era == len(state.draws)
        late_gain = 0 if expires else gain * weights.late
        gain += self.position.points_for(place)

        outlay, chance = self.position.price(seat, place), 1.0
        for need in card.needs:
            makers = state.makers.get(need, ())
            if seat in makers:
                continue
            outlay += RESOURCE_PRICE
            if makers or self.edition.bank_from[need] <= state.era:
                continue
            tokens = [token for makes in (need, WILD) for token in spare if board[token].makes == makes]
            if not tokens:
                chance *= self._chance_of(need, hand)
                continue
            spare.remove(tokens[0])
            if not self.edition.cashes_cards:
                outlay -= RESOURCE_PRICE
                gain -= self._unused_points(1)
        return Project(chance * gain / (outlay + 1), gain, late_gain, outlay, chance, card.kind)

    def value(self, seat: int, hand: Hand, cash: int) -> float:
        """What a seat can make of this hand and this cash, building its best cards first."""
        key = seat, hand, cash
        known = self._values.get(key)
        if known is not None:
            return known
        weights, state, purse = self.weights, self.state, self.purse
        projects, _, talers, value = self.holding(seat, hand)
        cash += talers
        kept = purse(cash)
        value += kept
        this_turn = [self.board[card].kind for card in state.builds] if seat == state.turn else []
        for _, gain, late_gain, outlay, chance, kind in projects:
            left = cash - outlay
            if left >= 0 and self.may_build and self.edition.may_build(kind, this_turn):
                now = True
            elif self.era_rounds_left and left + weights.income * self.era_rounds_left >= 0:
                now, gain = False, gain * weights.delay
            elif late_gain and left + weights.income * self.rounds_left >= 0:
                now, gain = False, late_gain
            else:
                continue
            cost = kept - purse(left)
            if gain > cost:
                value += chance * (gain - cost)
                if late_gain > cost:
                    value += (1 - chance) * (late_gain - cost)
                if chance > 0.5:
                    cash, kept = left, kept - cost
                    if now:
                        this_turn.append(kind)
        self._values[key] = value
        return value

    def standing(self, seat: int) -> float:
        """All that a seat has scored, and can expect from what it has built and holds."""
        state, position = self.state, self.position
        built = state.built[seat]
        scored = state.points[seat] + position.link_points(built) + position.bonus_points(built)
        hoped = sum(self.promise(seat, place)[1] for place in built)
        subsidy = SUBSIDY_POINTS * state.subsidised[seat]
        return scored + hoped + subsidy + self.value(seat, state.hand[seat], state.cash[seat])
