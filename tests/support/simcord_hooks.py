"""What the simulator lacks: locales, held-back clicks, lost replies and nonces.

This is the only test code that reaches into simcord's private parts.
"""

import asyncio
from contextlib import asynccontextmanager, contextmanager
from datetime import timedelta
from fnmatch import fnmatch
from json import loads

FIRST_SERVER = 1456074443980800008
NONCE_LIFE = timedelta(minutes=5)


def _move_to_group_chat(interaction, user):
    for field in ("guild_id", "guild_locale", "member"):
        del interaction[field]
    interaction.get("message", {}).pop("guild_id", None)
    interaction["data"].get("resolved", {}).pop("members", None)
    chat = {"id": interaction["channel_id"], "type": 3, "owner_id": user["id"], "recipients": [user]}
    interaction.update(user=user, context=2, channel=chat)


class SimcordHooks:
    def __init__(self, env):
        self.env = env
        self.locales = {}  # By user id.
        self.guild_locale = "en-US"
        self.group_chats = set()  # Channels whose interactions reach the bot as those of a group chat.
        self.lose_reply_to = None  # A pattern such as "POST */messages". It is lost once.
        self.latency = 0
        self.uploads = []  # The size of each file sent.
        self.on_request = self.on_reply = None
        self.nonces = {}
        self._queue = None
        self._emit, env.backend.emit = env.backend.emit, self._feed
        self._settle, env._settle_internal = env._settle_internal, self._settle_promptly
        self.connect()

    def _settle_promptly(self, **options):
        """simcord looks only every 50 ms whether a timer has gone back to sleep, and a day has 24 runs."""
        options["timeout"] = 60  # It gives a restart five seconds, whatever the test has asked for.
        return self._settle(**({"idle": 0.001} if self.env._advancing else {}) | options)

    def number_as_in_the_fixtures(self):
        """Each top-level command takes an id, so the first server's would depend on how many there are."""
        backend = self.env.backend
        backend._sequences[FIRST_SERVER >> 22] = FIRST_SERVER % 2**22
        backend._reserved_ids -= set(range(FIRST_SERVER, FIRST_SERVER + 100))

    def connect(self):
        """A restarted bot has new transports."""
        for transport in (self.env.bot.http, self.env._webhook_adapter):
            transport.request = self._tapped(transport.request)

    def _tapped(self, send):
        async def request(route, *args, **fields):
            if self.on_request:
                self.on_request(route)
            if self.latency:
                await asyncio.sleep(self.latency)
            self.uploads += [file.fp.getbuffer().nbytes for file in fields.get("files") or ()]
            body = loads(fields["form"][0]["value"]) if fields.get("form") else fields.get("json")
            nonce = body.get("nonce") if isinstance(body, dict) else None
            known = self.nonces.get(nonce)
            if known and self.env.now() - known[0] < NONCE_LIFE:
                return known[1]
            reply = await send(route, *args, **fields)
            if nonce:
                self.nonces[nonce] = self.env.now(), reply
            if self.on_reply:
                self.on_reply(route)
            if self.lose_reply_to and fnmatch(f"{route.method} {route.url}", self.lose_reply_to):
                self.lose_reply_to = None
                raise ConnectionResetError("The request was carried out, and its reply lost")
            return reply

        return request

    def _feed(self, event, payload):
        if event == "INTERACTION_CREATE":
            user = payload["member"]["user"] if "member" in payload else payload["user"]
            payload["locale"] = self.locales.get(int(user["id"]), "en-US")
            payload["guild_locale"] = self.guild_locale
            if int(payload["channel_id"]) in self.group_chats:
                _move_to_group_chat(payload, user)
            if self._queue is not None:
                self._queue.append(payload)
                return
        self._emit(event, payload)

    async def dispatch(self, event, *details):
        """One of discord.py's own events, which no gateway payload causes."""
        with self.env._bot_scope():
            self.env.bot.dispatch(event, *details)
        await self.env.settle()

    @property
    def holding(self):
        return self._queue is not None

    @contextmanager
    def held(self):
        """Clicks made inside do not reach the bot until they are passed to `release`."""
        self._queue = queue = []
        try:
            yield queue
        finally:
            self._queue = None

    def send(self, queue):
        for payload in queue:
            self._emit("INTERACTION_CREATE", payload)

    async def release(self, queue):
        self.send(queue)
        await self.env.settle()

    def forget_requests(self):
        """They and their pictures would fill a long run's memory."""
        backend = self.env.backend
        for record in (backend.http_requests, backend.transcript, backend.cdn._blobs, self.uploads):
            record.clear()

    @asynccontextmanager
    async def at_once(self):
        with self.held() as queue:
            yield
        await self.release(queue)
