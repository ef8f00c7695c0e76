"""Pages that teach: `/help`, the rules, and finding a card."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import partial
from itertools import count, takewhile

from engine.games import GAMES
from engine.protocol import Cards
from engine.spelling import fold
from render.games import PRESENTERS
from render.home import play_button
from render.panel import Block, Button, Intent, Panel, rows
from render.table.paging import turned_to
from render.table_intents import ShowRules
from render.wording import Wording


class ShareCard(Intent, frozen=True, tag="share-card"):
    game: str
    checksum: int  # Of its name, which an id cannot hold.


def _rule_books(say: Wording) -> Panel:
    return rows([Button(say(f"game-{game}"), ShowRules(game, 1)) for game in GAMES])


def help_page(in_server: bool, privacy_url: str | None, say: Wording) -> Panel:
    """The page of `/help`: the Play button, and then the commands that work in this place."""
    return [
        f"## {say('welcome-title')}",
        say("welcome"),
        play_button(say),
        say("welcome-commands"),
        *([say("welcome-server-commands")] if in_server else []),
        *([f"-# [{say('privacy-policy')}](<{privacy_url}>)"] if privacy_url else []),
        "",
        say("rules-which"),
        *_rule_books(say),
    ]


def rules_page(say: Wording, game: str | None, number: int = 1, example: Sequence[Block] = ()) -> Panel:
    """`example` is the page's picture with its caption."""
    if game is None:
        return [say("rules-which"), *_rule_books(say)]
    say = say.about(game)
    pages = list(takewhile(say.has, (f"rules-{game}-{at}" for at in count(1))))
    titles = [f"{page}-title" for page in pages]
    pages.append(f"picture-guide-{game}")
    titles.append("picture-guide-title")
    number, buttons = turned_to(number, len(pages), say, partial(ShowRules, game))
    heading = f"### {say(f'game-{game}')} · {say(titles[number - 1])}"
    return [heading, *example, say(pages[number - 1]), *buttons]


def find_cards(typed: str, sets: Iterable[tuple[str, Cards]], say: Wording) -> list[tuple[str, Cards, str]]:
    """Cards as (game, set, name), whose name in the file or in this language holds the text: best first."""
    wanted, found = fold(" ".join(typed.split())), {}
    for game, cards in sets:
        for name in PRESENTERS[game].card_names(cards):
            spellings = (fold(say.card(name)), fold(name))
            fits = [(text != wanted, not text.startswith(wanted)) for text in spellings if wanted in text]
            if fits and name not in found:
                found[name] = (min(fits), spellings[0], (game, cards, name))
    return [card for _, _, card in sorted(found.values(), key=lambda match: match[:2])]


def nearest_card(typed: str, sets: Iterable[tuple[str, Cards]], say: Wording) -> str | None:
    names = {fold(say.card(name)): say.card(name) for _, _, name in find_cards("", sets, say)}
    return next((names[match] for match in get_close_matches(fold(typed), names, n=1)), None)
