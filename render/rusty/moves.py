"""Moves, events and reasons, in words."""

from collections.abc import Sequence
from functools import reduce

from engine.protocol import Action, Event, Reason
from engine.rusty import actions as do
from engine.rusty import events as told
from engine.rusty.goods import NOTHING, Bundle, plus, worth
from engine.rusty.state import INSTEAD_OF_BUILDING, Offer
from render.rusty.words import Words


def offer_facts(words: Words, offer: Offer) -> dict[str, str]:
    """The variables that a message about an offer takes: its maker, the other player and the terms."""
    deal = words.deal(offer.gives, offer.takes, offer.gold)
    return {"name": words.name(offer.seat), "other": words.name(offer.to), "deal": deal}


def batches(words: Words, cards: Sequence[int]) -> tuple[Bundle, Bundle]:
    """The goods that one batch in each of these processors takes, and the goods that they make."""
    # A move may buy a processor and load it, so it need not be built yet.
    levels = words.view.state.level
    recipes = [words.cards.building[card].levels[max(levels[card], 1) - 1] for card in cards]
    takes = reduce(plus, [recipe.takes.bundle for recipe in recipes], NOTHING)
    return takes, reduce(plus, [recipe.makes.bundle for recipe in recipes], NOTHING)


def _loading(words: Words, cards: Sequence[int]) -> str:
    takes, makes = map(words.goods, batches(words, cards))
    building = words.building(cards[0])
    return words.say("rusty-do-load", count=len(cards), building=building, takes=takes, makes=makes)


def _answer(words: Words, verb: str, number: int) -> str:
    for offer in words.view.state.offers:
        if offer.id == number:
            return words.say(f"rusty-do-{verb}", **offer_facts(words, offer))
    return words.say(f"rusty-{verb}", number=0)


def action_text(words: Words, action: Action) -> str:
    cards, say, view = words.cards, words.say, words.view
    match action:
        case do.Load(buildings):
            return _loading(words, buildings)
        case do.Ready():
            state = view.state
            return say(
                "rusty-do-ready", loaded=sum(state.batch[card] > 0 for card in state.built[state.turn])
            )
        case do.Discard(goods):
            return say("rusty-do-discard", goods=words.goods(goods))
        case do.Build(card, gold):
            goods = cards.building[card].cost.bundle
            cost = words.goods(goods, gold) if gold or any(goods) else say("rusty-free")
            return say("rusty-do-build", building=words.building(card), cost=cost)
        case do.TakeGold():
            return say("rusty-do-take-gold", gold=INSTEAD_OF_BUILDING)
        case do.Upgrade(card, level):
            cost = words.cost(cards.building[card].upgrades[level - 2])
            return say("rusty-do-upgrade", building=words.building(card), level="I" * level, cost=cost)
        case do.Buy(goods):
            paid, economy = words.gold(worth(goods, cards.buy_prices)), words.economy(-sum(goods))
            return say("rusty-do-buy", goods=words.goods(goods), gold=paid, economy=economy)
        case do.Sell(goods):
            paid = words.gold(worth(goods, cards.sell_prices))
            return say("rusty-do-sell", goods=words.goods(goods), gold=paid)
        case do.Export(goods, crates):
            return say("rusty-do-export", crates=words.crates(crates), goods=words.goods(goods))
        case do.Fill(order):
            return say("rusty-do-fill", order=words.order_with_cost(order))
        case do.End() if view.may_build:
            return say("rusty-do-end-with-gold", gold=INSTEAD_OF_BUILDING)
        case do.End():
            return say("rusty-do-end")
        case do.Post(good, count, price):
            text = say("rusty-do-post", goods=words.lot(good, count), count=count, gold=words.gold(price))
            listed, asking = (held[view.state.turn][good] for held in (view.state.posted, view.state.asking))
            return (
                say("rusty-do-post-and-reprice", post=text, count=listed)
                if listed and price != asking
                else text
            )
        case do.Reprice(good, price):
            return say("rusty-do-reprice", good=words.good(good), gold=words.gold(price))
        case do.Take(seller, good, count, price):
            paid = words.gold(count * price)
            return say("rusty-do-take", goods=words.lot(good, count), other=words.name(seller), gold=paid)
        case do.Propose(_, to, gives, takes, gold):
            return say("rusty-do-propose", other=words.name(to), deal=words.deal(gives, takes, gold))
        case do.Accept(offer) | do.Decline(offer) | do.Withdraw(offer):
            return _answer(words, type(action).__name__.lower(), offer)
    raise TypeError(f"Not an action of Rusty Industry: {action!r}")


