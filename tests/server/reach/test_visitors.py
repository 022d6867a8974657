"""What a real server lets visitors from the internet do, and what it tells the GM."""

import json
from types import SimpleNamespace

import httpx
import psutil
import pytest
from starlette.requests import HTTPConnection
from websockets.sync.client import connect

from ionwake_server import rates
from ionwake_server.reach.news import addresses_told
from ionwake_server.reach.public_url import read_public_url
from ionwake_server.reach.station import Station
from ionwake_server.reach.visitors import OutsideVisitors, came_by_public_url, came_directly
from ionwake_server.reach.watcher import ReachWatcher
from ionwake_server.settings import Settings
from tests.support.client import TIMEOUT, create_table, join, request, socket_url
from tests.support.cloudflared import hostname_of_run, url_of_run
from tests.support.processes import alive, ionwake
from tests.support.waiting import PATIENCE, wait_for

PUBLIC = "https://games.example/chase/"


def visitor(stand_in, address="127.0.0.1"):
    """Of the first run's address."""
    return httpx.Client(
        base_url=f"https://127.0.0.1:{stand_in.port}",
        headers={"Host": hostname_of_run(1)},
        transport=httpx.HTTPTransport(verify=False, local_address=address),
        timeout=TIMEOUT,
        trust_env=False,
    )


def as_host(server):
    return {"Ionwake-Host-Key": server.host_key()}


def switch(server, method):
    return request(method, f"{server.url}/api/host/tunnel", headers=as_host(server))


def listening(table, key, cleanup):
    """Returns a function that reads on to the first `addresses` message that it likes."""
    socket = cleanup.enter_context(connect(socket_url(table.url, table.table), proxy=None))
    socket.send(json.dumps({"type": "hello", "token": key, "addresses": True}))

    def told(wanted=lambda _: True):
        while (message := json.loads(socket.recv(PATIENCE)))["type"] != "addresses" or not wanted(message):
            pass
        return message

    return told


def test_strangers_come_in_only_by_a_code_and_each_has_limits_of_their_own(start_server, stand_in):
    (stand_in.folder / ".cloudflared").mkdir()
    (stand_in.folder / ".cloudflared/config.yaml").write_text("ingress: [{service: 'http_status:404'}]")
    server = start_server("--tunnel", "--trusted-proxy", "127.0.0.0/8", **stand_in.variables)
    table = create_table(server.url)
    wait_for(lambda: switch(server, "GET").json()["tunnel"]["state"] == "up", "the tunnel")
    assert server.log().index("Its terms apply") < server.log().index(f"On the internet at {url_of_run(1)}")

    with visitor(stand_in) as stranger, visitor(stand_in, "127.0.0.2") as friend:
        info = stranger.get("/api/info?host=localhost").json()
        assert (info["via"], info["lan_url"], info["may_make_tables"]) == ("tunnel", None, False)
        refused = [
            stranger.post("/api/tables", json={"name": "Mine"}, headers=as_host(server)),
            stranger.post("/api/tables/import", content=table.get("export").content),
            stranger.get("/metrics"),
            stranger.get("/%6Detrics%0A"),
            stranger.get("/api/host/key", headers=as_host(server)),
            stranger.delete("/api/host/tunnel", headers=as_host(server)),
        ]
        assert [(each.status_code, each.json()["code"]) for each in refused] == [(403, "forbidden")] * 6
        as_gm = {"Authorization": f"Bearer {table.token}"}
        assert (
            friend.post(f"/api/tables/{table.table}/fork", json={"at": 1}, headers=as_gm).status_code == 201
        )

        def guess(number):
            claim = {"X-Forwarded-For": f"192.0.2.{number}", "CF-Connecting-IP": f"192.0.2.{number}"}
            return stranger.post("/api/join/door", json={"join_code": "WRONG"}, headers=claim).status_code

        assert 429 in map(guess, range(2 * rates.WRONG_CODES.burst))
        assert friend.post("/api/join", json={"join_code": table.join_code, "name": "Sam"}).status_code == 201

    # The header means nothing on the usual port.
    claim = {"CF-Connecting-IP": "192.0.2.1"}
    assert request("GET", f"{server.url}/metrics", headers=claim).status_code == 200

    cloudflared = psutil.Process(stand_in.runs()[0]["pid"])
    server.kill()
    wait_for(lambda: not alive(cloudflared), "cloudflared to end with the server")


@pytest.mark.hosting
def test_each_gm_is_told_of_the_tunnel_whichever_worker_has_her(start_server, stand_in, cleanup):
    server = start_server("--workers", "2", **stand_in.variables)
    table = create_table(server.url)
    consoles = [listening(table, table.token, cleanup) for _ in range(6)]
    phone = listening(table, join(table, "Sam")["token"], cleanup)
    assert request("POST", f"{server.url}/api/host/tunnel", table.token).status_code == 401
    assert stand_in.runs() == []

    def all_hear(state, url):
        for told in consoles:
            assert told(lambda news: news["tunnel"]["state"] == state)["public_url"] == url

    all_hear("off", None)
    switch(server, "POST")
    all_hear("up", url_of_run(1))
    assert phone(lambda news: news["public_url"])["tunnel"] is None
    stand_in.behave("unready")
    all_hear("down", None)
    stand_in.crash()
    stand_in.behave("ready")
    for told in consoles:
        told(lambda news: news["public_url"] == url_of_run(2))
    assert switch(server, "DELETE").json()["tunnel"]["state"] == "off"
    all_hear("off", None)


