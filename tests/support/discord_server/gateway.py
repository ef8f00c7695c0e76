"""The gateway, for one shard: heartbeats, identifying, resuming, and compressed events."""

import asyncio
import zlib
from contextlib import suppress

import msgspec
from aiohttp import web
from discord import Intents

from tests.support.discord_server.model import BOT, snowflake

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 7, 9, 10, 11
LOGINS, DAY = 1000, 24 * 3600
_PRIVILEGED = Intents(members=True, presences=True, message_content=True).value


class Gateway:
    def __init__(self, server):
        self._server = server
        self._outbox = None  # Of the newest connection.
        self._session = None
        self._events = []  # The session's, which a resume replays.
        self._intents = Intents.none()
        self.connected = False
        self.heartbeats = self.identified = self.resumed = 0
        self.close_codes = []
        self.logins_left, self.logins_reset = LOGINS, 0
        self.compression = None  # What the newest connection asked for.

    def login_limit(self):
        if self.logins_reset <= (now := self._server.now()):
            self.logins_left, self.logins_reset = LOGINS, now + DAY
        reset_after = int((self.logins_reset - now) * 1000) + 1
        return {
            "total": LOGINS,
            "remaining": self.logins_left,
            "reset_after": reset_after,
            "max_concurrency": 1,
        }

    def dispatch(self, name, data):
        if self._session is None or (name.startswith("MESSAGE_") and not self._intents.guild_messages):
            return
        event = {"op": DISPATCH, "t": name, "s": len(self._events) + 1, "d": data}
        self._events.append(msgspec.json.encode(event))
        if self.connected:
            self._outbox.put_nowait(self._events[-1])

    def send(self, op, data=None):
        self._outbox.put_nowait(msgspec.json.encode({"op": op, "d": data}))

    async def heartbeat(self):
        """Ask for one. Once it has come, the client has read all the events before it."""
        before = self.heartbeats
        self.send(HEARTBEAT)
        await self._server.until(lambda: self.heartbeats > before)

    async def reconnect(self):
        """As Discord does every few hours. It returns once the client has resumed."""
        before, self.connected = self.resumed, False
        self.send(RECONNECT)
        await self._server.until(lambda: self.resumed > before)

    async def serve(self, request):
        socket = web.WebSocketResponse(max_msg_size=4096)
        await socket.prepare(request)
        self._outbox = outbox = asyncio.Queue()
        self.connected = False
        self.compression = request.query["compress"]
        writing = asyncio.create_task(_write(socket, outbox, _compressor(self.compression)))
        self.send(HELLO, {"heartbeat_interval": 41_250})
        try:
            async for frame in socket:
                packet = frame.json()
                if code := self._receive(packet["op"], packet["d"]):
                    await socket.close(code=code)
                self._server.notify()
        finally:
            writing.cancel()
            self.connected &= self._outbox is not outbox
            self.close_codes.append(socket.close_code)
            self._server.notify()
        return socket

    def _receive(self, op, data):
        """Returns the code to close with, if any."""
        if op == HEARTBEAT:
            self.heartbeats += 1
            self.send(ACK)
        elif op in (IDENTIFY, RESUME) and data["token"] != self._server.token:
            return 4004
        elif op == IDENTIFY:
            if data["intents"] & _PRIVILEGED:
                return 4014
            if not self.login_limit()["remaining"]:
                self._server.token = "reset"
                return 4004
            self.logins_left -= 1
            self._identify(data)
        elif op == RESUME and data["session_id"] != self._session:
            self.send(INVALID_SESSION, False)
        elif op == RESUME:
            for event in self._events[data["seq"] :]:
                self._outbox.put_nowait(event)
            self.connected, self.resumed = True, self.resumed + 1
            self.dispatch("RESUMED", {})
        return None

    def _identify(self, data):
        self._session, self._events = str(snowflake()), []
        self._intents = Intents._from_value(data["intents"])
        self.connected, self.identified = True, self.identified + 1
        guilds = [guild for guild in self._server.guilds.values() if guild.has_bot]
        ready = {
            "v": 10,
            "user": BOT.payload(),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": self._session,
            "resume_gateway_url": self._server.gateway_url,
            "shard": data.get("shard", [0, 1]),
            "application": {"id": str(BOT.id), "flags": 0},
        }
        self.dispatch("READY", ready)
        for guild in guilds:
            self.dispatch("GUILD_CREATE", guild.payload())


def _compressor(kind):
    """One stream serves a whole connection, and is flushed after each packet."""
    if kind == "zstd-stream":  # discord.py asks for it on Python 3.14.
        from compression.zstd import ZstdCompressor

        zstd = ZstdCompressor()
        return lambda packet: zstd.compress(packet, ZstdCompressor.FLUSH_BLOCK)
    stream = zlib.compressobj(1)
    return lambda packet: stream.compress(packet) + stream.flush(zlib.Z_SYNC_FLUSH)


async def _write(socket, outbox, compress):
    with suppress(ConnectionError):
        while True:
            await socket.send_bytes(compress(await outbox.get()))
