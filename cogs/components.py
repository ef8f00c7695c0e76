"""Panels as Discord's components. This is the one place that builds them."""

import io
from collections.abc import Sequence
from itertools import count
from typing import Any, NamedTuple

import discord
from discord import ui

from cogs.command_links import CommandLinks
from data.stores.messages import LongIntents
from render import limits
from render.ids import id_text, pack
from render.limits import shorten
from render.panel import Ask, Block, Button, Buttons, Divider, Intent, MemberMenu, Menu, Panel, Picture
from render.wording import Wording

ACCENT = 0xC98A3C
_PRIVATE_TABLE = 1 << 29  # The id of the first component of a table on a private page.


class Address(NamedTuple):
    """What every control of a message carries. Table 0 is for pages that belong to no game."""

    table: int = 0
    prompt: int = 0

    @property
    def on_copy(self) -> bool:
        """Whether the control works on a copy of a past position, as in a review. Its prompt is negative."""
        return self.prompt < 0


NOWHERE = Address()


def read_control(data: Any) -> tuple[Address, str]:
    """The address and the intent's text of a clicked button, a picked option or a form."""
    table, prompt, _, packed = data["custom_id"].split(":", 3)
    return Address(int(table), int(prompt)), packed or data["values"][0].partition(":")[2]


def has_control(message: discord.Message, intent: Intent) -> bool:
    """Whether one of a message's buttons means this."""
    buttons = (
        part for part in ui.LayoutView.from_message(message).walk_children() if isinstance(part, ui.Button)
    )
    return any((button.custom_id or "").endswith(f":{pack(intent)}") for button in buttons)


def mark_as_private_table(view: ui.LayoutView) -> ui.LayoutView:
    """Let a click on this message be told from a click on any other private page, even after a restart."""
    view.children[0].id = _PRIVATE_TABLE
    return view


def is_private_table(message: discord.Message) -> bool:
    return any(getattr(part, "id", None) == _PRIVATE_TABLE for part in message.components[:1])


class ViewBuilder:
    """Makes a panel's view, after storing any intent that is too long for its control's id."""

    def __init__(self, long_intents: LongIntents) -> None:
        self._long_intents = long_intents
        self.links = CommandLinks()

    async def build(self, panel: Panel, address: Address) -> ui.LayoutView:
        view, long_intents = view_of(self._with_links(panel), address)
        if long_intents:
            await self._long_intents.keep(address.table, long_intents)
        return view

    def _with_links(self, panel: Panel) -> Panel:
        linked = [self.links.linked(one, limits.TEXT) if isinstance(one, str) else one for one in panel]
        return linked if linked == panel or limits.length(linked) <= limits.TEXT else panel


