"""Each game's painter, by the game's name."""

from typing import Any

from render.pictures.auction.painter import AuctionPainter
from render.presenter import Painter

PAINTERS: dict[str, Painter[Any]] = {
    "industria": AuctionPainter(),
    "industry": AuctionPainter(),
}
