from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, assert_finger_sized, assert_fits, button, taps
from tests.browser.playing import (
    CHASE,
    COMBAT,
    RACE,
    cue,
    declare,
    encounter,
    enter,
    join_url,
    journal,
    move,
    roll,
    sit,
    take_role,
)

NAMES = ['Kit "Ace" O\'Hara', "<b>R&D</b>", "[x](y) *z*", "🚀👩‍🚀", "ليلى النجمية", "W" * 60]


def press(page, control):
    """Tabs to a control and uses it."""
    expect(control).to_be_visible()
    for _ in range(80):
        if control.evaluate("control => control === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


def test_a_whole_chase_can_be_played_by_keyboard_alone(table, crew_gm, laptop):
    page = laptop(join_url(table))
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("Sam\n")
    press(page, button(page, "Vex"))
    crew_gm.do("start_chase", **CHASE, rounds=4)
    press(page, button(page, "Engineer"))
    expect(button(page, "Change role")).to_be_focused()
    for card in ["Outspeed", "Create Obstacle"] * 2:
        crew_gm.do("present_obstacle", obstacle=None)
        press(page, page.locator(".play-move [data-first]").filter(has_text=card))
        expect(button(page, "Roll")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator(".play-declared")).to_have_count(0)
    expect(cue(page)).to_contain_text("Scene over")
    assert encounter(table)["successes"] == 4

    press(page, page.get_by_role("tab", name="Move"))
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("tab", name="Crew", selected=True)).to_be_focused()


def test_holding_a_character_takes_two_taps_and_a_name_and_the_code_leads_back(table, crew_gm, phone):
    page = phone(join_url(table))
    expect(page.get_by_label("Your name")).to_be_focused()
    sit(page, "Kit")
    assert taps(page) == 2

    page.goto(page.url.split("#")[0] + f"#/join/{table.join_code.lower()}")
    expect(cue(page)).to_contain_text("Kit")
    assert len(table.get("view").json()["view"]["players"]) == 1


def test_a_name_and_a_number_make_a_character_and_a_bad_number_is_stopped(table, phone):
    page = enter(phone(join_url(table)))
    button(page, "Make a character").tap()
    page.get_by_label("Character name").fill("Juno")
    piloting = page.get_by_role("spinbutton", name="Piloting", exact=True)
    piloting.fill("120")
    button(page, "Save").tap()
    piloting.blur()
    expect(page.get_by_role("dialog")).to_contain_text("Use a whole number from -99 to 99.")
    assert_accessible(page)

    piloting.fill("9")
    button(page, "Raise Resolve").tap()
    button(page, "Save").tap()
    expect(cue(page)).to_contain_text("Juno")
    (sheet,) = table.get("view").json()["view"]["characters"].values()
    assert (sheet["skills"], sheet["resolve"], sheet["max_resolve"]) == ({"piloting": 9}, 1, 1)


def test_a_profession_without_a_number_outlasts_a_look_at_the_other_rules(table, phone):
    page = enter(phone(join_url(table)))
    button(page, "Make a character").tap()
    page.get_by_label("Character name").fill("Juno")
    page.get_by_text("More skills, for combat").tap()
    page.get_by_label("Profession", exact=True).fill("Cook")
    button(page, "Add profession").tap()
    button(page, "Cyberpunk RED").tap()
    button(page, "Starfinder").tap()
    page.get_by_text("More skills, for combat").tap()
    page.get_by_role("spinbutton", name="Profession (cook)").fill("7")
    button(page, "Save").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)
    sheets = table.get("view").json()["view"]["characters"].values()
    assert [sheet["skills"] for sheet in sheets if sheet["name"] == "Juno"] == [{"profession_cook": 7}]


def test_editing_a_sheet_keeps_a_point_spent_meanwhile(table, crew_gm, seat):
    kit = seat("Kit")
    crew_gm.do("start_combat", **COMBAT)
    take_role(kit, "Pilot")
    kit.get_by_role("tab", name="Sheet").tap()
    button(kit, "Edit").tap()
    kit.get_by_label("Character name").fill("Kit Ace")
    crew_gm.do("correct", owner="kit", counter="resolve", value=1)
    expect(kit.get_by_role("spinbutton", name="Resolve left")).to_have_value("1")
    button(kit, "Save").tap()
    expect(cue(kit)).to_contain_text("Kit Ace")
    assert table.get("view").json()["view"]["characters"]["kit"]["resolve"] == 1


