"""The HTTP server: what it holds, the rate limits, injected failures and the record of requests."""

import asyncio
import time
from collections import deque
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from fnmatch import fnmatch

import msgspec
from aiohttp import web

from tests.support.discord_server import routes
from tests.support.discord_server.buckets import Bucket, Buckets
from tests.support.discord_server.errors import Refusal, plain_error, rate_limited
from tests.support.discord_server.gateway import Gateway
from tests.support.discord_server.model import BOT, EPHEMERAL, Channel, Chat, Guild, Message, User

API = "/api/v10"
GLOBAL_LIMIT = 50  # In any one second, which is stricter than in each second of the clock.
PATIENCE = 60
# In place of a refusal, the connection is cut: before the request is carried out, or after.
DROP, LOSE_REPLY = "drop", "lose reply"


@dataclass
class Request:
    time: float
    method: str
    path: str
    body: object = field(repr=False)  # The JSON, which in an upload is `payload_json`.
    files: list = field(repr=False)  # Pairs of a name and its bytes.
    route: str = ""  # Such as /channels/{channel_id}/messages.
    status: int = 0  # It stays 0 if the connection was cut.
    refusal: dict | None = None
    bucket: Bucket | None = field(default=None, repr=False)

    @property
    def by_token(self):
        """It carries an interaction's token, and not the bot's."""
        return self.path.startswith(("/interactions/", "/webhooks/"))


