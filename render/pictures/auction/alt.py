"""The alt text of an auction game's pictures. It is a short form of the table's summary in words."""

from dataclasses import replace

from engine.auction.cards import ONE_USE, Card
from engine.auction.game import AuctionView
from render.auction.relations import sold_by_bank
from render.auction.summary import holdings
from render.auction.words import ROMAN, Words
from render.context import RenderContext
from render.limits import ALT_TEXT, shorten, size
from render.pictures.seats import alt_names

_HAND_LENGTHS = (4, 2, 1)  # Hands are shortened to each in turn, until the whole text fits.


def _face(context: RenderContext[AuctionView], card: Card) -> str:
    say = context.say
    if card.kind in ONE_USE:
        return f"{context.card(card.name)} ({say('picture-kind-raw')})"
    facts = [say("picture-alt-cost", cost=card.cost)] * bool(card.cost)
    if card.needs:
        facts.append(say("picture-alt-needs", goods=say.series(say(f"resource-{it}") for it in card.needs)))
    if card.makes:
        facts.append(say("picture-alt-makes", goods=say(f"resource-{card.makes}")))
    if card.discount:
        facts.append(say("picture-discount", amount=card.discount))
    points = say("picture-alt-points", count=card.points)
    facts.append(f"{points} {say('picture-each-factory')}" if card.kind == "bonus" else points)
    return f"{context.card(card.name)} ({say.listed(facts).lower()})"


def _seat(words: Words, seat: int, name: str, points: int, most: int) -> str:
    view, say = words.view, words.say
    facts = [words.talers(view.state.cash[seat]), words.points(points)]
    facts += [say("picture-auctioneer")] if view.state.offer and seat == view.state.auctioneer else []
    facts += filter(None, holdings(words, seat, most))
    return say("picture-alt-entry", name=name, facts=" · ".join(facts))


def alt_text(context: RenderContext[AuctionView]) -> str:
    context = replace(context.plain, say=context.say.about(context.view.edition.name))
    view, say, state, words = context.view, context.say, context.view.state, Words.of(context)
    game = say(f"game-{view.edition.name}")
    opening = [
        say("picture-alt-auction", game=game, era=ROMAN[state.era], round=state.round, rounds=view.rounds)
    ]
    for message, hammer in (("picture-alt-hammer", True), ("picture-alt-lots", False)):
        if lots := [lot for lot in state.offer if (lot == state.lot) == hammer]:
            opening.append(say(message, lots=say.listed(_face(context, view.board[lot]) for lot in lots)))
    sold = say.listed(map(words.resource, sold_by_bank(view)))
    bank = [say("picture-alt-bank", goods=sold)] if sold else []
    players = list(zip(alt_names(context.names), view.scores(), strict=True))
    for most in _HAND_LENGTHS:
        seats = [_seat(words, seat, name, score.total, most) for seat, (name, score) in enumerate(players)]
        if size(text := " ".join([*opening, *seats, *bank])) <= ALT_TEXT:
            break
    return shorten(text, ALT_TEXT)
