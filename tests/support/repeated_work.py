"""Work that hundreds of tests of the bot would repeat with the same result. Each piece is done once."""

from cachetools import LRUCache
from discord import app_commands

from render.pictures.composer import Composer

_PICTURES = LRUCache(512)
_COMMANDS = {}


def remember_pictures(monkeypatch):
    """Deals are seeded, so most tests open on the same positions."""
    draw = Composer.live

    def live(painter, context, highlight=()):
        key = context.view.cards, painter.scene(context), tuple(highlight)
        if (picture := _PICTURES.get(key)) is None:
            picture = _PICTURES[key] = draw(painter, context, highlight)
        return picture

    monkeypatch.setattr(Composer, "live", live)


def remember_translated_commands(monkeypatch):
    """At each start, discord.py asks for every text of every command in some thirty locales."""
    for kind in (app_commands.Command, app_commands.Group):

        async def translated(command, tree, translator, translate=kind.get_translated_payload):
            key = repr(command.to_dict(tree)), command.qualified_name
            if key not in _COMMANDS:
                _COMMANDS[key] = await translate(command, tree, translator)
            return _COMMANDS[key]

        monkeypatch.setattr(kind, "get_translated_payload", translated)
