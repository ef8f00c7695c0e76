"""All that an auction game's pictures show."""

from typing import Literal

from msgspec import Struct

from engine.auction.cards import ONE_USE
from engine.auction.game import AuctionView
from engine.auction.state import Status
from render.auction.relations import hand_by_use, points_if_built
from render.auction.ways import cards_to_show
from render.context import RenderContext


class Seat(Struct, frozen=True):
    cash: int
    points: int
    total: int  # The score if the game ended now.
    discount: int
    subsidised: bool
    starter: bool
    auctioneer: bool
    winner: bool


class Prospect(Struct, frozen=True):
    """What a lot would bring one seat."""

    gain: int  # Its printed points, with the links and bonuses that it completes.
    supplied: bool  # Whether the seat can get all its inputs.


class Scene(Struct, frozen=True):
    language: str
    names: tuple[str, ...]
    phase: Literal["auction", "building", "over"]
    era: int
    eras: int
    round: int
    rounds: int
    seats: tuple[Seat, ...]
    slots: int  # How many lots a round of this era has.
    builder: int | None  # The seat whose turn it is to build.
    cards: tuple[int, ...]  # The lots, or the best cards that the builder holds.
    hands: tuple[tuple[int, ...], ...]  # By seat, the most useful card first.
    hammer: int | None  # The lot that is being auctioned.
    changed: int | None  # The card last won, built or spent.
    status: tuple[Status, ...]
    owner: tuple[int | None, ...]


def prospects(view: AuctionView, lot: int) -> tuple[Prospect, ...]:
    """By seat. Only the full board shows them, so they are left out of the scene, which every move makes."""
    if view.board[lot].kind in ONE_USE:
        return ()
    return tuple(
        Prospect(points_if_built(view, seat, lot), bool(view.ways_to_build(seat, lot)))
        for seat in range(view.players)
    )


def scene_of(context: RenderContext[AuctionView]) -> Scene:
    view, state = context.view, context.view.state
    over = state.step == "over"
    seats = tuple(
        Seat(
            cash=state.cash[seat],
            points=score.total if over else score.now,
            total=score.total,
            discount=state.discount[seat],
            subsidised=state.subsidised[seat],
            starter=not over and seat == state.starter,
            auctioneer=bool(state.offer) and seat == state.auctioneer,
            winner=over and score.rank == 1,
        )
        for seat, score in enumerate(view.scores())
    )
    return Scene(
        language=context.say.language,
        names=context.names,
        phase="over" if over else "auction" if state.offer else "building",
        era=state.era,
        eras=len(state.draws),
        round=state.round,
        rounds=view.rounds,
        seats=seats,
        slots=state.draws[state.era - 1],
        builder=state.turn if state.step == "build" else None,
        cards=tuple(cards_to_show(view)),
        hands=tuple(tuple(hand_by_use(view, seat)) for seat in range(view.players)),
        hammer=state.lot,
        changed=state.changed,
        status=tuple(state.status),
        owner=tuple(state.owner),
    )
