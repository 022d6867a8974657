"""Where an obstacle's drawing is shown, and what stands in for it."""

from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, button
from tests.browser.running import arrange, chase, console_url, crewed_table, dialog, view
from tests.browser.showing import (
    WIN,
    download_replay,
    history_url,
    last_scene,
    open_share,
    overlay_url,
    watch_url,
)
from tests.browser.writing import save_card
from tests.support.pictures import upload

GEYSER = {"type": "present_obstacle", "obstacle": "geyser"}
GATE = {"id": "gate", "name": "Gate", "points": 2, "checks": {"athletics": 15}, "emblem": "flame"}


def pursuit(*obstacles):
    return {"type": "start_pursuit", "mode": "beat_the_clock", "obstacles": obstacles}


def expect_drawn(scope, name):
    expect(scope.locator("img.drawing")).to_have_attribute("src", f"drawings/{name}.svg")
    expect(scope.locator("img.drawing")).not_to_have_js_property("naturalWidth", 0)


def test_the_audience_and_the_gm_see_the_drawing_and_a_player_the_emblem(table, crew_gm, seat, laptop):
    arrange(table, chase(), GEYSER)
    for url in watch_url(table), overlay_url(table), console_url(table):
        expect_drawn(laptop(url).locator(".playing-card"), "geyser")
    expect(seat("Kit").locator(".playing-card .lucide-droplets")).to_be_visible()


def test_a_picture_comes_before_the_drawing_and_the_emblem_stands_in_for_a_missing_one(
    server, devices, laptop
):
    table = crewed_table(server)
    drawn = GATE | {"drawing": "roadblock"}
    pictured = drawn | {"id": "pictured", "picture": upload(table, "navy")}
    arrange(table, pursuit(GATE | {"id": "lost", "drawing": "no_such_drawing"}, drawn, pictured))
    devices.expect_errors("404")
    ring = laptop(watch_url(table)).locator(".run-obstacle:not(.run-passed, .run-awaited) .run-ring")

    expect(ring.locator(".lucide-flame")).to_be_visible()
    arrange(table, {"type": "clear_obstacle"})
    expect_drawn(ring, "roadblock")
    arrange(table, {"type": "clear_obstacle"})
    expect(ring.locator("img[src^='blob:']")).to_be_visible()


def test_a_copied_card_keeps_its_drawing_until_the_gm_turns_it_off(server, laptop):
    table = crewed_table(server)
    page = laptop(console_url(table, "library"))
    button(page, "Reword Geyser").click()
    dialog(page).get_by_label("Name").fill("Ice Plume")
    dialog(page).get_by_label("Save as a new card").check()
    expect_drawn(page.locator(".prep-face"), "geyser")
    assert_accessible(page)
    save_card(page)
    assert 'drawing = "geyser"' in table.get("pack").text

    button(page, "Edit Ice Plume").click()
    dialog(page).get_by_label("Keep its drawing").uncheck()
    expect(page.locator(".prep-face img")).to_have_count(0)
    save_card(page)
    assert "drawing" not in table.get("pack").text


def test_an_obstacle_of_a_second_edition_course_can_give_up_its_drawing(server, laptop):
    course = [GATE | {"id": name.lower(), "name": name, "drawing": "roadblock"} for name in ("Gate", "Wall")]
    table = crewed_table(server, {"type": "prepare_scene", "id": "heist", "setup": pursuit(*course)})
    page = laptop(console_url(table, "scenes/pursuit/heist"))
    for name, kept in ("Gate", True), ("Wall", False):
        button(page, f"Edit {name}").click()
        dialog(page).get_by_label("Keep its drawing").set_checked(kept)
        save_card(page)
    button(page, "Start the").click()

    expect_drawn(page.locator(".run-view"), "roadblock")
    assert [each.get("drawing") for each in view(table)["backstage"]["setup"]["obstacles"]] == [
        "roadblock",
        None,
    ]


def test_a_replays_file_shows_the_emblem_and_asks_for_no_drawing(server, laptop, tmp_path):
    table = crewed_table(server, pursuit(GATE | {"drawing": "roadblock"}), WIN)
    page = laptop(history_url(table, last_scene(table)))
    expect_drawn(page.locator(".run-view"), "roadblock")
    open_share(page)
    file, requested = download_replay(page, tmp_path).as_uri(), []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(file)

    expect(page.locator(".run-ring .lucide-flame")).to_be_visible()
    assert [url for url in requested if "drawings/" in url] == []
