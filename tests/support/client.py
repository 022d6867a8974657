"""A small, blocking client of the public protocol."""

import json
import ssl
import uuid
from contextlib import ExitStack
from dataclasses import dataclass

import httpx
import msgspec
from websockets.sync.client import connect

from tests.support.waiting import PATIENCE

NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
"""The URLs are plain http, and a context for each request would cost more than the request."""

TIMEOUT = httpx.Timeout(PATIENCE, read=5 * PATIENCE)
"""An answer may wait for a forecast: up to ten seconds of work, done only as other tests leave time."""


def request(method, url, key=None, headers=None, **details):
    headers = (headers or {}) | ({"Authorization": f"Bearer {key}"} if key else {})
    return httpx.request(
        method, url, headers=headers, trust_env=False, verify=NO_TLS, timeout=TIMEOUT, **details
    )


def socket_url(url, table):
    return f"{url.replace('http', 'ws', 1)}/api/tables/{table}/socket"


@dataclass
class Table:
    url: str
    table: str
    token: str
    join_code: str
    watch_key: str

    def get(self, route, key=None, **params):
        """The response from one of the table's routes, for the GM unless a key is given."""
        return request("GET", f"{self.url}/api/tables/{self.table}/{route}", key or self.token, params=params)

    def connect(self, key=None):
        return Client(self.url, self.table, key or self.token)


def create_table(url, name="Friday"):
    answer = request("POST", f"{url}/api/tables", json={"name": name})
    assert answer.status_code == 201, answer.text
    return Table(url, *(answer.json()[field] for field in ("table", "token", "join_code", "watch_key")))


def join(table, name):
    """Returns `{table, token, player}`."""
    answer = request("POST", f"{table.url}/api/join", json={"join_code": table.join_code, "name": name})
    assert answer.status_code == 201, answer.text
    return answer.json()


class Client:
    """One socket, as a context manager. It holds the newest view and every message received."""

    def __init__(self, url, table, key):
        self.messages = []
        self.seq = -1
        self.view = self.offers = None
        with ExitStack() as stack:
            link = connect(socket_url(url, table), proxy=None, max_queue=None, max_size=None, close_timeout=1)
            self.socket = stack.enter_context(link)
            self.socket.send(json.dumps({"type": "hello", "token": key}))
            self.reach(0)
            self.close = stack.pop_all().close

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def receive(self):
        message = msgspec.json.decode(self.socket.recv(PATIENCE))
        self.messages.append(message)
        if message["type"] == "view":
            self.seq, self.view, self.offers = message["seq"], message["view"], message.get("offers")
        return message

    def reach(self, seq):
        """Reads on until the view is at least this new, and returns it."""
        while self.seq < seq:
            self.receive()
        return self.view

    def send(self, command, id=None, **envelope):
        """Returns the `accepted` or `refused` answer."""
        id = id or uuid.uuid4().hex
        self.socket.send(json.dumps({"type": "command", "id": id, "command": command, **envelope}))
        while (message := self.receive()).get("id") != id:
            pass
        return message

    def do(self, type, **fields):
        """Sends a command that must be accepted, and returns the view after it."""
        answer = self.send({"type": type, **fields})
        assert answer["type"] == "accepted", answer
        return self.reach(answer["seq"])
