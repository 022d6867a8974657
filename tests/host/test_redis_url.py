"""Each option of a Redis URL works, or is refused by name before anything starts."""

import asyncio
import inspect
import subprocess
from urllib.parse import urlencode

import pytest
import redis

from ionwake_server.host.failure import Failure
from ionwake_server.host.redis.preflight import connected
from ionwake_server.host.redis.program import find_redis
from ionwake_server.store.errors import Unavailable
from ionwake_server.store.redis.tables import RedisTables
from tests.server.tables import on, rename
from tests.support.client import create_table
from tests.support.processes import RedisServer, free_port, ionwake
from tests.support.waiting import PATIENCE, wait_for

pytestmark = pytest.mark.posix

NO_EFFECT = {
    "decode_responses": "True",
    "encoding": "utf-16",
    "encoding_errors": "ignore",
    "health_check_interval": 1,
    "legacy_responses": "False",
    "max_connections": 1,
    "protocol": 3,
    "retry_on_error": "ConnectionError",
    "retry_on_timeout": "True",
    "timeout": 2,
}
ANYWHERE = NO_EFFECT | {
    "client_name": "club",
    "lib_name": "ionwake",
    "lib_version": "1",
    "password": "open sesame&co",
    "socket_connect_timeout": 30,
    "socket_read_size": 64,
    "socket_timeout": 30,
    "username": "gm",
}
USER = ("--user", "gm", "on", f">{ANYWHERE['password']}", "~*", "&*", "+@all")


@pytest.fixture(scope="module")
def tls(tmp_path_factory):
    """A certificate for loopback that is its own authority, as Redis's flags and as a client's options."""
    folder = tmp_path_factory.mktemp("tls")
    cert, key = folder / "cert.pem", folder / "key.pem"
    make = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test -passout pass:secret"
    names = ("-addext", "subjectAltName=IP:127.0.0.1")
    command = [find_redis().with_name("openssl"), *make.split(), *names, "-out", cert, "-keyout", key]
    subprocess.run(command, check=True, capture_output=True)
    flags = ("--tls-cert-file", cert, "--tls-ca-cert-file", cert, "--tls-key-file", key)
    return (*flags, "--tls-key-file-pass", "secret"), {
        "ssl_ca_certs": cert,
        "ssl_ca_data": cert.read_text(),
        "ssl_ca_path": folder,
        "ssl_cert_reqs": "required",
        "ssl_certfile": cert,
        "ssl_check_hostname": "True",
        "ssl_ciphers": "HIGH",
        "ssl_exclude_verify_flags": "VERIFY_X509_STRICT",
        "ssl_include_verify_flags": "VERIFY_X509_PARTIAL_CHAIN",
        "ssl_keyfile": key,
        "ssl_min_version": 771,
        "ssl_password": "secret",
    }


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as running:
        yield running