def view_of(panel: Panel, address: Address) -> tuple[ui.LayoutView, dict[str, str]]:
    """Turn a panel into a view. Also returns the intents that are too long for an id, by their keys."""
    size = limits.components(panel)
    if size > limits.COMPONENTS or limits.length(panel) > limits.TEXT:
        raise ValueError(f"A panel of {size} components and {limits.length(panel)} characters is too large")
    controls, pictures = count(), count()

    long_intents: dict[str, str] = {}

    def meaning(intent: Intent) -> str:
        text = id_text(packed := pack(intent))
        if text != packed:
            long_intents[text] = packed
        return text

    def control(text: str = "") -> str:
        return f"{address.table}:{address.prompt}:{next(controls)}:{text}"

    def item(block: Block) -> ui.Item[ui.LayoutView]:
        match block:
            case str():
                return ui.TextDisplay(block)
            case Divider():
                return ui.Separator()
            case Picture():
                alt = shorten(block.alt, limits.ALT_TEXT)
                url = f"attachment://{_filename(next(pictures))}"
                return ui.MediaGallery(discord.MediaGalleryItem(url, description=alt))
            case Buttons():
                buttons: list[ui.Button[ui.LayoutView]] = [
                    ui.Button(
                        label=shorten(button.label, limits.BUTTON_LABEL),
                        style=discord.ButtonStyle[button.style],
                        disabled=button.disabled,
                        custom_id=control(meaning(button.intent)),
                    )
                    for button in block.buttons
                ]
                return ui.ActionRow(*buttons)
            case Menu():
                options = [
                    discord.SelectOption(
                        label=shorten(option.label, limits.OPTION_TEXT),
                        description=shorten(option.description, limits.OPTION_TEXT) or None,
                        value=f"{at}:{meaning(option.intent)}",
                        default=option.chosen,
                    )
                    for at, option in enumerate(block.options)
                ]
                placeholder = shorten(block.placeholder, limits.PLACEHOLDER)
                return ui.ActionRow(ui.Select(custom_id=control(), placeholder=placeholder, options=options))
            case MemberMenu():
                custom_id, placeholder = (
                    control(meaning(block.intent)),
                    shorten(block.placeholder, limits.PLACEHOLDER),
                )
                return ui.ActionRow(
                    ui.UserSelect(custom_id=custom_id, placeholder=placeholder, max_values=block.most)
                )

    items = [item(block) for block in limits.merged(panel)]
    view = ui.LayoutView(timeout=None)
    # A frame counts as a component, would make a picture narrower on a phone, and is too much for one text.
    framed = 1 < size < limits.COMPONENTS and not any(isinstance(block, Picture) for block in panel)
    for top in [ui.Container(*items, accent_colour=ACCENT)] if framed else items:
        view.add_item(top)
    # discord.py sends a finished view but does not keep it. The router answers every click.
    view.stop()
    return view, long_intents


def buttons_under_text(buttons: Sequence[Button]) -> ui.View:
    """Buttons for a message of plain text, such as a mention. They belong to no table."""
    view = ui.View(timeout=None)
    for at, button in enumerate(buttons):
        label = shorten(button.label, limits.BUTTON_LABEL)
        view.add_item(ui.Button(label=label, custom_id=f"0:0:{at}:{pack(button.intent)}"))
    view.stop()
    return view


def _filename(position: int) -> str:
    return f"magnate-{position}.png"


def files_of(panel: Panel) -> list[discord.File]:
    """A panel's pictures as files to upload. A file can be sent only once, so call it for each attempt."""
    pictures = [block for block in panel if isinstance(block, Picture)]
    return [
        discord.File(
            io.BytesIO(picture.png), _filename(at), description=shorten(picture.alt, limits.ALT_TEXT)
        )
        for at, picture in enumerate(pictures)
    ]


class KeptFile(NamedTuple):
    """A picture that a message already has. An edit keeps it only if it lists both its id and its name."""

    id: int
    position: int

    def to_dict(self) -> dict[str, str]:
        return {"id": str(self.id), "filename": _filename(self.position)}


def attachment_ids(message: discord.Message) -> list[int]:
    """The ids of a message's pictures, which Discord leaves out of `message.attachments`."""
    galleries = [part for part in message.components if isinstance(part, discord.MediaGalleryComponent)]
    return [item.media.attachment_id for part in galleries for item in part.items if item.media.attachment_id]


def form_of(ask: Ask, address: Address, say: Wording) -> ui.Modal:
    form = ui.Modal(
        title=shorten(say(f"form-{ask.page[0]}"), limits.FORM_TITLE),
        custom_id=f"{address.table}:{address.prompt}:0:{id_text(pack(ask))}",
    )
    label = say("form-number", lowest=ask.lowest, highest=ask.highest)
    form.add_item(ui.Label(text=label, component=ui.TextInput(custom_id="number", max_length=20)))
    form.stop()
    return form


def people_picked(data: Any) -> list[int]:
    """The users picked in a member menu, without the bots."""
    users = data.get("resolved", {}).get("users", {})
    return [int(user) for user in data.get("values", ()) if not users.get(user, {}).get("bot")]


def typed_in(data: Any) -> str:
    return str(data["components"][0]["component"]["value"])
