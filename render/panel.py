"""Messages as plain data: text, pictures, and controls that carry what they mean."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from engine.protocol import Action, AdvanceOrder

# The address of a private page, such as ("offer", 2). Its words are lower-case letters, `_` and `-`.
Page = tuple[str | int, ...]


class Intent(Struct, frozen=True, array_like=True, omit_defaults=True, tag=str.lower):
    """What a control means. It travels in the control's id: see `ids.py`."""


class Play(Intent, frozen=True):
    """Make these actions as one move: all of them, or none."""

    actions: tuple[Action, ...]
    then: Page = ()  # What a private page shows afterwards. With none, it says what was done.


class Open(Intent, frozen=True):
    """Show a private page: a new one from the table, in place from another page."""

    page: Page


class Instruct(Intent, frozen=True):
    """Leave advance orders, after cancelling the seat's orders on some topics."""

    orders: tuple[AdvanceOrder, ...] = ()
    cancel: tuple[tuple[str, int], ...] = ()
    then: Page = ()
    only_unset: bool = False

    def keeps(self, standing: Iterable[AdvanceOrder]) -> list[AdvanceOrder]:
        """The orders that it leaves alone, although it has others on their topics.

        A control that leads to no page never replaces an order, since its user would not see that.
        """
        topics = {order.topic for order in self.orders} if self.only_unset or not self.then else ()
        return [order for order in standing if order.topic in topics and order not in self.orders]


class Ask(Intent, frozen=True):
    """Ask for a whole number in a form, whose title is the message `form-<page[0]>`.

    The presenter's `answer` then turns the page and the number into another intent.
    """

    page: Page
    lowest: int
    highest: int


class SkipOptional(Intent, frozen=True, tag="brisk"):
    """Switch off, or on again, the optional offers that would keep the table waiting for this seat."""

    on: bool
    then: Page = ()


class Button(Struct, frozen=True):
    label: str
    intent: Intent
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"
    disabled: bool = False


class Option(Struct, frozen=True):
    label: str
    intent: Intent
    description: str = ""
    chosen: bool = False


class Buttons(Struct, frozen=True):
    """A row of one to five. It counts as one component, and each button as one more."""

    buttons: tuple[Button, ...]


class Menu(Struct, frozen=True):
    """One to 25 options, of which picking one acts at once. It counts as two components."""

    placeholder: str
    options: tuple[Option, ...]


class MemberMenu(Struct, frozen=True):
    """Discord's own list of the server's members. It counts as two components."""

    placeholder: str
    intent: Intent
    most: int


class Picture(Struct, frozen=True):
    png: bytes
    alt: str  # At most 1,024 characters.
    size: tuple[int, int] = (1100, 700)  # In pixels. Only the estimate of a message's height reads it.


class Divider(Struct, frozen=True):
    """A thin dividing line."""


# A string is markdown. Discord allows a message 40 components and 4,000 characters of text.
Block = str | Buttons | Menu | MemberMenu | Picture | Divider
Panel = list[Block]


def rows(buttons: list[Button]) -> Panel:
    return [Buttons(tuple(buttons[at : at + 5])) for at in range(0, len(buttons), 5)]
