"""The analyst of each game, by the game's name."""

from engine.review.auction.analyst import AuctionAnalyst
from engine.review.protocol import Analyst
from engine.review.rusty.analyst import RustyAnalyst

ANALYSTS: dict[str, Analyst] = {
    "industria": AuctionAnalyst(),
    "industry": AuctionAnalyst(),
    "rusty": RustyAnalyst(),
}
