"""How each game is shown. This is the one place in `render` where a game is registered."""

from typing import Any, NamedTuple

from render.auction.presenter import AuctionPresenter
from render.auction.review import AuctionReviewWords
from render.pictures.auction.painter import AuctionPainter
from render.pictures.covers import Cover
from render.pictures.palette import GREEN, RUST, TEAL
from render.pictures.rusty.painter import RustyPainter
from render.presenter import Painter, Presenter
from render.review.protocol import ReviewWords
from render.rusty.presenter import RustyPresenter
from render.rusty.review import RustyReviewWords


class Display(NamedTuple):
    presenter: Presenter[Any, Any]
    painter: Painter[Any, Any]
    review_words: ReviewWords[Any]
    cover: Cover


_AUCTION = (AuctionPresenter(), AuctionPainter(), AuctionReviewWords())
_RUSTY = (RustyPresenter(), RustyPainter(), RustyReviewWords())
DISPLAYS = {
    "industria": Display(*_AUCTION, Cover(TEAL, "factory", ("gavel", "technology", "steel"))),
    "industry": Display(*_AUCTION, Cover(GREEN, "gavel", ("river", "tracks", "power"))),
    "rusty": Display(*_RUSTY, Cover(RUST, "market", ("producer", "crate", "crown"))),
}
PRESENTERS = {name: display.presenter for name, display in DISPLAYS.items()}