@pytest.fixture(
    params=[
        "tcp",
        "unix",
        pytest.param("tls", marks=pytest.mark.slow),
        pytest.param("cluster", marks=pytest.mark.cluster),
        pytest.param("tls cluster", marks=pytest.mark.cluster),
    ]
)
def with_every_option(request, start_redis, tls, tmp_path_factory):
    """A Redis, and the flags that reach it with every option that its kind of URL takes."""
    kind, options, flags = request.param, dict(ANYWHERE), USER
    if "cluster" in kind:
        flags += ("--cluster-enabled", "yes", "--cluster-port", free_port())
        flags += ("--cluster-announce-ip", "127.0.0.1")
    options["db"] = 0 if "cluster" in kind else 3
    if kind == "unix":
        path = tmp_path_factory.mktemp("unix") / "r"
        node, address = start_redis(*flags, "--unixsocket", path), f"unix://{path}"
    elif "tls" in kind:
        port = free_port()
        node = start_redis(*flags, *tls[0], "--tls-port", port, "--tls-cluster", "yes")
        address, options = f"rediss://127.0.0.1:{port}", options | tls[1]
    else:
        node = start_redis(*flags)
        address, options = node.url, options | {"socket_keepalive": "False"}
    if "cluster" in kind:
        node.call("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
        wait_for(lambda: "cluster_state:ok" in node.call("CLUSTER", "INFO"), "the cluster to start")
    cluster = ["--redis-cluster"] if "cluster" in kind else []
    return node, str(options["db"]), ("--redis-url", f"{address}?{urlencode(options)}", *cluster)


def refusal(url, *, cluster=False):
    with pytest.raises(Failure) as refused, connected(url, cluster):
        pass
    return refused.value.message


def test_play_and_the_hosts_commands_work_with_every_option(with_every_option, start_server, tmp_path):
    node, db, flags = with_every_option
    one, two = start_server(*flags), start_server(*flags)
    table = create_table(one.url)
    with table.connect() as gm, on(two, table).connect(table.watch_key) as spectator:
        gm.do(**rename("Früh"))
        assert spectator.reach(2)["name"] == "Früh"
    ours = {(each["user"], each["db"]) for each in node.call("CLIENT LIST") if each["name"] == "club"}
    assert ours == {("gm", db)}
    export = table.get("export").text
    [warning] = [line for line in one.log().splitlines() if "warning" in line.lower()]
    assert warning.endswith(f"{', '.join(NO_EFFECT)}.")

    def run(*command):
        result = ionwake(*command, *flags)
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout

    assert "Entries: 2" in run("backup", tmp_path / "club.zip")
    run("delete", table.table, "--yes")
    run("restore", tmp_path / "club.zip")
    assert "Früh" in run("tables")
    token = run("recover", table.table).strip().rpartition("=")[2]
    assert table.get("export", token).text.splitlines()[1:] == export.splitlines()[1:]


def test_the_host_and_port_may_be_options(plain):
    with connected(f"redis://?host=127.0.0.1&port={plain.port}&password=", False) as client:
        assert client.info()["tcp_port"] == plain.port


def test_every_other_argument_of_redis_py_is_refused_by_name(plain, tls):
    classes = (redis.Redis, redis.RedisCluster, redis.BlockingConnectionPool, redis.asyncio.RedisCluster)
    classes += (redis.connection.AbstractConnection, redis.Connection, redis.SSLConnection)
    names = {name for each in classes for name in inspect.signature(each).parameters}
    others = names - {*ANYWHERE, *tls[1], "db", "host", "port", "socket_keepalive"}
    assert {"retry", "ssl_validate_ocsp", "read_from_replicas", "path"} < others
    for name in others:
        assert f"has the option '{name}'" in refusal(f"rediss://127.0.0.1:{plain.port}?{name}=1")


@pytest.mark.parametrize(
    ("scheme", "option"),
    [
        ("redis", "client_name=two words"),
        ("redis", "db=-1"),
        ("redis", "db=first"),
        ("redis", "health_check_interval=often"),
        ("redis", "max_connections=many"),
        ("redis", "port=70000"),
        ("redis", "protocol=4"),
        ("redis", "retry_on_error=Gremlins"),
        ("redis", "socket_connect_timeout=nan"),
        ("redis", "socket_keepalive=off"),
        ("redis", "socket_read_size=0"),
        ("redis", "socket_timeout=0"),
        ("redis", "socket_timeout=inf"),
        ("rediss", "ssl_ca_certs=missing.pem"),
        ("rediss", "ssl_ca_data=text"),
        ("rediss", "ssl_cert_reqs=maybe"),
        ("rediss", "ssl_certfile=missing.pem"),
        ("rediss", "ssl_check_hostname=off"),
        ("rediss", "ssl_ciphers=ROT13"),
        ("rediss", "ssl_include_verify_flags=ALL"),
        ("rediss", "ssl_keyfile=alone.pem"),
        ("rediss", "ssl_min_version=12"),
    ],
)
def test_a_bad_value_is_refused_by_its_options_name(plain, scheme, option):
    name = option.partition("=")[0]
    assert f"has a bad value for '{name}'" in refusal(f"{scheme}://127.0.0.1:{plain.port}?{option}")


def test_an_encrypted_key_needs_its_password(plain, tls):
    options = {name: tls[1][name] for name in ("ssl_certfile", "ssl_keyfile")}
    assert "'ssl_keyfile'" in refusal(f"rediss://127.0.0.1:{plain.port}?{urlencode(options)}")


def test_an_option_for_another_kind_of_url_is_explained(plain, tmp_path):
    assert "begin with rediss://" in refusal(f"{plain.url}?ssl=true")
    assert "'ssl_cert_reqs', which needs rediss://" in refusal(f"{plain.url}?ssl_cert_reqs=none")
    assert "'port', which needs redis:// or rediss://" in refusal(f"unix://{tmp_path}/r?port=1")
    assert "sets db" in refusal(f"{plain.url}/1", cluster=True)
    assert "through unix://" in refusal(f"unix://{tmp_path}/r", cluster=True)
    assert "must look like" in refusal("unix://redis.sock")


def test_a_password_that_reads_as_an_option_is_not_shown(plain):
    assert "hunter" not in refusal(f"redis://:{plain.port}?hunter=2@127.0.0.1")


@pytest.mark.parametrize("command", [("serve", "--host", "127.0.0.1", "--port", 0), ("tables",)])
@pytest.mark.parametrize("option", ["colour=red", "colour"])
def test_a_refusal_is_one_line_and_nothing_runs(plain, command, option):
    result = ionwake(*command, "--redis-url", f"{plain.url}?{option}")
    assert (result.returncode, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    assert "--redis-url has the option 'colour'" in line


async def test_asking_for_retries_does_not_send_a_write_twice(plain, start_proxy):
    link = start_proxy(plain.port)
    url = f"redis://127.0.0.1:{link.port}?retry_on_error=ConnectionError&retry_on_timeout=True"
    store = RedisTables(url, cluster=False)
    try:
        await store.ping()
        link.delay(0.5)
        reserving = asyncio.create_task(store.reserve_code("ONCE", "table"))
        await asyncio.to_thread(wait_for, lambda: plain.call("KEYS", "*ONCE"), "the write to arrive")
        link.drop()
        link.heal()
        with pytest.raises(Unavailable):
            await reserving
    finally:
        await store.close()


async def test_a_call_that_fails_in_the_client_leaves_no_other_hanging(plain):
    store = RedisTables(plain.url, cluster=False)
    try:
        async with asyncio.timeout(PATIENCE):
            with pytest.raises(Unavailable):
                await store.reserve_code("CODE", "\ud800")
            assert await store.reserve_code("CODE", "table")
    finally:
        await store.close()
