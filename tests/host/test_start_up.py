"""Each way of failing to start gets one line, and a Redis that could lose play gets a warning."""

import json
import socket

import pytest

from ionwake_server.host.redis.program import find_redis
from tests.support.processes import IONWAKE, free_port, ionwake


@pytest.fixture
def refusal(tmp_path):
    def serve(*flags, **variables):
        defaults = {"IONWAKE_HOST": "127.0.0.1", "IONWAKE_PORT": "0", "IONWAKE_DATA_DIR": str(tmp_path)}
        result = ionwake("serve", *flags, **defaults | variables)
        assert (result.returncode, result.stdout) == (1, "")
        [line] = result.stderr.splitlines()
        return line

    return serve


def test_a_taken_port_is_named(refusal):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is taken" in refusal("--port", port)
        assert f"Port {port} is taken" in refusal(IONWAKE_PORT=str(port))


def test_a_data_directory_serves_one_server_at_a_time(refusal, server):
    assert f"Another Ionwake is using {server.data_dir}" in refusal("--data-dir", server.data_dir)
    assert server.answers()


@pytest.mark.parametrize(("kind", "version"), [("Valkey", [8, 1]), ("Redis", [99, 0])])
@pytest.mark.posix
def test_the_files_of_another_kind_or_a_newer_version_are_not_opened(refusal, tmp_path, kind, version):
    (tmp_path / "written-by.json").write_text(json.dumps({"kind": kind, "version": version}))
    assert f"was written by {kind} {version[0]}.{version[1]}" in refusal()
    assert not (tmp_path / "appendonlydir").exists()


@pytest.mark.posix
def test_a_locale_that_is_not_installed_stops_nothing(start_server):
    server = start_server(program=IONWAKE, **dict.fromkeys(["LANG", "LC_COLLATE", "LC_ALL"], "xx_XX.UTF-8"))
    assert server.answers()
    assert (server.data_dir / "redis.log").read_text().count("locale") == 0


@pytest.mark.posix
def test_the_files_of_an_older_redis_are_taken_over_for_good(start_server, tmp_path):
    record = tmp_path / "written-by.json"
    record.write_text('{"kind": "Redis", "version": [7, 2]}')
    start_server(data_dir=tmp_path)
    assert json.loads(record.read_text()) == {"kind": "Redis", "version": [8, 8]}


@pytest.mark.parametrize(
    ("banner", "version"), [("Server v=7.2.8", [7, 2]), ("Valkey server v=8.1.3", [8, 1])]
)
@pytest.mark.posix
def test_valkey_is_known_with_or_without_its_name(start_server, tmp_path, banner, version):
    program = tmp_path / "valkey-server"
    says = f"{banner} sha=00000000:0 malloc=jemalloc-5.3.0 bits=64 build=0"
    program.write_text(f'#!/bin/sh\n[ "$1" = --version ] && exec echo {says}\nexec "{find_redis()}" "$@"\n')
    program.chmod(0o755)
    record = start_server("--redis-server", program).data_dir / "written-by.json"
    assert json.loads(record.read_text()) == {"kind": "Valkey", "version": version}


def test_the_directory_of_somebody_elses_redis_is_left_alone(refusal, tmp_path):
    (tmp_path / "dump.rdb").write_bytes(b"REDIS0011")
    assert "holds Redis files that Ionwake did not write" in refusal()
    assert (tmp_path / "dump.rdb").read_bytes() == b"REDIS0011"


def test_a_file_is_no_data_directory(refusal, tmp_path):
    (tmp_path / "notes").touch()
    assert "Cannot keep data in" in refusal("--data-dir", tmp_path / "notes")


@pytest.mark.posix
def test_damaged_files_stop_the_start_with_what_redis_said(refusal, start_server):
    server = start_server()
    server.stop()
    next(server.data_dir.glob("appendonlydir/*.base.rdb")).write_bytes(b"not a command\r\n")
    line = refusal("--data-dir", server.data_dir)
    assert "Redis did not start" in line
    assert "redis-check-aof" in line


@pytest.mark.parametrize(("program", "cause"), [("/no/such", "not a program"), ("true", "not a Redis")])
@pytest.mark.posix
def test_a_wrong_redis_program_is_named(refusal, program, cause):
    assert cause in refusal("--redis-server", program)


def test_an_unreachable_redis_is_named_without_its_password(refusal):
    address = f"127.0.0.1:{free_port()}"
    line = refusal("--redis-url", f"redis://:hunter2@{address}")
    assert f"Cannot reach Redis at {address}" in line
    assert "hunter2" not in line


def test_a_wrong_redis_password_is_named(refusal, start_redis):
    guarded = start_redis("--requirepass", "right")
    assert "refused the user name or password" in refusal(IONWAKE_REDIS_URL=guarded.url)


@pytest.mark.parametrize("url", ["{}", "redis://{}/first", "redis://:pass#word@{}"])
def test_a_malformed_redis_url_is_explained(refusal, url):
    assert "must look like redis://" in refusal("--redis-url", url.format(f"127.0.0.1:{free_port()}"))


def test_the_cluster_flag_must_match_the_redis(refusal, start_redis, redis_url):
    node = start_redis("--cluster-enabled", "yes", "--cluster-port", free_port())
    assert "Add --redis-cluster" in refusal("--redis-url", node.url)
    assert "Leave out --redis-cluster" in refusal("--redis-url", redis_url, IONWAKE_REDIS_CLUSTER="1")
    assert "needs --redis-url" in refusal("--redis-cluster")


@pytest.mark.parametrize(
    ("options", "warning"),
    [
        (["--maxmemory-policy", "allkeys-lru"], "may evict tables"),
        (["--appendonly", "no"], "does not persist"),
        (["--appendfsync", "everysec"], "in a power cut"),
        (["--rename-command", "CONFIG", ""], "hides its settings"),
    ],
)
def test_a_redis_that_could_lose_play_gets_a_warning(start_server, start_redis, options, warning):
    log = start_server("--redis-url", start_redis(*options).url).log()
    [line] = [line for line in log.splitlines() if "WARNING" in line]
    assert warning in line


def test_the_embedded_redis_gets_no_warning(start_server):
    server = start_server()
    assert server.stop() == 0
    assert server.log().splitlines() == [
        "Ionwake is running. Ctrl-C stops it.",
        f"  On this machine:  {server.url}/",
        f"  Host's page:      {server.url}/#/host?key={server.host_key()}",
        f"  Tables are in:    {server.data_dir}",
    ]
