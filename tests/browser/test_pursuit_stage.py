"""The second-edition chase, as an audience sees it."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE, assert_accessible, button
from tests.browser.running import act, arrange, crewed_table
from tests.browser.showing import (
    LONG,
    SMALL_STREAM,
    SMALLEST_TEXT,
    WIN,
    awkward_crew,
    download_replay,
    history_url,
    last_scene,
    open_share,
    overlay_url,
    watch_url,
)
from tests.support.pictures import upload

CLEAR = {"type": "clear_obstacle"}
HERO = {"type": "save_character", "character": {"id": "ash", "name": "Ash", "hero_points": 2}}
LIMBS_MOVING = "() => document.querySelector('.run-crew').getAnimations({subtree: true}).length > 0"


def course(length=6, **fields):
    usual = {"points": 3, "checks": {"athletics": 18, "society": 16}, "text": "It is in the way."}
    return [{"id": f"o{leg}", "name": f"Wall {leg + 1}"} | usual | fields for leg in range(length)]


def pursuit(**fields):
    usual = {"mode": "run_away", "lead": 2, "gap": 5, "opponent": {"name": "Dust"}, "obstacles": course()}
    return {"type": "start_pursuit"} | usual | fields


def climb(by, face):
    return act(by, face, skill="athletics")


def reroll(face):
    return {"type": "reroll", "by": "ash", "dice": [face]}


def front(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"]


def test_the_other_side_is_drawn_and_told_where_it_stands(server, laptop):
    table = crewed_table(server)
    page = laptop(watch_url(table))

    for mode, ahead, told, before, after in [
        ("run_away", False, "2 obstacles ahead of", "Fleeing", "Escaped"),
        ("chase_down", True, "3 obstacles behind", "Pursuing", "Caught"),
        ("competitive", True, "2 obstacles behind", "Racing", "Beat"),
    ]:
        arrange(table, pursuit(mode=mode))
        expect(page.locator(".opponent-plate")).to_have_text(f"{before} Dust")
        expect(page.locator(".run-view > p")).to_contain_text(told)
        assert (front(page, ".run-foe") > front(page, ".run-crew")) == ahead
        assert (front(page, ".route-foe") > front(page, ".route-crew")) == ahead
        arrange(table, WIN)
        expect(page.locator(".outcome")).to_contain_text(f"Success for the crew{after} Dust")


def test_the_clock_counts_the_rounds_down_in_place_of_another_side(server, laptop):
    table = crewed_table(server, pursuit(mode="beat_the_clock", rounds=4, crew=["kit"]))
    page = laptop(watch_url(table))
    expect(page.locator(".run-clock b")).to_have_text("4")

    arrange(table, {"type": "pass", "by": "kit"})

    expect(page.locator(".run-clock b")).to_have_text("3")
    expect(page.locator(".run-foe, .route-foe")).to_have_count(0)
    button(page, "The crew").click()
    expect(page.get_by_role("dialog")).to_contain_text("by the end of round 4")
    expect(page.get_by_role("dialog")).not_to_contain_text("secret")


def test_each_terrain_has_its_own_backdrop_and_the_gms_picture_replaces_it(server, laptop):
    table = crewed_table(server)
    page = laptop(watch_url(table))

    for terrain in ("city", "wilds", "underground", "station"):
        arrange(table, pursuit(terrain=terrain))
        expect(page.locator(f".land-{terrain}")).to_be_visible()
        expect(page.locator(".run-crew .sprinter")).to_have_count(3)
        arrange(table, WIN)
    arrange(table, pursuit(terrain="space"))
    expect(page.locator(".run-side .starship")).to_have_count(2)
    arrange(table, WIN, pursuit(story={"backdrop": upload(table, "white")}))
    expect(page.locator(".scenery img")).to_be_visible()
    expect(page.locator(".land")).to_have_count(0)


def test_the_course_shows_the_points_and_turns_and_nothing_of_what_lies_ahead(server, laptop):
    table = crewed_table(
        server, pursuit(), CLEAR, *climb("vex", 18), {"type": "declare", "by": "kit", "skill": "society"}
    )
    page = laptop(watch_url(table))

    expect(page.locator(".run-card")).to_contain_text(
        "Wall 2 It is in the way. Athletics DC 18 Society DC 16 1/3"
    )
    for state, legs in (("cleared", 1), ("faced", 1), ("unknown", 4)):
        expect(page.locator(f".route-{state}")).to_have_count(legs)
    expect(page.locator(".crewmate")).to_contain_text(["Kit Rolling", "Vex Success", "Oma Yet to act"])
    assert "Wall 3" not in page.content()
    assert_accessible(page)


def test_secret_numbers_leave_the_approaches_without_dcs(server, laptop):
    page = laptop(watch_url(crewed_table(server, pursuit(options=["secret_numbers"]), *climb("vex", 18))))

    expect(page.locator(".run-approaches")).to_have_text("Athletics Society")
    expect(page.locator(".stage")).not_to_contain_text("DC")
    button(page, "The crew").click()
    expect(page.get_by_role("dialog")).to_contain_text("numbers secret")


def test_a_roll_tells_its_degree_and_why_it_differs_from_the_sum(server, laptop):
    table = crewed_table(server, HERO, pursuit(obstacles=course(checks={"athletics": 25})), *climb("ash", 15))
    page = laptop(watch_url(table))
    expect(page.locator(".verdict-critical")).to_have_text("Critical failure")
    expect(page.locator(".remark")).to_have_count(0)

    arrange(table, reroll(20))

    expect(page.locator(".verdict")).to_have_text("Success")
    expect(page.locator(".remark")).to_have_text(["Hero Point reroll", "Natural 20: one degree better"])
    expect(page.locator(".verdict-critical")).to_have_count(0)


def test_a_reroll_of_the_last_roll_reopens_the_watch_page_and_a_faded_overlay(server, laptop):
    table = crewed_table(server, HERO, pursuit(lead=1, crew=["ash"], obstacles=course(points=1)))
    watch, overlay = laptop(watch_url(table)), laptop(overlay_url(table))
    overlay.clock.install()
    expect(overlay.locator(".run-card")).to_be_visible()
    arrange(table, *climb("ash", 10))
    for page in (watch, overlay):
        expect(page.locator(".outcome")).to_contain_text("Caught by Dust")
    overlay.clock.run_for(16_000)
    expect(overlay.locator(".overlay")).to_have_count(0)

    arrange(table, reroll(18))

    for page in (watch, overlay):
        expect(page.locator(".run-card")).to_contain_text("Wall 2")
        expect(page.locator(".outcome, .playing-card-verdict")).to_have_count(0)
    expect(overlay.locator(".overlay")).to_have_css("opacity", "1")


@pytest.mark.parametrize("layout", ["bar", "side", "full", "track", "roll", "crew"])
def test_the_largest_chase_and_the_sample_are_legible_at_480p(server, laptop, layout):
    checks = dict.fromkeys(["athletics", "society", "will", "reflex", "lore_the_old_harbour"], 40)
    start = pursuit(
        obstacles=course(20, name=LONG, points=99, checks=checks, text="Far too long. " * 35),
        opponent={"name": LONG},
    )
    table = crewed_table(server, *awkward_crew()[:5], start, *climb("c0", 1))

    for url in (overlay_url(table, layout=layout), f"{table.url}/overlay#sample=pursuit&layout={layout}"):
        page = laptop(url, viewport=SMALL_STREAM)
        expect(page.locator(".run-card, .roll, .crew-strip").first).to_be_visible()
        expect(page.locator(".field-undrawn")).to_have_count(0)
        expect(page.locator(".overlay-pieces > *").last).to_be_in_viewport(ratio=1)
        assert page.evaluate(SMALLEST_TEXT) >= 10


def test_the_largest_chase_fits_a_narrow_phone(server, phone):
    start = pursuit(obstacles=course(20, name=LONG, points=99), opponent={"name": LONG, "look": "beast"})
    table = crewed_table(server, *awkward_crew(), start, *climb("c5", 20))
    page = phone(watch_url(table), viewport=PHONE["viewport"] | {"width": 320})

    expect(page.locator(".route-leg")).to_have_count(20)
    assert_accessible(page)


def test_the_figures_run_unless_motion_is_reduced(server, laptop):
    table = crewed_table(server, pursuit())

    for motion, moving in (("no-preference", True), ("reduce", False)):
        page = laptop(watch_url(table), reduced_motion=motion)
        expect(page.locator(".run-crew")).to_be_visible()
        assert page.evaluate(LIMBS_MOVING) == moving


def test_an_overlay_whose_drawings_do_not_load_tells_the_course_and_shows_no_error(server, devices, laptop):
    table = crewed_table(server)
    page = laptop(overlay_url(table))
    devices.expect_errors()
    page.route("**/Field-*", lambda route: route.abort())

    with page.expect_event("requestfailed"):
        arrange(table, pursuit())

    expect(page.locator(".field-undrawn")).to_contain_text("0 of 6 obstacles cleared")
    expect(page.get_by_role("button")).to_have_count(0)


def test_the_recap_marks_criticals_and_rerolls_in_the_downloaded_replay_too(server, laptop, tmp_path):
    table = crewed_table(server, HERO, pursuit(), *climb("ash", 12), reroll(20), CLEAR, WIN)
    page = laptop(history_url(table, last_scene(table)))
    expect(page.get_by_role("heading", level=1)).to_have_text("Chase, second edition")
    expect(page.locator(".recap-critical")).to_be_visible()
    assert_accessible(page)
    open_share(page)
    text = page.get_by_label("Recap", exact=True).input_value()
    assert "for the crew in round 1, with 1 of 6 obstacles cleared." in text
    assert "a critical success with a total of 20" in text

    page.goto(download_replay(page, tmp_path).as_uri())

    expect(page.locator(".run-card")).to_contain_text("Wall 1")
    expect(page.locator(".route")).to_have_css("display", "flex")
    expect(page.locator(".recap-roll s")).to_have_text("12")
    for mark in ("Reroll", "Critical success"):
        expect(page.locator(".recap-critical").get_by_role("img", name=mark)).to_be_visible()


def test_no_sample_is_left_alone_in_a_row_of_the_home_page(server, laptop):
    page = laptop(server.url)
    expect(button(page, "Try a sample 2e chase")).to_be_visible()

    for width, rows in ((1366, 1), (820, 2), (600, 2), (360, 4)):
        page.set_viewport_size({"width": width, "height": 768})
        tops = [sample.bounding_box()["y"] for sample in page.locator(".home-sample").all()]
        assert [tops.count(top) for top in set(tops)] == [4 // rows] * rows
