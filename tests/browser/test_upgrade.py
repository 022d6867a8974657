"""Pages that are left open while the server is upgraded."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, assert_finger_sized, button
from tests.browser.playing import SURE, encounter, join_url, log, sit
from tests.browser.running import arrange, chase, console_url, crewed_table, dialog, visit
from tests.browser.showing import overlay_url, watch_url
from tests.support.nginx import Nginx
from tests.support.processes import free_port
from tests.support.releases import (
    NEXT,
    append_newer_entry,
    copy_this_release,
    make_next_release,
    restart_as,
    running,
)

pytestmark = pytest.mark.hosting

GEYSER = {"type": "present_obstacle", "obstacle": "geyser"}
RELOAD_WHEN_DONE = "This page reloads when you have finished"
RELOAD_YOURSELF = "Reload when it suits you"
BLOCK_SESSION_STORAGE = "Object.defineProperty(window, 'sessionStorage', {get() { throw new Error('no') }})"
FORWARD = """
    proxy_pass http://127.0.0.1:$release;
    proxy_http_version 1.1;
    proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection $http_connection;
"""


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    return make_next_release(tmp_path_factory.mktemp("next"))


@pytest.fixture
def host(start_server, redis_url, devices):
    devices.expect_errors()
    devices.expect_errors("Refused to apply style")  # A style sheet that went with the upgrade.
    return start_server("--redis-url", redis_url, "--no-rate-limit")


@pytest.fixture
def table(host):
    return crewed_table(host, chase())


@pytest.fixture
def upgrade(host, next_release):
    return lambda release=next_release: restart_as(host, release)


@pytest.fixture
def newer(start_server, redis_url, next_release):
    return start_server("--redis-url", redis_url, **running(next_release))


@pytest.fixture
def mixed(host, newer, table, cleanup, tmp_path):
    """Both releases behind one address. A request gets the old one if its `URI ACCEPT` matches."""

    def start(old_for):
        port = free_port()
        section = f"""
            map "$uri $http_accept" $release {{ "~{old_for}" {host.port}; default {newer.port}; }}
            server {{ listen 127.0.0.1:{port}; location / {{ {FORWARD} }} }}
        """
        return replace(table, url=cleanup.enter_context(Nginx(tmp_path / "nginx", port, section)).url)

    return start


@pytest.fixture
def screens(table, phone, laptop):
    """A phone, the console, the watch page and the overlay, each showing the chase."""
    pages = [
        sit(phone(join_url(table)), "Kit"),
        *map(laptop, (console_url(table), watch_url(table), overlay_url(table, layout="full"))),
    ]
    expect_shown(pages, "Kit")
    return pages


def expect_shown(pages, text):
    for page in pages:
        expect(page.get_by_text(text).filter(visible=True).first).to_be_visible()


def count_loads(page):
    """A list that grows with each reload."""
    loads = []
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request.url))
    return loads


def expect_next_release(page):
    expect(page.locator("script[type=module]")).to_have_attribute("src", re.compile(NEXT))


def is_check(request):
    """Whether the page is asking what a reload would bring."""
    return request.resource_type == "fetch" and request.url.endswith("/")


def outlast_checks(page, checks=2):
    for _ in range(checks):
        page.wait_for_event("request", is_check)


def hear_pongs(page, count):
    """Waits for the answers to this many heartbeats, on the socket that the page has now."""
    page.evaluate(
        """count => new Promise((heard) => {
            const { parse } = JSON;
            JSON.parse = (text) => {
                const value = parse(text);
                if (value?.type === "pong" && --count === 0) heard();
                return value;
            };
        })""",
        count,
    )


def test_every_screen_says_that_the_server_is_too_old_and_comes_back_upgraded(
    table, screens, redis_url, upgrade
):
    kit, *_, overlay = screens
    loads = [count_loads(page) for page in screens]
    on_air = overlay.locator("body").inner_text()
    append_newer_entry(redis_url, table.table)
    for page in screens[:3]:
        expect(page.locator(".app-link")).to_contain_text("This table needs a newer Ionwake")
    assert_accessible(kit)
    assert overlay.locator("body").inner_text() == on_air

    upgrade()
    for page in screens:
        expect_next_release(page)
    arrange(table, GEYSER)
    expect_shown(screens, "Geyser")
    assert [len(each) for each in loads] == [1, 1, 1, 1]


def test_a_page_opened_at_a_table_that_is_too_new_says_so_and_gets_in_later(
    table, redis_url, upgrade, laptop
):
    append_newer_entry(redis_url, table.table)
    page = laptop(watch_url(table))
    expect_shown([page], "This table needs a newer Ionwake")
    upgrade()
    expect_next_release(page)
    expect_shown([page], "Kit")


def test_the_same_build_from_another_folder_reloads_nothing(table, screens, upgrade, tmp_path):
    loads = [count_loads(page) for page in screens]
    upgrade(copy_this_release(tmp_path / "copy"))
    arrange(table, GEYSER)
    expect_shown(screens, "Geyser")
    hear_pongs(screens[0], 3)
    assert loads == [[], [], [], []]


def test_new_cards_alone_are_an_upgrade(table, laptop, upgrade, tmp_path):
    page = laptop(console_url(table))
    expect_shown([page], "Kit")
    release = copy_this_release(tmp_path / "copy")
    cards = next((release / "ionwake_rules").rglob("*.toml"))
    cards.write_text(cards.read_text() + "\n")
    with page.expect_event("load"):
        upgrade(release)
    expect_shown([page], "Kit")


def test_a_tap_made_while_the_server_was_too_old_counts_once(table, phone, redis_url, upgrade):
    arrange(table, GEYSER, {"type": "declare", "by": "kit", "skill": "piloting"})
    kit = sit(phone(join_url(table)), "Kit")
    seq = append_newer_entry(redis_url, table.table)
    expect(kit.locator(".app-link")).to_contain_text("needs a newer Ionwake")
    button(kit.locator(".play-dock"), "Roll").tap()
    expect(kit.locator(".app-link")).to_contain_text("Your roll is waiting")

    upgrade()
    expect_next_release(kit)
    expect(kit.locator("[data-link=live]")).to_be_attached()
    assert encounter(table)["last_check"]["by"] == "kit"
    assert log(table)[-1]["seq"] == seq + 1


def test_a_form_that_is_being_filled_in_is_finished_first(table, laptop, upgrade):
    gm = laptop(console_url(table))
    visit(gm, "Crew")
    button(gm, "Rename the table").click()
    dialog(gm).get_by_label("Name").fill("Half a na")
    loads = count_loads(gm)
    upgrade()
    expect_shown([gm], RELOAD_WHEN_DONE)
    expect(gm.get_by_text(RELOAD_WHEN_DONE)).to_have_count(0)
    hear_pongs(gm, 1)
    assert loads == []

    dialog(gm).get_by_label("Name").press_sequentially("me")
    button(dialog(gm), "Rename").click()
    expect_next_release(gm)
    assert table.get("view").json()["view"]["name"] == "Half a name"


def test_text_outside_a_dialog_is_kept_until_its_page_is_left(host, laptop, upgrade):
    gm = laptop(console_url(crewed_table(host), "scenes/chase"))
    title = gm.get_by_label("Title")
    title.fill("Half a title")
    loads = count_loads(gm)
    upgrade()
    expect_shown([gm], RELOAD_WHEN_DONE)
    expect(gm.get_by_text(RELOAD_WHEN_DONE)).to_have_count(0)
    hear_pongs(gm, 1)
    assert (loads, title.input_value()) == ([], "Half a title")
    visit(gm, "Crew")
    expect_next_release(gm)


def test_a_half_typed_die_is_finished_first(table, phone, upgrade):
    arrange(table, GEYSER, {"type": "declare", "by": "kit", "skill": "piloting"})
    kit = sit(phone(join_url(table)), "Kit")
    button(kit.locator(".play-dock"), "Real dice").tap()
    kit.keyboard.press("1")
    upgrade()
    expect_shown([kit], RELOAD_WHEN_DONE)
    kit.keyboard.press("7")
    expect_next_release(kit)
    assert encounter(table)["last_check"]["total"] == 17 + SURE


def test_a_screen_whose_code_went_with_the_upgrade_loads_the_new_one(table, phone, upgrade):
    """The join page has no socket, so nothing has told it."""
    kit = phone(join_url(table))
    expect(kit.get_by_label("Your name")).to_be_visible()
    upgrade()
    kit.get_by_label("Your name").fill("Sam")
    with kit.expect_response(lambda response: "/assets/" in response.url and response.status == 404):
        button(kit, "Join").tap()
    expect_next_release(kit)
    expect(kit.get_by_role("heading", name="Who are you playing?")).to_be_visible()


def test_a_chunk_that_never_loads_costs_one_reload_and_leaves_a_button(table, laptop):
    page = laptop("about:blank")
    page.route("**/assets/watch-*.js", lambda route: route.fulfill(status=404))
    loads = count_loads(page)
    page.goto(watch_url(table), wait_until="commit")
    outlast_checks(page, 3)
    expect(button(page, "Reload")).to_be_visible()
    assert len(loads) == 2


def test_a_screen_that_a_newer_view_breaks_reloads(table, laptop, upgrade, devices):
    devices.expect_errors("unknown shape")
    page = laptop(watch_url(table))
    expect_shown([page], "Kit")
    page.evaluate(
        """() => {
            const { parse } = JSON;
            JSON.parse = (text) => {
                const value = parse(text);
                if (value?.type === "pong") delete value.build;
                if (value?.type === "view")
                    Object.defineProperty(value.view, "name", {get() { throw new Error("unknown shape") }});
                return value;
            };
        }"""
    )
    upgrade()
    expect_next_release(page)
    expect_shown([page], "Kit")


@pytest.mark.parametrize(
    "old_for", ["^/( |assets/(?!next-))", "^/( text/html|assets/)"], ids=["a stale cache", "half a page"]
)
def test_no_reload_is_made_that_would_not_bring_the_new_page(mixed, laptop, old_for):
    page = laptop(watch_url(mixed(old_for)))
    loads = count_loads(page)
    outlast_checks(page)
    expect_shown([page], "Kit")
    assert loads == []


def test_reloads_that_keep_bringing_the_old_page_stop_at_three(mixed, phone):
    url = watch_url(mixed("^/( text/html|assets/(?!next-))"))
    page = phone("about:blank")
    page.clock.install()
    loads = count_loads(page)
    page.goto(url, wait_until="commit")
    for tries in 1, 2, 3:
        expect(page.locator(".app-upgrade")).to_contain_text(RELOAD_YOURSELF)
        assert len(loads) == 1 + tries
        if tries < 3:
            with page.expect_event("load"):
                page.clock.fast_forward("02:00:00")
    for _ in range(2):
        with page.expect_request(is_check):
            page.clock.fast_forward("48:00:00")
        hear_pongs(page, 1)
    assert len(loads) == 4
    assert_accessible(page)
    assert_finger_sized(page)
    button(page, "Dismiss").tap()
    expect(page.locator(".app-upgrade")).to_have_count(0)


def test_an_old_server_beside_the_new_one_does_not_call_a_page_back(host, table, newer, start_proxy, laptop):
    proxy = start_proxy(host.port)
    page = laptop(watch_url(replace(table, url=proxy.url)))
    expect_shown([page], "Kit")
    loads = count_loads(page)
    proxy.target_port = newer.port
    proxy.drop()
    expect_next_release(page)
    expect_shown([page], "Kit")
    proxy.target_port = host.port
    proxy.drop()
    expect_shown([page], RELOAD_YOURSELF)
    assert len(loads) == 1
    proxy.target_port = newer.port
    proxy.drop()
    expect(page.locator(".app-upgrade")).to_have_count(0)


def test_a_tab_that_can_store_nothing_is_asked_to_reload(table, laptop, upgrade):
    page = laptop("about:blank")
    page.add_init_script(BLOCK_SESSION_STORAGE)
    page.goto(watch_url(table))
    expect_shown([page], "Kit")
    upgrade()
    expect(page.locator(".app-upgrade")).to_contain_text(RELOAD_YOURSELF)
    button(page, "Reload").click()
    expect_next_release(page)
