"""Servers, channels, users, messages and interactions, and their payloads."""

import time
from dataclasses import dataclass, field
from itertools import count

from discord import Permissions

TEXT, VOICE, ANNOUNCEMENTS, ANNOUNCEMENT_THREAD, PUBLIC_THREAD, PRIVATE_THREAD = 0, 2, 5, 10, 11, 12
DIRECT, GROUP = 1, 3
EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
COMMAND, COMPONENT, AUTOCOMPLETE, FORM = 2, 3, 4, 5
FILE_SIZE = 10 * 2**20
EVERYONE = 309237697536  # Just the permissions that the invite link asks for.
_DATE = "2026-01-01T00:00:00+00:00"
_DISCORD_EPOCH = 1420070400
_serial = count()


def snowflake():
    return int((time.time() - _DISCORD_EPOCH) * 1000) << 22 | next(_serial) % 2**22


@dataclass(eq=False)
class User:
    name: str
    id: int = field(default_factory=snowflake)
    locale: str = "en-US"
    permissions: int = EVERYONE
    bot: bool = False

    def payload(self):
        names = {"username": self.name.lower(), "global_name": self.name, "discriminator": "0"}
        return {"id": str(self.id), "avatar": None, "bot": self.bot, **names}

    def member(self):
        state = {"roles": [], "joined_at": _DATE, "deaf": False, "mute": False, "flags": 0}
        return {"user": self.payload(), **state}


BOT = User("Magnate", id=42, bot=True)


@dataclass(eq=False)
class Guild:
    id: int = field(default_factory=snowflake)
    has_bot: bool = True  # Without it, the app was added with its commands alone, or by a user.
    installer: User | None = None  # The user through whose install the app is reached here.
    most_threads: int = 1000  # Active at once.
    channels: list = field(default_factory=list)
    members: dict = field(default_factory=dict)

    def role(self):
        """@everyone, which is the only role."""
        looks = {"color": 0, "colors": {"primary_color": 0}, "hoist": False, "position": 0, "flags": 0}
        return {"id": str(self.id), "name": "@everyone", "permissions": str(EVERYONE), **looks}

    def payload(self):
        threads = [each for each in self.channels if each.parent and each.visible and not each.archived]
        return {
            "id": str(self.id),
            "name": "Club",
            "owner_id": "1",
            "preferred_locale": "en-US",
            "unavailable": False,
            "member_count": len(self.members) + 1,
            "roles": [self.role()],
            "members": [BOT.member()],
            "channels": [each.payload() for each in self.channels if not each.parent],
            "threads": [each.payload() for each in threads],
        }


@dataclass(eq=False)
class Channel:
    guild: Guild
    name: str = "table"
    type: int = TEXT
    parent: "Channel | None" = None  # Of a thread.
    id: int = field(default_factory=snowflake)
    denied: int = 0  # The permissions that the bot lacks here.
    allowed: int = 0  # Those that it has here, beyond what its invite link asks for.
    joined: bool = False  # The bot is a member of this thread.
    owner: int = 1  # Who made this thread.
    archived: bool = False
    locked: bool = False
    renamed: list = field(default_factory=list)  # When.
    messages: dict = field(default_factory=dict, repr=False)  # The public ones by id, the oldest first.

    @property
    def permissions(self):
        """The bot's. They say nothing of whether it is in the server, or in a private thread."""
        return Permissions(EVERYONE & ~(self.parent or self).denied | (self.parent or self).allowed)

    @property
    def visible(self):
        admitted = self.joined or self.type != PRIVATE_THREAD
        return self.guild.has_bot and self.permissions.view_channel and admitted

    def payload(self):
        common = {"id": str(self.id), "guild_id": str(self.guild.id), "name": self.name, "type": self.type}
        if self.parent is None:
            overwrite = {"id": str(BOT.id), "type": 1, "allow": str(self.allowed), "deny": str(self.denied)}
            overwrites = [overwrite] if self.denied or self.allowed else []
            sound = {"bitrate": 64000, "user_limit": 0} if self.type == VOICE else {}
            return {**common, **sound, "position": 0, "permission_overwrites": overwrites}
        state = {"archived": self.archived, "locked": self.locked, "archive_timestamp": _DATE}
        return {
            **common,
            "parent_id": str(self.parent.id),
            "owner_id": str(self.owner),
            "message_count": len(self.messages),
            "member_count": 1,
            "thread_metadata": {**state, "auto_archive_duration": 10080},
            **({"member": self.membership()} if self.joined else {}),
        }

    def membership(self):
        return {"id": str(self.id), "user_id": str(BOT.id), "join_timestamp": _DATE, "flags": 0}


@dataclass(eq=False)
class Chat(Channel):
    """A direct message with the bot, or a group chat. Its `guild` only lists its members."""

    @property
    def visible(self):
        """The bot's token reaches its own direct messages, and no group chat."""
        return self.type == DIRECT

    def payload(self):
        people = [user.payload() for user in self.guild.members.values()]
        return {
            "id": str(self.id),
            "type": self.type,
            "name": self.name,
            "recipients": people,
            "owner_id": "1",
        }


@dataclass(eq=False)
class File:
    name: str
    data: bytes = field(repr=False)
    id: int = field(default_factory=snowflake)

    @property
    def url(self):
        return f"https://cdn.invalid/attachments/{self.id}/{self.name}"

    def payload(self):
        links = {"url": self.url, "proxy_url": self.url}
        return {"id": str(self.id), "filename": self.name, "size": len(self.data), **links}


@dataclass(eq=False)
class Message:
    channel: Channel = field(repr=False)
    author: User = field(default=BOT, repr=False)
    id: int = field(default_factory=snowflake)
    content: str = ""
    components: list = field(default_factory=list)
    files: list = field(default_factory=list)
    flags: int = 0
    nonce: str = ""  # Only the gateway's event for a new message repeats it.
    mentioned: set = field(default_factory=set)  # The ids of the users that it may notify.

    def payload(self):
        # Files that a component shows are left out of the attachments.
        attachments = [] if self.flags & COMPONENTS_V2 else [file.payload() for file in self.files]
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": self.author.payload(),
            "type": 0,
            "content": self.content,
            "components": self.components,
            "attachments": attachments,
            "embeds": [],
            "flags": self.flags,
            "timestamp": _DATE,
            "edited_timestamp": None,
            "mentions": [BOT.payload()] if BOT.id in self.mentioned else [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        }


@dataclass(eq=False)
class Interaction:
    type: int
    user: User
    channel: Channel = field(repr=False)
    data: dict
    message: Message | None = field(default=None, repr=False)  # The one that was clicked.
    id: int = field(default_factory=snowflake)
    sent: float = 0
    acknowledged: float | None = None
    original: Message | None = field(default=None, repr=False)  # What `@original` names.
    replies: list = field(default_factory=list)  # The messages that its token made.
    answer: dict | None = None  # A form, or suggestions.
    follow_ups: int = 0

    @property
    def context(self):
        return {DIRECT: 1, GROUP: 2}.get(self.channel.type, 0)

    @property
    def by_user_install(self):
        return self.channel.guild.installer is not None and not self.channel.guild.has_bot

    @property
    def forced_private(self):
        granted = Permissions(self.user.permissions)
        return (
            self.by_user_install
            and not self.context
            and not (granted.use_external_apps and granted.send_messages)
        )

    @property
    def token(self):
        return f"token-{self.id}"

    def payload(self):
        guild = str(self.channel.guild.id)
        in_server = {
            "guild_id": guild,
            "guild": {"id": guild, "locale": "en-US", "features": []},
            "member": {**self.user.member(), "permissions": str(self.user.permissions)},
            "guild_locale": "en-US",
        }
        owners = {"1": str(self.channel.guild.installer.id)} if self.by_user_install else {"0": guild}
        return {
            "id": str(self.id),
            "application_id": str(BOT.id),
            "type": self.type,
            "token": self.token,
            "version": 1,
            "data": self.data,
            **({"user": self.user.payload()} if self.context else in_server),
            "channel_id": str(self.channel.id),
            "channel": self.channel.payload(),
            "app_permissions": str(self.channel.permissions.value),
            "locale": self.user.locale,
            "entitlements": [],
            "authorizing_integration_owners": owners,
            "context": self.context,
            "attachment_size_limit": FILE_SIZE,
            **({"message": self.message.payload()} if self.message else {}),
        }
