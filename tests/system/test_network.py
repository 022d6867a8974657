"""Taking a port, and keeping it whatever clients do."""

import asyncio
import select
import socket
import struct
from contextlib import ExitStack

import pytest

from ionwake_server.host.serving import PortTaken, listen
from ionwake_server.system import event_loop
from tests.host.running import fails
from tests.support.client import create_table
from tests.support.processes import WINDOWS, free_port
from tests.support.waiting import PATIENCE

RESET_ON_CLOSE = struct.pack("HH" if WINDOWS else "ii", 1, 0)


def rude_client(address):
    client = socket.create_connection(address)
    client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, RESET_ON_CLOSE)
    return client


@pytest.mark.parametrize("host", ["0.0.0.0", "127.0.0.1"])
def test_a_port_that_another_program_has_on_loopback_is_taken(host):
    port = free_port()
    with socket.create_server(("127.0.0.1", port)), pytest.raises(PortTaken, match=f"Port {port} is taken"):
        listen(host, port)


def test_phones_that_drop_off_the_network_leave_the_server_listening_and_quiet(start_server):
    server = start_server()
    for sent in [b"", b"GET /healthz HTTP/1.1\r\n", b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n"] * 40:
        with rude_client(("127.0.0.1", server.port)) as client:
            client.sendall(sent)
    with create_table(server.url).connect() as gm:
        assert "kit" in gm.do("save_character", character={"id": "kit", "name": "Kit"})["characters"]
    assert server.stop() == 0
    assert "ERROR" not in server.log() and "Traceback" not in server.log()


async def test_an_accept_that_fails_is_tried_again_until_the_listener_closes(monkeypatch, caplog):
    monkeypatch.setattr(event_loop, "PAUSE_SECONDS", 0)
    failures = [ConnectionResetError("Gone")] * (event_loop.FAILURES_IN_A_ROW + 5)

    async def accept():
        if failures:
            raise failures.pop()
        return await asyncio.to_thread(listener.accept)

    with ExitStack() as stack:
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        with rude_client(listener.getsockname()) as client:
            connection, address = await event_loop.next_client(listener, accept)
            stack.enter_context(connection)
            assert address == client.getsockname()
        select.select([connection], [], [], PATIENCE)
        connection.shutdown(socket.SHUT_RDWR)  # A plain socket raises, once the reset has arrived.

    assert caplog.messages == ["Cannot accept connections: Gone"]
    with pytest.raises(OSError, match=r"Bad file|WinError 10038"):
        await event_loop.next_client(listener, accept)


@pytest.mark.windows
def test_more_sockets_are_served_than_select_could_watch(start_server):
    server = start_server()
    with ExitStack() as stack:
        clients = [stack.enter_context(rude_client(("127.0.0.1", server.port))) for _ in range(600)]
        for client in clients:
            client.sendall(b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n")
        assert {client.recv(12) for client in clients} == {b"HTTP/1.1 200"}


@pytest.mark.windows
def test_several_workers_are_refused_before_anything_starts():
    assert "Leave out --workers" in fails("serve", "--workers", 2, "--redis-url", "redis://127.0.0.1:1")
