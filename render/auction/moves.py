"""The words for moves, refusals and the events of the log."""

from collections.abc import Sequence

from msgspec import structs

from engine.auction import events
from engine.auction.actions import Auction, Bid, Build, Cash, Done, Keep, Pass, Sell, Source, Subsidy
from engine.auction.cards import WILD
from engine.auction.edition import RESOURCE_PRICE
from engine.protocol import Action, Event, Reason
from render.auction.words import ROMAN, Words


def _inputs(words: Words, card: int, sources: Sequence[Source]) -> list[str]:
    """A phrase for each input that is bought or comes from a card. The builder's own are left out."""
    say, parts = words.say, []
    for need, source in zip(words.view.board[card].needs, sources, strict=True):
        resource = words.resource(need)
        if source.kind == "bank":
            parts.append(say("auction-from-bank", resource=resource, price=RESOURCE_PRICE))
        elif source.kind == "rival":
            name = words.name(source.which)
            parts.append(say("auction-from-rival", resource=resource, name=name, price=RESOURCE_PRICE))
        elif source.kind == "card":
            spent = words.card(source.which)
            wild = words.view.board[source.which].makes == WILD
            parts.append(say("auction-from-wild", card=spent, resource=resource) if wild else spent)
    return parts


def payment(words: Words, seat: int, build: Build) -> str:
    """A build's price and inputs, as in "3 + Stone from Bo (1)"."""
    price = words.view.price(seat, build.card)
    parts = [str(price)] if price else []
    return " + ".join(parts + _inputs(words, build.card, build.sources)) or words.say("auction-free")


def _action(words: Words, seat: int, action: Action) -> str:
    say, view = words.say, words.view
    state = view.state
    match action:
        case Auction(card):
            return say("auction-do-auction", card=words.card(card))
        case Bid(amount):
            return say("auction-do-bid", amount=amount)
        case Pass():
            return say("auction-do-pass")
        case Sell() if state.bidder is not None:
            return say("auction-do-sell", name=words.name(state.bidder), amount=state.bid)
        case Keep():
            return say("auction-do-keep", cost=view.keep_cost(state.bid))
        case Build(card):
            return say("auction-do-build", card=words.card(card), payment=payment(words, seat, action))
        case Done():
            return say("auction-do-done", built=len(state.builds))
        case Cash(card):
            return say("auction-do-cash", card=words.card(card))
        case Subsidy():
            return say("auction-do-subsidy")
    raise ValueError(f"Not a move that can be made now: {action}")


def after_raising(words: Words, raising: Sequence[Action], move: str) -> str:
    """A move's name, led by the cashing or the subsidy that pays for it."""
    if not raising:
        return move
    move = move[0].lower() + move[1:]
    if cashed := [action.card for action in raising if isinstance(action, Cash)]:
        resources = (words.resource(str(words.view.board[card].makes)) for card in cashed)
        return words.say("auction-do-cash-then", cards=words.say.series(resources), move=move)
    return words.say("auction-do-subsidy-then", move=move)


def move_text(words: Words, seat: int, actions: Sequence[Action]) -> str:
    *raising, last = actions
    return after_raising(words, raising, _action(words, seat, last))


def _named(words: Words, facts: dict[str, int | str]) -> dict[str, int | str]:
    """A message's facts, with the numbers of seats and cards replaced by their names."""
    namers = {"seat": words.marked, "buyer": words.marked, "card": words.card, "target": words.card}
    for fact, name in namers.items():
        if isinstance(value := facts.get(fact), int):
            facts[fact] = name(value)
    if "resource" in facts:
        facts["resource"] = words.resource(str(facts["resource"]))
    return facts


def reason_text(words: Words, reason: Reason) -> str:
    return words.say(reason.why, **_named(words, {"game": words.view.edition.name, **reason.facts}))


def event_text(words: Words, event: Event, forced: bool) -> str:
    if forced and isinstance(event, events.Passed | events.BuiltNothing):
        return ""
    say, kind = words.say, type(event).__name__.lower()
    choiceless = forced and isinstance(event, events.Offered | events.Sold)
    message = f"auction-event-{kind}-forced" if choiceless else f"auction-event-{kind}"
    facts = {fact: value for fact, value in structs.asdict(event).items() if isinstance(value, int | str)}
    match event:
        case events.EraBegan(era):
            stocked = [name for name, since in words.view.edition.bank_from.items() if since == era]
            facts = {"era": ROMAN[era], "resources": say.series(map(words.resource, stocked))}
        case events.RoundBegan(_, lots):
            facts["lots"] = words.card_list(lots)
        case events.Granted():
            facts["game"] = words.view.edition.name
        case events.Built(_, card, sources, amount, points):
            inputs = _inputs(words, card, sources)
            details = [
                say("auction-built-for-all" if inputs and amount else "auction-built-for", amount=amount)
            ]
            details += [say("auction-built-with", inputs=say.series(inputs))] if inputs else []
            facts |= {"details": ", ".join(details), "points": points}
    return say(message, **_named(words, facts))
