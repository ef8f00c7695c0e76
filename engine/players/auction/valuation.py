"""What cards and cash are worth to each seat, in points at the end of the game."""

from functools import lru_cache

from engine.auction.cards import WILD, CardSet, Resource
from engine.auction.edition import CASH_VALUE, RESOURCE_PRICE, SUBSIDY_POINTS, TALERS_A_POINT, Edition
from engine.auction.position import AuctionPosition
from engine.auction.state import State
from engine.players.auction.card_facts import CardFacts, Hand
from engine.players.auction.hand_value import HandValue, PlannedBuild, purse_in
from engine.players.auction.relations import relations_of
from engine.players.auction.weights import Weights

# A card's gain beyond its printed points, those points, its outlay, the inputs that nobody sells yet,
# and its planned build in a hand whose other cards make no difference to it.
_Estimate = tuple[float, int, int, tuple[Resource, ...], PlannedBuild | None]
_OPEN = frozenset({"undrawn", "offered"})


@lru_cache(maxsize=256)
def _open_partners(cards: CardSet, weights: Weights, in_play: int) -> list[list[tuple[int, float]]]:
    """For each card, its partners, and what each is worth to it while anyone may yet win that partner."""
    board = cards.board

    def share(place: int, other: int) -> float:
        if board[place].kind == "bonus":
            return weights.open_factory
        return weights.open_bonus if board[other].kind == "bonus" else weights.open_link

    return [
        [(other, points * share(place, other)) for other, points in partners.items() if other < in_play]
        for place, partners in enumerate(relations_of(cards).partners)
    ]


@lru_cache(maxsize=256)
def _unused_points(edition: Edition, cards: int) -> int:
    return sum(edition.own_parts(cards, False).values())


class Valuation(CardFacts):
    """Values cards and cash in one position, including hands that a seat does not have yet."""

    def __init__(self, position: AuctionPosition, weights: Weights, may_build: bool = True) -> None:
        """`may_build` is false to judge a seat whose turn to build in this round has passed."""
        super().__init__(position)
        self.weights, state = weights, position.state
        self.may_build = self.edition.may_build if may_build else None
        self.purse = purse_in(weights, state.draws, state.era, state.round)
        self._open_partners = _open_partners(position.cards, weights, self.in_play)
        self._hand_values: dict[tuple[int, Hand], HandValue] = {}
        self._estimates: dict[tuple[int, int], _Estimate] = {}

    # What a card adds beyond its printed points.

    def open_pairings(self, place: int) -> float:
        """The points for links and bonuses that a card may score with cards that nobody has won yet."""
        hoped, status = 0.0, self.state.status
        if self.purse.rounds_left:
            for other, worth in self._open_partners[place]:
                if status[other] in _OPEN:
                    hoped += worth
        return hoped

    def supply(self, seat: int, resource: str) -> float:
        """What it is worth to make a resource."""
        makers = self.state.makers.get(resource, ())
        sellers = len(makers) + (seat not in makers)
        return self.weights.supply * self.purse.taler * self.demand(resource) / sellers

    def saving(self, discount: int) -> float:
        return self.weights.discount * self.purse.taler * discount * self.purse.eras_left

    def _future_worth(self, seat: int, place: int) -> float:
        card, hoped = self.board[place], self.open_pairings(place)
        if card.makes:
            hoped += self.supply(seat, card.makes)
        if card.discount:
            hoped += self.saving(card.discount)
        return hoped

    def estimate(self, seat: int, place: int) -> _Estimate:
        """What building a card would gain and cost a seat, ignoring the rest of its hand."""
        known = self._estimates.get((seat, place))
        if known is not None:
            return known
        state, card = self.state, self.board[place]
        built = state.built[seat]
        if self.relations.related[place].isdisjoint(built):
            gain = self._future_worth(seat, place)
        else:
            gain = (
                0
                if self.is_duplicate(place, built)
                else self._future_worth(seat, place) + self.pairings(place, built)
            )
        printed, outlay = self.position.points_for(place), self.position.price(seat, place)
        lacking: tuple[Resource, ...] = ()
        for need in card.needs:
            makers = state.makers.get(need)
            if makers is None:
                outlay += RESOURCE_PRICE
                if self.edition.bank_from[need] > state.era:
                    lacking += (need,)
            elif seat not in makers:
                outlay += RESOURCE_PRICE
        planned = None if lacking else self._planned_build(place, gain, printed, outlay, 1.0)
        known = self._estimates[seat, place] = gain, printed, outlay, lacking, planned
        return known

    def _planned_build(
        self, place: int, gain: float, printed: int, outlay: int, chance: float
    ) -> PlannedBuild | None:
        """A card's planned build, or None if it scores no more than keeping its outlay would."""
        kind, whole = self.board[place].kind, gain + printed
        if whole <= outlay // TALERS_A_POINT:
            return None
        expires = kind == "technology" or self.state.era == len(self.state.draws)
        late_gain = 0 if expires else gain * self.weights.late
        return chance * whole / (outlay + 1), whole, late_gain, outlay, chance, kind

    # Whole hands.

    def _chance_of(self, resource: Resource, hand: Hand) -> float:
        """The chance that a resource which nobody sells yet is made before the era ends."""
        weights, status, chance = self.weights, self.state.status, 0.0
        for maker in self.relations.made_by.get(resource, ()):
            if maker in hand:
                chance = max(chance, weights.own_maker)
            elif status[maker] == "held" or status[maker] == "offered":
                chance = max(chance, weights.rival_maker)
            elif status[maker] == "undrawn" and self.board[maker].era == self.state.era:
                chance = max(chance, weights.undrawn_maker)
        return chance if self.purse.era_rounds_left else chance * weights.last_call

    def hand_value(self, seat: int, hand: Hand) -> HandValue:
        hand_value = self._hand_values.get((seat, hand))
        if hand_value is not None:
            return hand_value
        state, one_use, related = self.state, self.relations.one_use, self.relations.related
        hand_value = self._hand_values[seat, hand] = HandValue()
        hand_value.purse, hand_value.may_build = self.purse, self.may_build
        hand_value.may_build_later = self.edition.may_build
        building = state.builds and seat == state.turn
        hand_value.built = tuple([self.board[card].kind for card in state.builds]) if building else ()
        hand_value.spare = spare = (
            [] if one_use.isdisjoint(hand) else [card for card in hand if card in one_use]
        )
        hand_value.talers = CASH_VALUE * len(spare) if self.edition.cashes_cards else 0
        hand_value.points = _unused_points(self.edition, len(spare)) if spare else 0
        hand_value.planned_builds = planned_builds = []
        for place in hand:
            if place in one_use:
                continue
            estimate = self._estimates.get((seat, place)) or self.estimate(seat, place)
            if estimate[3] or not related[place].isdisjoint(hand):
                planned = self._planned_in_hand(seat, hand, place, estimate, spare)
            else:
                planned = estimate[4]
            if planned:
                planned_builds.append(planned)
        planned_builds.sort(reverse=True)
        for place in spare:
            makes = self.board[place].makes
            if makes == WILD:
                hand_value.points += self.weights.spare * self.purse.rounds_left
            elif makes not in state.makers:
                hand_value.points += self.weights.spare * self.demand(makes)
        return hand_value

    def _planned_in_hand(
        self, seat: int, hand: Hand, place: int, estimate: _Estimate, spare: list[int]
    ) -> PlannedBuild | None:
        """A card's planned build, given the rest of the hand. One-use cards that it needs leave `spare`."""
        gain, printed, outlay, lacking, _ = estimate
        board, partners, chance = self.board, self.relations.partners[place], 1.0
        for other in hand:
            if other in partners:
                # The other half is counted at the other card.
                gain += self.weights.held * partners[other] / 2
        if self.relations.twins[place] and self.is_duplicate(
            place, self.state.built[seat] + hand[: hand.index(place)]
        ):
            return None
        for need in lacking:
            tokens = spare and [
                card for makes in (need, WILD) for card in spare if board[card].makes == makes
            ]
            if not tokens:
                chance *= self._chance_of(need, hand)
                continue
            spare.remove(tokens[0])
            if not self.edition.cashes_cards:
                outlay -= RESOURCE_PRICE
                printed -= _unused_points(self.edition, 1)
        return self._planned_build(place, gain, printed, outlay, chance)

    # Whole seats.

    def built_worth(self, seat: int) -> float:
        """All that a seat has scored, and can yet expect from what it has built."""
        position, built = self.position, self.state.built[seat]
        worth: float = self.state.points[seat] + position.link_points(built) + position.bonus_points(built)
        for at, place in enumerate(built):
            if not (self.relations.twins[place] and self.is_duplicate(place, built[:at])):
                worth += self._future_worth(seat, place)
        return worth

    def unbuilt_worth(self, state: State, seat: int) -> float:
        """The worth of a seat's hand, cash and subsidy, in this state or a later one of the same auction."""
        return (
            self.hand_value(seat, state.hand[seat])[state.cash[seat]]
            + SUBSIDY_POINTS * state.subsidised[seat]
        )

    def standing(self, seat: int) -> float:
        return self.built_worth(seat) + self.unbuilt_worth(self.state, seat)
