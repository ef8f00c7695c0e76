"""How each game is shown. This is the one place in `render` where a game is registered."""

from typing import Any, NamedTuple

from render.auction.presenter import AuctionPresenter
from render.auction.review import AuctionReviewWords
from render.pictures.auction.painter import AuctionPainter
from render.pictures.rusty.painter import RustyPainter
from render.presenter import Painter, Presenter
from render.review.protocol import ReviewWords
from render.rusty.presenter import RustyPresenter
from render.rusty.review import RustyReviewWords


class Display(NamedTuple):
    presenter: Presenter[Any, Any]
    painter: Painter[Any, Any]
    review_words: ReviewWords[Any]


_AUCTION = Display(AuctionPresenter(), AuctionPainter(), AuctionReviewWords())
DISPLAYS = {
    "industria": _AUCTION,
    "industry": _AUCTION,
    "rusty": Display(RustyPresenter(), RustyPainter(), RustyReviewWords()),
}
PRESENTERS = {name: display.presenter for name, display in DISPLAYS.items()}
