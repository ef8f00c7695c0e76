"""What has happened, in brief: a line for each lot, each player's building and each skipped player."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.auction import events as told
from engine.auction.edition import INCOME
from engine.auction.game import AuctionView
from engine.protocol import Event
from render.auction.relations import lacking, sold_by_bank, unbuilt
from render.auction.rewind import positions_before
from render.auction.words import ROMAN, Words
from render.presenter import NewsLine

_AWARDS = (told.Sold, told.Kept, told.Unsold)
_NEW_ROUND = (told.RoundBegan, told.Granted)
_TOLD = (*_AWARDS, *_NEW_ROUND, told.Built, told.Expired, told.EraBegan, told.Subsidised)


def _score_changes(view: AuctionView, events: Sequence[Event]) -> dict[int, int]:
    """For each card built, the net change in its builder's score, money and jokers included."""
    builds = {at: event for at, event in enumerate(events) if isinstance(event, told.Built)}
    before = positions_before(view, events, {*builds, *(at + 1 for at in builds)})
    return {
        build.card: before[at + 1].scores()[build.seat].total - before[at].scores()[build.seat].total
        for at, build in builds.items()
    }


def _line(words: Words, run: Sequence[Event], changes: dict[int, int]) -> str:
    say = words.say
    match run[0]:
        case told.Sold(_, card, buyer, amount):
            return say("auction-news-sold", card=words.card_name(card), seat=words.name(buyer), amount=amount)
        case told.Kept(seat, card, amount):
            return say("auction-news-kept", card=words.card_name(card), seat=words.name(seat), amount=amount)
        case told.Unsold(seat, card):
            return say("auction-news-unsold", card=words.card_name(card), seat=words.name(seat))
        case told.Subsidised(seat):
            return say("auction-news-subsidised", seat=words.name(seat))
        case told.Built(seat):
            cards = [event.card for event in run if isinstance(event, told.Built)]
            change = words.points_change(sum(changes[card] for card in cards))
            return say(
                "auction-news-built",
                seat=words.name(seat),
                cards=say.series(map(words.card_name, cards)),
                change=change,
            )
        case told.Expired():
            lost = (
                f"{words.card_name(e.card)} ({words.name(e.seat)})"
                for e in run
                if isinstance(e, told.Expired)
            )
            return say("auction-news-expired", cards=words.say.listed(lost))
        case told.EraBegan(era):
            stocked = [name for name in sold_by_bank(words.view) if words.view.edition.bank_from[name] == era]
            return say(
                "auction-news-era",
                count=len(stocked),
                era=ROMAN[era],
                resources=words.say.listed(map(words.resource, stocked)),
            )
        case told.RoundBegan(number):
            income = INCOME + sum(event.amount for event in run if isinstance(event, told.Granted))
            return say("auction-news-round", round=number, income=words.talers(income))
    return ""


def _line_key(numbered: tuple[int, Event]) -> object:
    """Neighbouring events with the same key share a line."""
    at, event = numbered
    if isinstance(event, told.Built):
        return "built", event.seat
    return "round" if isinstance(event, _NEW_ROUND) else "expired" if isinstance(event, told.Expired) else at


def news(words: Words, events: Sequence[Event]) -> Iterator[NewsLine]:
    changes = _score_changes(words.view, events)
    worth_telling = [(at, event) for at, event in enumerate(events) if isinstance(event, _TOLD)]
    for _, numbered in groupby(worth_telling, key=_line_key):
        indices, run = zip(*numbered, strict=True)
        if text := _line(words, run, changes):
            yield NewsLine(indices[-1], text)


def _why_no_build(words: Words, then: AuctionView, seat: int) -> str:
    lacks = [lacking(then, seat, card) for card in unbuilt(then, seat)]
    if not lacks:
        return words.say("auction-skipped-empty-hand", seat=words.name(seat))
    resources = dict.fromkeys(resource for each in lacks for resource in each)
    reasons = [words.say("auction-skipped-poor")] if not all(lacks) else []
    if resources:
        reasons.append(
            words.say("auction-skipped-lacking", resources=words.say.listed(map(words.resource, resources)))
        )
    return words.say("auction-skipped-build", seat=words.name(seat), why=", ".join(reasons))


def why_skipped(words: Words, events: Sequence[Event], at: int) -> str:
    """Why the rules made the move that led to this event, without asking its player."""
    match events[at]:
        case told.Passed(seat):
            lot = next((it.card for it in events[at:] if isinstance(it, _AWARDS)), words.view.state.lot)
            assert lot is not None
            return words.say("auction-skipped-bid", seat=words.name(seat), card=words.card_name(lot))
        case told.Sold(seat, card):
            return words.say("auction-skipped-keep", seat=words.name(seat), card=words.card_name(card))
        case told.BuiltNothing(seat):
            return _why_no_build(words, positions_before(words.view, events, {at})[at], seat)
    return ""
