"""The command tree: where each command is offered, its wording in every language, and syncing it."""

import logging
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import locale_str

from cogs.discord_errors import DISCORD_FAILURES
from cogs.dispatch.commands import TOP_LEVEL
from cogs.publishing.renderer import digest
from data.stores.settings import BOT, Settings
from render.wording import DEFAULT_LANGUAGE, Wording, language_of

log = logging.getLogger(__name__)

# Every command is offered in servers, and these also in a direct message with the bot.
_IN_DIRECT_MESSAGES = {"help", "me", "forgetme"}


def _soften_failed_suggestions(record: logging.LogRecord) -> bool:
    """discord.py logs them as errors, past `on_error`. Yet it is usual for some to come too late."""
    if record.exc_info and isinstance(error := record.exc_info[1], DISCORD_FAILURES):
        log.warning("Suggestions could not be sent: %s", error)
        return False
    return True


logging.getLogger("discord.app_commands.tree").addFilter(_soften_failed_suggestions)


class Translator(app_commands.Translator):
    """A command's or an option's name is translated by the message `name-<name>`."""

    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        say = Wording(language_of(locale.value))
        message = string.extras.get("message", f"name-{string.message}")
        return say(message) if say.language != DEFAULT_LANGUAGE and say.has(message) else None


class Tree(app_commands.CommandTree[Any]):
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
        """Take the features' commands, and send them to Discord if they have changed. It limits how often."""
        for command in TOP_LEVEL:
            # Whatever is left unset follows the application's settings, which may allow user installs.
            command.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)
            command.allowed_contexts = app_commands.AppCommandContext(
                guild=True, dm_channel=command.name in _IN_DIRECT_MESSAGES, private_channel=False
            )
            self.add_command(command, override=True)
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
