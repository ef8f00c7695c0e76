"""Facts about the players that the text and the pictures must agree on."""

from collections.abc import Sequence

from engine.protocol import Score, ranks
from engine.rusty.game import RustyView
from engine.rusty.position import RustyPosition
from engine.rusty.scoring import economy_points
from render.context import RenderContext


def public_points(position: RustyPosition, seat: int) -> int:
    """The points that everyone can count. Filled orders are secret, and the economy race is shown apart."""
    return position.state.crates[seat] + economy_points(position.state.economy[seat])


def scores_so_far(view: RustyView) -> Sequence[Score]:
    """The scores without the economy race, which is settled only when the game ends."""
    scores = view.scores()
    if view.awaited is None:
        return scores
    places = ranks([(public_points(view, seat),) for seat in range(view.players)])
    return [
        Score(score.now, {part: n for part, n in score.parts.items() if part != "competition"}, place)
        for score, place in zip(scores, places, strict=True)
    ]


def seat_in_focus(context: RenderContext[RustyView]) -> int:
    """Whose goods and buildings are shown: a person who must answer an offer, or else the active player."""
    view = context.view
    asked = [seat for seat in view.consulted if seat not in context.computers]
    return asked[0] if asked and view.state.turn not in asked else view.state.turn


def shows_market(view: RustyView, seat: int) -> bool:
    """Whether the buildings for sale are shown in place of a player's own, since they have none yet."""
    return seat == view.awaited and view.may_build and not view.state.built[seat]
