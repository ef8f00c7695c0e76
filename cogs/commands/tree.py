"""The command tree: where each command is offered, its wording in every language, and syncing it."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, get_args

import discord
from discord import app_commands
from discord.app_commands import locale_str

from cogs.discord_errors import DISCORD_FAILURES
from cogs.interactions.permissions import invite_link
from cogs.publishing.renderer import digest
from data.settings import BOT, Settings
from engine.games import GAMES
from engine.seasons import PERIODS
from engine.table.lobby import PACES
from engine.table.preferences import MentionStyle
from render.wording import DEFAULT_LANGUAGE, LANGUAGES, Wording, language_of

log = logging.getLogger(__name__)

GameNumber = app_commands.Range[int, 1, 2**40]

# Every command is offered in servers, and these also in a direct message with the bot.
_IN_DIRECT_MESSAGES = {"help", "me", "forgetme"}
# These store data for a server. It is erased after the bot has left, so the bot must have joined.
_NEED_THE_BOT = {"settings", "mod"}


def _soften_failed_suggestions(record: logging.LogRecord) -> bool:
    """discord.py logs them as errors, past `on_error`. Yet it is usual for some to come too late."""
    if record.exc_info and isinstance(error := record.exc_info[1], DISCORD_FAILURES):
        log.warning("Suggestions could not be sent: %s", error)
        return False
    return True


logging.getLogger("discord.app_commands.tree").addFilter(_soften_failed_suggestions)


def worded(message: str) -> locale_str:
    return locale_str(Wording()(message), message=message)


def _choices(prefix: str, values: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=worded(f"{prefix}-{value}"), value=value) for value in values]


GAME_CHOICES = _choices("game", GAMES)
PACE_CHOICES = _choices("pace", PACES)
PERIOD_CHOICES = _choices("period", PERIODS)
MENTION_CHOICES = _choices("mentions", get_args(MentionStyle))
LANGUAGE_CHOICES = [
    app_commands.Choice(name=Wording(name)("language-name"), value=name) for name in LANGUAGES
]


class Translator(app_commands.Translator):
    """A command's or an option's name is translated by the message `name-<name>`."""

    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        say = Wording(language_of(locale.value))
        message = string.extras.get("message", f"name-{string.message}")
        return say(message) if say.language != DEFAULT_LANGUAGE and say.has(message) else None


def _set_where_offered(
    command: app_commands.Command[Any, ..., Any] | app_commands.Group | app_commands.ContextMenu,
) -> None:
    """Whatever is left unset follows the application's settings, which may allow user installs."""
    command.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)
    command.allowed_contexts = app_commands.AppCommandContext(
        guild=True, dm_channel=command.name in _IN_DIRECT_MESSAGES, private_channel=False
    )


class Tree(app_commands.CommandTree[Any]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        """A server can add the commands without the bot."""
        data: Any = interaction.data
        if data["name"] not in _NEED_THE_BOT or self.client.get_guild(interaction.guild_id or 0):
            return True
        if interaction.type is discord.InteractionType.application_command:
            say = Wording(language_of(interaction.locale.value))
            line = say("missing-bot", link=invite_link(interaction.application_id))
            with suppress(*DISCORD_FAILURES):
                await interaction.response.send_message(line, ephemeral=True)
        return False

    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Commands answer their own errors. These come earlier, as from a client with an outdated command."""
        log.warning("A command could not be run: %s", error)
        if (
            interaction.type is discord.InteractionType.application_command
            and not interaction.response.is_done()
        ):
            say = Wording(language_of(interaction.locale.value))
            await interaction.response.send_message(say("error-command"), ephemeral=True)

    async def sync_if_changed(self, settings: Settings) -> None:
        """Discord limits how often commands are created, and a restart must not use that up."""
        for command in self.get_commands():
            _set_where_offered(command)
        translator = Translator()
        await self.set_translator(translator)
        payload = [await command.get_translated_payload(self, translator) for command in self.get_commands()]
        key = digest((self.client.application_id, payload))
        unchanged = (await settings.of(BOT)).get("commands") == key
        try:
            # Someone may have cleared the commands behind the bot's back.
            if unchanged and len(await self.fetch_commands()) == len(payload):
                return
            await self.sync()
        except DISCORD_FAILURES as error:
            log.warning("The commands could not be synced, and the next start will try again: %s", error)
        else:
            await settings.set(BOT, "commands", key)
