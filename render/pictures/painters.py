"""Each game's painter, by the game's name."""

from typing import Any

from render.pictures.auction.painter import AuctionPainter
from render.pictures.rusty.painter import RustyPainter
from render.presenter import Painter

PAINTERS: dict[str, Painter[Any, Any]] = {
    "industria": AuctionPainter(),
    "industry": AuctionPainter(),
    "rusty": RustyPainter(),
}
