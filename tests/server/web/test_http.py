from types import SimpleNamespace

import httpx
import pytest

from ionwake_server.app import create_app
from ionwake_server.reach.station import Station
from ionwake_server.reach.watcher import ReachWatcher
from ionwake_server.settings import Settings
from tests.server.tables import SKIFF, call, import_file, next_of, refusal
from tests.support.client import create_table, request


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/api/nothing", 404),
        ("GET", "/nothing.js", 404),
        ("GET", "/%00", 404),
        ("GET", "/legal/%2e%2e/app.py", 404),
        ("GET", "/api/tables", 405),
        ("POST", "/", 405),
        ("POST", "/api/tables", 400),
        ("GET", "/api/tables/any/socket", 426),
    ],
)
def test_every_error_has_a_code_and_a_message(server, method, path, status):
    assert refusal(request(method, server.url + path)) == (status, "invalid")


@pytest.mark.parametrize("path", ["/", "/overlay", "/healthz", "/api/nothing"])
def test_every_answer_forbids_foreign_scripts_and_referrers(server, path):
    headers = request("GET", server.url + path).headers
    sources = dict(each.split(" ", 1) for each in headers["content-security-policy"].split("; "))
    assert (sources["default-src"], sources.get("script-src")) == ("'self'", None)
    unsafe = [directive for directive, allowed in sources.items() if "unsafe" in allowed]
    assert unsafe == (["style-src"] if path == "/overlay" else [])
    assert (headers["referrer-policy"], headers["x-content-type-options"]) == ("no-referrer", "nosniff")


def test_pages_are_checked_each_time_and_hashed_assets_kept(server, table):
    page = request("GET", server.url + "/")
    script = request("GET", server.url + page.text.split('src=".')[-1].split('"')[0])
    assert page.headers["cache-control"] == "no-cache"
    assert "immutable" in script.headers["cache-control"]
    assert script.headers["content-encoding"] == "gzip"
    assert (
        request("GET", server.url + "/", headers={"If-None-Match": page.headers["etag"]}).status_code == 304
    )
    assert table.get("view").headers["cache-control"] == "no-store"


@pytest.mark.parametrize("path", ["/", "/index.html", "/overlay"])
def test_a_page_and_a_pong_name_the_same_build(server, gm, path):
    gm.socket.send('{"type": "ping"}')
    build = next_of(gm, "pong")["build"]
    assert f'<meta name="ionwake-build" content="{build}" />' in request("GET", server.url + path).text


@pytest.mark.parametrize(
    ("host", "headers", "given"),
    [
        ("localhost", {}, True),
        ("127.0.0.1", {}, True),
        ("[::1]", {}, True),
        ("[::ffff:7f00:1]", {}, True),
        ("club.example", {}, False),
        ("localhost", {"X-Forwarded-For": "127.0.0.1"}, False),
    ],
)
async def test_the_lan_address_is_only_for_a_page_on_this_machine(host, headers, given, tmp_path):
    """In this process, since a server that listens on loopback has no such address."""
    settings, station = Settings(redis_url=""), Station("192.0.2.5", 8000, tmp_path)
    app = create_app(settings, station)
    app.state.services = SimpleNamespace(settings=settings, reach=ReachWatcher(station))
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app)) as client:
        info = await client.get("http://localhost/api/info", params={"host": host}, headers=headers)
    assert info.json()["lan_url"] == ("http://192.0.2.5:8000/" if given else None)


def test_the_legal_notices_are_served(server):
    texts = [notice["text"] for notice in request("GET", f"{server.url}/api/legal").json()["notices"]]
    assert request("GET", f"{server.url}/legal/OGL.txt").text in texts


def test_a_qr_code_is_an_image_or_a_refusal(server):
    def qr(text):
        return request("POST", f"{server.url}/api/qr", json={"text": text})

    assert qr("http://192.168.0.7:8000/#/join/ACDEFH").json()["image"].startswith("data:image/svg+xml")
    assert refusal(qr("🚀" * 1000)) == (400, "invalid")


def test_a_setup_is_appraised_without_being_started(table):
    def xp(tier):
        setup = {
            "type": "start_combat",
            "ship": SKIFF,
            "enemies": [{"id": "maw", "name": "Maw", "tier": tier}],
        }
        return call(table, "POST", "appraisal", json=setup).json()["xp"]

    assert xp(1) < xp(4)
    assert table.get("view").json()["seq"] == 1


def test_metrics_count_commands_by_answer(server, gm):
    def stale():
        lines = request("GET", f"{server.url}/metrics").text.splitlines()
        return sum(float(line.split()[-1]) for line in lines if 'commands_total{answer="stale"}' in line)

    before = stale()
    gm.send({"type": "undo"}, seq=99)
    assert stale() == before + 1


def test_a_password_guards_new_tables_and_imports_but_not_joining(server, start_server):
    guarded = start_server(IONWAKE_CREATE_PASSWORD="größe 1").url
    export = create_table(server.url).get("export").content
    assert request("GET", f"{guarded}/api/info").json()["password_needed"]
    for headers in ({}, {"Ionwake-Password": "guess"}):
        made = request("POST", f"{guarded}/api/tables", json={"name": "Mine"}, headers=headers)
        assert refusal(made) == refusal(import_file(guarded, export, headers=headers)) == (401, "password")
    made = import_file(guarded, export, headers={"Ionwake-Password": "gr%C3%B6%C3%9Fe%201"}).json()
    assert request(
        "POST", f"{guarded}/api/join", json={"join_code": made["join_code"], "name": "Sam"}
    ).is_success
