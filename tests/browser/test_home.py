import pytest
from playwright.sync_api import expect

from ionwake_projections.games import name_of_game
from tests.browser.devices import assert_accessible, button, lan
from tests.browser.playing import CHASE, RACE, join_url, sit
from tests.browser.running import chase, combat, crewed_table, tactics
from tests.browser.second_edition import COURSE
from tests.rules.random_play import GAMES

NO_OBSTACLE = {"type": "present_obstacle", "obstacle": None}
TO_KITS_FIRST_MOVE = {
    "chase": [chase(), NO_OBSTACLE],
    "combat": [combat(), tactics()],
    "race": [{"type": "start_race", **RACE, "roles": {"kit": "driver"}}, NO_OBSTACLE],
    "pursuit": [{"type": "start_pursuit", "mode": "beat_the_clock", "obstacles": COURSE}],
}


def at_the_gm_screen(page):
    page.wait_for_url("**/#/gm/*")
    expect(page.locator("[data-link=live]")).to_be_attached()


def test_the_first_screen_lists_a_new_table_until_it_is_forgotten(server, laptop):
    page = laptop(server.url)
    page.get_by_label("Table name").fill("<i>Friday</i>")
    button(page, "Create table").click()
    at_the_gm_screen(page)
    page.go_back()
    expect(page.get_by_role("link", name="<i>Friday</i> GM")).to_be_visible()
    assert_accessible(page)

    button(page, "Forget").click()
    assert_accessible(page)
    button(page.get_by_role("dialog"), "Forget").click()
    page.reload()
    expect(button(page, "Create table")).to_be_visible()
    expect(page.get_by_text("Your tables")).to_have_count(0)


def test_a_table_that_is_left_before_its_first_paint_is_remembered(server, table, laptop):
    page = laptop(server.url)
    page.evaluate("""() => new MutationObserver((_, observer) => {
        if (!document.querySelector("[data-link=live]")) return;
        observer.disconnect();
        location.hash = "#/";
        dispatchEvent(new Event("hashchange"));
    }).observe(document.body, { subtree: true, childList: true })""")
    page.evaluate("to => location.assign(to)", f"#/gm/{table.table}?key={table.token}")
    expect(page.get_by_role("link", name="Friday GM")).to_be_visible()


@pytest.mark.parametrize("game", GAMES)
def test_one_click_starts_a_sample(server, laptop, game):
    page = laptop(server.url)
    button(page, f"Try a sample {name_of_game(game)}").click()
    at_the_gm_screen(page)
    expect(page.locator("html")).to_have_attribute("data-game", game)


def test_a_log_is_imported_and_another_file_gets_a_reason(table, crew_gm, laptop, devices):
    devices.expect_errors("status of 400")
    crew_gm.do("start_chase", **CHASE)
    page = laptop(table.url)

    def choose(content):
        file = {"name": "log.jsonl", "mimeType": "text/plain", "buffer": content}
        page.get_by_label("Import a log").set_input_files(file)

    choose(b"%PDF-1.7")
    expect(page.get_by_role("alert")).to_contain_text("export")
    choose(table.get("export").content)
    at_the_gm_screen(page)
    expect(page.locator("html")).to_have_attribute("data-game", "chase")
    assert table.table not in page.url


def test_a_host_password_is_asked_for_and_a_wrong_one_named(start_server, laptop, devices):
    devices.expect_errors("status of 401")
    page = laptop(start_server("--create-password", "größe 7").url)
    button(page, "Create table").click()
    field = page.get_by_role("dialog").get_by_label("Password", exact=True)
    field.fill("wrong")
    field.press("Enter")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("password")
    assert_accessible(page)
    field.fill("größe 7")
    field.press("Enter")
    at_the_gm_screen(page)


def test_a_wrong_code_a_missing_key_and_a_wrong_address_say_what_to_do(server, phone, devices):
    devices.expect_errors("status of 404")
    page = phone(server.url)
    assert_accessible(page)
    page.get_by_label("Join code").fill("no/such%code")
    button(page, "Join").tap()
    expect(page.get_by_role("link", name="Enter another code")).to_be_visible()
    for path, words in [
        ("play/nothing", "This browser has no key"),
        ("constructor/x", "Nothing is at this address"),
        ("legal", "Open Game License"),
    ]:
        page.evaluate("path => { location.hash = `#/${path}` }", path)
        expect(page.get_by_role("main")).to_contain_text(words)
        assert_accessible(page)


def test_the_theme_is_remembered(server, phone):
    page = phone(server.url)
    button(page, "Switch to the light theme").tap()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")


@pytest.mark.parametrize("game", TO_KITS_FIRST_MOVE)
def test_a_phone_loads_under_150_kb_from_the_code_to_its_first_move(server, phone, game):
    table = crewed_table(server, *TO_KITS_FIRST_MOVE[game])
    page, requests = phone("about:blank"), []
    page.on("request", lambda request: requests.append(request))
    page.goto(lan(join_url(table)))
    sit(page, "Kit")
    expect(page.locator(".field-of-play:not(.field-undrawn)")).to_be_visible()
    page.get_by_role("list", name="Moves").get_by_role("button").first.tap()
    expect(page.locator(".play-dock")).to_be_visible()
    page.wait_for_load_state("networkidle")
    fetched = [request.sizes() for request in requests if request.resource_type != "font"]
    size = sum(each["responseHeadersSize"] + each["responseBodySize"] for each in fetched)
    print(f"{game}: {size / 1000:.1f} kB")
    assert 30_000 < size < 150_000
