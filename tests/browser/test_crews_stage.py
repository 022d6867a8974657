import pytest
from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, button
from tests.browser.fields import CRAFTS, RIVALS, crews_chase, crews_race, drive, scores
from tests.browser.playing import RACE
from tests.browser.running import act, arrange, crewed_table
from tests.browser.showing import (
    SMALL_STREAM,
    SMALLEST_TEXT,
    WIN,
    download_replay,
    history_url,
    last_scene,
    open_share,
    overlay_url,
    watch_url,
)

LEAST_TEXT_PX = 10
LEAST_NAME_PX = 11
LEAST_CUT_NAME_EM = 4.5

OPEN_ROAD = {"type": "present_obstacle", "obstacle": None}

ILLEGIBLE = """(names, [leastSize, leastWidth]) => names.flatMap((name) => {
    const box = name.getBoundingClientRect();
    const size = parseFloat(getComputedStyle(name).fontSize);
    const onTop = (x) => name.contains(document.elementFromPoint(x, box.top + box.height / 2));
    const faults = {
        small: size < leastSize,
        cut: name.scrollWidth > name.clientWidth && box.width < leastWidth * size,
        outside: box.top < 0 || box.left < 0 || box.bottom > innerHeight || box.right > innerWidth,
        covered: !onTop(box.left + 1) || !onTop(box.right - 1),
    };
    return Object.keys(faults).filter((fault) => faults[fault]).map((fault) => `${name.innerText}: ${fault}`);
})"""


def assert_legible(page, list_name, names):
    drawn = page.get_by_role("list", name=list_name).locator(".name-clip:not(.plate-word *)")
    expect(drawn).to_have_count(len(names))
    page.evaluate("document.fonts.ready")
    assert sorted(drawn.all_inner_texts()) == sorted(names)
    assert drawn.evaluate_all(ILLEGIBLE, [LEAST_NAME_PX, LEAST_CUT_NAME_EM]) == [], page.url


def plate(page, name):
    return page.get_by_role("list", name="The field").get_by_role("listitem").filter(has_text=name)


def test_eight_crews_and_eight_rivals_stay_legible_at_480p(table, devices):
    crafts = ["W" * 60, "ليلى 🚀", "<b>R&D</b>", *CRAFTS[3:]]
    rolling = [drive(f"d{n}")[0] for n in range(2, 8)]
    arrange(table, *crews_race(crafts), *scores(c1=1, r0=2, r1=12), OPEN_ROAD, *drive("d0"), *rolling)
    page = devices.open(watch_url(table), viewport=SMALL_STREAM)
    assert_legible(page, "The field", [*crafts, *RIVALS])

    pages = {
        layout: devices.open(overlay_url(table, layout=layout), viewport=SMALL_STREAM)
        for layout in ("bar", "side", "full", "track")
    }
    for page in pages.values():
        assert_legible(page, "The field", [*crafts, *RIVALS])
        assert page.evaluate(SMALLEST_TEXT) >= LEAST_TEXT_PX
    expect(pages["bar"].locator(".rolling .crew-mark")).to_have_count(len(rolling))

    arrange(table, WIN)

    for page in pages.values():
        assert_legible(page, "Final order", [*crafts, *RIVALS])
        expect(page.get_by_role("list", name="Podium")).to_be_in_viewport(ratio=1)
        assert page.evaluate(SMALLEST_TEXT) >= LEAST_TEXT_PX


def test_an_onlooker_sees_whom_the_round_waits_for_and_who_did_what_to_whom(table, laptop):
    arrange(table, *crews_race(CRAFTS[:3], []), *scores(c0=1, c1=2, c2=2), OPEN_ROAD)
    page = laptop(watch_url(table))
    expect(plate(page, "Iron Moth")).to_contain_text("Action")

    arrange(table, *drive("d0"), *drive("d2", "sideswipe", target="c0"))

    told = page.get_by_role("list", name="Incidents").get_by_role("listitem")
    expect(told).to_contain_text(["Iron Moth sideswipes Hornet", "Iron Moth overtakes Night Heron"])
    expect(plate(page, "Iron Moth")).to_contain_text("1st Iron Moth Done 20 SDP 3")
    expect(plate(page, "Hornet")).to_contain_text("Damage")
    expect(page.locator(".rolling")).to_contain_text("Waiting for Hornet Night Heron")
    assert plate(page, "Iron Moth").bounding_box()["y"] < plate(page, "Night Heron").bounding_box()["y"]
    assert_accessible(page)

    arrange(table, {"type": "roll", "by": "c0", "dice": [6] * 5})

    expect(told.first).to_contain_text("Hornet is out!")
    expect(page.locator(".roll")).to_contain_text("Hornet takes a hit")
    expect(plate(page, "Hornet")).to_contain_text("3rd Hornet Out")


