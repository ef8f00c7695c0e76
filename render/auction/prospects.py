"""What a card would bring a player, and what they should be warned of."""

from collections.abc import Iterable

from engine.auction.cards import ONE_USE, PER_ERA, WILD
from engine.auction.game import AuctionView
from render.auction.words import Words, dotted


def era_ends(view: AuctionView) -> bool:
    """Whether this is the last round of its era."""
    state = view.state
    return "undrawn" not in state.status[PER_ERA * (state.era - 1) : PER_ERA * state.era]


def unbuilt(view: AuctionView, seat: int) -> list[int]:
    return [card for card in view.state.hand[seat] if view.board[card].kind not in ONE_USE]


def _duplicate(view: AuctionView, place: int, beside: Iterable[int]) -> bool:
    if view.board[place].kind != "bonus":
        return False
    bonuses = [view.board[card] for card in beside if view.board[card].kind == "bonus"]
    scoring = view.edition.scoring_bonuses
    return len(scoring([*bonuses, view.board[place]])) == len(scoring(bonuses))


def deadline(words: Words, place: int, captioned: bool = False) -> str:
    """A warning that a card's era is over, or about to be. The table's caption has the one for factories."""
    view, say = words.view, words.say
    card, state = view.board[place], view.state
    scores = card.kind == "factory" and card.points
    if scores and card.era < state.era:
        return say("auction-warn-late", points=card.points)
    if era_ends(view) and state.era < len(state.draws):
        if card.kind == "technology":
            return say("auction-warn-expires")
        if scores and not captioned:
            return say("auction-warn-last-round", points=card.points)
    return ""


def gain(words: Words, seat: int, place: int) -> str:
    """As in "+5 points (3 from links)"."""
    view, say = words.view, words.say
    links, bonuses = view.gains(seat, place)
    hand = view.state.hand[seat]
    if (not bonuses and _duplicate(view, place, view.state.built[seat])) or (
        place not in hand and _duplicate(view, place, hand)
    ):
        return say("auction-warn-duplicate")
    parts = {part: points for part, points in (("links", links), ("bonuses", bonuses)) if points}
    printed = view.points_for(place)
    total = say("auction-gain", points=printed + links + bonuses)
    if not parts:
        return total
    if len(parts) == 1 and not printed:
        return say(f"auction-gain-only-{next(iter(parts))}", total=total)
    listed = say.series(say(f"auction-gain-{part}", points=points) for part, points in parts.items())
    return say("auction-gain-parts", total=total, parts=listed)


def _later(words: Words, seat: int, place: int) -> str:
    """The links and bonuses that would follow once the seat's other cards are built too."""
    view = words.view
    if not (held := [card for card in unbuilt(view, seat) if card != place]):
        return ""
    others = (*view.state.built[seat], *held)
    together = (*others, place)
    later = view.link_points(together) + view.bonus_points(together)
    later -= view.link_points(others) + view.bonus_points(others) + sum(view.gains(seat, place))
    return words.say("auction-gain-later", points=later) if later > 0 else ""


def _supply(words: Words, seat: int, place: int) -> str:
    """The cheapest way to build a card, keeping one-use cards if possible, or what it lacks."""
    view, say = words.view, words.say
    needs = view.board[place].needs
    if not (ways := view.ways_to_build(seat, place)):
        lacking = [need for need in needs if not view.sources(seat, need)]
        # With a source for each input and still no way, both depend on the same one-use card.
        if not lacking:
            return say("auction-lacks-one")
        return say("auction-lacks", resources=say.series(map(words.resource, dict.fromkeys(lacking))))
    spent = {way: [source.which for source in way.sources if source.kind == "card"] for way in ways}
    way = min(ways, key=lambda way: (len(spent[way]), view.outlay(seat, way)))
    if spent[way]:
        return say("auction-costs-with", amount=view.outlay(seat, way), cards=words.card_list(spent[way]))
    return say("auction-costs", amount=view.outlay(seat, way))


def _use(words: Words, seat: int, place: int) -> str:
    """The cards in hand, and the lots on show, that a one-use card could supply."""
    view, say = words.view, words.say
    makes, makers = view.board[place].makes, view.state.makers
    if seat in makers.get(str(makes), ()):
        return say("auction-use-made")
    served = [
        card
        for card in (*unbuilt(view, seat), *view.state.offer)
        if any(makes in (need, WILD) and seat not in makers.get(need, ()) for need in view.board[card].needs)
    ]
    return say("auction-use", cards=words.card_list(served, 2)) if served else say("auction-use-none")


def _to_come(words: Words, place: int) -> str:
    """For a bonus, how many factories on its network nobody has won yet."""
    view = words.view
    if view.board[place].kind != "bonus":
        return ""
    network, played = view.board[place].networks[0], view.board[: PER_ERA * len(view.state.draws)]
    count = sum(
        card.kind == "factory" and network in card.networks and status in ("undrawn", "offered")
        for card, status in zip(played, view.state.status, strict=False)
    )
    return words.say("auction-to-come", count=count)


def _points_or_output(words: Words, seat: int, place: int) -> str:
    """A factory that would score nothing is worth what it makes."""
    view, makes = words.view, words.view.board[place].makes
    if makes and not view.points_for(place) and not any(view.gains(seat, place)):
        return words.say("auction-makes", resources=words.resource(makes))
    return gain(words, seat, place)


def outlook(words: Words, seat: int, place: int, to_come: bool = True) -> str:
    """What a card is worth to a seat, and what building it would take. `to_come` is alike for every seat."""
    if words.view.board[place].kind in ONE_USE:
        points = sum(words.view.edition.own_parts(unused=1, subsidised=False).values())
        return dotted(
            [_use(words, seat, place), words.say("auction-use-kept", points=points) if points else ""]
        )
    worth = [_points_or_output(words, seat, place), _later(words, seat, place)]
    return dotted([*worth, _to_come(words, place) if to_come else "", _supply(words, seat, place)])


def prospect(words: Words, seat: int, place: int) -> str:
    return dotted([outlook(words, seat, place), deadline(words, place)])
