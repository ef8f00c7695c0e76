"""What a move would change, found by making it on a copy of the position.

Every figure beside a control comes from here, so that it cannot disagree with the rules.
"""

from collections.abc import Sequence

from engine.protocol import Action
from engine.rusty.actions import Accept
from engine.rusty.game import RustyGame, RustyView
from engine.rusty.goods import GOODS, covers, minus, plus
from engine.rusty.position import RustyPosition
from engine.rusty.scoring import colour_counts, set_bonus
from engine.rusty.state import Offer
from render.rusty.standing import public_points
from render.rusty.words import Words, signed


def _copy(view: RustyView) -> RustyGame:
    """The position as a game with empty decks, in which nobody has filled an order that the view hides."""
    return RustyGame(view.cards, view.state.copy(), [orders or () for orders in view.filled], (), ())


def after_move(view: RustyView, seat: int, actions: Sequence[Action]) -> RustyGame:
    game = _copy(view)
    for action in actions:
        game.apply(seat, action)
    return game


def after_deal(view: RustyView, offer: Offer) -> RustyGame:
    """The position once an offer is accepted. It may be a draft, but both sides must be able to pay."""
    game = _copy(view)
    game.state.offers = (offer,)
    game.apply(offer.to, Accept(offer.id, offer.seal))
    return game


def points_gained(view: RustyView, after: RustyGame, seat: int) -> int:
    """A set's bonus counts only in its owner's own view, since it would give their filled orders away."""
    own = view.filled[seat]
    gained = public_points(after, seat) - public_points(view, seat) + len(after.filled[seat]) - len(own or ())
    if own is not None:
        before, now = (set_bonus(colour_counts(view.cards, orders)) for orders in (own, after.filled[seat]))
        gained += now - before
    return gained


def net_change(words: Words, after: RustyGame, seat: int, scoring: bool = False) -> str:
    """What a seat gains and loses in all, as in "+1 point, −2 gold, −1 brick". Listed goods count as its own.

    A move that is made for `scoring` names its points even when they come to nothing.
    """
    say, old, new = words.say, words.view.state, after.state
    points = points_gained(words.view, after, seat)
    goods = minus(plus(new.stock[seat], new.posted[seat]), plus(old.stock[seat], old.posted[seat]))
    amounts = [("gold", new.gold[seat] - old.gold[seat]), *zip(GOODS, goods, strict=True)]
    parts = [say("rusty-points", change=signed(points), count=abs(points))] if points or scoring else []
    parts += [signed(count)[0] + say(f"rusty-{what}", count=abs(count)) for what, count in amounts if count]
    if economy := new.economy[seat] - old.economy[seat]:
        parts.append(words.economy(economy))
    return ", ".join(parts)


def has_another_turn(position: RustyPosition, seat: int) -> bool:
    return seat > position.state.turn or not position.is_last_round


def overflow(position: RustyPosition, seat: int) -> int:
    """How many goods a seat would have to discard in its next turn, even after loading what it can."""
    stock = plus(position.state.stock[seat], position.production(seat))
    for card in position.state.built[seat]:
        if covers(stock, batch := position.working(card).takes.bundle):
            stock = minus(stock, batch)
    return max(0, sum(stock) - position.capacity(seat))


def storage_warning(words: Words, after: RustyGame, seat: int) -> str:
    """A warning if a purchase or a deal adds to what a seat cannot store, and otherwise nothing."""
    too_many = overflow(after, seat)
    if too_many <= overflow(words.view, seat) or not has_another_turn(words.view, seat):
        return ""
    return words.say("rusty-too-many", count=too_many)


def loading_warning(words: Words, after: RustyGame, card: int) -> str:
    """A warning if the active player would lack the goods for a building's next batch, and otherwise nothing.

    A building bought in this turn can still be loaded in it. Any other is loaded as the next turn begins.
    """
    seat = after.state.turn
    batch, stock = after.working(card).takes.bundle, after.state.stock[seat]
    loses_this_batch = card in words.view.loadable() and card not in after.loadable()
    at_hand = stock if loses_this_batch else plus(stock, after.production(seat))
    if covers(at_hand, batch) or not has_another_turn(after, seat):
        return ""
    message = "rusty-too-big-now" if loses_this_batch else "rusty-too-big"
    return words.say(message, goods=words.goods(tuple(max(0, n) for n in minus(batch, at_hand))))
