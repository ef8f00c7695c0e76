"""A server's own card sets: the pages of an upload, and the line that names a set at a table."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from engine.card_changes import Change
from engine.games import GAMES
from engine.players.trial import Trial
from engine.protocol import Cards
from render.context import RenderContext
from render.limits import shorten
from render.panel import Button, Buttons, Intent, Panel, Picture
from render.pictures.painters import PAINTERS
from render.table.paging import pages_of, turned_to
from render.wording import Wording, escape, one_line

_CHANGES_A_PAGE = 12
_LONGEST_LIST = 2500
_ROOM_FOR_NAMES = 150  # Beside the fullest page of changes.


class AboutUpload(Intent, frozen=True):
    game: str
    upload: int


class ShowUpload(AboutUpload, frozen=True, tag="upload"):
    page: int


class TryUpload(AboutUpload, frozen=True, tag="upload-try"):
    pass


class AcceptUpload(AboutUpload, frozen=True, tag="upload-yes"):
    pass


class DiscardUpload(AboutUpload, frozen=True, tag="upload-no"):
    pass


def card_set_line(name: str | None, say: Wording) -> Panel:
    """The line that names a table's own card set. A built-in set has none."""
    if name is None:
        return []
    return [say("cards-custom-named", name=escape(name)) if name else say("cards-custom")]


def opening_board(game: str, cards: Cards, say: Wording) -> Picture:
    rules = GAMES[game]
    view = rules.deal(cards, rules.seats[-1], rules.options, Random(0)).view(None)
    names = tuple(say("seat-label", number=seat + 1) for seat in range(view.players))
    return PAINTERS[game].board(RenderContext(view, names, say).plain)


def changes_page(
    upload: ShowUpload,
    name: str,
    changes: Sequence[Change],
    board: Picture,
    say: Wording,
    doubtful: Sequence[str],
) -> Panel:
    """What an upload would change, with a warning about any `doubtful` names."""
    warning = ["⚠️ " + encoding_warning(doubtful, say, markdown=True)] if doubtful else []
    pages = pages_of((f"- {change_line(change, say, markdown=True)}" for change in changes), _CHANGES_A_PAGE)
    number, turning = turned_to(
        upload.page, len(pages), say, lambda page: ShowUpload(upload.game, upload.upload, page)
    )
    other = Button(say("upload-simulate"), TryUpload(upload.game, upload.upload))
    return [
        _title(upload.game, name, say),
        board,
        *warning,
        say("upload-changes", count=len(changes)),
        *pages[number - 1],
        *turning,
        *_question(upload.game, upload.upload, other, say),
    ]


def trial_page(upload: TryUpload, name: str, trial: Trial, say: Wording) -> Panel:
    shares = (
        say("upload-seat-wins", seat=seat, share=round(100 * share))
        for seat, share in enumerate(trial.win_shares, 1)
    )
    never = shorten(say.listed(escape(say.card(name)) for name in trial.never_built), _LONGEST_LIST)
    even = 1 / len(trial.win_shares)
    margin = 196 * (even * (1 - even) / trial.games) ** 0.5  # A 95% interval, in points of a percentage.
    other = Button(say("upload-back"), ShowUpload(upload.game, upload.upload, 1))
    return [
        _title(upload.game, name, say),
        say("upload-trial", games=trial.games, players=len(trial.win_shares)),
        "- " + say("upload-mean", mean=trial.mean_score),
        "- " + say("upload-wins", seats=" · ".join(shares)),
        "- " + say("upload-never-built", count=len(trial.never_built), cards=never),
        "-# " + say("upload-margin", margin=round(margin)),
        *_question(upload.game, upload.upload, other, say),
    ]


def _title(game: str, name: str, say: Wording) -> str:
    return "### " + say("upload-title", game=say(f"game-{game}"), name=escape(name))


def _question(game: str, upload: int, other: Button, say: Wording) -> Panel:
    accept = Button(say("upload-accept"), AcceptUpload(game, upload), "success")
    return [
        say("upload-question"),
        Buttons((accept, other, Button(say("button-cancel"), DiscardUpload(game, upload)))),
    ]


def encoding_warning(names: Sequence[str], say: Wording, markdown: bool) -> str:
    """Accented names as they were read from a file that is not Unicode, so that a misreading is seen."""
    listed = say.listed(map(escape if markdown else one_line, names))
    return say("upload-not-unicode", names=shorten(listed, _ROOM_FOR_NAMES) if markdown else listed)


def change_line(change: Change, say: Wording, markdown: bool) -> str:
    """What differs in one entry. Fields and known words are shown as the file has them, in any language."""
    quote, bold = (escape, "**") if markdown else (one_line, "")
    differences = " · ".join(
        f"{_field(path)} {_value(before, say, quote)} → {bold}{_value(after, say, quote)}{bold}"
        for path, before, after in change.differences
    )
    if change.key is None:
        return differences
    name = bold + quote(change.entry["name"]) + bold
    return say("upload-change", name=name, number=change.number, changes=differences)


def _field(path: tuple[str | int, ...]) -> str:
    first, *rest = path
    steps = (str(step + 1) if isinstance(step, int) else step for step in rest)
    return " ".join([str(first).removesuffix("s") if rest else str(first), *steps]).replace("_", " ")


def _value(value: Any, say: Wording, quote: Callable[[str], str]) -> str:
    if isinstance(value, dict):
        value = [f"{amount} {name}" for name, amount in value.items() if amount]
    if isinstance(value, tuple | list):
        value = ", ".join(map(str, value)) or None
    return say("upload-nothing") if value is None else quote(str(value))
