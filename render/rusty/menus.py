"""The active player's choices as lines of text and as menus."""

from collections.abc import Sequence

from engine.rusty.actions import Build, Export, Fill, Load, Upgrade
from engine.rusty.cards import Exchange
from engine.rusty.position import READY, TAKE_GOLD
from render.limits import MENU_OPTIONS, OPTION_TEXT, size
from render.panel import Open, Option, Page, Panel, Play
from render.rusty.choices import Choice, Choices, Kind
from render.rusty.drafts import PRICES, STALL, menu, option
from render.rusty.words import Words

# The kinds of choice in each group. A group's name is stored in the id of the control that opens its page.
GROUPS: dict[str, tuple[Kind, ...]] = {
    "score": (Choices.fills, Choices.exports),
    "build": (Choices.loads, Choices.builds, Choices.upgrades, Choices.gold),
    "sell": (Choices.sales, Choices.listings),
    "buy": (Choices.purchases_from_players, Choices.royal_purchases),
    "load": (Choices.loads,),
    "discard": (Choices.discards,),
}


def step_of(group: str) -> str:
    """The step of a turn in which a group's choices can be made."""
    return group if group in ("load", "discard") else "act"


def choices_in(words: Words, group: str) -> list[Choice]:
    """Those that need no selling or buying come first within each kind."""
    choices = Choices(words)
    return [
        choice
        for kind in GROUPS[group]
        for choice in sorted(kind(choices), key=lambda it: len(it.actions) > 1)
    ]


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _in_all(words: Words, choice: Choice, with_steps: bool = True) -> str:
    net = choice.net or words.say("rusty-free")
    if not choice.first:
        return net
    return words.say("rusty-in-all", net=net) + f", {choice.first}" * with_steps


def _icon(choice: Choice) -> str:
    """A mark for scoring, for buildings or for goods, as on the menus."""
    last = choice.actions[-1]
    if isinstance(last, Fill | Export):
        return "⭐"
    return "🏭" if isinstance(last, Build | Upgrade | Load) or last in (READY, TAKE_GOLD) else "📦"


def choice_line(words: Words, choice: Choice) -> str:
    """Everything about a choice, as in "**Build Sawmill**: −2 gold, −1 clay · makes 2 wood a turn"."""
    details = _joined(_in_all(words, choice), choice.purpose, choice.warning)
    return words.pair(f"{_icon(choice)} **{words.safe(choice.name)}**", details)


def choice_option(words: Words, choice: Choice, group: str, then: Page = ()) -> Option:
    """The first arrangement of a choice's parts that Discord has room for, since none may be cut.

    If there is none, as with a custom card that takes every good, the option opens a page that tells it all.
    """
    name = f"{_icon(choice)} {choice.name}"
    title = words.pair(name, choice.purpose) if choice.purpose else name
    whole, net = _in_all(words, choice), _in_all(words, choice, with_steps=False)
    for label, description in (
        (title, _joined(whole, choice.warning)),
        (_joined(title, choice.warning), whole),
        (_joined(title, choice.first), _joined(net, choice.warning)),
        (title, _joined(net, choice.warning)),
        (_joined(title, choice.warning), net),
        (_joined(name, choice.warning), _joined(net, choice.purpose)),
    ):
        if max(size(label), size(description)) <= OPTION_TEXT:
            return Option(label, Play(choice.actions, then), description)
    return option(f"{choice.name}…", Open(("choice", group, choice.key)), words.say("rusty-see-details"))


def rate_text(words: Words, exchange: Exchange) -> str:
    rate = words.say("rusty-does-exporter", rate=exchange.rate, goods=words.kinds(exchange.goods))
    return rate if exchange.building is None else words.pair(words.building(exchange.building), rate)


def links_in(words: Words, group: str) -> list[Option]:
    """The options that end a group's menu. Each opens a page for what a single pick cannot do."""
    view, say, choices = words.view, words.say, Choices(words)
    if group == "score":
        return [
            option(say("rusty-other-mix"), Open(("mix", at)), rate_text(words, exchange))
            for at, exchange in enumerate(view.exchanges(choices.seat))
            if sum(held := choices.exportable(exchange)) > exchange.rate
            and (len(held) > 1 or sum(held) >= 3 * exchange.rate)
        ]
    if group == "build" and view.may_build:
        return [option(say("rusty-see-market"), Open(PRICES), say("rusty-see-market-note"))]
    if group == "sell" and any(view.state.stock[choices.seat]):
        return [option(say("rusty-other-post"), Open(STALL))]
    return []


def link_to_group(words: Words, group: str) -> Option:
    return option(words.say("rusty-all-choices", group=group), Open(("all", group)))


def table_menu(
    words: Words,
    placeholder: str,
    groups: dict[str, list[Choice]],
    links: Sequence[Option] = (),
    sensible: Sequence[Choice] = (),
) -> Panel:
    """One menu of several groups' choices, followed by the links.

    While there are too many, the longest group loses its least useful choice and gets a link to its own page.
    """

    def usefulness(choice: Choice) -> tuple[int, bool, int]:
        return choice.points, choice in sensible, -len(choice.actions)

    kept, pages = {group: choices[:] for group, choices in groups.items()}, [*links]
    while sum(map(len, kept.values())) + len(pages) > MENU_OPTIONS:
        longest = max(kept, key=lambda group: len(kept[group]))
        kept[longest].remove(min(reversed(kept[longest]), key=usefulness))
        if all(page.intent != Open(("all", longest)) for page in pages):
            pages.append(link_to_group(words, longest))
    options = [choice_option(words, choice, group) for group, choices in kept.items() for choice in choices]
    return menu(placeholder, [*options, *pages])
