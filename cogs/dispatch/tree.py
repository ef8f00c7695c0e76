"""The command tree: where each command is offered, its wording in every language, and syncing it."""

import logging
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import locale_str

from cogs.command_links import CommandLinks
from cogs.discord_errors import DISCORD_FAILURES
from cogs.dispatch.commands import TOP_LEVEL
from cogs.places import allows_user_installs
from cogs.publishing.renderer import digest
from data.stores.settings import BOT, Settings
from render.wording import DEFAULT_LANGUAGE, LANGUAGES, Wording, language_of

log = logging.getLogger(__name__)

# These are offered only in servers that have added the bot, and all others wherever it can be reached.
_SERVERS_ONLY = {"settings", "mod", "tournament", "leaderboard"}


def _soften_failed_suggestions(record: logging.LogRecord) -> bool:
    """Log a failed autocomplete as a warning, not an error, since some always come too late."""
    if record.exc_info and isinstance(error := record.exc_info[1], DISCORD_FAILURES):
        log.warning("Suggestions could not be sent: %s", error)
        return False
    return True


logging.getLogger("discord.app_commands.tree").addFilter(_soften_failed_suggestions)


class Translator(app_commands.Translator):
    """Translates a command's or an option's name by the message `name-<name>`."""

    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        say = Wording(language_of(locale.value))
        message = string.extras.get("message", f"name-{string.message}")
        return say(message) if say.language != DEFAULT_LANGUAGE and say.has(message) else None


class Tree(app_commands.CommandTree[Any]):
    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Answer a command that failed before it ran, as one from an outdated client does."""
        log.warning("A command could not be run: %s", error)
        if (
            interaction.type is discord.InteractionType.application_command
            and not interaction.response.is_done()
        ):
            say = Wording(language_of(interaction.locale.value))
            await interaction.response.send_message(say("error-command"), ephemeral=True)

    async def sync_if_changed(self, settings: Settings, links: CommandLinks) -> None:
        """Add the features' commands, and send them to Discord only if they have changed."""
        by_users = allows_user_installs(self.client)
        for command in TOP_LEVEL:
            anywhere = command.name not in _SERVERS_ONLY
            # Whatever is left unset follows the application's settings, which may allow user installs.
            command.allowed_installs = app_commands.AppInstallationType(
                guild=True, user=anywhere and by_users
            )
            command.allowed_contexts = app_commands.AppCommandContext(
                guild=True, dm_channel=anywhere, private_channel=anywhere and by_users
            )
            self.add_command(command, override=True)
        translator = Translator()
        await self.set_translator(translator)
        payload = [await command.get_translated_payload(self, translator) for command in self.get_commands()]
        key = digest((self.client.application_id, payload))
        try:
            known = await self.fetch_commands() if (await settings.of(BOT)).get("commands") == key else []
            if len(known) != len(payload):  # They have changed, or someone has cleared them.
                known = await self.sync()
                await settings.set(BOT, "commands", key)
        except DISCORD_FAILURES as error:
            log.warning("The commands could not be synced, and the next start will try again: %s", error)
        else:
            links.by_name = self._links({command.name: command.id for command in known})

    def _links(self, ids: dict[str, int]) -> dict[str, str]:
        """Each command's link, by its full name in each language."""
        links = {}
        for command in self.walk_commands():
            words = command.qualified_name.split()
            if isinstance(command, app_commands.Command) and words[0] in ids:
                for say in map(Wording, LANGUAGES):
                    own = [say(f"name-{word}") if say.has(f"name-{word}") else word for word in words]
                    links[" ".join(own)] = f"</{command.qualified_name}:{ids[words[0]]}>"
        return links
