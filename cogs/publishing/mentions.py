"""A table's mention: the one message that notifies its players, since an edit notifies nobody."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import discord

from cogs import discord_errors
from cogs.components import buttons_under_text
from cogs.publishing.sender import Sender
from cogs.publishing.table_message import link_to
from cogs.publishing.tokens import TableTokens
from data.stores.messages import MessageState
from engine.table import clock
from engine.table.model import Call
from engine.table.preferences import MentionStyle
from engine.table.session import TableSession
from render.table.mentions import Mention, mention_buttons, mention_text
from render.wording import Wording

_CANNOT_CHANGE = discord_errors.POST_ANEW | discord_errors.NO_PERMISSION | discord_errors.DEAD_TOKEN
_NOBODY = discord.AllowedMentions.none()


async def send_mention(
    sender: Sender,
    channel: discord.PartialMessageable,
    text: str,
    users: dict[int, MentionStyle],
    key: object,
    roles: Sequence[int] = (),
) -> discord.Message:
    """Post a message in a server that notifies these users, each in the style that they have chosen."""
    return await sender.send(channel, key, content=text, **_notifying(users, roles))


def _notifying(users: dict[int, MentionStyle], roles: Sequence[int]) -> dict[str, Any]:
    """The fields of a message that notify these users as each has chosen.

    A message is silent for all or for none, so beside others a silent member is only named.
    """
    loud = [user for user, style in users.items() if style == "normal"]
    silent = [] if loud or roles else [user for user, style in users.items() if style == "silent"]
    allowed = discord.AllowedMentions(
        users=[discord.Object(user) for user in (*loud, *silent)], roles=[*map(discord.Object, roles)]
    )
    return {"allowed_mentions": allowed, "silent": bool(silent)}


def _when(session: TableSession, user: int | None, time: float) -> float:
    """When a mention that is due at `time` may be sent: after the member's quiet hours or absence."""
    breaks = clock.mention_breaks(session.table, user, session.preferences_of(user), session.now)
    return breaks.after(max(time, session.now))


@dataclass
class _Turn:
    """The mentions that the awaited player is due for the present question, and how many were sent."""

    user: int
    times: list[float]
    first_reminder: int  # Its place among the times.
    sent: int
    due: int

    @property
    def mention(self) -> Mention:
        return Mention("reminder" if self.due > self.first_reminder else "turn", self.user)

    def is_news(self, shown: list[Call]) -> bool:
        """Whether a new mention is due. A call to plan the round stands in for the first one."""
        called = any((call.kind, call.target) == ("round", self.user) for call in shown)
        return self.due > max(self.sent, self.first_reminder if called else 0)


def _turn(session: TableSession, state: MessageState) -> _Turn | None:
    if (wait := session.table.wait) is None or (user := session.table.seats[wait.seat].user) is None:
        return None
    first = [] if wait.mention_at is None else [wait.mention_at]
    reminders = clock.reminder_times(wait) if session.table.place.is_server else []
    times = [_when(session, user, time) for time in (*first, *reminders)]
    sent = state.mentions if wait.serial == state.mention_serial else 0
    return _Turn(user, times, len(first), sent, max(sent, sum(time <= session.now for time in times)))


def reminded_now(session: TableSession, state: MessageState) -> int | None:
    """The user for whom a reminder has fallen due."""
    turn = _turn(session, state)
    return turn.user if turn and turn.due > max(turn.sent, turn.first_reminder) else None