def test_the_field_is_read_out_by_the_crews_numbers_whatever_their_ids(table, laptop):
    *saves, start = crews_race(CRAFTS[:3], RIVALS[:1])
    start["crews"] = [crew | {"id": id} for crew, id in zip(start["crews"], "zyx", strict=True)]
    arrange(table, *saves, start)
    plates = laptop(watch_url(table)).get_by_role("list", name="The field").get_by_role("listitem")
    expect(plates).to_contain_text([*CRAFTS[:3], RIVALS[0]])


def test_a_chase_of_crews_keeps_its_secret_numbers(table, phone):
    start = crews_chase(CRAFTS[:2], podium=None, options=["secret_numbers"])
    arrange(table, *start, OPEN_ROAD, *act("d1", 10, action="outmaneuver", skill="piloting"))
    page = phone(watch_url(table))

    expect(plate(page, "Night Heron")).to_contain_text("Done")
    expect(page.locator(".gauges")).to_contain_text("To win 4 successes")
    expect(page.locator(".stage")).not_to_contain_text("DC")
    assert_accessible(page)


@pytest.mark.parametrize(("podium", "verdict", "lines"), [(1, "Loss", 0), (None, "Success", 2)])
def test_a_lone_crew_that_is_beaten_gets_no_trophy(server, laptop, podium, verdict, lines):
    table = crewed_table(
        server, {"type": "start_race", **RACE, "podium": podium}, *scores(vehicle=5, ghost=6)
    )
    page = laptop(watch_url(table))
    expect(page.locator(".gauges")).to_contain_text("Place 2nd")
    expect(page.locator(".mark-line")).to_have_count(lines)

    arrange(table, WIN)

    expect(page.locator(".outcome-verdict")).to_contain_text(f"{verdict} for Hornet")
    expect(page.locator(".card-emblem .lucide-trophy")).to_have_count(0)


def test_the_podium_and_the_standings_reach_the_history_the_recap_and_its_file(table, laptop, tmp_path):
    start = crews_race(CRAFTS[:2], RIVALS[:1], series="Neon Cup")
    arrange(table, *start, *scores(c0=1, c1=2), OPEN_ROAD, *drive("d1"), WIN)
    page = laptop(watch_url(table))
    expect(page.locator(".outcome-verdict")).to_have_text("Night Heron wins")
    expect(page.get_by_role("list", name="Standings of Neon Cup")).to_contain_text("Night Heron 1 win +10 10")
    assert_accessible(page)

    page = laptop(history_url(table))
    expect(page.locator(".scene-crews li")).to_have_text(["1st Night Heron Win", "2nd Hornet Loss"])
    assert_accessible(page)

    page = laptop(history_url(table, last_scene(table), key=table.token))
    expect(page.locator(".recap :is(h3, h4)")).to_have_text(["Night Heron 1st", "Vex", "Hornet 2nd", "Kit"])
    assert_accessible(page)
    open_share(page)
    text = page.get_by_label("Recap", exact=True).input_value()
    assert "1st: Night Heron, 3 successes. Win. Vex made 1 of 1.\n2nd: Hornet, 1 success. Loss." in text
    assert "Standings of Neon Cup after 1 scene: Night Heron 10, Hornet 8" in text

    saved = page.context.new_page()
    saved.goto(download_replay(page, tmp_path).as_uri())
    expect(plate(saved, "Viper")).to_be_visible()
    expect(saved.get_by_role("list", name="Podium")).to_contain_text("Night Heron")

    page.keyboard.press("Escape")
    button(page, "What if?").click()
    button(page, "Start a new table here").click()
    expect(page.locator(".gm-desk .plate")).to_have_count(3)


def test_the_overlay_can_be_placed_with_a_sample_of_crews(server, devices):
    page = devices.open(f"{server.url}/overlay#sample=chase&crews=8", viewport=SMALL_STREAM)

    expect(page.locator(".plate")).to_have_count(8)
    expect(page.locator(".ticker")).to_contain_text("overtakes")
