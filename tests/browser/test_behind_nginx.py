"""Under a subpath behind a real nginx, with the config that the manual gives."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.devices import button, lan
from tests.browser.playing import join_url, sit
from tests.browser.running import arrange, chase, console_url, crewed_table
from tests.browser.showing import (
    FIRST_ROUND,
    WIN,
    copied,
    download_replay,
    history_url,
    last_scene,
    open_share,
)
from tests.support.client import Table, request
from tests.support.nginx import Nginx
from tests.support.processes import free_port

pytestmark = pytest.mark.hosting

MANUAL = Path(__file__).parents[2] / "docs" / "internet.md"
CONFIG = re.search(r"```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
NGINX_IDLE_SECONDS = 60


@pytest.fixture
def start_nginx(server, cleanup, tmp_path):
    def start(config=CONFIG):
        port = free_port()
        config = config.replace("127.0.0.1:8000", f"127.0.0.1:{server.port}")
        section = f"server {{ listen 127.0.0.1:{port};\n{config}}}"
        return cleanup.enter_context(Nginx(tmp_path / "nginx", port, section))

    return start


def through(nginx, table):
    return replace(table, url=f"{nginx.url}/chase")


def access_log(nginx):
    return (nginx.folder / "access.log").read_text()


def assert_all_was_under_the_prefix(nginx):
    answers = re.findall(r'"[A-Z]+ (\S+) HTTP/1.1" (\d+)', access_log(nginx))
    assert any(path.startswith("/chase/assets/") for path, _ in answers)
    # 499 is nginx's word for a request that the browser gave up.
    assert [(p, s) for p, s in answers if not p.startswith("/chase") or (int(s) >= 400 and s != "499")] == []


def test_the_assets_the_socket_and_the_qr_code_keep_the_prefix(start_nginx, laptop, phone):
    nginx = start_nginx()
    base = f"{nginx.url}/chase"
    gm = laptop(base)
    with gm.expect_response("**/api/tables") as made:
        button(gm, "Try a sample chase").click()
    table = Table(base, **made.value.json())

    button(gm, "Invite").click()
    invite = gm.get_by_role("dialog", name="Invite the players")
    link = lan(join_url(table))
    code = request("POST", f"{base}/api/qr", json={"text": link}).json()["image"]
    expect(invite.get_by_role("img", name="QR code")).to_have_attribute("src", code)
    expect(invite.locator(".gm-address")).to_have_text(lan(base).removeprefix("http://"))
    gm.keyboard.press("Escape")

    name = next(iter(table.get("view").json()["view"]["characters"].values()))["name"]
    sit(phone(link), name, "Samira")

    expect(gm.get_by_role("list", name="Journal")).to_contain_text("Samira")
    assert [cookie["path"] for cookie in gm.context.cookies()] == ["/chase/api/keyring"]
    assert_all_was_under_the_prefix(nginx)


def test_the_overlay_and_replay_links_keep_the_prefix(server, start_nginx, laptop, tmp_path):
    nginx = start_nginx()
    table = through(nginx, crewed_table(server, chase(title="Dock run"), *FIRST_ROUND, WIN))
    scene = last_scene(table)
    arrange(
        table,
        chase(ship={"name": "Later", "size": "tiny"}),
        {"type": "present_obstacle", "obstacle": "geyser"},
    )

    builder = laptop(f"{table.url}/#/stream/{table.table}?key={table.token}")
    expect(builder.frame_locator("iframe").locator(".scene")).to_be_visible()
    overlay = copied(builder, "Copy the URL")
    assert overlay.startswith(lan(f"{table.url}/overlay#"))
    for url in overlay, overlay.replace("overlay#", "overlay/#"):
        page = laptop(url)
        expect(page.locator(".overlay")).to_contain_text("Later")
        expect(page.locator("img.drawing")).not_to_have_js_property("naturalWidth", 0)

    replay = laptop(history_url(table, scene, table.token))
    button(replay, "Copy a link here").click()
    moment = copied(replay, "Copy the link")
    replay.keyboard.press("Escape")
    assert moment.startswith(lan(f"{table.url}/#/history/"))
    expect(laptop(moment).locator(".stage")).to_contain_text("Wren")
    open_share(replay)
    assert "Dock run" in download_replay(replay, tmp_path).read_text("utf-8")

    assert_all_was_under_the_prefix(nginx)
    keys = table.token, table.watch_key, table.join_code, table.get("invite").json()["overlay_key"]
    assert [key for key in keys if key in access_log(nginx)] == []


def test_a_large_import_passes_and_the_metrics_do_not(server, start_nginx):
    table = through(start_nginx(), crewed_table(server))
    past_nginxs_default = table.get("export").content + (b" " * 1000 + b"\n") * 2000
    assert request("POST", f"{table.url}/api/tables/import", content=past_nginxs_default).status_code == 201
    for path in "metrics", "/metrics", "%6detrics":
        assert request("GET", f"{table.url}/{path}").status_code == 404


def test_a_proxy_that_forwards_no_upgrade_is_named(server, start_nginx, devices, laptop):
    devices.expect_errors()
    nginx = start_nginx(re.sub(r".*proxy_set_header (Upgrade|Connection).*", "", CONFIG))
    page = laptop(console_url(through(nginx, crewed_table(server))))

    expect(page.get_by_text("must forward the Upgrade and Connection headers")).to_be_visible()


@pytest.mark.slow
def test_an_idle_table_outlasts_the_proxys_timeout(server, start_nginx, laptop):
    """The page's timers are stopped, as in a hidden tab, so only the server can keep the link open."""
    table = through(start_nginx(), crewed_table(server, chase()))
    page = laptop("about:blank")
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    page.clock.install(time=0)
    page.goto(lan(console_url(table)))
    expect(page.get_by_role("list", name="Journal")).to_be_visible()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    page.wait_for_timeout(2000)
    opened = len(sockets)

    page.wait_for_timeout((NGINX_IDLE_SECONDS + 5) * 1000)

    assert len(sockets) == opened
    assert not sockets[-1].is_closed()
    page.clock.resume()
    arrange(table, {"type": "present_obstacle", "obstacle": "geyser"})
    expect(page.get_by_role("list", name="Journal")).to_contain_text("Geyser")
