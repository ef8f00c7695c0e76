"""The awaited seat's moves, as buttons and menus."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from engine.auction.actions import Auction, Bid, Build, Cash
from engine.auction.edition import CASH_VALUE, SUBSIDY
from engine.auction.game import AuctionView
from engine.auction.position import DONE, KEEP, PASS, SELL, TAKE_SUBSIDY
from engine.protocol import Action
from render.auction.moves import after_raising, move_text, payment
from render.auction.prospects import deadline, gain
from render.auction.words import Words, dotted
from render.height import BUTTON_SHOWN, packed_rows, screen_rows
from render.limits import BUTTON_LABEL, OPTION_TEXT, shorten, size
from render.panel import Ask, Button, Buttons, Menu, Open, Option, Panel, Play, rows

Move = tuple[Action, ...]

MENU_ROOM = 25
BID_BUTTONS = 4  # And as many more as leave the buttons on two rows of a phone.
LISTED_BIDS = 16  # Higher ones are typed into a form.
BUILD_BUTTONS = 6
MOST_CASHED = 3  # With one move. Its label could not name more.
CASHINGS_LISTED = 6  # Of several cards at once. Any others can be cashed one by one.
MINE = ("mine",)
_NUMBERS = "①②③④⑤⑥"  # As many as BUILD_BUTTONS.
SUBSIDY_PAGE = Open(("subsidy",))


def menus(placeholder: str, options: Sequence[Option]) -> Panel:
    return [
        Menu(placeholder, tuple(options[at : at + MENU_ROOM])) for at in range(0, len(options), MENU_ROOM)
    ]


def _label(words: Words, move: Move, room: int = BUTTON_LABEL) -> str:
    return words.fit(room, lambda words: move_text(words, words.view.state.turn, move))


def _option(words: Words, move: Move) -> Option:
    return Option(shorten(_label(words, move), BUTTON_LABEL), Play(move))


def _button(option: Option) -> Button:
    """A move that spends nothing but money stands out from one that must raise it first."""
    actions = option.intent.actions if isinstance(option.intent, Play) else ()
    if TAKE_SUBSIDY in actions:
        return Button(option.label, option.intent, "danger")
    return Button(option.label, option.intent, "primary" if len(actions) == 1 else "secondary")


def _secondary(words: Words, action: Action) -> Button:
    return Button(_label(words, (action,)), Play((action,)))


def _cashings(view: AuctionView, seat: int, amount: int, spared: Sequence[int] = ()) -> Iterator[Move]:
    """The ways of reaching an amount by cashing as few cards as it takes. Like cards count as one."""
    count = max(0, -((view.state.cash[seat] - amount) // CASH_VALUE))
    if count > MOST_CASHED:
        return
    cards = [card for card in view.cashable(seat) if card not in spared]
    ways: dict[tuple[str, ...], tuple[int, ...]] = {}
    for way in islice(combinations(cards, count), None if count == 1 else CASHINGS_LISTED):
        ways.setdefault(tuple(sorted(str(view.board[card].makes) for card in way)), way)
    for way in ways.values():
        yield tuple(map(Cash, way))


def _offers_subsidy(words: Words) -> bool:
    seat = words.view.state.turn
    return words.view.may_take_subsidy(seat) and seat not in words.context.skips_optional


def subsidised_moves(view: AuctionView) -> list[Move]:
    """The awaited seat's moves that only the subsidy pays for."""
    state = view.state
    seat, cash = state.turn, state.cash[state.turn]
    actions: list[Action] = []
    if state.step == "bid":
        actions += map(Bid, range(max(cash, state.bid) + 1, cash + SUBSIDY + 1))
    elif state.step == "decide" and cash < view.edition.keep_price(state.bid) <= cash + SUBSIDY:
        actions.append(KEEP)
    elif state.step == "build":
        actions += [build for build, outlay in _builds(view, seat, cash + SUBSIDY) if outlay > cash]
    return [(TAKE_SUBSIDY, action) for action in actions]


def _choose(words: Words) -> Panel:
    buttons = [_button(_option(words, (Auction(card),))) for card in words.view.state.offer]
    return rows(buttons)


def _bid(words: Words) -> Panel:
    view, say = words.view, words.say
    state = view.state
    seat, cash, lowest = state.turn, state.cash[state.turn], state.bid + 1
    listed = range(lowest, min(cash + 1, lowest + LISTED_BIDS))
    options = [_option(words, (Bid(amount),)) for amount in listed]
    if cash >= listed.stop:
        options.append(Option(say("auction-other-bid"), Ask(("bid",), lowest, cash)))
    for amount in range(max(cash + 1, lowest), view.means(seat, with_subsidy=False) + 1):
        options += [_option(words, (*cashing, Bid(amount))) for cashing in _cashings(view, seat, amount)]
    if _offers_subsidy(words) and subsidised_moves(view):
        options.append(Option(say("auction-subsidy-bid", amount=cash + SUBSIDY), SUBSIDY_PAGE))
    buttons = [_secondary(words, PASS), *map(_button, options)]
    # A bid that must raise its money first has a long name, so only the lowest is sure of a button.
    shown = max(min(BID_BUTTONS, len(listed)), 1, sum(map(len, screen_rows(buttons)[:2])) - 1)
    if len(options) == shown + 1:  # A menu of one is a button with an extra click.
        shown += 1
    return packed_rows(buttons[: shown + 1]) + menus(say("auction-more-bids"), options[shown:])