@dataclass
class TableMention:
    """Keeps a table's mention up to date. A new mention replaces the one before.

    Each of its lines is removed once it is answered, and the message is deleted with the last.
    """

    sender: Sender
    channel: discord.PartialMessageable
    session: TableSession
    state: MessageState
    save: Callable[[], Awaitable[None]]

    async def update(self) -> float | None:
        """Send, edit or delete the mention as needed. Returns when the next one is due."""
        session, state, table = self.session, self.state, self.session.table
        turn, serial = _turn(session, state), table.wait.serial if table.wait else 0
        times = {
            call: _when(session, call.target, call.at)
            for call in table.calls
            if call.serial not in state.called
        }
        new_calls = [call for call, time in times.items() if time <= session.now]
        old_calls = [call for call in table.calls if call.serial in state.mention_calls]
        new_turn = turn if turn and turn.is_news(new_calls or old_calls) else None
        old_turn = turn if state.mention_turn and serial == state.mention_serial else None

        if new := self._mentions(new_calls, new_turn):
            await self._remove()
            await self.save()  # A mention that could not be recorded would be sent again and again.
            # What tells of a lost seat or a new channel stays for a day, though other mentions follow it.
            kept = [
                call
                for call in old_calls
                if call.kind in ("replaced", "resumed") and session.now - call.at < clock.DAY
            ]
            old_calls, old_turn = [*kept, *new_calls], new_turn or old_turn
            await self._send(
                self._mentions(old_calls, old_turn),
                notified=new,
                nonce=(serial, turn and turn.due, new_calls),
            )
        elif not (standing := self._mentions(old_calls, old_turn)):
            await self._remove()
        elif (len(old_calls), old_turn is not None) != (len(state.mention_calls), state.mention_turn):
            await self._edit(standing)

        state.mention_calls, state.mention_turn = [call.serial for call in old_calls], old_turn is not None
        state.called = [call.serial for call in table.calls if call not in times or call in new_calls]
        state.mention_serial, state.mentions = serial, turn.due if turn else 0
        later = [*times.values(), *(turn.times[turn.due :] if turn else ())]
        return min((time for time in later if time > session.now), default=None)

    def _mentions(self, calls: list[Call], turn: _Turn | None) -> list[Mention]:
        wanted = [*(Mention(call.kind, call.target) for call in calls), *([turn.mention] if turn else [])]
        return [one for one in wanted if self.session.preferences_of(one.target).mentions != "never"]

    def _text(self, mentions: list[Mention]) -> str:
        table = self.session.table
        return mention_text(mentions, table.game, link_to(table, self.state), Wording(table.language))

    async def _send(self, mentions: list[Mention], notified: list[Mention], nonce: object) -> None:
        own = self.session.preferences_of
        users = {one.target: own(one.target).mentions for one in notified if one.kind != "role"}
        roles = [one.target for one in notified if one.kind == "role"]
        text, key = self._text(mentions), ("mention", self.session.table.id, nonce)
        fields = _notifying(users, roles)
        if buttons := mention_buttons(mentions, Wording(self.session.table.language)):
            fields["view"] = buttons_under_text(buttons)
        self.state.mention = (await self._post(key, content=text, **fields)).id

    async def _edit(self, mentions: list[Mention]) -> None:
        await self._change(self._text(mentions))

    async def _remove(self) -> None:
        await self._change(None)
        self.state.mention = None

    async def _change(self, text: str | None) -> None:
        if self.state.mention is not None:
            try:
                await self._rewrite(self.state.mention, text)
            except discord.HTTPException as error:
                if error.code not in _CANNOT_CHANGE:
                    raise

    async def _post(self, key: object, **fields: Any) -> discord.Message:
        return await self.sender.send(self.channel, key, **fields)

    async def _rewrite(self, message: int, text: str | None) -> None:
        """Give a message this text, or with None delete it."""
        partial = self.channel.get_partial_message(message)
        await (partial.edit(content=text, allowed_mentions=_NOBODY) if text else partial.delete())


@dataclass
class ChatMention(TableMention):
    """A mention in a chat that the bot is not in. It stays once its token has expired."""

    tokens: TableTokens

    async def _post(self, key: object, **fields: Any) -> discord.Message:
        return await self.tokens.post(**fields)

    async def _rewrite(self, message: int, text: str | None) -> None:
        if not self.tokens.can_edit(message):
            return
        if text:
            await self.tokens.edit(message, content=text, allowed_mentions=_NOBODY)
        else:
            await self.tokens.delete(message)


async def has_left_server(client: discord.Client, guild: int, user: int) -> bool:
    """Whether a user is no longer a member of a server. If Discord cannot say, they still are."""
    with suppress(*discord_errors.DISCORD_FAILURES):
        try:
            await client.http.get_member(guild, user)
        except discord.NotFound as error:
            return error.code == discord_errors.UNKNOWN_MEMBER
    return False
