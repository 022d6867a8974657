"""The tunnel's states, against a stand-in for cloudflared."""

import threading

import psutil
import pytest

from ionwake_server.reach import tunnel as tunnels
from ionwake_server.reach import tunnel_program, tunnel_run
from ionwake_server.reach.tunnel import Timing, Tunnel
from ionwake_server.wire.reach import TunnelStatus
from tests.support.cloudflared import url_of_run
from tests.support.waiting import wait_for

QUICK = Timing(poll=0.02, first_pause=0.1, longest_pause=0.2)
NO_RETRY = QUICK._replace(first_pause=600)


@pytest.fixture
def open_tunnel(stand_in, monkeypatch, cleanup):
    # Never the developer's own cloudflared.
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(tunnel_program, "_usual_folders", lambda: [stand_in.folder])

    def start(timing=QUICK):
        tunnel = Tunnel(stand_in.port, timing)
        cleanup.callback(tunnel.stop)
        tunnel.start()
        return tunnel

    return start


def becomes(tunnel, *status):
    wait_for(lambda: tunnel.status == TunnelStatus(*status), status)


def test_it_outlasts_an_outage_at_one_address_and_a_crash_at_the_next(open_tunnel, stand_in, monkeypatch):
    monkeypatch.setenv("TUNNEL_TOKEN", "of the host's own tunnel")
    monkeypatch.setenv("IONWAKE_CREATE_PASSWORD", "secret")
    tunnel = open_tunnel()
    tunnel.start()
    becomes(tunnel, "up", url_of_run(1))
    tunnel.start()
    stand_in.behave("unready")
    becomes(tunnel, "down", url_of_run(1), tunnels.DISCONNECTED)
    stand_in.behave("ready")
    becomes(tunnel, "up", url_of_run(1))
    stand_in.crash()
    becomes(tunnel, "up", url_of_run(2))
    tunnel.stop()
    assert tunnel.status == TunnelStatus("off")
    assert [psutil.pid_exists(run["pid"]) for run in stand_in.runs()] == [False, False]
    run = stand_in.runs()[0]
    assert "--no-autoupdate" in run["arguments"]
    assert not {"TUNNEL_TOKEN", "IONWAKE_CREATE_PASSWORD"} & set(run["environment"])


def test_it_is_found_once_it_is_installed_though_the_path_is_as_it_was(open_tunnel, stand_in):
    (stand_in.folder / "cloudflared").unlink()
    tunnel = open_tunnel()
    assert tunnel.status == TunnelStatus("missing", None, tunnel_program.how_to_install())
    stand_in.install()
    tunnel.start()
    becomes(tunnel, "up", url_of_run(1))


def test_the_log_says_that_it_left_the_internet_only_if_it_was_there(open_tunnel, stand_in, caplog):
    caplog.set_level("INFO")
    (stand_in.folder / "cloudflared").unlink()
    tunnel = open_tunnel()
    tunnel.stop()
    assert "No longer" not in caplog.text
    stand_in.install()
    tunnel.start()
    becomes(tunnel, "up", url_of_run(1))
    tunnel.stop()
    assert caplog.messages.count("No longer on the internet.") == 1


@pytest.mark.parametrize(
    ("mode", "problem"),
    [
        ("offline", tunnel_run.OFFLINE),
        ("too_often", tunnel_run.TOO_OFTEN),
        ('says {"hostname": ""}', tunnels.BAD_HOSTNAME),
        ('says {"hostname": "a.tunnel.test/@b.test#"}', tunnels.BAD_HOSTNAME),
        ("says <html>", tunnels.BAD_HOSTNAME),
    ],
)
def test_a_failure_is_put_in_plain_words_and_can_be_tried_again_at_once(open_tunnel, stand_in, mode, problem):
    stand_in.behave(mode)
    tunnel = open_tunnel(NO_RETRY)
    becomes(tunnel, "down", None, problem)
    stand_in.behave("ready")
    tunnel.start()
    becomes(tunnel, "up", url_of_run(2))


def test_each_failure_doubles_the_pause_up_to_the_longest(open_tunnel, stand_in, monkeypatch):
    waits, wait = [], threading.Event.wait
    monkeypatch.setattr(
        threading.Event, "wait", lambda event, timeout=None: waits.append(timeout) or wait(event, timeout)
    )
    stand_in.behave("offline")
    open_tunnel(QUICK._replace(first_pause=0.001, longest_pause=0.003))
    wait_for(lambda: len(stand_in.runs()) > 4, "five runs")
    assert [seconds for seconds in waits if seconds and seconds < QUICK.poll][:4] == [
        0.001,
        0.002,
        0.003,
        0.003,
    ]


def test_a_program_that_ends_with_words_of_its_own_is_quoted(open_tunnel, stand_in):
    (stand_in.folder / "cloudflared").write_text(
        "#!/bin/sh\necho 'flag provided but not defined' >&2; exit 2"
    )
    problem = "cloudflared stopped, and said: “flag provided but not defined”"
    becomes(open_tunnel(NO_RETRY), "down", None, problem)


def test_a_run_that_never_connects_or_stays_cut_off_is_replaced(open_tunnel, stand_in):
    stand_in.behave("unready")
    tunnel = open_tunnel(NO_RETRY._replace(slow_start=0))
    becomes(tunnel, "starting", None, tunnels.SLOW)
    tunnel.stop()
    becomes(open_tunnel(NO_RETRY._replace(start=0.1)), "down", None, tunnels.NEVER_CONNECTED)

    stand_in.behave("ready")
    tunnel = open_tunnel(QUICK._replace(outage=0.1))
    lost = wait_for(lambda: tunnel.status.url, "an address")
    stand_in.behave("unready")
    becomes(tunnel, "down", None, tunnels.DISCONNECTED)
    stand_in.behave("ready")
    assert wait_for(lambda: tunnel.status.url, "a new address") != lost
