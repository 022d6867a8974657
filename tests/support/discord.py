"""A stand-in for Discord's webhooks, on loopback. It holds each request to the documented limits."""

import json
import re
import secrets
import threading
import time
from collections import deque
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from tests.server.tables import call
from tests.support.waiting import PATIENCE, wait_for

PATH = re.compile(r"/api/v10/webhooks/(\d+)/([\w-]+)\?wait=true(?:&thread_id=(\d+))?")


class Reply(NamedTuple):
    status: int
    body: object = None
    headers: tuple[tuple[str, str], ...] = ()


DELETED = Reply(404, {"message": "Unknown Webhook", "code": 10015})
HANG_UP = Reply(0)
"""The message is posted, and its answer lost."""


def limited(seconds, everywhere=False):
    return Reply(
        429, {"message": "You are being rate limited.", "retry_after": seconds, "global": everywhere}
    )


def fault_of(message):
    """Why Discord would refuse it, if it would."""
    texts = [embed["description"].strip() for embed in message["embeds"]]
    faults = {
        "no embeds, or over 10": not 1 <= len(texts) <= 10,
        "a description that is empty, or over 4,096": not all(0 < len(text) <= 4096 for text in texts),
        "over 6,000 in all": sum(map(len, texts)) > 6000,
        "mentions are allowed": message.get("allowed_mentions") != {"parse": []},
    }
    return next((fault for fault, has_it in faults.items() if has_it), None)


class Channel:
    """One webhook. It gives `replies` first, then `outage` while that is set, and otherwise it posts."""

    def __init__(self, bucket):
        self.id, self.token = str(10**17 + secrets.randbelow(10**17)), secrets.token_urlsafe(51)
        self.url = f"https://discord.com/api/webhooks/{self.id}/{self.token}"
        self.messages, self.threads, self.faults = [], set(), []
        self.replies, self.outage = deque(), None
        self.requests = 0
        self.answering = threading.Event()
        """While it is clear, a message is posted and its answer held back."""
        self.answering.set()
        self._most, self._seconds = bucket
        self._used, self._resets_at, self._paused_until = 0, 0.0, 0.0

    def connect(self, table):
        answer = call(table, "PUT", "discord", json={"url": self.url})
        assert answer.status_code == 200, answer.text
        return self

    @property
    def embeds(self):
        return [embed["description"] for message in self.messages for embed in message["embeds"]]

    @property
    def text(self):
        return "\n".join(self.embeds)

    def wait_for(self, words):
        wait_for(lambda: words in self.text, f"{words!r} in the channel")
        return self.text

    def take(self, message, thread):
        self.requests += 1
        now = time.monotonic()
        if now >= self._resets_at:
            self._used, self._resets_at = 0, now + self._seconds
        if now < self._paused_until or self._used == self._most:
            self.faults.append("a request came before its time")
            return limited(self._seconds)
        self._used += 1
        reply = self.replies.popleft() if self.replies else self.outage or Reply(200, {"id": "1"})
        if fault := fault_of(message):
            self.faults.append(fault)
            reply = Reply(400, {"message": "Invalid Form Body", "code": 50035})
        if reply.status == 429:
            self._paused_until = now + reply.body["retry_after"]
        if reply.status in (200, HANG_UP.status):
            self.messages.append(message)
            self.threads.add(thread)
        bucket = {
            "X-RateLimit-Limit": str(self._most),
            "X-RateLimit-Remaining": str(self._most - self._used),
            "X-RateLimit-Reset-After": f"{self._resets_at - now + 0.001:.3f}",
        }
        return reply._replace(headers=(*reply.headers, *bucket.items()))


class Discord(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.flags = ("--discord-stand-in", self.url)
        self.channels, self.strays = {}, []
        self.lock = threading.Lock()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        for channel in self.channels.values():
            channel.answering.set()
        self.shutdown()
        self.server_close()

    def channel(self, bucket=(50, 1.0)):
        """`bucket` is so many requests in so many seconds."""
        channel = Channel(bucket)
        self.channels[channel.id, channel.token] = channel
        return channel

    def faults(self):
        return self.strays + [fault for channel in self.channels.values() for fault in channel.faults]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.strays.append(f"{self.command} {self.path}")
        self._reply(DELETED)

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        found = PATH.fullmatch(self.path)
        channel = found and self.server.channels.get(found.group(1, 2))
        if not channel or not self.headers["User-Agent"].startswith("DiscordBot ("):
            self.do_GET()
            return
        with self.server.lock:
            reply = channel.take(json.loads(body), found[3])
        channel.answering.wait(PATIENCE)
        if reply.status != HANG_UP.status:
            self._reply(reply)

    def _reply(self, reply):
        body = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
        with suppress(OSError):
            self.send_response(reply.status)
            for name, value in (*reply.headers, ("Content-Length", str(len(body)))):
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass
