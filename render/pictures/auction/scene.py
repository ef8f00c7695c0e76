"""All that an auction game's pictures show."""

from typing import Literal

from msgspec import Struct

from engine.auction.cards import ONE_USE, Resource
from engine.auction.game import AuctionView
from engine.auction.state import Status
from render.context import RenderContext


class Seat(Struct, frozen=True):
    cash: int
    points: int
    total: int  # Were the game to end now.
    discount: int
    subsidised: bool
    starter: bool
    auctioneer: bool
    winner: bool


class Prospect(Struct, frozen=True):
    """What a lot would bring one seat."""

    gain: int  # Its printed points, with the links and bonuses that it completes.
    supplied: bool


class Lot(Struct, frozen=True):
    place: int
    prospects: tuple[Prospect, ...]


class Held(Struct, frozen=True):
    """A card in a hand, and what building it now would take and bring."""

    place: int
    price: int
    gain: int
    lacking: tuple[Resource, ...]


class Supply(Struct, frozen=True):
    resource: Resource
    makers: tuple[int, ...]
    bank: bool  # Whether the bank would sell it, were there no maker.


class Scene(Struct, frozen=True):
    language: str
    names: tuple[str, ...]
    phase: Literal["auction", "building", "over"]
    era: int
    eras: int
    round: int
    rounds: int
    seats: tuple[Seat, ...]
    slots: int
    lots: tuple[Lot, ...]
    hands: tuple[tuple[Held, ...], ...]  # By seat, and only while building.
    supply: tuple[Supply, ...]
    hammer: int | None
    changed: int | None
    status: tuple[Status, ...]
    owner: tuple[int | None, ...]


def _lot(view: AuctionView, place: int) -> Lot:
    if view.board[place].kind in ONE_USE:
        return Lot(place, ())
    seats = range(view.players)
    return Lot(
        place,
        tuple(
            Prospect(view.points_for(place) + sum(view.gains(s, place)), bool(view.ways_to_build(s, place)))
            for s in seats
        ),
    )


def _hand(view: AuctionView, seat: int) -> tuple[Held, ...]:
    """What would score most comes first, and one-use cards last, in case the hand cannot be shown whole."""
    hand = [
        Held(
            place,
            view.price(seat, place),
            view.points_for(place) + sum(view.gains(seat, place)),
            tuple(need for need in view.board[place].needs if not view.sources(seat, need)),
        )
        for place in view.state.hand[seat]
    ]
    return tuple(sorted(hand, key=lambda it: (view.board[it.place].kind in ONE_USE, -it.gain, -it.place)))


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
        lots=tuple(_lot(view, place) for place in state.offer),
        hands=() if over or state.offer else tuple(_hand(view, seat) for seat in range(view.players)),
        supply=tuple(
            Supply(resource, tuple(sorted(state.makers.get(resource, ()))), era <= state.era)
            for resource, era in view.edition.bank_from.items()
        ),
        hammer=state.lot,
        changed=state.changed,
        status=tuple(state.status),
        owner=tuple(state.owner),
    )
