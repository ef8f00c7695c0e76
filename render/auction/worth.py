"""What a card would bring a player, in words: what it is for, what it scores, and what building it takes.

The sentences address that player as "you".
"""

from engine.auction.cards import ONE_USE, WILD, Resource
from engine.auction.game import AuctionView
from render.auction.relations import (
    adds_nothing,
    era_ends,
    lacking,
    needing,
    partners,
    points_at_stake,
    points_if_built,
    shortage,
    unbuilt,
)
from render.auction.words import ROMAN, Words, dotted, sentences

_NAMED = 2  # The most cards that a sentence names before it counts the rest.


def deadline(words: Words, card: int) -> str:
    """A warning that a factory's era is over or about to end, or that a technology is about to be lost."""
    view = words.view
    face, state = view.board[card], view.state
    if face.kind == "factory" and face.points and face.era < state.era:
        return words.say("auction-warn-late", points=face.points)
    if face.kind == "technology" and era_ends(view) and state.era < len(state.draws):
        return words.say("auction-warn-expires")
    if points := points_at_stake(view, card):
        return words.say("auction-warn-going-late", points=points)
    return ""


def is_duplicate(words: Words, seat: int, card: int) -> bool:
    """Whether a bonus would add nothing, since the seat has built one like it or, for a lot, holds one."""
    view = words.view
    hand, built = view.state.hand[seat], view.state.built[seat]
    if card not in hand and adds_nothing(view, card, hand):
        return True
    return not points_if_built(view, seat, card) and adds_nothing(view, card, built)


def _wanted_for(words: Words, seat: int, card: int) -> list[int]:
    """The cards in a seat's hand that need what this one supplies, the most valuable first."""
    view = words.view
    cards = needing(view, seat, card, unbuilt(view, seat))
    return sorted(cards, key=lambda other: -points_if_built(view, seat, other))


def purpose(words: Words, seat: int, card: int, brief: bool = False) -> list[str]:
    """What a factory does besides scoring, as phrases such as "makes Iron for your Steel Mill"."""
    face, say = words.view.board[card], words.say
    phrases = []
    if face.makes:
        resource = words.resource(face.makes)
        if wanted := _wanted_for(words, seat, card):
            cards = words.card_list(wanted, 1 if brief else _NAMED)
            phrases.append(say("auction-makes-for", resource=resource, cards=cards))
        elif brief or seat in words.view.state.makers.get(face.makes, ()):
            phrases.append(say("auction-makes", resources=resource))
        else:
            phrases.append(say("auction-makes-to-sell", resource=resource))
    if face.discount:
        phrases.append(say("auction-face-discount", amount=face.discount))
    return phrases


def _one_use(words: Words, seat: int, card: int) -> list[str]:
    view, say = words.view, words.say
    face = view.board[card]
    resource = WILD if face.makes == WILD else words.resource(str(face.makes))
    if wanted := _wanted_for(words, seat, card):
        use = say("auction-use-own", cards=words.card_list(wanted, _NAMED))
    elif lots := needing(view, seat, card, view.state.offer):
        use = say("auction-use-lots", cards=words.card_list(lots, _NAMED))
    else:
        use = say("auction-use-made") if seat in view.state.makers.get(str(face.makes), ()) else ""
    return [say(f"auction-face-{face.kind}", resource=resource), use]


def _own_partners(words: Words, seat: int, card: int, linked: bool) -> list[int]:
    built = words.view.state.built[seat]
    return [it.card for it in partners(words.view, card) if it.card in built and it.linked == linked]


def point_sources(words: Words, seat: int, card: int) -> list[str]:
    """Where a card's points come from, as phrases such as "+3 for the link to Quarry"."""
    view, say = words.view, words.say
    links, bonuses = view.gains(seat, card)
    phrases = [say("auction-points-own", points=own)] if (own := view.points_for(card)) else []
    if links:
        cards = words.card_list(_own_partners(words, seat, card, linked=True), _NAMED)
        phrases.append(say("auction-points-links", points=links, cards=cards))
    if bonuses:
        cards = words.card_list(_own_partners(words, seat, card, linked=False), _NAMED)
        phrases.append(say("auction-points-bonuses", points=bonuses, cards=cards))
    return phrases


def _score(words: Words, seat: int, card: int) -> str:
    points = points_if_built(words.view, seat, card)
    if is_duplicate(words, seat, card):
        return words.say("auction-warn-duplicate")
    if points == words.view.points_for(card):
        return words.say("auction-scores", points=points)
    parts = ", ".join(point_sources(words, seat, card))
    return words.say("auction-scores-parts", points=points, parts=parts)


def _partners_to_build(view: AuctionView, seat: int, card: int) -> list[int]:
    """The cards in a seat's hand that score with this one: in the last round, as many as a turn allows."""
    state = view.state
    found: list[int] = []
    for other in (it.card for it in partners(view, card) if it.card in state.hand[seat]):
        this_turn = [*(state.builds if seat == state.turn else ()), card, *found]
        allowed = view.edition.may_build(view.board[other].kind, [view.board[it].kind for it in this_turn])
        if (allowed or view.round < view.rounds) and not adds_nothing(
            view, other, [*state.built[seat], *found]
        ):
            found.append(other)
    return found


def _with_hand(words: Words, seat: int, card: int) -> str:
    """The further points that a card would score once other cards in the seat's hand are built too."""
    view = words.view
    if not (held := _partners_to_build(view, seat, card)):
        return ""
    without = (*view.state.built[seat], *held)
    together = (*without, card)
    later = view.link_points(together) + view.bonus_points(together)
    later -= view.link_points(without) + view.bonus_points(without) + sum(view.gains(seat, card))
    if later <= 0:
        return ""
    return words.say("auction-scores-later", points=later, cards=words.card_list(held, _NAMED))


