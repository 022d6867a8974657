"""Clients that play from their offers, reconnect anywhere, resend, and remember all that they were told."""

import asyncio
import json
from collections import Counter, defaultdict
from contextlib import suppress

import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.faults.policy import Policy
from tests.support.client import socket_url
from tests.support.patches import Patched

SILENCE = 5
PING_EVERY = 1
RETRY_AFTER = 0.2


class Message(msgspec.Struct):
    type: str
    id: str | None = None
    seq: int = 0
    code: str | int = ""
    message: str = ""
    available: bool = True
    view: msgspec.Raw = msgspec.Raw()
    offers: msgspec.Raw = msgspec.Raw()


DECODER = msgspec.json.Decoder(Message)


def fingerprint(view):
    """Of a view as it came, or as patches have rebuilt it, which may be in another order."""
    return hash(bytes(view) if isinstance(view, msgspec.Raw) else msgspec.json.encode(view, order="sorted"))


class Seat:
    def __init__(self, name, audience, table, key, urls, random, first_scene=0, patches=False):
        self.name, self.audience, self.patches = name, audience, patches
        self._table, self._key, self._urls, self._random = table, key, urls, random
        self._policy = Policy(random, first_scene)
        self.playing = audience != "spectator"
        self.seq = 0
        self.warned = False
        """Whether its screen says that the store is away."""
        self.views = defaultdict(set)
        """By seq, the `fingerprint` of each view that was shown."""
        self.accepted = {}
        self.refused = set()
        """Ids that were sent just once, and refused."""
        self.unanswered = None
        self.problems = []
        self.counts = Counter()
        self._newest = None
        self._waits_for = 0
        self._sendings = 0
        self._resend_at = None

    async def attend(self):
        while True:
            with suppress(OSError, WebSocketException):
                url = socket_url(self._random.choice(self._urls), self._table)
                options = {"proxy": None, "max_size": None, "ping_interval": None, "close_timeout": 0}
                async with connect(url, open_timeout=SILENCE, **options) as socket:
                    await self._converse(socket)
            self.warned = False
            self.counts["reconnections"] += 1
            await asyncio.sleep(RETRY_AFTER)

    async def _converse(self, socket):
        now = asyncio.get_running_loop().time
        await socket.send(json.dumps({"type": "hello", "token": self._key, "patches": self.patches}))
        patched = Patched()
        heard_at = now()
        self._resend_at = self.unanswered and now()
        while now() - heard_at < SILENCE:
            await self._speak(socket, now())
            try:
                async with asyncio.timeout(RETRY_AFTER if self._resend_at else PING_EVERY):
                    data = await socket.recv(decode=False)
            except TimeoutError:
                await socket.send('{"type": "ping"}')
            else:
                heard_at = now()
                self._hear(self._read(data, patched), heard_at)

    def _read(self, data, patched):
        if not self.patches:
            return DECODER.decode(data)
        sent = msgspec.json.decode(data)
        self.counts["patches"] += sent["type"] == "patch"
        whole = patched.read(sent)
        return Message(**{field: whole[field] for field in Message.__struct_fields__ if field in whole})

    async def _speak(self, socket, now):
        if self._resend_at and now >= self._resend_at:
            self.counts["resent"] += 1
        elif not self.unanswered and (command := self._next_command()):
            self.counts["sent"] += 1
            self.unanswered = {
                "type": "command",
                "id": f"{self.name}-{self.counts['sent']}",
                "command": command,
            }
            self._sendings = 0
        else:
            return
        self._resend_at = None
        self._sendings += 1
        await socket.send(json.dumps(self.unanswered))

    def _next_command(self):
        if self.playing and self._newest and self.seq >= self._waits_for:
            command = self._policy.choose(self._newest.view, self._newest.offers)
            self._waits_for = self.seq + (command is None)
            return command
        return None

    def _hear(self, message, now):
        if message.type == "view":
            if message.seq < self.seq:
                self.problems.append(f"{self.name} saw the seq go back from {self.seq} to {message.seq}")
            self.seq, self._newest = message.seq, message
            self.views[message.seq].add(fingerprint(message.view))
        elif message.type == "status":
            self.warned = not message.available
        elif message.type == "accepted":
            self.accepted[message.id] = self._waits_for = message.seq
            self.unanswered = None
        elif message.type == "refused" and message.code == "unavailable":
            self._resend_at = now + RETRY_AFTER
        elif message.type == "refused":
            # Seats race for the same move, so some lose.
            self.counts[f"refused as {message.code}"] += 1
            if self._sendings == 1:
                self.refused.add(message.id)
            self.unanswered = None
