"""What can become of a request.

A fault is one of the three names below, or a reply as a status, a body and headers. It can also be a function, which
is called as the request arrives and returns a fault or None.
"""

import time

DROPPED = "dropped"
"""The connection closes, and nothing is done."""
REPLY_LOST = "reply lost"
"""The request is carried out, and then the connection closes."""
ARRIVES_LATE = "arrives late"
"""The connection closes, and the request is carried out just before the next post."""


class Refusal(Exception):
    def __init__(self, status, code, message):
        self.reply = status, {"code": code, "message": message}, {}


def too_fast(seconds):
    return 429, {"code": 0, "message": "You are being rate limited.", "retry_after": seconds, "global": False}, {}


def delayed(seconds, fault=None):
    return lambda: time.sleep(seconds) or fault


AUTOMOD = Refusal(400, 200000, "Message was blocked by automatic moderation").reply
LOCKED_THREAD = Refusal(403, 160005, "Thread is locked").reply
FORBIDDEN = Refusal(403, 50013, "Missing Permissions").reply
SERVER_ERROR = 502, "<html>Bad gateway</html>", {}
