"""What is certain about the cards in one position, whatever anyone thinks they are worth."""

from collections.abc import Sequence

from engine.auction.cards import PER_ERA
from engine.auction.position import AuctionPosition
from engine.players.auction.relations import relations_of

Hand = tuple[int, ...]
_UNBUILT = frozenset({"undrawn", "offered", "held"})


class CardFacts:
    def __init__(self, position: AuctionPosition) -> None:
        self.position = position
        self.state = state = position.state
        self.board, self.edition = position.board, position.edition
        self.relations = relations_of(position.cards)
        self.in_play = PER_ERA * len(state.draws)
        self._demands: dict[str | None, int] = {}

    def demand(self, resource: str | None) -> int:
        """How many cards that may yet be built need this resource."""
        count = self._demands.get(resource)
        if count is None:
            count, status, in_play = 0, self.state.status, self.in_play
            for card in self.relations.needed_by.get(resource or "", ()):
                if card < in_play and status[card] in _UNBUILT:
                    count += 1
            self._demands[resource] = count
        return count

    def is_duplicate(self, card: int, others: Sequence[int]) -> bool:
        """Whether a card is a bonus that would add nothing to these other cards."""
        if self.relations.twins[card].isdisjoint(others):
            return False
        twins = [self.board[twin] for twin in self.relations.twins[card] if twin in others]
        return len(self.edition.scoring_bonuses([*twins, self.board[card]])) <= len(twins)

    def pairings(self, place: int, others: Hand) -> int:
        """The points for links and bonuses that a card scores together with these other cards."""
        points, partners = 0, self.relations.partners[place]
        for other in others:
            if other in partners and not self.is_duplicate(other, others[: others.index(other)]):
                points += partners[other]
        return points
