"""The form of the second-edition chase, and its tab of the library."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, assert_finger_sized, button, lan, taps
from tests.browser.running import arrange, console_url, dialog, view
from tests.browser.writing import group, part
from tests.support.client import create_table

SKILLS = {"athletics": 9, "acrobatics": 9, "society": 7, "perception": 8, "thievery": 8, "reflex": 8}
GATE = {"id": "gate", "name": "Gate", "points": 2, "checks": {"athletics": 18, "thievery": 16}}
RIDDLE = {"id": "riddle", "name": "Riddle", "points": 3, "checks": {"occultism": 18}, "text": "It has eyes."}
ALARM = {"id": "alarm", "name": "Alarm", "goal": 4, "ends": "failure"}
NOISY_GATE = GATE | {"failure": [{"do": "track", "track": "alarm", "amount": 1}]}


def hero(number, level=3):
    sheet = {"id": f"hero{number}", "name": f"Hero {number}", "level": level, "hero_points": 1}
    return {"type": "save_character", "character": sheet | {"skills": SKILLS}}


def prepared(*obstacles, **fields):
    setup = {"type": "start_pursuit", "title": "Heist", "mode": "beat_the_clock", "obstacles": obstacles}
    return {"type": "prepare_scene", "id": "heist", "setup": setup | fields}


@pytest.fixture
def party(server):
    table = create_table(server.url)
    arrange(table, *map(hero, range(4)))
    return table


def rows(page):
    return page.get_by_role("list", name="The obstacles, in order").get_by_role("listitem")


def odds(page):
    return page.get_by_role("region", name="The odds")


def number(scope, name):
    return scope.get_by_role("spinbutton", name=name, exact=True)


def started(page, table):
    button(page, "Start the").click()
    expect(page.get_by_role("link", name="Bridge", exact=True)).to_have_attribute("aria-current", "page")
    return view(table)["backstage"]["setup"]


def saved(page, table):
    button(page, "Save for later").click()
    expect(page.get_by_role("heading", name="Prepared scenes")).to_be_visible()
    return view(table)["library"]["scenes"][-1]["setup"]


def test_one_tap_builds_a_chase_for_the_crew_and_a_second_starts_it(party, phone):
    page = phone(console_url(party, "scenes"), viewport={"width": 320, "height": 640})
    page.get_by_role("link", name="Set up a 2e chase").click()
    expect(button(page, "Build me a chase")).to_be_in_viewport()
    taps(page)
    button(page, "Build me a chase").click()
    expect(odds(page)).to_contain_text("Exact")
    assert_accessible(page)
    assert_finger_sized(page)
    setup = started(page, party)
    assert taps(page) == 2
    assert [each["points"] for each in setup["obstacles"]] == [2, 3] * 3
    assert (setup["mode"], setup["lead"], setup["gap"]) == ("run_away", 2, 4)
    assert view(party)["library"]["scenes"] == []


def test_a_course_can_be_built_for_a_party_that_is_not_there(table, laptop):
    page = laptop(console_url(table, "scenes/pursuit"))
    button(page, "For 4 characters of level 1").click()
    number(page, "Party size").fill("6")
    number(page, "Party level").fill("20")
    for choice in ("Space", "Long", "Build me a chase"):
        button(page, choice).click()
    expect(rows(page)).to_have_count(10)
    setup = saved(page, table)
    assert setup["terrain"] == "space"
    assert {each["points"] for each in setup["obstacles"]} == {4, 5}
    assert min(dc for each in setup["obstacles"] for dc in each["checks"].values()) >= 35


def test_a_type_keeps_only_its_own_numbers_and_the_clock_follows_the_course(party, laptop):
    page = laptop(console_url(party, "scenes/pursuit"))
    button(page, "Competitive").click()
    page.get_by_label("They move first").check()
    button(page, "Beat the clock").click()
    expect(page.get_by_label("Their pace")).to_have_count(0)
    button(page, "Medium").click()
    button(page, "Build me a chase").click()
    expect(number(page, "Rounds")).to_have_value("9")
    number(page, "Rounds").fill("5")
    button(rows(page).first, "Remove").click()
    setup = started(page, party)
    assert [setup[field] for field in ("rounds", "lead", "gap", "foe_first")] == [5, None, None, False]
    assert len(setup["obstacles"]) == 7


def test_a_large_party_is_offered_a_slower_quarry(party, laptop):
    page = laptop(console_url(party, "scenes/pursuit"))
    button(page, "Chase down").click()
    expect(page.get_by_label("Their pace")).to_have_value("1")
    arrange(party, hero(4))
    expect(button(page, "For 5 characters")).to_be_visible()
    button(page, "Competitive").click()
    expect(page.get_by_label("Their pace")).to_have_value("0.75")


def test_her_own_obstacle_outlasts_the_tab_and_a_rebuild_unless_she_says_otherwise(party, laptop):
    page = laptop(console_url(party, "scenes/pursuit"))
    button(page, "Write your own").click()
    form = dialog(page)
    form.get_by_label("Name").fill("<b>Eel</b> Market")
    form.get_by_label("Skill 2").select_option(label="Another Lore…")
    form.get_by_label("Subject of Lore 2").fill("River Trade Lore")
    form.get_by_label("Difficulty 2").select_option(label="Expert: 20")
    assert_accessible(page)
    button(form, "Add to the course").click()

    page = page.context.new_page()
    page.goto(lan(console_url(party, "scenes/pursuit")))
    button(page, "Build another").click()
    button(dialog(page), "Keep mine").click()
    expect(rows(page)).to_have_count(6)
    own = saved(page, party)["obstacles"][0]
    assert (own["name"], own["checks"]) == ("<b>Eel</b> Market", {"athletics": 18, "lore_river_trade": 20})

    page.get_by_role("link", name="Edit Chase").click()
    button(page, "Build another").click()
    button(dialog(page), "Replace all").click()
    expect(rows(page).filter(has_text="</b> Market")).to_have_count(0)
    expect(rows(page)).to_have_count(6)


def test_a_moved_obstacle_keeps_the_focus_and_its_warning(party, laptop):
    arrange(party, prepared(RIDDLE, GATE, GATE | {"id": "wall", "name": "Wall"}))
    page = laptop(console_url(party, "scenes/pursuit/heist"))
    button(page, "Move Riddle later").focus()
    for place in (1, 2, 2):
        page.keyboard.press("Enter")
        expect(rows(page).nth(place)).to_contain_text("Riddle")
    expect(rows(page).filter(has_text="Nobody is trained")).to_have_text([re.compile("Riddle")])
    assert [each["id"] for each in saved(page, party)["obstacles"]] == ["gate", "wall", "riddle"]


def test_a_refit_is_offered_when_the_crew_changes_and_keeps_her_words(party, laptop):
    arrange(party, prepared(GATE, RIDDLE))
    page = laptop(console_url(party, "scenes/pursuit/heist"))
    expect(button(page, "For 4 characters of level 3")).to_be_visible()
    expect(button(page, "Refit the numbers")).to_have_count(0)
    arrange(party, *(hero(each, level=5) for each in range(5)))
    expect(page.get_by_text("For 5 characters of level 5, the usual")).to_be_visible()
    button(page, "Refit the numbers").click()
    gate, riddle = saved(page, party)["obstacles"]
    assert (gate["points"], gate["checks"]) == (3, {"athletics": 20, "thievery": 18})
    assert (riddle["points"], riddle["text"]) == (4, "It has eyes.")


def test_a_degree_can_move_a_track_and_deleting_the_track_leaves_the_course_whole(party, laptop):
    arrange(party, prepared(GATE, RIDDLE, tracks=[ALARM]))
    page = laptop(console_url(party, "scenes/pursuit/heist"))
    button(page, "Edit Gate").click()
    page.get_by_text("What a roll also does").click()
    botch = group(page, "Critical failure")
    button(botch, "Alarm +1").click()
    button(botch, "End the scene").click()
    button(dialog(page), "Save").click()
    expect(button(part(page, "Endings"), "Gate ends it in failure")).to_be_visible()
    tracks = part(page, "Tracks")
    tracks.get_by_label("Name").fill("Noise")
    expect(tracks).to_contain_text("Moved by Gate")
    button(tracks, "Delete Noise").click()
    button(dialog(page), "Delete the track").click()
    assert started(page, party)["obstacles"][0]["critical_failure"] == [{"do": "end", "result": "failure"}]


def test_an_obstacle_from_another_course_comes_without_the_tracks_that_this_one_lacks(party, laptop):
    arrange(party, prepared(NOISY_GATE, RIDDLE, tracks=[ALARM]))
    page = laptop(console_url(party, "scenes/pursuit"))
    button(page, "Add obstacles").click()
    for choice in ("Toppled Cart", "Your courses", "Riddle", "Riddle", "Gate"):
        button(dialog(page), choice).click()
    expect(dialog(page)).to_contain_text("That effect is left out")
    assert_accessible(page)
    button(dialog(page), "Done").click()
    cart, gate = started(page, party)["obstacles"]
    assert (cart["name"], gate["name"], gate["failure"]) == ("Toppled Cart", "Gate", [])


def test_the_chart_and_the_tensions_shift_every_dc_equally(party, laptop):
    arrange(party, prepared(GATE, GATE | {"id": "wall", "points": 3, "checks": {"athletics": 19}}))
    page = laptop(console_url(party, "scenes/pursuit/heist"))
    chart = page.get_by_label("Difficulty on the chart")
    expect(chart).to_have_attribute("aria-valuetext", "Average DC 18")
    expect(odds(page)).to_have_attribute("aria-busy", "false")
    charts = []
    page.on("request", lambda request: request.url.endswith("/chart") and charts.append(request))
    chart.press("ArrowLeft")
    expect(rows(page)).to_contain_text(["Athletics 17 · Thievery 15", "Athletics 18"])
    expect(odds(page)).to_have_attribute("aria-busy", "false")
    assert charts == []

    button(page, "Desperate").click()
    expect(odds(page).get_by_role("status")).to_contain_text(re.compile(r"Average DC \d+ gives this crew"))
    expect(odds(page)).to_contain_text("to winExact")
    gate, wall = (each["checks"] for each in saved(page, party)["obstacles"])
    assert gate["athletics"] != 17
    assert (gate["athletics"] - gate["thievery"], wall["athletics"] - gate["athletics"]) == (2, 1)


def test_the_odds_say_when_a_chase_is_too_large_to_be_exact(party, laptop):
    wall = GATE | {"id": "wall", "points": 12}
    arrange(party, *map(hero, range(4, 14)), prepared(GATE | {"points": 12}, wall))
    page = laptop(console_url(party, "scenes/pursuit/heist"))
    expect(odds(page)).to_contain_text("simulated games")
    expect(odds(page)).to_contain_text("Too large to work out exactly")


def test_the_library_duplicates_a_course_and_starts_the_copy(party, phone):
    arrange(party, prepared(GATE, RIDDLE))
    page = phone(console_url(party, "library"))
    page.get_by_role("tab", name="2e chase").click()
    expect(page.get_by_text("Toppled Cart")).to_be_visible()
    button(page, "Duplicate Heist").click()
    expect(page.get_by_role("list", name="Your courses").get_by_role("listitem")).to_have_count(2)
    assert_accessible(page)
    button(page, "Start Heist (copy)").click()
    expect(page.get_by_role("link", name="Bridge", exact=True)).to_have_attribute("aria-current", "page")
    assert [each["name"] for each in view(party)["backstage"]["setup"]["obstacles"]] == ["Gate", "Riddle"]


def test_the_other_side_needs_no_name_to_have_a_look(party, laptop):
    arrange(party, prepared(GATE, RIDDLE, mode="run_away", lead=2, gap=4))
    page = laptop(console_url(party, "scenes/pursuit/heist"))
    button(part(page, "Other side"), "Swarm").click()
    page.get_by_label("Secret numbers").check()
    setup = started(page, party)
    assert setup["opponent"] == {"name": "The pursuer", "look": "swarm", "picture": None}
    assert setup["options"] == ["secret_numbers"]


@pytest.mark.parametrize("address", ["scenes/pursuit", "library"])
def test_at_a_mixed_table_the_numbers_are_for_those_who_fit_the_game(party, laptop, address):
    gunner = {"id": "wren", "name": "Wren", "level": 13, "skills": {"gunnery": 20, "engineering": 18}}
    arrange(party, prepared(GATE)["setup"], {"type": "save_character", "character": gunner})
    expect(laptop(console_url(party, address)).get_by_text("for 4 characters of level 3")).to_be_visible()
