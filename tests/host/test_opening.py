"""`--open`, which a double-click passes: the browser opens, on this server or the one that is running."""

import os
import shlex
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from filelock import FileLock

from ionwake_server.host.serving import listen_from
from tests.support.client import request
from tests.support.processes import IONWAKE, WINDOWS, environment, free_port, ionwake, spawn
from tests.support.waiting import PATIENCE, wait_for


class Browser:
    """Notes each link that it is asked to open."""

    def __init__(self, folder):
        self.links = folder / "links"
        self.links.touch()
        self.variables = {"BROWSER": shlex.join([sys.executable, str(folder / "browser.py"), "%s"])}
        (folder / "browser.py").write_text(
            f"import sys; print(sys.argv[1], file=open({str(self.links)!r}, 'a'))", "utf-8"
        )

    def opened(self, count):
        wait_for(lambda: self.links.read_text("utf-8").count("\n") >= count, "the browser to open")
        return self.links.read_text("utf-8").splitlines()


@pytest.fixture
def desktop(tmp_path):
    return Browser(tmp_path)


def link_of(server):
    return f"{server.url}/#/?host={server.host_key()}"


def key_status(server, key):
    return request("GET", f"{server.url}/api/host/key", headers={"Ionwake-Host-Key": key}).status_code


@pytest.mark.parametrize("flags", [["--store", "sqlite"], ["--workers", "2"]], ids=["sqlite", "two workers"])
def test_a_second_start_opens_the_running_server(start_server, desktop, flags):
    server = start_server("--open", *flags, **desktop.variables)
    assert desktop.opened(1) == [link_of(server)]
    again = ionwake("serve", "--open", "--data-dir", server.data_dir, *flags, **desktop.variables)
    assert (again.returncode, again.stderr) == (0, "")
    assert f"already running at {server.url}/" in again.stdout
    assert desktop.opened(2) == [link_of(server)] * 2
    assert WINDOWS or (server.data_dir / "running.json").stat().st_mode & 0o077 == 0


@pytest.mark.posix
def test_in_a_terminal_it_opens_too_but_a_script_hears_that_nothing_started(start_server, desktop, cleanup):
    server = start_server()
    screen, terminal = (cleanup.enter_context(os.fdopen(end, "r+b", 0)) for end in os.openpty())
    command = [*IONWAKE, "serve", "--data-dir", str(server.data_dir), "--create-password", "sesame"]
    again = spawn(
        command, cwd=server.data_dir, env=environment(**desktop.variables), stdout=terminal, stderr=terminal
    )
    cleanup.callback(again.kill)
    assert again.wait(PATIENCE) == 1
    assert b"To use --create-password, stop it first." in screen.read(4096)
    assert desktop.opened(1) == [link_of(server)]


def test_a_start_after_a_kill_has_a_new_key_and_opens_that(start_server, desktop):
    server = start_server("--open", **desktop.variables)
    old_key, [old_link] = server.host_key(), desktop.opened(1)
    server.kill()
    server.start()
    assert desktop.opened(2) == [old_link, link_of(server)]
    assert [key_status(server, key) for key in (server.host_key(), old_key, "")] == [204, 401, 401]
    server.stop()
    assert not (server.data_dir / "running.json").exists()


def test_a_start_waits_for_a_server_that_is_stopping(start_server, desktop, tmp_path):
    data_dir = tmp_path / "tables"
    data_dir.mkdir()
    with ThreadPoolExecutor() as pool:
        with FileLock(data_dir / "ionwake.lock"), socket.create_server(("127.0.0.1", 0)) as stopping:
            url = f"http://127.0.0.1:{stopping.getsockname()[1]}/"
            (data_dir / "running.json").write_text(f'{{"url": "{url}", "host_key": "its own"}}', "utf-8")
            starting = pool.submit(start_server, "--open", data_dir=data_dir, **desktop.variables)
            stopping.accept()[0].close()
        assert desktop.opened(1) == [link_of(starting.result())]


def test_a_taken_port_gives_way_to_the_next():
    port = free_port()
    with socket.create_server(("127.0.0.1", port)), listen_from("127.0.0.1", port) as listener:
        assert listener.getsockname()[1] == port + 1
