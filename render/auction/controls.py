"""The awaited seat's moves, as buttons and menus."""

from engine.auction.actions import Auction, Bid
from engine.auction.edition import CASH_VALUE, SUBSIDY
from engine.auction.game import AuctionView
from engine.auction.position import DONE, KEEP, PASS, SELL
from engine.players.protocol import Move
from engine.protocol import Action
from render.auction.building import build_controls, menus
from render.auction.moves import move_text
from render.auction.ways import MOST_CASHED, cashings, deprived_by, subsidised_moves, ways_to_build
from render.auction.words import Words
from render.height import BUTTON_SHOWN, packed_rows, screen_rows
from render.limits import BUTTON_LABEL, MENU_OPTIONS, shorten, size
from render.panel import Ask, Button, Open, Option, Panel, Play, rows

LISTED_BIDS = 16  # Higher ones are typed into a form.
MINE = ("mine",)
SUBSIDY_PAGE = Open(("subsidy",))


def move_label(words: Words, move: Move) -> str:
    label = words.plain.fit(BUTTON_LABEL, lambda words: move_text(words, words.view.state.turn, move))
    return shorten(label, BUTTON_LABEL)


def _button(words: Words, action: Action) -> Button:
    """Passing and ending the turn are grey, and every other move stands out."""
    move = (action,)
    return Button(move_label(words, move), Play(move), "secondary" if action in (PASS, DONE) else "primary")


def _offers_subsidy(words: Words) -> bool:
    view, seat = words.view, words.view.state.turn
    wanted = view.may_take_subsidy(seat) and seat not in words.context.skips_optional
    return wanted and bool(subsidised_moves(view))


def _choose(words: Words) -> Panel:
    """The question says that a lot is being picked, so a button has only its name, and two share a row."""
    return rows(
        [Button(words.card(card), Play((Auction(card),)), "primary") for card in words.view.state.offer]
    )


def _bid_options(words: Words) -> list[Option]:
    view, say = words.view, words.say
    seat, lowest = view.state.turn, view.state.bid + 1
    cash = view.state.cash[seat]
    listed = range(lowest, min(cash + 1, lowest + LISTED_BIDS))
    options = [Option(say("auction-do-bid", amount=amount), Play((Bid(amount),))) for amount in listed]
    if cash >= listed.stop:
        options.append(Option(say("auction-other-bid"), Ask(("bid",), lowest, cash)))
    # A player who is that rich has no need of cashing, and could still do it in My seat.
    most = view.means(seat, with_subsidy=False) if cash < listed.stop else 0
    for amount in range(max(cash + 1, lowest), most + 1):
        for cashing in cashings(view, amount):
            move, deprived = (*cashing, Bid(amount)), deprived_by(view, [action.card for action in cashing])
            warning = say("auction-warn-needed", cards=words.card_list(deprived, 1)) if deprived else ""
            options.append(Option(move_label(words, move), Play(move), warning))
    del options[MENU_OPTIONS - 1 :]
    if _offers_subsidy(words):
        options.append(Option(say("auction-subsidy-bid", amount=cash + SUBSIDY), SUBSIDY_PAGE))
    return options


def _bid(words: Words) -> Panel:
    """Two rows of buttons, or one row and a menu. A bid with a warning, or a long name, needs the menu."""
    options = _bid_options(words)
    buttons = [_button(words, PASS)]
    for option in options:
        if option.description or size(option.label) > BUTTON_SHOWN:
            break
        plain_bid = isinstance(option.intent, Play) and len(option.intent.actions) == 1
        buttons.append(Button(option.label, option.intent, "primary" if plain_bid else "secondary"))
    on_screen = screen_rows(buttons)
    if len(buttons) > len(options) and len(on_screen) <= 2:
        return packed_rows(buttons)
    rest = options[len(on_screen[0]) - 1 :]
    placeholder = "auction-more-bids" if len(on_screen[0]) > 1 else "auction-raise-to-bid"
    return rows(on_screen[0]) + menus(words.say(placeholder), rest)


def _decide(words: Words) -> Panel:
    view = words.view
    buttons = [_button(words, SELL)]
    if KEEP in view.legal_actions(view.state.turn):
        buttons.append(_button(words, KEEP))
    elif _offers_subsidy(words):
        buttons.append(Button(words.say("auction-subsidy-keep"), SUBSIDY_PAGE))
    return rows(buttons)


def _build(words: Words) -> Panel:
    buttons, other_ways = build_controls(words, ways_to_build(words.view))
    buttons.append(_button(words, DONE))
    if _offers_subsidy(words):
        buttons.append(Button(words.say("auction-subsidy-build"), SUBSIDY_PAGE))
    return packed_rows(buttons) + other_ways


def _needs_much_cashing(view: AuctionView) -> bool:
    """Whether the lowest bid, or some build, takes more cards cashed than one move may cash."""
    state = view.state
    if state.step == "build":
        costs = [cost for _, cost in view.builds_within_means(state.turn, with_subsidy=False)]
    else:
        costs = [state.bid + 1] if state.step == "bid" else []
    cash, means = state.cash[state.turn], view.means(state.turn, with_subsidy=False)
    return any(cash + CASH_VALUE * MOST_CASHED < cost <= means for cost in costs)


def controls(words: Words) -> Panel:
    view, step = words.view, words.view.state.step
    if step == "build":
        panel = _build(words)
    else:
        panel = {"choose": _choose, "bid": _bid, "decide": _decide}[step](words.plain)
    if _needs_much_cashing(view):
        panel += rows([Button(words.say("auction-pick-cash"), Open(MINE))])
    return panel
