"""The text of a table's one mention."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from render.panel import Button
from render.table.alerts import stop_button
from render.wording import Wording


class Mention(NamedTuple):
    kind: str  # A call's kind, or "turn" or "reminder".
    target: int


def mention_text(mentions: Sequence[Mention], game: str, link: str, say: Wording) -> str:
    """A mention's text, with a line for each kind of reason."""
    lines = []
    for kind, group in groupby(sorted(mentions), key=lambda mention: mention.kind):
        named = " ".join(f"<@{'&' * (kind == 'role')}{mention.target}>" for mention in group)
        lines.append(say(f"mention-{kind}", user=named, game=say(f"game-{game}"), link=link))
    return "\n".join(lines)


def mention_buttons(mentions: Sequence[Mention], say: Wording) -> list[Button]:
    """A table alert comes with the button that stops such alerts."""
    return [stop_button(say)] if any(mention.kind == "alert" for mention in mentions) else []
