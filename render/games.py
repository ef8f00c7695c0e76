"""The presenter of each game, by the game's name."""

from typing import Any

from render.auction.presenter import AuctionPresenter
from render.presenter import Presenter
from render.rusty.presenter import RustyPresenter

PRESENTERS: dict[str, Presenter[Any, Any]] = {
    "industria": AuctionPresenter(),
    "industry": AuctionPresenter(),
    "rusty": RustyPresenter(),
}
