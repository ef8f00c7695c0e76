"""Everything that Rusty Industry's pictures show, as plain data."""

from typing import Literal

from msgspec import Struct

from engine.rusty.game import RustyView
from engine.rusty.goods import Bundle
from render.context import RenderContext
from render.rusty.standing import public_points, seat_in_focus, shows_market

Phase = Literal["round", "near-end", "last-round", "over"]


class OwnedBuilding(Struct, frozen=True):
    card: int
    level: int
    batch: int  # The level at which it was loaded, or 0.
    new: bool  # Bought in this turn.
    letter: str  # Tells it from its owner's other buildings of that name, if there are any.


class Purse(Struct, frozen=True):
    gold: int
    crates: int
    economy: int
    active: bool
    winner: bool


class Seat(Struct, frozen=True):
    purse: Purse
    points: int  # The public points, or the final score once the game is over.
    stock: Bundle
    capacity: int
    listed: tuple[tuple[int, int], ...]  # For each good, how many are on the trade board, and their price.
    buildings: tuple[OwnedBuilding, ...]


class Scene(Struct, frozen=True):
    language: str
    names: tuple[str, ...]
    round: int
    phase: Phase
    seats: tuple[Seat, ...]
    focus: int  # The seat whose goods and buildings the table's picture shows.
    shows_market: bool  # The buildings for sale stand in place of that seat's own.
    orders: tuple[int | None, ...]
    leaving: int | None  # The order that goes when this turn ends, unless one is filled.
    auction: tuple[int | None, ...]
    piles: tuple[tuple[int, ...], ...]
    orders_left: int
    auction_left: int
    crates_left: int


def _letter(view: RustyView, seat: int, card: int) -> str:
    buildings = view.cards.building
    alike = [other for other in view.state.built[seat] if buildings[other].name == buildings[card].name]
    return chr(ord("A") + alike.index(card)) if len(alike) > 1 else ""


def _seat(view: RustyView, seat: int, points: int, winner: bool) -> Seat:
    state = view.state
    return Seat(
        Purse(state.gold[seat], state.crates[seat], state.economy[seat], seat == view.awaited, winner),
        points,
        state.stock[seat],
        view.capacity(seat),
        tuple(
            (count, price if count else 0)
            for count, price in zip(state.posted[seat], state.asking[seat], strict=True)
        ),
        tuple(
            OwnedBuilding(
                card, state.level[card], state.batch[card], card == state.bought, _letter(view, seat, card)
            )
            for card in state.built[seat]
        ),
    )


def _phase(view: RustyView) -> Phase:
    if view.awaited is None:
        return "over"
    if view.is_last_round:
        return "last-round"
    return "near-end" if view.may_be_last_round else "round"


def scene_of(context: RenderContext[RustyView]) -> Scene:
    view, state = context.view, context.view.state
    over, seats = view.awaited is None, range(view.players)
    points = [score.total for score in view.scores()] if over else [public_points(view, at) for at in seats]
    winners = [seat for seat, score in enumerate(view.scores()) if score.rank == 1] if over else []
    focus = winners[0] if over else seat_in_focus(context)
    return Scene(
        language=context.say.language,
        names=context.names,
        round=state.round,
        phase=_phase(view),
        seats=tuple(_seat(view, seat, points[seat], seat in winners) for seat in seats),
        focus=focus,
        shows_market=shows_market(view, focus),
        orders=state.orders,
        leaving=None if over or None in state.orders else state.orders[0],
        auction=state.auction,
        piles=state.piles,
        orders_left=max(0, state.orders_left),
        auction_left=state.auction_left,
        crates_left=max(0, state.crates_left),
    )
