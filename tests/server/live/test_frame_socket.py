"""The WebSocket protocol beneath a table's messages, on loopback and with its waits cut short."""

import asyncio
import socket
from contextlib import AsyncExitStack, asynccontextmanager

import pytest
from websockets import protocol
from websockets.frames import Frame, Opcode

from ionwake_server import limits
from ionwake_server.live.frame_socket import FrameSocket
from ionwake_server.live.sockets import open_socket
from ionwake_server.wire.problems import CloseCode
from tests.support.waiting import PATIENCE


class Ends:
    """A `FrameSocket`, and the client at its other end."""

    def __init__(self):
        self.heard, self.ended, self.connections = [], asyncio.Event(), set()
        self._parser, self._frames = protocol.Protocol(protocol.CLIENT, max_size=None), []

    async def hear(self, data):
        await asyncio.sleep(0.01)
        self.heard.append(data)

    def end(self):
        self.ended.set()

    def send(self, *frames):
        self.writer.write(b"".join(frame.serialize(mask=True) for frame in frames))

    async def receive(self):
        while not self._frames:
            self._parser.receive_data(data := await self.reader.read(1 << 16))
            assert data
            self._frames = self._parser.events_received()
        return self._frames.pop(0)

    async def close_code(self):
        while (frame := await self.receive()).opcode is not Opcode.CLOSE:
            pass
        return int.from_bytes(frame.data[:2])


@asynccontextmanager
async def connected():
    ends = Ends()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        client = ends.client = socket.socket()
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 16)
        client.connect(listener.getsockname())
        accepted = ends.accepted = listener.accept()[0]
    accepted.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1 << 16)
    ends.reader, ends.writer = await asyncio.open_connection(sock=client)
    transport, _ = await asyncio.get_running_loop().connect_accepted_socket(asyncio.Protocol, accepted)
    ends.server = FrameSocket(transport, ends.connections)
    ends.server.listen(ends)
    try:
        async with asyncio.timeout(PATIENCE):
            yield ends
    finally:
        ends.writer.transport.abort()
        transport.abort()
        await ends.ended.wait()


async def test_messages_are_heard_whole_and_in_order_even_after_the_client_has_left():
    async with connected() as ends:
        ends.send(
            Frame(Opcode.TEXT, b"caf\xc3", fin=False),
            Frame(Opcode.PING, b"between"),
            Frame(Opcode.CONT, b"", fin=False),
            Frame(Opcode.CONT, b"\xa9"),
            Frame(Opcode.BINARY, b"two"),
            Frame(Opcode.TEXT, b"three"),
            Frame(Opcode.CLOSE, (1000).to_bytes(2)),
        )
        assert await ends.receive() == Frame(Opcode.PONG, b"between")
        assert await ends.close_code() == 1000
        await ends.ended.wait()
        assert (ends.heard, ends.connections) == (["café", b"two", "three"], set())


@pytest.mark.parametrize(
    ("frames", "code"),
    [
        ([Frame(Opcode.TEXT, b"\xff")], 1007),
        ([Frame(Opcode.TEXT, b"\xff"), Frame(Opcode.CLOSE, (1000).to_bytes(2))], 1000),
        ([Frame(Opcode.CONT, b"of nothing")], 1002),
        ([Frame(Opcode.TEXT, b"x" * 600, fin=False), Frame(Opcode.CONT, b"x" * 600)], 1009),
    ],
)
async def test_a_broken_message_closes_the_socket_unheard(frames, code, monkeypatch):
    monkeypatch.setattr(limits, "FRAME_BYTES", 1000)
    async with connected() as ends:
        ends.send(*frames)
        assert await ends.close_code() == code
        await ends.ended.wait()
        assert ends.heard == []


async def test_a_socket_stays_open_for_as_long_as_it_answers_pings(monkeypatch):
    monkeypatch.setattr(open_socket, "PING_EVERY", 0.01)
    async with connected() as ends:
        for _ in range(3):
            ping = await ends.receive()
            assert ping.opcode is Opcode.PING
            ends.send(Frame(Opcode.PONG, ping.data))
        monkeypatch.setattr(open_socket, "PONG_WITHIN", 0.01)
        assert await ends.close_code() == 1011


async def test_a_view_of_any_size_reaches_a_client_that_reads_it(monkeypatch):
    monkeypatch.setattr(limits, "BACKLOG_BYTES", 1000)
    view, answer = Frame(Opcode.TEXT, b"v" * 3 * limits.MB), Frame(Opcode.TEXT, b"accepted")
    async with connected() as ends:
        for frame in (view, answer):
            ends.server.put(frame.serialize(mask=False))
        assert ends.server.stall
        assert [await ends.receive(), await ends.receive()] == [view, answer]


async def test_a_client_that_reads_nothing_more_is_dropped(monkeypatch):
    monkeypatch.setattr(limits, "STALL_SECONDS", 0.05)
    async with connected() as ends:
        ends.server.put(Frame(Opcode.TEXT, b"v" * 3 * limits.MB).serialize(mask=False))
        await ends.ended.wait()
        assert ends.connections == set()


async def test_a_crowd_is_hung_up_on_a_few_at_a_time_and_is_sent_nothing_meanwhile():
    async with AsyncExitStack() as stack:
        crowd = [await stack.enter_async_context(connected()) for _ in range(150)]
        for ends in crowd:
            ends.server.hang_up(CloseCode.KEY_REVOKED, "Gone.")
            ends.server.put(Frame(Opcode.TEXT, b"a secret").serialize(mask=False))
        with pytest.raises(BlockingIOError):
            crowd[-1].client.recv(1, socket.MSG_PEEK)
        for ends in crowd:
            assert b"Gone." in (await ends.receive()).data
            assert await ends.close_code() == CloseCode.KEY_REVOKED


async def test_a_frame_for_many_reaches_each_in_order_whatever_befalls_the_others():
    first, second = Frame(Opcode.TEXT, b"1" * limits.MB), Frame(Opcode.TEXT, b"2")
    async with AsyncExitStack() as stack:
        crowd = [await stack.enter_async_context(connected()) for _ in range(4)]
        for ends in crowd:
            ends.server.put(second.serialize(mask=False))
            assert await ends.receive() == second
        broken = crowd.pop(1)
        broken.accepted.shutdown(socket.SHUT_WR)
        for frame in (first, second):
            servers = [crowd[0].server, broken.server, *(ends.server for ends in crowd[1:])]
            FrameSocket.put_to_each(servers, frame.serialize(mask=False))
        for ends in crowd:
            assert [await ends.receive(), await ends.receive()] == [first, second]
        await broken.ended.wait()
