"""Why a move is advised: of all that the normal level counted in it, the part that weighed most."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from engine.players.rusty.bargains import received
from engine.players.rusty.card_values import Works, set_gains
from engine.players.rusty.trades import Trade
from engine.players.rusty.valuation import Valuation
from engine.protocol import Action, Reason
from engine.rusty import actions as do
from engine.rusty.cards import COLOURS
from engine.rusty.scoring import ECONOMY_A_POINT, colour_counts
from engine.rusty.state import Objection


class Hint(StrEnum):
    LOAD = "rusty-hint-load"
    LOAD_EXCESS = "rusty-hint-load-excess"
    NO_LOAD = "rusty-hint-no-load"
    NO_NEXT_TURN = "rusty-hint-no-next-turn"
    DISCARD = "rusty-hint-discard"
    PRODUCER = "rusty-hint-producer"
    FEEDS = "rusty-hint-feeds"
    PROCESSOR = "rusty-hint-processor"
    WAREHOUSE = "rusty-hint-warehouse"
    MARKET = "rusty-hint-market"
    EXPORTER = "rusty-hint-exporter"
    GOLD = "rusty-hint-gold"
    GOLD_LATE = "rusty-hint-gold-late"
    FILL = "rusty-hint-fill"
    FILL_SET = "rusty-hint-fill-set"
    EXPORT = "rusty-hint-export"
    SELL = "rusty-hint-sell"
    SELL_EXCESS = "rusty-hint-sell-excess"
    SELL_LATE = "rusty-hint-sell-late"
    POST = "rusty-hint-post"
    POST_EXCESS = "rusty-hint-post-excess"
    REPRICE = "rusty-hint-reprice"
    TAKE = "rusty-hint-take"
    TAKE_INPUT = "rusty-hint-take-input"
    DEAL_ECONOMY = "rusty-hint-deal-economy"
    DEAL_RACE = "rusty-hint-deal-race"
    DEAL_GOLD = "rusty-hint-deal-gold"
    DEAL_GOODS = "rusty-hint-deal-goods"
    REFUSE_MEANS = "rusty-hint-refuse-means"
    REFUSE_LATE = "rusty-hint-refuse-late"
    REFUSE_RIVAL = "rusty-hint-refuse-rival"
    REFUSE_ROOM = "rusty-hint-refuse-room"
    REFUSE_DEAR = "rusty-hint-refuse-dear"
    REFUSE_CHEAP = "rusty-hint-refuse-cheap"
    REFUSE_UNDO = "rusty-hint-refuse-undo"
    END = "rusty-hint-end"
    END_LATE = "rusty-hint-end-late"


_REFUSALS: dict[Objection | None, Hint] = {
    "means": Hint.REFUSE_MEANS,
    "late": Hint.REFUSE_LATE,
    "rival": Hint.REFUSE_RIVAL,
    "room": Hint.REFUSE_ROOM,
    "dear": Hint.REFUSE_DEAR,
    "cheap": Hint.REFUSE_CHEAP,
    "undo": Hint.REFUSE_UNDO,
}


def explain(valuation: Valuation, actions: Sequence[Action]) -> Reason:
    position, seat = valuation.position, valuation.seat
    state, works = position.state, valuation.card_values.works(valuation.estate)
    levels = {
        action.building: getattr(action, "level", 1)
        for action in actions
        if isinstance(action, do.Build | do.Upgrade)
    }
    if levels:
        return _building(valuation, works, *levels.popitem())
    crowded = sum(state.stock[seat]) > works.room and valuation.another > 0
    match actions[-1]:
        case do.Ready() if len(actions) == 1:
            return Reason(Hint.NO_LOAD if valuation.another else Hint.NO_NEXT_TURN)
        case do.Ready() | do.Load():
            # With a next turn in doubt, a batch is worth little but for the goods that it saves.
            saved = state.step == "load" and position.excess(seat) and valuation.another < 1
            return Reason(Hint.LOAD_EXCESS if saved else Hint.LOAD)
        case do.Discard():
            return Reason(Hint.DISCARD)
        case do.TakeGold():
            return Reason(Hint.GOLD if valuation.another else Hint.GOLD_LATE)
        case do.Fill(order):
            gains = set_gains(tuple(colour_counts(position.cards, position.filled[seat] or ())), 0)
            completes = gains[COLOURS.index(position.cards.order[order].colour)]
            return Reason(Hint.FILL_SET if completes else Hint.FILL, {"order": order})
        case do.Export():
            return Reason(Hint.EXPORT)
        case do.Sell():
            return Reason(Hint.SELL_EXCESS if crowded else Hint.SELL if valuation.another else Hint.SELL_LATE)
        case do.Post():
            return Reason(Hint.POST_EXCESS if crowded else Hint.POST)
        case do.Reprice():
            return Reason(Hint.REPRICE)
        case do.Take(seller, good):
            needed = works.lacking[good] > state.stock[seat][good]
            return Reason(Hint.TAKE_INPUT if needed else Hint.TAKE, {"seat": seller, "good": good})
        case do.Propose(to=to, why=why) if why:
            return Reason(_REFUSALS[why], {"seat": to})
        case do.Propose(_, to, gives, takes, pays):
            return _trade(
                Trade(valuation, Valuation(position, to, valuation.card_values), gives, takes), pays
            )
        case do.Accept(number) | do.Decline(number) as answer:
            offer = next(offer for offer in state.offers if offer.id == number)
            if isinstance(answer, do.Decline):
                return Reason(_REFUSALS[answer.why], {"seat": offer.seat})
            return _trade(received(valuation, offer), -offer.gold)
    return Reason(Hint.END if valuation.another else Hint.END_LATE)


def _building(valuation: Valuation, before: Works, card: int, level: int) -> Reason:
    """For a building that is bought or upgraded."""
    state, card_values = valuation.position.state, valuation.card_values
    levels = {own: state.level[own] for own in state.built[valuation.seat]} | {card: level}
    after, kind = (
        card_values.works(card_values.estate(levels.items())),
        valuation.position.cards.building[card].kind,
    )
    hint = Hint[kind.upper()]
    if kind == "producer":
        fed = (after.processing - before.processing) * (valuation.turns - valuation.another)
        hint = _heaviest({hint: (after.income - before.income) * valuation.turns, Hint.FEEDS: fed})
    return Reason(hint, {"building": card})


def _trade(trade: Trade, pays: int) -> Reason:
    mine = trade.mine
    points = mine.valuation.scaled(mine.valuation.weights.economy) * mine.scored / ECONOMY_A_POINT
    parts = {
        Hint.DEAL_ECONOMY: points,
        Hint.DEAL_RACE: mine.valuation.economy(mine.scored) - points,
        Hint.DEAL_GOLD: mine.gold(pays),
        Hint.DEAL_GOODS: mine.goods,
    }
    return Reason(_heaviest(parts), {"seat": trade.theirs.valuation.seat})


def _heaviest(parts: Mapping[Hint, float]) -> Hint:
    return max(parts, key=parts.__getitem__)
