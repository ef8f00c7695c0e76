"""What has happened, in brief: a line for each lot, and one for a round of building."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.auction import events as told
from engine.auction.edition import INCOME
from engine.protocol import Event
from render.auction.words import ROMAN, Words, dotted
from render.presenter import NewsLine

_BUILDING = (told.Built, told.BuiltNothing)
_NEW_ROUND = (told.RoundBegan, told.Granted)
_TOLD = (
    *_BUILDING,
    *_NEW_ROUND,
    told.Sold,
    told.Kept,
    told.Unsold,
    told.Expired,
    told.EraBegan,
)


def _built(words: Words, event: told.Built) -> str:
    """With all that it added to the score, links and bonuses included."""
    view = words.view
    built = view.state.built[event.seat]
    before = built[: built.index(event.card)]
    after = (*before, event.card)
    points = event.points + view.link_points(after) + view.bonus_points(after)
    points -= view.link_points(before) + view.bonus_points(before)
    return f"{words.card(event.card)} (+{points})" if points else words.card(event.card)


def _building(words: Words, builds: Sequence[told.Built]) -> str:
    return dotted(
        words.say(
            "auction-news-built", seat=words.name(seat), cards=words.say.listed(_built(words, b) for b in own)
        )
        for seat, own in groupby(builds, key=lambda build: build.seat)
    )


def _line(words: Words, run: Sequence[Event]) -> str:
    say = words.say
    match run[0]:
        case told.Sold(_, card, buyer, amount):
            return say("auction-news-sold", card=words.card(card), seat=words.name(buyer), amount=amount)
        case told.Kept(seat, card, amount):
            return say("auction-news-kept", card=words.card(card), seat=words.name(seat), amount=amount)
        case told.Unsold(seat, card):
            return say("auction-news-unsold", card=words.card(card), seat=words.name(seat))
        case told.Expired():
            lost = (
                f"{words.card(e.card)} ({words.name(e.seat)})" for e in run if isinstance(e, told.Expired)
            )
            return say("auction-news-expired", cards=words.say.listed(lost))
        case told.EraBegan(era):
            stocked = [name for name, since in words.view.edition.bank_from.items() if since == era]
            return say(
                "auction-news-era", era=ROMAN[era], resources=words.say.listed(map(words.resource, stocked))
            )
        case told.RoundBegan(number):
            income = INCOME + sum(event.amount for event in run if isinstance(event, told.Granted))
            return say("auction-news-round", round=number, income=words.talers(income))
    if builds := [event for event in run if isinstance(event, told.Built)]:
        return _building(words, builds)
    nobody = sum(isinstance(event, told.BuiltNothing) for event in run) == words.view.players
    return say("auction-news-no-builds") if nobody else ""


def _line_key(numbered: tuple[int, Event]) -> int | str:
    """Neighbouring events with the same key share a line."""
    at, event = numbered
    kinds = {"building": _BUILDING, "round": _NEW_ROUND, "expired": (told.Expired,)}
    return next((key for key, types in kinds.items() if isinstance(event, types)), at)


def news(words: Words, events: Sequence[Event]) -> Iterator[NewsLine]:
    worth_telling = [(at, event) for at, event in enumerate(events) if isinstance(event, _TOLD)]
    for _, numbered in groupby(worth_telling, key=_line_key):
        places, run = zip(*numbered, strict=True)
        if text := _line(words, run):
            yield NewsLine(places[-1], text)
    # Apart from the rest, since one taken in a round of building would split its line.
    for at, event in enumerate(events):
        if isinstance(event, told.Subsidised):
            yield NewsLine(at, words.say("auction-news-subsidised", seat=words.name(event.seat)))
