"""An unfinished write at the end of Redis's log is cut off, with a copy and a word. Other damage never is."""

import resource
import shlex
import signal
import subprocess

import pytest

from ionwake_server.host.redis.embedded import REPAIR
from ionwake_server.host.redis.program import find_redis, log_checker
from tests.support.client import create_table
from tests.support.processes import ionwake

pytestmark = pytest.mark.hosting

ZEROS = bytes(4096)


def command(*words):
    return b"*%d\r\n" % len(words) + b"".join(b"$%d\r\n%s\r\n" % (len(word), word) for word in words)


SINGLE = command(b"SET", b"code", b"table")
# A command's id is the client's to choose, so a sound log can hold a zero.
ODD_ID = command(b"HSET", b"record", b"command:gm:\0\r\nEXEC\r\n", b"1")
COMMIT = (
    command(b"MULTI") + command(b"XADD", b"log", b"1-0", b"entry", b'{"a":1000}') + SINGLE + command(b"EXEC")
)
SOUND = SINGLE + ODD_ID + COMMIT


def copies(folder):
    return [copy.read_bytes() for copy in folder.glob("appendonlydir/*.before-repair-*")]


@pytest.fixture
def repair(tmp_path):
    """Runs the repair on a log, and returns its status, its words, the log as it is then, and the copies."""
    folder = tmp_path / "Kit's tables"
    log = folder / "appendonlydir" / "appendonly.aof.2.incr.aof"
    log.parent.mkdir(parents=True)
    files = "file appendonly.aof.1.incr.aof seq 1 type i\nfile appendonly.aof.2.incr.aof seq 2 type i\n"
    log.with_name("appendonly.aof.manifest").write_text(files)
    script = ["/bin/sh", REPAIR, log_checker(find_redis())]

    def run(content, **details):
        for copy in log.parent.glob("*.before-repair-*"):
            copy.unlink()
        log.write_bytes(content)
        result = subprocess.run(script, cwd=folder, capture_output=True, text=True, **details)
        return result.returncode, result.stderr, log.read_bytes(), copies(folder)

    return run


@pytest.mark.parametrize("content", [b"", SOUND], ids=["empty", "played"])
def test_a_sound_log_is_left_alone(repair, content):
    assert repair(content) == (0, "", content, [])


@pytest.mark.parametrize(
    ("sound", "tail"),
    [
        pytest.param(SOUND, ZEROS, id="zeros"),
        pytest.param(SOUND, b"\0", id="one zero"),
        pytest.param(SOUND, ZEROS * 1000, id="megabytes of zeros"),
        pytest.param(b"", ZEROS, id="nothing but zeros"),
        pytest.param(SOUND, SINGLE[:2] + ZEROS, id="in a command's length"),
        pytest.param(SOUND, SINGLE[:-4] + bytes(4), id="in a command's last word"),
        pytest.param(SOUND, command(b"MULTI") + SINGLE + ZEROS, id="between a transaction's commands"),
        pytest.param(SOUND, COMMIT[:60] + ZEROS, id="in a transaction's command"),
        pytest.param(SOUND, COMMIT[:-1] + ZEROS, id="at a transaction's last byte"),
        pytest.param(SOUND, COMMIT[:60], id="without zeros"),
    ],
)
def test_an_unfinished_write_is_cut_off_and_a_copy_kept(repair, sound, tail):
    status, said, log, kept = repair(sound + tail)
    assert (status, log, kept) == (0, sound, [sound + tail])
    assert f"Cut off the last {len(tail)} of its {len(sound + tail)} bytes" in said


@pytest.mark.parametrize(
    "damaged",
    [
        pytest.param(ZEROS + COMMIT, id="zeros before a transaction"),
        pytest.param(SINGLE[:9] + ZEROS + SINGLE[-5:], id="zeros inside a command"),
        pytest.param(b"?" + SINGLE[1:], id="a stray byte"),
        pytest.param(SINGLE.replace(b"$5", b"$500") + SINGLE, id="a length that swallows a command"),
        pytest.param(COMMIT.replace(b"$10", b"$900") + SINGLE, id="a length that swallows a transaction"),
        pytest.param(COMMIT.replace(b"$10", b"$90"), id="a wrong length in the last transaction"),
        pytest.param(COMMIT[:60] + COMMIT[:60], id="two unfinished transactions"),
    ],
)
def test_damage_with_later_play_after_it_is_never_cut(repair, damaged):
    for content in SOUND + damaged, SOUND + damaged + ZEROS:
        status, said, log, kept = repair(content)
        assert (status, log, kept) == (1, content, [])
        assert f"damaged after byte {len(SOUND)} of {len(content)}" in said


def test_without_room_for_the_copy_nothing_is_cut(repair):
    def fill_the_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    status, said, log, kept = repair(SOUND + ZEROS, preexec_fn=fill_the_disk)
    assert (status, log, kept) == (1, SOUND + ZEROS, [])
    assert f"Make room for {len(log)} bytes" in said


def test_the_server_and_the_hosts_commands_repair_a_tail_and_explain_other_damage(start_server, tmp_path):
    server = start_server()
    table = create_table(server.url)
    server.stop()
    [log] = server.data_dir.glob("appendonlydir/*.incr.aof")
    sound = log.read_bytes()
    backup = ("backup", tmp_path / "club.zip", "--data-dir", server.data_dir)

    log.write_bytes(sound + COMMIT[:60] + ZEROS)
    result = ionwake(*backup)
    assert "Tables: 1. Entries: 1." in result.stdout
    assert "Repaired Redis's log" in result.stderr
    assert copies(server.data_dir) == [sound + COMMIT[:60] + ZEROS]

    log.write_bytes(sound + ZEROS)
    server.start()
    with table.connect() as gm:
        gm.do("rename_table", name="After the cut")
    server.restart()
    assert server.log().count("Repaired Redis's log") == 1
    assert table.get("view").json()["seq"] == 2
    server.stop()

    log.write_bytes(sound + ZEROS + log.read_bytes()[len(sound) :])
    result = ionwake(*backup)
    [line] = result.stderr.splitlines()
    assert (result.returncode, "Restore a backup" in line) == (1, True)
    subprocess.run(shlex.split(line.partition("run: ")[2]), input=b"y\n", capture_output=True, check=True)
    assert "Tables: 1. Entries: 1." in ionwake(*backup).stdout


def test_zeros_inside_an_entry_never_reach_a_backup(start_server, tmp_path):
    server = start_server()
    damaged = create_table(server.url, "Thursday").table
    create_table(server.url, "Friday")
    server.stop()
    [log] = server.data_dir.glob("appendonlydir/*.incr.aof")
    log.write_bytes(log.read_bytes().replace(b'"Thursday"', bytes(10)))
    where, file = ("--data-dir", server.data_dir), tmp_path / "club.zip"
    assert f"Table {damaged} is damaged at entry 1" in ionwake("backup", file, *where).stderr
    assert not file.exists()
    assert "(damaged)" in ionwake("tables", *where).stdout
    assert ionwake("delete", damaged, "--yes", *where).returncode == 0
    assert "Tables: 1." in ionwake("backup", file, *where).stdout