def move_text(words: Words, actions: Sequence[Action]) -> str:
    # To a player, finishing the loading step is part of loading, so it is not named separately.
    steps = [action for action in actions if not isinstance(action, do.Ready)] or actions
    text, *rest = (action_text(words, action) for action in steps)
    for step in rest:
        text = words.say("rusty-then", first=text, second=step[0].lower() + step[1:])
    return text


def _economy_earned(words: Words, offer: Offer, economy: tuple[int, int]) -> str:
    """Who earned how much economy by a deal. A side that earned none is left out."""
    seats = zip((offer.seat, offer.to), economy, strict=True)
    return ", ".join(f"{words.name(seat)} {words.economy(points)}" for seat, points in seats if points)


def _aside(note: str) -> str:
    return f" ({note})" if note else ""


def event_text(words: Words, event: Event, forced: bool = False) -> str:
    say = words.say

    def tell(verb: str, seat: int, **facts: int | str) -> str:
        return say(f"rusty-{verb}", name=words.name(seat), **facts)

    match event:
        case told.TurnBegan(seat, number, goods):
            heading = [f"**{say('rusty-headline', round=number)}.**"] if seat == 0 else []
            collected = [tell("produced", seat, goods=words.goods(goods))] if any(goods) else []
            return " ".join(heading + collected)
        case told.Loaded(seat, card, goods):
            return tell("loaded", seat, building=words.building(card), goods=words.goods(goods))
        case told.Discarded(seat, goods):
            return tell("overflowed" if forced else "discarded", seat, goods=words.goods(goods))
        case told.Built(seat, card, gold):
            cost = words.goods(words.cards.building[card].cost.bundle, gold)
            return tell("built", seat, building=words.building(card), cost=cost)
        case told.TookGold(seat, gold):
            return tell("took-gold", seat, gold=words.gold(gold))
        case told.Upgraded(seat, card, level):
            return tell("upgraded", seat, building=words.building(card), level="I" * level)
        case told.Bought(seat, goods, gold):
            note = _aside(words.economy(-sum(goods)))
            return tell("bought", seat, goods=words.goods(goods), gold=words.gold(gold), note=note)
        case told.Sold(seat, goods, gold):
            return tell("sold", seat, goods=words.goods(goods), gold=words.gold(gold))
        case told.Exported(seat, goods, crates):
            return tell("exported", seat, crates=words.crates(crates), goods=words.goods(goods))
        case told.Filled(seat, order):
            return tell("filled", seat, order=words.order(order))
        case told.Posted(seat, good, count, price):
            return tell("posted", seat, goods=words.lot(good, count), count=count, gold=words.gold(price))
        case told.Repriced(seat, good, price):
            return tell("repriced", seat, good=words.good(good), gold=words.gold(price))
        case told.Taken(seat, seller, good, count, gold, economy):
            other, lot = words.name(seller), words.lot(good, count)
            note = _aside(f"{other} {words.economy(economy)}" if economy else "")
            return tell("taken", seat, other=other, goods=lot, gold=words.gold(gold), note=note)
        case told.Proposed(offer, counter, why):
            text = say("rusty-countered" if counter else "rusty-proposed", **offer_facts(words, offer))
            return f"{text} {say('rusty-objection', why=why)}" if why else text
        case told.Declined(offer, str(why)):
            return f"{say('rusty-declined', **offer_facts(words, offer))} {say('rusty-objection', why=why)}"
        case told.Accepted(offer, economy):
            return say(
                "rusty-accepted",
                note=_aside(_economy_earned(words, offer, economy)),
                **offer_facts(words, offer),
            )
        case told.Declined(offer) | told.Withdrawn(offer) | told.Lapsed(offer):
            return say(f"rusty-{type(event).__name__.lower()}", **offer_facts(words, offer))
        case told.RanOut(ending, last_round):
            return say("rusty-ran-out", ending=ending, round=last_round)
        case told.Replenished() | told.GameOver():
            return ""  # The table itself shows the new cards, and the final scores.
    raise TypeError(f"Not an event of Rusty Industry: {event!r}")


def reason_text(words: Words, reason: Reason) -> str:
    namers = {"seat": words.name, "good": words.good, "building": words.building, "order": words.order}
    facts = {
        fact: namers[fact](int(value)) if fact in namers else value for fact, value in reason.facts.items()
    }
    return words.say(reason.why, **facts)
