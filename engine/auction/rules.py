"""The registration of both editions."""

from functools import partial

from engine.auction.actions import ACTIONS
from engine.auction.cards import CardSet
from engine.auction.checks import card_faults
from engine.auction.edition import SHORT_GAME, Edition
from engine.auction.events import EVENTS
from engine.auction.game import AuctionGame
from engine.auction.industria import Industria
from engine.auction.industry import Industry
from engine.auction.orders import ORDERS
from engine.protocol import Rules


def _rules(edition: Edition) -> Rules:
    return Rules(
        name=edition.name,
        cards_type=CardSet,
        card_faults=partial(card_faults, edition),
        deal=partial(AuctionGame.deal, edition),
        from_json=partial(AuctionGame.from_json, edition),
        actions=ACTIONS,
        events=EVENTS,
        advance_orders=ORDERS,
        options={**edition.options, SHORT_GAME: False},
        unrated_options=frozenset({SHORT_GAME}),
    )


INDUSTRIA = _rules(Industria())
INDUSTRY = _rules(Industry())