def _with_cards_to_come(words: Words, card: int) -> str:
    """The links, or for a bonus the factories, that nobody has won yet."""
    view, say = words.view, words.say
    unowned = [it for it in partners(view, card) if view.state.owner[it.card] is None]
    if view.board[card].kind == "bonus":
        return say("auction-bonus-to-come", points=view.board[card].points, count=len(unowned))
    if links := [it.card for it in unowned if it.linked]:
        return say("auction-links-to-come", count=len(links), cards=words.card_list(links, _NAMED))
    return ""


def _shortage(words: Words, seat: int, card: int, resource: Resource) -> str:
    view = words.view
    how, supplier = shortage(view, seat, card, resource)
    owner = None if supplier is None else view.state.owner[supplier]
    return words.say(
        f"auction-lacks-{how}",
        resource=words.resource(resource),
        card="" if supplier is None else words.card(supplier),
        name="" if owner is None else words.name(owner),
        era=ROMAN[view.edition.bank_from[resource]],
    )


def shortages(words: Words, seat: int, card: int) -> list[str]:
    """For each input that a seat cannot get now, a phrase that says whether and how it can still come."""
    resources = lacking(words.view, seat, card)
    if len(resources) == 2 and all(shortage(words.view, seat, card, it).how == "deck" for it in resources):
        first, second = map(words.resource, resources)
        return [words.say("auction-lacks-both", first=first, second=second)]
    return [_shortage(words, seat, card, resource) for resource in resources]


def _used_up(words: Words, cards: list[int]) -> str:
    """One-use cards that a build would spend, with the points that they would score if they were kept."""
    lost = words.view.edition.own_parts(len(cards), subsidised=False).get("jokers", 0)
    names = words.card_list(cards)
    return words.say("auction-used-up", cards=names, change=words.points_change(-lost)) if lost else names


def building_cost(words: Words, seat: int, card: int, brief: bool = False) -> list[str]:
    """All that building a card would cost, or else what it lacks.

    The cost is that of keeping one-use cards if possible. Unless `brief`, that of spending them follows.
    """
    view, say = words.view, words.say
    if not (ways := view.ways_to_build(seat, card)):
        price = view.price(seat, card)
        return [say("auction-costs-and-inputs", amount=price) if price else "", *shortages(words, seat, card)]
    spent = {way: [source.which for source in way.sources if source.kind == "card"] for way in ways}
    way = min(ways, key=lambda way: (len(spent[way]), view.outlay(seat, way)))
    if spent[way]:
        return [say("auction-costs-with", amount=view.outlay(seat, way), cards=_used_up(words, spent[way]))]
    cost = say("auction-costs", amount=view.outlay(seat, way))
    if not brief and view.outlay(seat, way) > view.price(seat, card):
        cost = say("auction-costs-in-all", cost=cost)
    cheapest = min(ways, key=lambda way: (view.outlay(seat, way), len(spent[way])))
    if brief or not spent[cheapest]:
        return [cost]
    cards = _used_up(words, spent[cheapest])
    return [say("auction-costs-or-with", cost=cost, amount=view.outlay(seat, cheapest), cards=cards)]


def obstacles(words: Words, seat: int, card: int) -> list[str]:
    """What building a card would cost or lacks, and the seat's money if that is too little."""
    view, cash = words.view, words.view.state.cash[seat]
    cheapest = min((view.outlay(seat, way) for way in view.ways_to_build(seat, card)), default=0)
    short_of_money = words.say("auction-only-cash", cash=cash) if cheapest > cash else ""
    return [*building_cost(words, seat, card), short_of_money]


def further_points(words: Words, seat: int, card: int) -> list[str]:
    """What a card could score later. A table that must be short leaves the links to its picture."""
    if is_duplicate(words, seat, card):
        return []
    to_come = not words.context.brevity or words.view.board[card].kind == "bonus"
    return [_with_hand(words, seat, card), _with_cards_to_come(words, card) if to_come else ""]


def worth(words: Words, seat: int, card: int) -> list[str]:
    """All that a card means to a seat: a paragraph on what it brings, and one on what building it takes."""
    if words.view.board[card].kind in ONE_USE:
        return [sentences([words.say("auction-never-built"), *_one_use(words, seat, card)])]
    view, say = words.view, words.say
    own_era = say("auction-own-era") if view.board[card].kind == "technology" else ""
    return [
        sentences(
            [_score(words, seat, card), *purpose(words, seat, card), *further_points(words, seat, card)]
        ),
        sentences([*obstacles(words, seat, card), deadline(words, card) or own_era]),
    ]


def brief_worth(words: Words, seat: int, card: int) -> str:
    """The same in a line or two, for a list of cards. It leaves out where the points come from."""
    view, say = words.view, words.say
    terse = words.context.brevity  # Then it also leaves out what the picture says of the card.
    if view.board[card].kind in ONE_USE:
        face, use = _one_use(words, seat, card)
        return use if terse else dotted([face, use])
    points = points_if_built(view, seat, card)
    score = say("auction-warn-duplicate") if is_duplicate(words, seat, card) else words.points(points)
    later = "" if points and terse else _with_hand(words, seat, card)
    if view.board[card].kind == "bonus" and not (terse or later or is_duplicate(words, seat, card)):
        later = _with_cards_to_come(words, card)
    uses = [] if terse and not _wanted_for(words, seat, card) else purpose(words, seat, card, brief=True)
    return dotted([score, later, *uses, *building_cost(words, seat, card, brief=True)])
