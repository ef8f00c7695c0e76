"""The one place that knows how long Discord has asked us to wait.

discord.py handles a short wait well, by sleeping. It would sleep through a wait of minutes too, while a
player watches, and its own `max_ratelimit_timeout` refuses requests that Discord would accept. So a long
wait never reaches discord.py: it is remembered here, and a request that falls in it raises `AskedToWait`.
"""

import asyncio
import re
import time
from typing import Any

import aiohttp
import msgspec
from multidict import CIMultiDictProxy

from cogs.discord_errors import TOO_MANY_EDITS, AskedToWait

LONGEST_SLEEP = 30
_GLOBAL = "global"
_REMAINING, _RESET_AFTER = "X-RateLimit-Remaining", "X-RateLimit-Reset-After"
# A route's limit holds for a whole channel or server, whichever message or member the request is about.
_MINOR_ID = re.compile(r"(?<!/channels)(?<!/guilds)/\d+(?=/|$)")


class _Refusal(msgspec.Struct):
    """The body of a 429."""

    retry_after: float
    code: int = 0
    is_global: bool = msgspec.field(default=False, name="global")


def has_interaction_token(path: str) -> bool:
    """Whether a request carries an interaction's token, and so is outside the global limit."""
    return path.split("/")[3:4] in (["interactions"], ["webhooks"])


def _route(method: str, path: str) -> str:
    return f"{method} {_MINOR_ID.sub('/*', path)}"


class RateLimits:
    def __init__(self) -> None:
        # When each wait ends, and its error code. It holds for the whole bot, a route, or one message.
        self._waits: dict[str, tuple[float, int]] = {}

    async def wait_or_raise(self, method: str, path: str) -> None:
        """Call it before each request. It sleeps through a short wait, and raises for a long one."""
        if not self._waits:
            return
        scopes = [
            _route(method, path),
            f"{method} {path}",
            *([] if has_interaction_token(path) else [_GLOBAL]),
        ]
        while True:
            end, code = max(self._waits.get(scope, (0, 0)) for scope in scopes)
            if (left := end - time.monotonic()) <= 0:
                return
            if left > LONGEST_SLEEP or code == TOO_MANY_EDITS:
                raise AskedToWait(left, code)
            await asyncio.sleep(left)

    def _remember(self, scope: str, seconds: float, code: int = 0) -> None:
        now = time.monotonic()
        self._waits = {each: wait for each, wait in self._waits.items() if wait[0] > now}
        self._waits[scope] = max((now + seconds, code), self._waits.get(scope, (0, 0)))

    def bucket_is_empty(self, method: str, path: str, seconds: float) -> None:
        self._remember(_route(method, path), seconds)

    def refused(self, method: str, path: str, refusal: _Refusal) -> None:
        """Remember a 429. Raises unless discord.py should sleep and send the request again."""
        if refusal.code == TOO_MANY_EDITS:  # A new message is better than any wait for this old one.
            scope = f"{method} {path}"
        elif refusal.is_global and not has_interaction_token(path):
            scope = _GLOBAL
        else:
            scope = _route(method, path)
        self._remember(scope, refusal.retry_after, refusal.code)
        if refusal.retry_after > LONGEST_SLEEP or refusal.code == TOO_MANY_EDITS:
            raise AskedToWait(refusal.retry_after, refusal.code)


class WatchedResponse(aiohttp.ClientResponse):
    """An answer that tells `RateLimits` what it says, at the moment when discord.py reads its body."""

    def __init__(self, limits: RateLimits, *args: Any, **kwargs: Any) -> None:
        self._limits = limits
        self._headers_shown: CIMultiDictProxy[str] | None = None
        super().__init__(*args, **kwargs)

    @property
    def headers(self) -> CIMultiDictProxy[str]:
        return self._headers_shown or super().headers

    async def text(self, encoding: str | None = None, errors: str = "strict") -> str:
        text, headers = await super().text(encoding, errors), self.headers
        if self.status == 429:
            if self.content_type == "application/json" and "retry_after" in text:
                self._limits.refused(self.method, self.url.path, msgspec.json.decode(text, type=_Refusal))
            elif headers.get("Retry-After", "").isdecimal():  # Cloudflare's ban, which is a web page.
                ban = _Refusal(int(headers["Retry-After"]), is_global=True)
                self._limits.refused(self.method, self.url.path, ban)
        elif (seconds := float(headers.get(_RESET_AFTER, 0))) > LONGEST_SLEEP:
            if headers.get(_REMAINING) == "0":
                self._limits.bucket_is_empty(self.method, self.url.path, seconds)
            # Without this header, discord.py does not sleep on the bucket.
            others = headers.copy()
            others.popall(_REMAINING, None)
            self._headers_shown = CIMultiDictProxy(others)
        return text