def _decide(words: Words) -> Panel:
    view = words.view
    buttons = [_button(_option(words, (SELL,)))]
    if KEEP in view.legal_actions(view.state.turn):
        buttons.append(_button(_option(words, (KEEP,))))
    elif _offers_subsidy(words) and subsidised_moves(view):
        buttons.append(Button(words.say("auction-subsidy-keep"), SUBSIDY_PAGE))
    return rows(buttons)


def _builds(view: AuctionView, seat: int, budget: int) -> list[tuple[Build, int]]:
    """The builds that differ in effect: not in the order of like inputs, or in which like card is spent.

    Those that score most come first.
    """
    builds: dict[tuple[object, ...], tuple[Build, int]] = {}
    for build, outlay in view.builds(seat, budget):
        inputs = sorted(
            (
                need,
                source.kind,
                str(view.board[source.which].makes if source.kind == "card" else source.which),
            )
            for need, source in zip(view.board[build.card].needs, build.sources, strict=True)
        )
        builds.setdefault((build.card, *inputs), (build, outlay))
    cards = {build.card for build, _ in builds.values()}
    points = {card: view.points_for(card) + sum(view.gains(seat, card)) for card in cards}
    return sorted(builds.values(), key=lambda pair: -points[pair[0].card])


def build_moves(view: AuctionView) -> dict[int, list[Move]]:
    """For each card that the awaited seat can build without the subsidy, the ways to do it."""
    seat = view.state.turn
    moves: dict[int, list[Move]] = {}
    for build, outlay in _builds(view, seat, view.means(seat, with_subsidy=False)):
        spent = [source.which for source in build.sources if source.kind == "card"]
        for cashing in _cashings(view, seat, outlay, spent):
            moves.setdefault(build.card, []).append((*cashing, build))
    return moves


def _build_option(words: Words, move: Move) -> Option:
    *raising, build = move
    assert isinstance(build, Build)
    seat = words.view.state.turn
    label = _label(words, move, OPTION_TEXT)
    description = dotted([gain(words, seat, build.card), deadline(words, build.card)])
    if size(label) > OPTION_TEXT:
        label = words.fit(
            OPTION_TEXT, lambda words: after_raising(words, raising, _build_name(words, build.card))
        )
        description = words.fit(OPTION_TEXT, lambda words: payment(words, seat, build))
    return Option(shorten(label, OPTION_TEXT), Play(move), shorten(description, OPTION_TEXT))


def _build_name(words: Words, card: int) -> str:
    return words.say("auction-do-build-card", card=words.card(card))


def _move_buttons(words: Words, moves: Sequence[Move]) -> Panel:
    """A build whose name a phone would cut off is told in full above, with a number for its button."""
    told: list[str] = []
    buttons = []
    for move in moves:
        label, last = _label(words.plain, move), move[-1]
        if size(label) > BUTTON_SHOWN and isinstance(last, Build) and TAKE_SUBSIDY not in move:
            number = _NUMBERS[len(told)]
            told.append(f"-# {number} {_label(words, move, 2 * BUTTON_LABEL)}")
            label = shorten(f"{number} {words.plain.card(last.card)}", BUTTON_LABEL)
        buttons.append(_button(Option(label, Play(move))))
    return [*told, *rows(buttons)]


def move_controls(words: Words, moves: Sequence[Move]) -> Panel:
    """Buttons for a few moves. Only builds can be so many, or so long to name, as to need menus."""
    if len(moves) <= BUILD_BUTTONS and all(size(_label(words.plain, move)) <= BUTTON_LABEL for move in moves):
        return _move_buttons(words, moves)
    return menus(words.say("auction-pick-build"), [_build_option(words.plain, move) for move in moves])


def _build(words: Words) -> Panel:
    view, say, plain = words.view, words.say, words.plain
    by_card = build_moves(view)
    moves = [move for ways in by_card.values() for move in ways]
    if len(moves) <= MENU_ROOM:
        panel = move_controls(words, moves)
    else:
        options = []
        for card, ways in by_card.items():
            page = Open(("build", card))
            choice = Option(_build_name(plain, card) + "…", page, say("auction-ways", count=len(ways)))
            options.append(choice if len(ways) > 1 else _build_option(plain, ways[0]))
        panel = menus(say("auction-pick-build"), options)
    buttons = [_secondary(words, DONE)]
    if _offers_subsidy(words) and subsidised_moves(view):
        buttons.append(Button(say("auction-subsidy-build"), SUBSIDY_PAGE))
    if panel and isinstance(last := panel[-1], Buttons):
        return [*panel[:-1], *packed_rows([*last.buttons, *buttons])]
    return panel + rows(buttons)


def controls(words: Words) -> Panel:
    view, step = words.view, words.view.state.step
    if step == "build":
        panel = _build(words)
    else:
        panel = {"choose": _choose, "bid": _bid, "decide": _decide}[step](words.plain)
    if step in ("bid", "build") and len(view.cashable(view.state.turn)) > MOST_CASHED:
        panel += rows([Button(words.say("auction-pick-cash"), Open(MINE))])
    return panel
