"""The answers with which Discord refuses a request."""

STATUS_AND_TEXT = {
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    40005: (413, "Request entity too large"),
    40060: (400, "Interaction has already been acknowledged"),
    40094: (400, "This interaction has hit the maximum number of follow up messages"),
    50001: (403, "Missing Access"),
    50005: (403, "Cannot edit a message authored by another user"),
    50006: (400, "Cannot send an empty message"),
    50013: (403, "Missing Permissions"),
    50024: (400, "Cannot execute action on this channel type"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    160005: (403, "Thread is locked"),
    160006: (400, "Maximum number of active threads reached"),
    160007: (400, "Maximum number of active announcement threads reached"),
    200001: (400, "Title was blocked by automatic moderation"),
}


class Refusal(Exception):
    def __init__(self, status, body):
        super().__init__(status, body)
        self.status, self.body = status, body


def error(code, detail=""):
    status, text = STATUS_AND_TEXT[code]
    return Refusal(status, {"code": code, "message": f"{text}: {detail}" if detail else text})


def plain_error(status):
    return Refusal(status, {"code": 0, "message": str(status)})


def rate_limited(seconds, everywhere=False, code=None):
    body = {"message": "Rate limited", "retry_after": seconds, "global": everywhere}
    return Refusal(429, body | ({"code": code} if code else {}))


def require(holds, rule):
    if not holds:
        raise error(50035, rule)
