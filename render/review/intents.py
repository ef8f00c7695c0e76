"""What a review's controls ask for. A tag is a stored word: see `ids.py`."""

from render.panel import Intent

# A decision is known by its place in the review: 1 to 3 for the mistakes, and this for the best.
BEST = 0


class ShowReview(Intent, frozen=True, tag="review"):
    """The overview. It begins the review if there is none."""


class ShowDecision(Intent, frozen=True, tag="review-decision"):
    place: int


class ShowMoney(Intent, frozen=True, tag="review-money"):
    pass


class TryAgain(Intent, frozen=True, tag="review-try"):
    place: int


class PlayOn(Intent, frozen=True, tag="review-play"):
    place: int


ReviewIntent = ShowReview | ShowDecision | ShowMoney | TryAgain | PlayOn
