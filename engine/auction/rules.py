"""The registration of both editions."""

from functools import partial
from operator import attrgetter

from engine.auction.actions import ACTIONS
from engine.auction.cards import ONE_USE, CardSet
from engine.auction.checks import card_faults
from engine.auction.edition import SHORT_GAME, Edition
from engine.auction.events import EVENTS
from engine.auction.game import AuctionGame
from engine.auction.industria import Industria
from engine.auction.industry import Industry
from engine.auction.orders import ORDERS
from engine.protocol import Rules


def _built(game: AuctionGame) -> dict[str, bool]:
    built = {game.board[card].name for cards in game.state.built for card in cards}
    offered = (card for card in game.board if card.kind not in ONE_USE and card.era <= game.state.era)
    return {card.name: card.name in built for card in offered}


def _rules(edition: Edition) -> Rules:
    return Rules(
        name=edition.name,
        cards_type=CardSet,
        card_faults=partial(card_faults, edition),
        deal=partial(AuctionGame.deal, edition),
        from_json=partial(AuctionGame.from_json, edition),
        built=_built,
        usual_rounds=attrgetter("rounds"),
        actions=ACTIONS,
        events=EVENTS,
        advance_orders=ORDERS,
        options={**edition.options, SHORT_GAME: False},
        short_option=SHORT_GAME,
    )


INDUSTRIA = _rules(Industria())
INDUSTRY = _rules(Industry())
