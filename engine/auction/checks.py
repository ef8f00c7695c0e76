"""What makes an Industria or Industry card set playable."""

from engine.auction.cards import CardSet
from engine.auction.edition import Edition
from engine.faults import Fault


def card_faults(edition: Edition, cards: CardSet) -> list[Fault]:
    raise NotImplementedError