class DiscordServer:
    token = "s3cret.t0ken"

    def __init__(self):
        self.gateway = Gateway(self)
        self.guilds, self.channels, self.messages, self.interactions, self.nonces = {}, {}, {}, {}, {}
        self.buckets = Buckets()
        self.barred_until = 0  # Until then, every request with the bot's token gets a global 429.
        self.commands = []
        self.user_installs = True  # The application's own setting.
        self.blocked_words = []  # In a thread's title.
        self.requests = []
        self.latency = 0  # Seconds before each answer.
        self.skipped = 0  # Seconds by which the clock has been put forward.
        self.port = self.url = self.gateway_url = None
        self._counted = deque(maxlen=GLOBAL_LIMIT)
        self._failures = []
        self._crashes = []
        self._changed = asyncio.Event()

    def now(self):
        return time.time() + self.skipped

    def skip(self, seconds):
        self.skipped += seconds

    # Watching.

    @property
    def refused(self):
        return [request for request in self.requests if request.refusal]

    def forget_the_past(self):
        """The requests, the clicks and the spent nonces, whose pictures would fill a long run's memory."""
        self.requests.clear()
        self.interactions.clear()
        self.buckets.forget_the_past(self.now())
        recent = self.now() - routes.NONCE_LIFE
        self.nonces = {nonce: use for nonce, use in self.nonces.items() if use[1] > recent}

    def notify(self):
        self._changed.set()

    async def until(self, reached, seconds=PATIENCE):
        """Returns the first true value of `reached()`, which is tried after each request."""
        try:
            async with asyncio.timeout(seconds):
                while not (value := reached()):
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            raise AssertionError(f"Waited in vain. The last requests: {self.requests[-5:]}") from None
        return value

    async def quiet(self, seconds=0.3):
        """Returns once no request has come for so long."""
        seen = None
        while seen != len(self.requests):
            seen = len(self.requests)
            await asyncio.sleep(seconds)

    # What happens in Discord. Each tells the bot what it would be told.

    def add_guild(self, **fields):
        guild = Guild(**fields)
        self.guilds[guild.id] = guild
        if guild.has_bot:
            self.gateway.dispatch("GUILD_CREATE", guild.payload())
        return guild

    def add_member(self, guild, name, **fields):
        user = User(name, **fields)
        guild.members[user.id] = user
        return user

    def add_channel(self, guild, **fields):
        channel = Channel(guild, **fields)
        self.channels[channel.id] = channel
        guild.channels.append(channel)
        if channel.visible:
            event = "THREAD_CREATE" if channel.parent else "CHANNEL_CREATE"
            self.gateway.dispatch(event, channel.payload() | {"newly_created": True})
        return channel

    def add_chat(self, kind, *users):
        """A direct message with the bot, or a group chat, in which only the first user has the app."""
        members = Guild(has_bot=False, installer=users[0], members={user.id: user for user in users})
        chat = Chat(members, type=kind)
        self.channels[chat.id] = chat
        return chat

    def change(self, channel, **fields):
        vars(channel).update(fields)
        self.gateway.dispatch("THREAD_UPDATE" if channel.parent else "CHANNEL_UPDATE", channel.payload())

    def update_role(self, guild):
        self.gateway.dispatch("GUILD_ROLE_UPDATE", {"guild_id": str(guild.id), "role": guild.role()})

    def say(self, user, channel, mention_bot=False):
        """A member's message, whose text the bot may not read. A mention adds the bot to a thread."""
        if mention_bot and channel.parent and not channel.joined:
            channel.joined = True
            self.gateway.dispatch("THREAD_CREATE", channel.payload())
            members = {"member_count": 2, "added_members": [channel.membership()]}
            where = {"id": str(channel.id), "guild_id": str(channel.guild.id)}
            self.gateway.dispatch("THREAD_MEMBERS_UPDATE", where | members)
        self.post(Message(channel, user, mentioned={BOT.id} if mention_bot else set()))

    def post(self, message):
        self.messages[message.id] = message
        if not message.flags & EPHEMERAL:
            message.channel.messages[message.id] = message
        self.announce("MESSAGE_CREATE", message)

    def delete(self, message):
        self.announce("MESSAGE_DELETE", message)
        del self.messages[message.id]
        message.channel.messages.pop(message.id, None)

    def announce(self, event, message):
        if message.channel.visible and not message.flags & EPHEMERAL:
            member = {key: value for key, value in message.author.member().items() if key != "user"}
            where = {"guild_id": str(message.channel.guild.id), "member": member}
            where = {} if isinstance(message.channel, Chat) else where
            nonce = {"nonce": message.nonce} if message.nonce and event == "MESSAGE_CREATE" else {}
            self.gateway.dispatch(event, message.payload() | where | nonce)

    def interact(self, interaction):
        interaction.sent = self.now()
        self.interactions[interaction.token] = interaction
        self.gateway.dispatch("INTERACTION_CREATE", interaction.payload())
        return interaction

    def fail(self, method, pattern, failure, times=1):
        """Meet the next requests whose path fits the glob with a refusal, DROP or LOSE_REPLY."""
        self._failures += [(method, pattern, failure)] * times

    # Serving.

    async def _serve(self, http):
        if http.path.rstrip("/") == "/gateway":
            return await self.gateway.serve(http)
        try:
            body, files = await _read(http)
        except ConnectionError:  # The process died before it had sent the whole request.
            return web.Response()
        request = Request(self.now(), http.method, http.path.removeprefix(API), body, files)
        self.requests.append(request)
        failure, headers = self._injected(request), {"Via": "1.1 google"}
        try:
            if isinstance(failure, Refusal):
                raise failure
            answer = None if failure == DROP else self._answer(request, http.headers.get("Authorization"))
            status = 204 if answer is None else 200
        except Refusal as refusal:
            status, answer = refusal.status, refusal.body
            request.refusal = answer
        except Exception as crash:
            self._crashes.append(crash)
            raise
        self.notify()
        if failure in (DROP, LOSE_REPLY):
            http.transport.abort()
            return web.Response()
        request.status = status
        if request.bucket:
            headers |= request.bucket.headers(request.time)
        if status == 429:
            headers["Retry-After"] = str(int(answer["retry_after"]) + 1)
            headers["X-RateLimit-Scope"] = "global" if answer["global"] else "user"
        if answer is not None:
            answer, headers["Content-Type"] = msgspec.json.encode(answer), "application/json"
        if self.latency:
            await asyncio.sleep(self.latency)
        return web.Response(body=answer, status=status, headers=headers)

    def _injected(self, request):
        for at, (method, pattern, _) in enumerate(self._failures):
            if method == request.method and fnmatch(request.path, pattern):
                return self._failures.pop(at)[2]
        return None

    def _answer(self, request, authorization):
        request.route, handler, parts = routes.find(request.method, request.path)
        if not request.by_token:
            if authorization != f"Bot {self.token}":
                raise plain_error(401)
            if (wait := self.barred_until - request.time) > 0:
                raise rate_limited(wait, everywhere=True)
            if len(self._counted) == GLOBAL_LIMIT and (wait := self._counted[0] + 1 - request.time) > 0:
                raise rate_limited(wait, everywhere=True)
            self._counted.append(request.time)
        request.bucket = bucket = self.buckets.of(request, parts)
        if not bucket.remaining:
            raise rate_limited(bucket.resets - request.time)
        bucket.remaining -= 1
        return handler(self, request, *parts)


async def _read(http):
    if http.content_type != "multipart/form-data":
        data = await http.read()
        return msgspec.json.decode(data) if data else None, []
    body, files = None, []
    async for part in await http.multipart():
        data = bytes(await part.read())
        if part.name == "payload_json":
            body = msgspec.json.decode(data)
        else:
            files.append((part.filename, data))
    return body, files


@asynccontextmanager
async def open_server(tls=None):
    """With an `ssl.SSLContext`, it serves HTTPS."""
    server = DiscordServer()
    runner = web.ServerRunner(web.Server(server._serve, access_log=None), shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=4096, ssl_context=tls).start()
    server.port = runner.addresses[0][1]
    server.url = f"{'https' if tls else 'http'}://127.0.0.1:{server.port}"
    server.gateway_url = f"{server.url.replace('http', 'ws')}/gateway"
    try:
        yield server
    finally:
        await runner.cleanup()
        if server._crashes:
            raise server._crashes[0]
