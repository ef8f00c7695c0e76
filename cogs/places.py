"""Which place an interaction comes from, what its token may do there, and who can see a place."""

import discord

from data.stores.settings import ServerSettings
from engine.table.places import Place
from render.wording import language_of

_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    send_messages_in_threads=True,
    create_public_threads=True,
)


def invite_link(application: int) -> str:
    """The address at which a manager adds the bot to a server."""
    return discord.utils.oauth_url(application, permissions=_PERMISSIONS)


def user_install_link(application: int) -> str:
    """The address at which a user adds the app to their own account."""
    return discord.utils.oauth_url(application, scopes=["applications.commands"]) + "&integration_type=1"


def allows_user_installs(client: discord.Client) -> bool:
    """Whether user installs are on in the portal. If not, Discord refuses commands for them."""
    app = client.application
    return not (app and app.guild_integration_config and not app.user_integration_config)


def server_language(settings: ServerSettings, locale: discord.Locale | None) -> str:
    """The language that a server's managers have chosen, or else the nearest to the server's own."""
    return language_of(settings.language or (locale.value if locale else None))


def place_of(interaction: discord.Interaction) -> Place:
    """Where a table would live if this interaction opened it."""
    if interaction.guild_id is None:
        return Place.CHAT if interaction.context.private_channel else Place.DIRECT
    if _has_bot(interaction):
        return Place.SERVER
    return Place.CHAT if may_post(interaction) else Place.PAGE


def _has_bot(interaction: discord.Interaction) -> bool:
    """Whether the interaction's server has added the bot. The gateway names every one that has."""
    return interaction.client.get_guild(interaction.guild_id or 0) is not None


def may_post(interaction: discord.Interaction) -> bool:
    """Whether an answer may be public. A server can make Discord force them to be private."""
    if interaction.guild_id is None:
        return True
    granted = interaction.permissions
    is_added = _has_bot(interaction) or interaction.is_guild_integration()
    return may_send(granted, interaction.channel) and (is_added or granted.use_external_apps)


def may_send(granted: discord.Permissions, channel: object) -> bool:
    """Whether these permissions allow a message in this channel. A thread has a permission of its own."""
    return granted.send_messages_in_threads if isinstance(channel, discord.Thread) else granted.send_messages


def may_attach(interaction: discord.Interaction) -> bool:
    return interaction.guild_id is None or interaction.app_permissions.attach_files


def can_see(member: discord.Member, channel_id: int) -> bool:
    """Whether a member can see a channel or a public thread. One that is not cached is taken to be hidden."""
    channel = member.guild.get_channel_or_thread(channel_id)
    if channel is None:
        return False
    if isinstance(channel, discord.Thread) and (channel.is_private() or channel.parent is None):
        return False
    return channel.permissions_for(member).view_channel
