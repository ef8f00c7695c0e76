"""What has happened, in brief: a line for each lot, each player's building and each skipped player."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.auction import events as told
from engine.auction.edition import INCOME, RESOURCE_PRICE
from engine.auction.game import AuctionView
from engine.auction.industry import COIN_COLUMN
from engine.protocol import Event
from render.auction.relations import lacking, sold_by_bank, unbuilt
from render.auction.rewind import positions_before
from render.auction.words import ROMAN, Words
from render.presenter import NewsLine, Reader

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


def _share(view: AuctionView, kept: told.Kept, seat: int | None) -> int:
    """What a rival gets of the price of keeping a lot, which is dealt round the table a Taler at a time."""
    if seat is None or seat == kept.seat:
        return 0
    return len(range((seat - kept.seat - 1) % view.players, kept.amount, view.players - 1))


def _round_line(words: Words, began: told.RoundBegan, granted: int) -> str:
    """The round's income, and the reason for any more than usual."""
    line = words.say("auction-news-round", round=began.round, income=words.talers(INCOME))
    if not granted:
        return line
    with_coin = [lot for lot in began.lots if words.view.board[lot].column == COIN_COLUMN]
    game, cards = words.view.edition.name, words.card_list(with_coin)
    return words.say("auction-news-granted", line=line, amount=granted, game=game, cards=cards)


def _line(words: Words, run: Sequence[Event], changes: dict[int, int], reader: int | None) -> str:
    say = words.say
    match run[0]:
        case told.Sold(seat, card, buyer, amount):
            message = "auction-news-sold-own" if seat == reader else "auction-news-sold"
            return say(
                message, card=words.card(card), seat=words.name(buyer), seller=words.name(seat), amount=amount
            )
        case told.Kept(seat, card, amount) as kept:
            line = say("auction-news-kept", card=words.card(card), seat=words.name(seat), amount=amount)
            if reader is not None and (share := _share(words.view, kept, reader)):
                return say("auction-news-kept-share", line=line, amount=share, name=words.name(reader))
            return line
        case told.Unsold(seat, card):
            return say("auction-news-unsold", card=words.card(card), seat=words.name(seat))
        case told.Subsidised(seat):
            return say("auction-news-subsidised", seat=words.name(seat))
        case told.Built(seat):
            cards = [event.card for event in run if isinstance(event, told.Built)]
            change = words.points_change(sum(changes[card] for card in cards))
            return say(
                "auction-news-built",
                seat=words.name(seat),
                cards=say.series(map(words.card, cards)),
                change=change,
            )
        case told.Expired():
            lost = (
                f"{words.card(e.card)} ({words.name(e.seat)})" for e in run if isinstance(e, told.Expired)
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
        case told.RoundBegan() as began:
            return _round_line(words, began, sum(it.amount for it in run if isinstance(it, told.Granted)))
    return ""


def _line_key(numbered: tuple[int, Event]) -> object:
    """Neighbouring events with the same key share a line."""
    at, event = numbered
    if isinstance(event, told.Built):
        return "built", event.seat
    return "round" if isinstance(event, _NEW_ROUND) else "expired" if isinstance(event, told.Expired) else at


def _concerning(view: AuctionView, events: Sequence[Event], reader: Reader) -> Iterator[int]:
    """The events that changed the reader's cards or money, or ended an auction that they had a part in."""
    seat, took_part = reader.seat, False
    for at, event in enumerate(events[reader.since :], reader.since):
        match event:
            case told.BidMade(bidder) | told.Offered(bidder):
                took_part |= bidder == seat
            case told.Passed(bidder):
                took_part |= bidder == seat and at == reader.since  # Their own click, and not a later skip.
            case told.Sold() | told.Kept() | told.Unsold():
                paid = isinstance(event, told.Kept) and _share(view, event, seat)
                if took_part or paid or event.seat == seat:
                    yield at
                took_part = False
            case told.Built(owner) | told.Expired(owner) | told.Subsidised(owner) if owner == seat:
                yield at
            case told.Granted():
                yield at


def _earnings(words: Words, events: Sequence[Event], reader: Reader) -> Iterator[NewsLine]:
    """One line for all the inputs that rivals have bought from the reader."""
    sales = [
        (at, event.seat, need)
        for at, event in enumerate(events[reader.since :], reader.since)
        if isinstance(event, told.Built)
        for need, source in zip(words.view.board[event.card].needs, event.sources, strict=True)
        if (source.kind, source.which) == ("rival", reader.seat)
    ]
    if sales:
        indices, buyers, resources = zip(*sales, strict=True)
        text = words.say(
            "auction-news-paid",
            buyers=len(set(buyers)),
            buyer=words.name(buyers[0]),
            seat=words.name(reader.seat),
            amount=RESOURCE_PRICE * len(sales),
            resources=words.say.series(map(words.resource, dict.fromkeys(resources))),
        )
        yield NewsLine(indices[-1], text, needed=True)


def news(words: Words, events: Sequence[Event], reader: Reader | None) -> Iterator[NewsLine]:
    """A reader's news begins with their last move, so that no line is told twice, in whole or in part."""
    since = reader.since if reader else 0
    changes = _score_changes(words.view, events[since:])
    own = set(_concerning(words.view, events, reader)) if reader else set()
    worth_telling = [
        (at, event) for at, event in enumerate(events[since:], since) if isinstance(event, _TOLD)
    ]
    for _, numbered in groupby(worth_telling, key=_line_key):
        indices, run = zip(*numbered, strict=True)
        if text := _line(words, run, changes, reader.seat if reader else None):
            yield NewsLine(indices[-1], text, needed=not own.isdisjoint(indices))
    if reader:
        yield from _earnings(words, events, reader)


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
            return words.say("auction-skipped-bid", seat=words.name(seat), card=words.card(lot))
        case told.Sold(seat, card):
            return words.say("auction-skipped-keep", seat=words.name(seat), card=words.card(card))
        case told.BuiltNothing(seat):
            return _why_no_build(words, positions_before(words.view, events, {at})[at], seat)
    return ""
