"""Panels as Discord's components. This is the one place that builds them, and it holds the limits."""

import io
from itertools import count
from typing import Any, NamedTuple

import discord
from discord import ui

from render import limits
from render.ids import pack
from render.limits import shorten
from render.panel import Ask, Block, Buttons, Divider, Menu, Panel, Picture
from render.wording import Wording

ACCENT = 0xC98A3C


class Address(NamedTuple):
    """What every control of a message carries. Table 0 is for pages that belong to no game."""

    table: int = 0
    prompt: int = 0


NOWHERE = Address()


def read_control(data: Any) -> tuple[Address, str]:
    """The address and the packed intent of a clicked button, a picked option or a form."""
    table, prompt, _, packed = data["custom_id"].split(":", 3)
    return Address(int(table), int(prompt)), packed or data["values"][0].partition(":")[2]


def view_of(panel: Panel, address: Address) -> ui.LayoutView:
    size = limits.components(panel)
    if size > limits.COMPONENTS or limits.length(panel) > limits.TEXT:
        raise ValueError(f"A panel of {size} components and {limits.length(panel)} characters is too large")
    controls, pictures = count(), count()

    def control(packed: str = "") -> str:
        return f"{address.table}:{address.prompt}:{next(controls)}:{packed}"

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
                        custom_id=control(pack(button.intent)),
                    )
                    for button in block.buttons
                ]
                return ui.ActionRow(*buttons)
            case Menu():
                options = [
                    discord.SelectOption(
                        label=shorten(option.label, limits.OPTION_TEXT),
                        description=shorten(option.description, limits.OPTION_TEXT) or None,
                        value=f"{at}:{pack(option.intent)}",
                        default=option.chosen,
                    )
                    for at, option in enumerate(block.options)
                ]
                placeholder = shorten(block.placeholder, limits.PLACEHOLDER)
                return ui.ActionRow(ui.Select(custom_id=control(), placeholder=placeholder, options=options))

    items = [item(block) for block in limits.merged(panel)]
    view = ui.LayoutView(timeout=None)
    # A frame counts as a component, would make a picture narrower on a phone, and is too much for one text.
    framed = 1 < size < limits.COMPONENTS and not any(isinstance(block, Picture) for block in panel)
    for top in [ui.Container(*items, accent_colour=ACCENT)] if framed else items:
        view.add_item(top)
    # discord.py sends a finished view but does not keep it. The router answers every click.
    view.stop()
    return view


def _filename(position: int) -> str:
    return f"magnate-{position}.png"


def files_of(panel: Panel) -> list[discord.File]:
    """A File can be sent only once, so each attempt needs its own."""
    pictures = [block for block in panel if isinstance(block, Picture)]
    return [
        discord.File(
            io.BytesIO(picture.png), _filename(at), description=shorten(picture.alt, limits.ALT_TEXT)
        )
        for at, picture in enumerate(pictures)
    ]


def form_of(ask: Ask, address: Address, say: Wording) -> ui.Modal:
    form = ui.Modal(
        title=shorten(say(f"form-{ask.page[0]}"), limits.FORM_TITLE),
        custom_id=f"{address.table}:{address.prompt}:0:{pack(ask)}",
    )
    label = say("form-number", lowest=ask.lowest, highest=ask.highest)
    form.add_item(ui.Label(text=label, component=ui.TextInput(custom_id="number", max_length=20)))
    form.stop()
    return form


def typed_in(data: Any) -> str:
    return str(data["components"][0]["component"]["value"])
