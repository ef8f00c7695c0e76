"""A player's private pages: their own affairs, the subsidy, and the ways to build one card."""

from engine.auction.actions import Build, Cash
from engine.auction.position import TAKE_SUBSIDY
from render.auction.controls import MINE, SUBSIDY_PAGE, build_moves, menus, move_controls, subsidised_moves
from render.auction.moves import move_text
from render.auction.orders import ORDERS_PAGE, lot_page, orders_text
from render.auction.plan import plan_page
from render.auction.prospects import prospect, unbuilt
from render.auction.summary import produce, standing
from render.auction.words import Words, dotted, lines
from render.limits import BUTTON_LABEL, PAGE_ROOM, shorten
from render.panel import Button, Open, Option, Page, Panel, Play, SkipOptional, rows


def _cards(words: Words, seat: int, cards: list[int]) -> list[str]:
    most = min(12, words.room // 2 + 3)
    shown = [f"- {words.described(card)}\n  {prospect(words, seat, card)}" for card in cards[:most]]
    if cards[most:]:
        shown.append(words.say("auction-hand-rest", cards=words.card_list(cards[most:], most)))
    return shown


def _affairs(words: Words, seat: int) -> str:
    view, say = words.view, words.say
    state = view.state
    score = view.scores()[seat]
    parts = ", ".join(f"{say(f'part-{part}')} {points}" for part, points in score.parts.items() if points)
    text = [standing(words, seat), parts and f"-# {parts}"]
    if built := state.built[seat]:
        listed = say("auction-mine-built", cards=words.card_list(built, words.room))
        text.append(dotted([listed, produce(words, seat)]))
    hand = [*reversed(unbuilt(view, seat)), *view.one_use_cards(seat)]
    text += [say("auction-mine-hand", count=len(hand)), *_cards(words, seat, hand)]
    text += (f"✅ {line}" for line in orders_text(words, words.context.orders))
    if view.may_take_subsidy(seat) and seat in words.context.skips_optional:
        text.append(say("auction-mine-skip-optional"))
    return lines(text)


def _cashing(words: Words, seat: int) -> Panel:
    view = words.view
    unlike = {view.board[card].makes: card for card in view.cashable(seat)}
    options = [
        Option(shorten(move_text(words, seat, (Cash(card),)), BUTTON_LABEL), Play((Cash(card),), MINE))
        for card in unlike.values()
    ]
    if len(options) > 5:
        return menus(words.say("auction-pick-cash"), options)
    return rows([Button(option.label, option.intent) for option in options])


def _mine(words: Words, seat: int) -> Panel:
    view, say = words.view, words.say
    text = words.fit(PAGE_ROOM, lambda words: _affairs(words, seat))
    if view.awaited is None:
        return [text]
    buttons = [Button(say("auction-orders"), Open(ORDERS_PAGE))]
    if view.may_take_subsidy(seat):
        skips_optional = seat in words.context.skips_optional
        buttons.append(Button(say("auction-subsidy"), SUBSIDY_PAGE))
        buttons.append(
            Button(
                say("auction-skip-optional-off" if skips_optional else "auction-skip-optional-on"),
                SkipOptional(not skips_optional, MINE),
            )
        )
    return [text, *_cashing(words.plain, seat), *rows(buttons)]


def _subsidy(words: Words, seat: int) -> Panel:
    view, say = words.view, words.say
    back = Button(say("auction-subsidy-decline"), Open(MINE))
    if not view.may_take_subsidy(seat):
        return [say("auction-refused-no-subsidy", game=view.edition.name)]
    moves = subsidised_moves(view) if seat == view.awaited else []
    cards = list(dict.fromkeys(move[-1].card for move in moves if isinstance(move[-1], Build)))
    intro = say("auction-subsidy-confirm", cash=view.state.cash[seat], step=view.state.step if moves else "")
    text = words.fit(PAGE_ROOM, lambda words: lines([intro, *_cards(words, seat, cards)]))
    buttons = [Button(say("auction-do-subsidy"), Play((TAKE_SUBSIDY,)), "danger"), back]
    if moves and seat not in words.context.skips_optional:
        buttons.append(Button(say("auction-skip-optional-on"), SkipOptional(True, MINE)))
    # Whatever is left out can still be built after taking the subsidy alone.
    return [text, *move_controls(words, moves[:100]), *rows(buttons)]


def _build(words: Words, seat: int, card: int) -> Panel:
    view = words.view
    moves = build_moves(view).get(card) if (view.state.step, view.awaited) == ("build", seat) else None
    if not moves:
        return [words.say("auction-page-not-building")]
    return [lines(_cards(words, seat, [card])), *move_controls(words, moves)]


def private_page(words: Words, page: Page) -> Panel:
    seat = words.view.seat
    assert seat is not None
    match page:
        case ("mine",):
            return _mine(words, seat)
        case _ if words.view.awaited is None:
            return [words.say("auction-refused-game-over")]
        case ("orders", int(card)) if card in words.view.state.offer:
            return lot_page(words, seat, card)
        case ("orders", *_):
            return plan_page(words, seat)
        case ("subsidy",):
            return _subsidy(words, seat)
        case ("build", int(card)):
            return _build(words, seat, card)
    return [words.say("auction-page-gone")]
