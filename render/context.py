"""A view, with the names and the language needed to show it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic, Self, TypeVar

from engine.protocol import AdvanceOrder, View
from engine.table.record import FormerName
from render.wording import Wording, escape, one_line

V = TypeVar("V", bound=View)

# Each seat has a shape as well as a colour. The pictures draw the same four.
SEAT_MARKS = ("🔴", "🟦", "🔶", "💜")


@dataclass(frozen=True)
class RenderContext(Generic[V]):
    view: V
    names: tuple[str, ...]  # By seat, as their owners typed them.
    say: Wording
    orders: tuple[AdvanceOrder, ...] = ()  # The viewer's own.
    # Seats that don't want optional offers. On the public table, only the awaited one is given.
    skips_optional: frozenset[int] = frozenset()
    computers: frozenset[int] = frozenset()
    hints: bool = False
    slow: bool = False  # Its players are seldom there at the same time.
    robots: frozenset[int] = frozenset()  # The seats that began as a computer's.
    former: tuple[FormerName, ...] = ()  # The earliest first.
    markdown: bool = True
    # 1 if the table must be shorter to fit a phone's screen, and 2 if it is still far too tall then.
    brevity: int = 0

    @cached_property
    def plain(self) -> Self:
        """The same context for labels, alt text and pictures, where nothing is read as markdown."""
        return replace(self, markdown=False)

    def named(self, names: tuple[str, ...]) -> Self:
        return self if names == self.names else replace(self, names=names)

    def text(self, users_text: str) -> str:
        return escape(users_text) if self.markdown else one_line(users_text)

    def name(self, seat: int) -> str:
        return self.text(self.names[seat])

    def marked(self, seat: int) -> str:
        return f"{SEAT_MARKS[seat]} {self.name(seat)}"

    def card(self, name: str) -> str:
        return self.text(self.say.card(name))
