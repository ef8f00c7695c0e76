"""The active player's controls: a few buttons for the sensible moves, and two menus for all the others."""

from collections.abc import Sequence

from engine.rusty.actions import Load
from engine.rusty.position import END, READY
from render.height import BUTTON_SHOWN, height
from render.panel import Button, Open, Panel, Play, rows
from render.rusty.choices import Choice, Choices
from render.rusty.drafts import OFFER, link, option
from render.rusty.menus import choice_line, choices_in, link_to_group, links_in, table_menu
from render.rusty.moves import action_text
from render.rusty.shortlist import is_pointless, shortlist
from render.rusty.words import Words

_MOST_LEADING = 3
# The points that the leading buttons and their lines may take on a phone, by the table's need for brevity.
_LEADING_HEIGHT = (180, 104, 0)


def _line(words: Words, choice: Choice) -> str:
    return f"-# {choice_line(words, choice)}"


def _button(words: Words, choice: Choice, advised: bool = True) -> Button:
    """A name that a phone would cut gives way to the kind of move. The line above the button has it whole."""
    name = choice.name
    if len(name) > BUTTON_SHOWN:
        goal = next(action for action in reversed(choice.actions) if action != READY)
        name = words.say("rusty-short-name", kind=type(goal).__name__.lower())
    return Button(name, Play(choice.actions), "primary" if advised else "secondary")


def _load(words: Words) -> Panel:
    plain, too_late = words.plain, words.view.is_last_round
    usual, singly = list(Choices(plain).load_all()), choices_in(plain, "load")
    buttons = [_button(words, choice, advised=not too_late) for choice in usual]
    nothing = Button(action_text(plain, READY), Play((READY,)), "primary" if too_late else "secondary")
    buttons.insert(0 if too_late else 1, nothing)
    menu = table_menu(plain, words.say("rusty-menu-load"), {"load": singly}) if len(singly) > 1 else []
    return [*(_line(words, choice) for choice in usual), *rows(buttons), *menu]


def _discard(words: Words) -> Panel:
    plain = words.plain
    usual = Choices(plain).discard(words.view.default_discard())
    line = [_line(words, usual)] if len(usual.name) > BUTTON_SHOWN else []
    menu = table_menu(plain, words.say("rusty-menu-discard"), {"discard": choices_in(plain, "discard")})
    return [*line, *rows([_button(words, usual)]), *menu]


def _leading(words: Words, choices: Sequence[Choice]) -> Panel:
    return [*(_line(words, choice) for choice in choices), *rows([_button(words, it) for it in choices])]


def _that_fit(words: Words, sensible: Sequence[Choice]) -> list[Choice]:
    """As many of the sensible choices as have room. While an offer is open, its answers take that room."""
    leading = [] if words.view.state.offers else list(sensible[:_MOST_LEADING])
    while leading and height(_leading(words, leading)) > _LEADING_HEIGHT[words.context.brevity]:
        leading.pop()
    return leading


def _score_and_build_menu(
    words: Words, score: list[Choice], build: list[Choice], sensible: list[Choice]
) -> Panel:
    """Orders that gain no point, and buildings that are not worth listing, are on pages one tap further."""
    listed = [choice for choice in build if not is_pointless(words.view, choice)]
    gaining = [choice for choice in score if choice.points > 0]
    mixes = links_in(words, "score")
    links = [*mixes, *links_in(words, "build"), *[link_to_group(words, "score")] * (gaining != score)]
    links += [link_to_group(words, "build")] * (listed != build)
    if not build:
        kind = "score"
    elif gaining or mixes:
        kind = "both"
    elif words.view.may_build:
        kind = "build"
    else:
        kind = "load" if any(isinstance(choice.actions[-1], Load) for choice in build) else "upgrade"
    groups = {"score": gaining, "build": listed}
    return table_menu(words, words.say("rusty-menu-more", kind=kind), groups, links, sensible)


def _goods_menu(words: Words, sell: list[Choice], buy: list[Choice], sensible: list[Choice]) -> Panel:
    """The Royal Warehouse's goods are a tap further, since an order or a building buys what it lacks."""
    state, say = words.view.state, words.say
    selling = links_in(words, "sell")
    royal = option(say("rusty-other-buy"), Open(("all", "buy")), say("rusty-other-buy-note"))
    buying = [royal] if state.gold[state.turn] >= min(words.cards.buy_prices) else []
    kind = "buy" if not (sell or selling) else "both" if buy or buying else "sell"
    groups = {"sell": sell, "buy": buy}
    return table_menu(words, say("rusty-menu-goods", kind=kind), groups, selling + buying, sensible)


def _act(words: Words) -> Panel:
    plain, choices = words.plain, Choices(words.plain)
    groups = [choices_in(plain, group) for group in ("score", "build", "sell")]
    groups.append(list(choices.purchases_from_players()))
    sensible = shortlist(choices, [choice for group in groups for choice in group])
    leading = _that_fit(words, sensible)
    score, build, sell, buy = ([choice for choice in group if choice not in leading] for group in groups)
    end = Button(action_text(plain, END), Play((END,)), "secondary" if sensible else "success")
    return [
        *_leading(words, leading),
        *_score_and_build_menu(plain, score, build, sensible),
        *_goods_menu(plain, sell, buy, sensible),
        *rows([end, link(words, OFFER)]),
    ]


def turn_controls(words: Words) -> Panel:
    """The lines that explain the buttons, then the controls."""
    return {"load": _load, "discard": _discard, "act": _act}[words.view.state.step](words)
