"""An auction game's live picture, in words. Who owns each card of the map is in the board as text."""

from dataclasses import replace

from engine.auction.cards import ONE_USE, Card
from engine.auction.game import AuctionView
from render.context import RenderContext
from render.limits import ALT_TEXT, shorten
from render.pictures.auction.layout import NUMERALS
from render.pictures.auction.scene import Scene, scene_of
from render.pictures.seats import alt_names


def _face(context: RenderContext[AuctionView], card: Card) -> str:
    say = context.say
    if card.kind in ONE_USE:
        return f"{context.card(card.name)} ({say('picture-one-use-short').lower()})"
    facts = [say("picture-alt-cost", cost=card.cost)] * bool(card.cost)
    if card.needs:
        facts.append(say("picture-alt-needs", goods=say.series(say(f"resource-{it}") for it in card.needs)))
    if card.makes:
        facts.append(say("picture-alt-makes", goods=say(f"resource-{card.makes}")))
    if card.discount:
        facts.append(say("picture-discount", amount=card.discount))
    points = say("picture-alt-points", count=card.points)
    facts.append(f"{points} {say('picture-each-factory-short')}" if card.kind == "bonus" else points)
    facts += [say(f"network-{network}") for network in card.networks]
    return f"{context.card(card.name)} ({say.listed(facts).lower()})"


def _seat(context: RenderContext[AuctionView], scene: Scene, seat: int, name: str) -> str:
    view, say, it = context.view, context.say, scene.seats[seat]
    facts = [say("picture-alt-seat", cash=it.cash, points=it.total, built=len(view.state.built[seat]))]
    facts += [say("picture-alt-auctioneer")] * it.auctioneer
    facts += [say("picture-discount", amount=it.discount).lower()] * bool(it.discount)
    if made := [say(f"resource-{each.resource}").lower() for each in scene.supply if seat in each.makers]:
        facts.append(say("picture-alt-makes", goods=say.listed(made)))
    if scene.hands and scene.hands[seat]:
        cards = say.listed(context.card(view.board[held.place].name) for held in scene.hands[seat])
        facts.append(say("picture-alt-holds", cards=cards))
    return say("picture-alt-entry", name=name, facts=" · ".join(facts))


def alt_text(context: RenderContext[AuctionView]) -> str:
    context = replace(context.plain, say=context.say.about(context.view.edition.name))
    view, say, scene = context.view, context.say, scene_of(context)
    game, era = say(f"game-{view.edition.name}"), NUMERALS[scene.era - 1]
    lines = [say("picture-alt-auction", game=game, era=era, round=scene.round, rounds=scene.rounds)]
    for message, hammer in (("picture-alt-hammer", True), ("picture-alt-lots", False)):
        if lots := [lot.place for lot in scene.lots if (lot.place == scene.hammer) == hammer]:
            lines.append(say(message, lots=say.listed(_face(context, view.board[lot]) for lot in lots)))
    lines += [_seat(context, scene, seat, name) for seat, name in enumerate(alt_names(scene.names))]
    if sold := [say(f"resource-{it.resource}").lower() for it in scene.supply if it.bank and not it.makers]:
        lines.append(say("picture-alt-bank", goods=say.listed(sold)))
    return shorten(" ".join(lines), ALT_TEXT)
