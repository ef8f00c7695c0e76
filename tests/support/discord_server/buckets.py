"""The rate limit of each route. Discord publishes no numbers, so these are the ones commonly reported."""

from dataclasses import dataclass
from zlib import crc32

_MESSAGE = "/channels/{channel_id}/messages/{message_id}"
# So many requests in so many seconds, counted for each channel, server or interaction.
LIMITS = {
    "POST /channels/{channel_id}/threads": (50, 300),
    "POST /channels/{channel_id}/messages": (5, 5),
    f"PATCH {_MESSAGE}": (5, 5),
    f"DELETE {_MESSAGE}": (5, 1),
    "webhook": (5, 2),  # Every route of one interaction's token.
}
_OTHERS = (50, 1)


@dataclass
class Bucket:
    name: str
    limit: int
    remaining: int
    resets: float

    def headers(self, now):
        return {
            "X-RateLimit-Bucket": f"{crc32(self.name.encode()):x}",
            "X-RateLimit-Limit": str(self.limit),
            "X-RateLimit-Remaining": str(self.remaining),
            "X-RateLimit-Reset": f"{self.resets:.3f}",
            "X-RateLimit-Reset-After": f"{self.resets - now + 0.001:.3f}",
        }


class Buckets:
    def __init__(self):
        self.limits = dict(LIMITS)
        self._open = {}

    def of(self, request, parts):
        """The bucket that a request falls in. Its time begins with the first request."""
        name = "webhook" if request.path.startswith("/webhooks/") else f"{request.method} {request.route}"
        key = name, *parts[: 2 if request.by_token else 1]
        if key not in self._open or self._open[key].resets <= request.time:
            limit, seconds = self.limits.get(name, _OTHERS)
            self._open[key] = Bucket(name, limit, limit, request.time + seconds)
        return self._open[key]

    def forget_the_past(self, now):
        self._open = {key: bucket for key, bucket in self._open.items() if bucket.resets > now}
