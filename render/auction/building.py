"""The builds on offer: what each would change, and the buttons and menus that make them."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.auction.edition import RESOURCE_PRICE
from engine.auction.position import TAKE_SUBSIDY
from render.auction.moves import after_raising, payment
from render.auction.relations import points_at_stake
from render.auction.ways import Way, spent_by
from render.auction.words import Words, dotted, lines, sentences
from render.auction.worth import deadline, further_points, is_duplicate, point_sources, purpose
from render.height import BUTTON_SHOWN, screen_rows
from render.limits import BUTTON_LABEL, MENU_OPTIONS, OPTION_TEXT, shorten, size
from render.panel import Button, Menu, Open, Option, Panel, Play

_CARDS_TOLD = (4, 2, 1)  # How many cards get a paragraph and a button, by brevity. The rest go in a menu.


def menus(placeholder: str, options: Sequence[Option]) -> Panel:
    """As many menus as these options fill."""
    starts = range(0, len(options), MENU_OPTIONS)
    return [Menu(placeholder, tuple(options[at : at + MENU_OPTIONS])) for at in starts]


def _net_change(words: Words, way: Way) -> str:
    return words.say(
        "auction-net", talers=words.talers_change(way.talers), points=words.points_change(way.points)
    )


def _who_is_paid(words: Words, way: Way) -> list[str]:
    view, say, build = words.view, words.say, way.build
    bought: dict[int | None, list[str]] = {None: []}  # By the seat that sells. None is the bank.
    for need, source in zip(view.board[build.card].needs, build.sources, strict=True):
        if source.kind in ("bank", "rival"):
            bought.setdefault(source.which if source.kind == "rival" else None, []).append(
                words.resource(need)
            )
    from_bank, price = bought.pop(None), view.price(view.state.turn, build.card)
    payments = [
        say(
            "auction-pay-rival",
            amount=RESOURCE_PRICE * len(goods),
            name=words.name(seat),
            goods=say.series(goods),
        )
        for seat, goods in bought.items()
        if seat is not None
    ]
    if amount := price + RESOURCE_PRICE * len(from_bank):
        message = (
            "auction-pay-bank" if not from_bank else "auction-pay-both" if price else "auction-pay-inputs"
        )
        payments.insert(0, say(message, amount=amount, goods=say.series(from_bank)))
    cashed = way.cashed
    return [
        say("auction-pay-cashing", cards=words.card_list(cashed), amount=len(cashed)) if cashed else "",
        say("auction-pay", payments=", ".join(payments)) if payments else "",
        say("auction-pay-spending", cards=words.card_list(spent_by(build))) if spent_by(build) else "",
    ]


def _losses(words: Words, way: Way, parts: Sequence[str]) -> list[str]:
    """What these parts of the score change by, as phrases such as "−2 for the joker"."""
    raw = len(way.cashed) + len(spent_by(way.build)) if words.view.edition.cashes_cards else 0
    return [
        words.say(f"auction-points-{part}", points=f"{points:+}".replace("-", "−"), raw=raw)
        for part in parts
        if (points := way.parts.get(part))
    ]


def _why_those_points(words: Words, way: Way) -> str:
    """The parts of the change in score, unless it is simply the points printed on the card."""
    parts = point_sources(words, words.view.state.turn, way.build.card)
    parts += _losses(words, way, ("money", "jokers", "subsidy"))
    if not any(points for part, points in way.parts.items() if part != "buildings"):
        return ""
    return words.say("auction-points-from", parts=", ".join(parts))


def _paragraph(words: Words, way: Way) -> str:
    say, seat, card = words.say, words.view.state.turn, way.build.card
    details = [
        *purpose(words, seat, card, brief=True),
        *_who_is_paid(words, way),
        _why_those_points(words, way),
        *(further_points(words, seat, card) if way.points <= 0 and not words.context.brevity else []),
        say("auction-warn-duplicate") if is_duplicate(words, seat, card) else "",
        say("auction-warn-needed", cards=words.card_list(way.deprived, 1)) if way.deprived else "",
        deadline(words, card),
    ]
    heading = say("auction-card-worth", card=words.card(card), worth=_net_change(words, way))
    return lines([heading, f"-# {sentences(details)}" if any(details) else ""])


def _build_name(words: Words, way: Way) -> str:
    return after_raising(
        words, way.raising, words.say("auction-do-build-card", card=words.card(way.build.card))
    )


def _button(words: Words, way: Way, with_price: bool) -> Button:
    """It has the fullest label that a phone shows whole. Its paragraph says the rest."""
    say, card, subsidised = words.say, words.card(way.build.card), TAKE_SUBSIDY in way.raising
    labels = [_build_name(words, way)]
    if way.raising:
        labels.append(say("auction-do-subsidy-short" if subsidised else "auction-do-cash-short", card=card))
    elif with_price:
        labels.insert(0, say("auction-do-paying", move=labels[0], cost=-way.talers))
    label = next((label for label in labels if size(label) <= BUTTON_SHOWN), shorten(card, BUTTON_LABEL))
    return Button(
        label, Play(way.move), "danger" if subsidised else "secondary" if way.raising else "primary"
    )


def _buttons(words: Words, ways: Sequence[Way]) -> list[Button]:
    """On a table that must be short they lose their prices, and then their verbs if that saves a row."""
    buttons = [_button(words, way, with_price=not words.context.brevity) for way in ways]
    bare = [
        button if way.raising else replace(button, label=words.card(way.build.card))
        for way, button in zip(ways, buttons, strict=True)
    ]
    return bare if words.context.brevity and len(screen_rows(bare)) < len(screen_rows(buttons)) else buttons


def _option(words: Words, way: Way) -> Option:
    """The card and the net change come first, where a narrow menu cannot cut them off."""

    def label(words: Words) -> str:
        card, change = words.card(way.build.card), _net_change(words, way)
        cashed = [words.resource(str(words.view.board[it].makes)) for it in way.cashed]
        raising = words.say("auction-by-cashing", cards=words.say.listed(cashed)) if cashed else ""
        subsidy = words.say("auction-by-subsidy") if TAKE_SUBSIDY in way.raising else ""
        urgent = words.say("auction-last-chance") if points_at_stake(words.view, way.build.card) else ""
        return dotted([words.say("auction-build-option", card=card, change=change), urgent, raising, subsidy])

    def description(words: Words) -> str:
        paid = _who_is_paid(words, way)
        for text in (sentences([*paid, *_losses(words, way, ("jokers",))]), sentences(paid)):
            if size(text) <= OPTION_TEXT:
                return text
        return payment(words, words.view.state.turn, way.build)

    texts = [shorten(words.fit(OPTION_TEXT, write), OPTION_TEXT) for write in (label, description)]
    return Option(texts[0], Play(way.move), texts[1])


def way_menus(words: Words, ways: Sequence[Way]) -> Panel:
    return menus(words.say("auction-pick-build"), [_option(words.plain, way) for way in ways])


def _told(words: Words, by_card: Mapping[int, Sequence[Way]]) -> list[Way]:
    """The best way of each of the best cards, for as many cards as there is room to explain."""
    return [ways[0] for ways in by_card.values()][: _CARDS_TOLD[words.context.brevity]]


def paragraphs(words: Words, by_card: Mapping[int, Sequence[Way]]) -> str:
    """What each build that has a button would change."""
    return lines(_paragraph(words, way) for way in _told(words, by_card))


def build_controls(words: Words, by_card: Mapping[int, Sequence[Way]]) -> tuple[list[Button], Panel]:
    """A button for each build that has a paragraph, and menus with every other way of building."""
    say, plain, told = words.say, words.plain, _told(words, by_card)
    others = {card: [way for way in ways if way not in told] for card, ways in by_card.items()}
    # Cards that have no button come before further ways to pay for those that have.
    others = dict(sorted(others.items(), key=lambda item: by_card[item[0]][0] in told))
    crowded = sum(map(len, others.values())) > MENU_OPTIONS
    options = []
    for card, ways in others.items():
        if not crowded or len(ways) < 2:
            options += [_option(plain, way) for way in ways]
        elif TAKE_SUBSIDY in ways[0].raising:
            options.append(_option(plain, ways[0]))  # The other ways are open once the subsidy is taken.
        else:
            note = say("auction-ways", count=len(by_card[card]))
            options.append(
                Option(say("auction-do-build-card", card=plain.card(card)), Open(("build", card)), note)
            )
    untold = len(by_card) - len(told)
    if not untold:
        placeholder = say("auction-other-ways")
    elif len(options) == untold:
        placeholder = say("auction-more-builds", count=untold)
    else:
        placeholder = say("auction-more-builds-and-ways")
    return _buttons(plain, told), menus(placeholder, options)
