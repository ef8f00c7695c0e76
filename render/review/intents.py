"""What a review's controls ask for. Their tags are stored in control ids, and so never change."""

from render.panel import Intent

# A decision is known by its place in the review: 1 to 3 for the mistakes, and this for the best.
BEST = 0


class ShowReview(Intent, frozen=True, tag="review"):
    """Show the review's overview, after making the review if there is none yet."""


class ShowDecision(Intent, frozen=True, tag="review-decision"):
    place: int


class ShowMoney(Intent, frozen=True, tag="review-money"):
    pass


class TryAgain(Intent, frozen=True, tag="review-try"):
    place: int


class PlayOn(Intent, frozen=True, tag="review-play"):
    place: int