def test_awkward_names_show_as_typed_and_fit_a_phone(table, phone):
    with table.connect() as gm:
        gm.do("rename_table", name=NAMES[5])
        for number, name in enumerate(NAMES):
            gm.do("save_character", character={"id": f"c{number}", "name": name, "skills": {"piloting": 5}})
        first = enter(phone(join_url(table)))
        expect(first.get_by_role("list", name="Free characters").locator("bdi")).to_have_text(NAMES)
        assert_fits(first)
        first.get_by_role("button").filter(has_text=NAMES[5]).tap()
        second = sit(phone(join_url(table)), NAMES[4])

        ship = {"name": NAMES[1], "tier": 3}
        gm.do("start_combat", ship=ship, enemies=[{"id": "e", "name": NAMES[5], "tier": 1}])
        for number in range(5):
            gm.do("take_role", character=f"c{number}", role="gunner")
        take_role(first, "Pilot")
        assert_fits(first)
        gm.do("choose_tactics", tactics=[])

    declare(second, "Provide Aid")
    expect(second.get_by_role("group", name="Ally").locator("bdi")).to_have_text(NAMES[:4] + NAMES[5:])
    for page in (second, first):
        for tab in ("Move", "Sheet", "Journal", "Crew"):
            page.get_by_role("tab", name=tab).tap()
            assert_fits(page)
    expect(first.locator(".play-players dd")).to_have_text(["the GM"] * 4 + ["Sam (2)", "Sam"])
    expect(journal(first).filter(has_text=NAMES[1]).first).to_be_visible()


def inspect(page, *openers):
    """Holds the screen, and the dialog behind each of these buttons, to axe and to a finger's size."""
    for opener in (None, *openers):
        if opener:
            button(page, opener).first.tap()
            expect(page.get_by_role("dialog")).to_be_visible()
        assert_accessible(page)
        assert_finger_sized(page)
        if opener:
            button(page, "Close").tap()


def test_the_screens_around_a_scene_are_accessible(table, crew_gm, phone):
    kit = phone(join_url(table))
    expect(kit.get_by_label("Your name")).to_be_visible()
    inspect(kit)
    inspect(enter(kit), "Settings")
    button(kit, "Kit").tap()
    expect(cue(kit)).to_contain_text("Aboard")
    inspect(kit, "How to play")

    crew_gm.do("start_chase", **CHASE)
    crew_gm.do("end_encounter", result="failure")
    expect(cue(kit)).to_contain_text("Scene over")
    for tab in ("Move", "Crew", "Journal"):
        kit.get_by_role("tab", name=tab).tap()
        inspect(kit)
    kit.get_by_role("tab", name="Sheet").tap()
    inspect(kit, "Edit", "Play another too")


def test_the_screens_of_a_chase_are_accessible(crew_gm, seat):
    kit = seat("Kit")
    crew_gm.do("start_chase", **CHASE)
    expect(cue(kit)).to_contain_text("Your move")
    inspect(kit, "What does each role do?")
    take_role(kit, "Pilot")
    inspect(kit)
    crew_gm.do("present_obstacle", obstacle="geyser")
    expect(move(kit, "Geyser")).to_be_visible()
    inspect(kit)
    crew_gm.do("pass")
    kit.get_by_text("Not open now").tap()
    inspect(kit, "About Outmaneuver")
    declare(kit, "Outmaneuver")
    inspect(kit, "Modifier")


def test_the_screens_of_a_combat_and_a_race_are_accessible(crew_gm, seat):
    kit = seat("Kit")
    crew_gm.do("start_combat", **COMBAT | {"ship": {"name": "Wren", "tier": 3, "upgrades": ["mine_layer"]}})
    take_role(kit, "Pilot")
    crew_gm.do("choose_tactics", tactics=[])
    declare(kit, "Engage Full Thrusters")
    inspect(kit, "More skills")
    roll(kit)
    expect(button(kit, "Spend 1 Resolve")).to_be_visible()
    inspect(kit, "Use Mine Layer")
    crew_gm.do("end_encounter", result="success")

    crew_gm.do("start_race", **RACE)
    take_role(kit, "Driver")
    crew_gm.do("present_obstacle", obstacle="hairpin")
    declare(kit, "Hairpin")
    roll(kit, 1)
    inspect(kit)
    roll(kit, 9)
    expect(kit.get_by_text("Hit by Hairpin")).to_be_visible()
    inspect(kit)
    kit.set_viewport_size({"width": 1366, "height": 768})
    assert_accessible(kit)


def test_a_newcomer_is_told_how_the_game_in_play_works(crew_gm, seat):
    kit = seat("Kit")
    crew_gm.do("start_race", **RACE)
    expect(cue(kit)).to_contain_text("Your move")
    button(kit, "How to play").tap()
    expect(kit.get_by_role("dialog", name="How a race works")).to_contain_text("beat the DV")


def test_your_move_marks_the_title_and_chimes_only_when_asked(crew_gm, seat):
    kit = seat("Kit")
    kit.evaluate(
        "window.notes = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++; 0"
    )
    crew_gm.do("start_chase", **CHASE)
    expect(kit).to_have_title("▶ Your move · Friday · Ionwake")
    take_role(kit, "Pilot")
    assert kit.evaluate("notes") == 0

    button(kit, "Settings").tap()
    kit.get_by_label("Sound").check()
    button(kit, "Close").tap()
    crew_gm.do("present_obstacle", obstacle="misdirection")
    expect(kit).to_have_title("Friday · Ionwake")
    kit.evaluate("notes = 0")
    crew_gm.do("pass")
    kit.wait_for_function("() => notes > 0")