def test_behind_a_public_url_only_the_password_makes_a_table(start_server):
    server = start_server("--public-url", "HTTPS://Games.Example:443/chase", "--create-password", "sesame")
    assert "Without --trusted-proxy" in server.log()
    assert switch(server, "POST").status_code == 409
    for outside in [{"X-Forwarded-For": "192.0.2.1"}, {"Host": "games.example"}]:
        info = request("GET", f"{server.url}/api/info", headers=outside).json()
        assert (info["via"], info["public_url"], info["may_make_tables"]) == ("public_url", PUBLIC, True)
        for path in ["metrics", "api/host/key"]:
            assert (
                request("GET", f"{server.url}/{path}", headers=outside | as_host(server)).status_code == 403
            )
        made = [
            request("POST", f"{server.url}/api/tables", headers=outside | given, json={"name": "Friday"})
            for given in [as_host(server), {"Ionwake-Password": "sesame"}]
        ]
        assert [each.status_code for each in made] == [401, 201]
    assert request("GET", f"{server.url}/metrics").status_code == 200


@pytest.mark.parametrize(
    ("client", "host", "outside"),
    [
        ("127.0.0.1", "Games.Example.:443", True),
        ("127.0.0.1", "games.example:8000", False),
        ("192.168.1.7", "192.168.1.2:8000", False),
        ("192.168.1.7", "[", False),
        ("::ffff:1.2.3.4", "localhost", True),
    ],
)
def test_without_a_proxys_headers_the_name_and_the_peer_tell_who_is_outside(client, host, outside):
    scope = {"type": "http", "client": (client, 1), "headers": [(b"host", host.encode())]}
    assert came_by_public_url(HTTPConnection(scope), PUBLIC) == outside


async def test_a_socket_from_outside_hears_no_lan_address_and_counts_against_its_visitor(
    tmp_path, monkeypatch
):
    """In this process, since a server that listens on loopback has no such address."""
    monkeypatch.setattr(rates, "OUTSIDE_REQUESTS", rates.Rate("requests", per_second=1e-6, burst=1))
    shared = SimpleNamespace(
        settings=Settings(redis_url="", tunnel_port=9000),
        reach=ReachWatcher(Station("192.0.2.5", 8000, tmp_path)),
        throttle=rates.Throttle(enabled=True),
    )

    async def heard(port, visitor, header=b"cf-connecting-ip"):
        frames = []

        async def route(scope, *_):
            direct = came_directly(HTTPConnection(scope))
            with addresses_told(shared.reach, SimpleNamespace(put=frames.append), direct=direct, gm=True):
                pass

        async def send(message):
            frames.append(message["type"].encode())

        scope = {"type": "websocket", "path": "/", "server": ("127.0.0.1", port)}
        scope["app"] = SimpleNamespace(state=SimpleNamespace(services=shared))
        await OutsideVisitors(route)(scope | {"headers": [(header, visitor)]}, None, send)
        return b"".join(frames)

    assert b'"lan_url":"http://192.0.2.5:8000/"' in await heard(8000, b"2001:db8::1")
    assert b'"lan_url":null' in await heard(8000, b"2001:db8::1", b"x-forwarded-for")
    assert b'"lan_url":null' in await heard(9000, b"2001:db8::1")
    assert await heard(9000, b"2001:db8::2") == b"websocket.close"
    assert b'"lan_url":null' in await heard(9000, b"2001:db8:1::1")
    assert shared.reach.listeners == []


@pytest.mark.parametrize("error", [ConnectionRefusedError, EOFError])
def test_a_worker_that_is_orphaned_while_it_starts_knows_no_address(error):
    def reach():
        raise error

    assert ReachWatcher(SimpleNamespace(reach=reach)).current.addresses == ()


def test_a_public_url_is_written_as_a_browser_would_or_refused_with_a_reason():
    assert read_public_url("http://Zoë.example:8080/a/é//") == "http://xn--zo-ija.example:8080/a/%C3%A9/"
    assert read_public_url("https://[2001:DB8::1]") == "https://[2001:db8::1]/"
    for text, reason in {
        "games.example": "must start with",
        "https://": "not a host",
        "https://a.example:99999": "not a host",
        "https://<b>.example": "not a host",
        "https://me:secret@a.example": "password",
        "https://a.example/#/join": "no \\?, #",
        f"https://a.example/{'a' * 300}": "longer than",
    }.items():
        with pytest.raises(ValueError, match=reason):
            read_public_url(text)


def test_flags_that_cannot_work_stop_the_start(tmp_path, stand_in):
    def refusal(*flags):
        ended = ionwake("serve", "--data-dir", tmp_path / "data", *flags, **stand_in.variables)
        assert ended.returncode == 2
        return ended.stderr

    assert "must start with https://" in refusal("--public-url", "games.example")
    assert "not both" in refusal("--tunnel", "--public-url", PUBLIC)
