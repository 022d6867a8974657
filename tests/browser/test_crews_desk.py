"""The GM runs several crews from the bridge."""

import re

from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, assert_finger_sized, await_answers, button
from tests.browser.playing import CHASE, encounter
from tests.browser.running import act, arrange, console_url, crewed_table, dialog, next_step, seat, view
from tests.support.waiting import wait_for

HAIRPIN = {"type": "present_obstacle", "obstacle": "hairpin"}
LATECOMER = {"type": "save_character", "character": {"id": "lio", "name": "Lio", "skills": {"handgun": 9}}}


def race(**fields):
    """Kit and Vex in Hornet, and Oma alone in a craft whose id every object inherits."""
    return {
        "type": "start_race",
        "rounds": 3,
        "podium": 1,
        "crews": [
            {"id": "hornet", "vehicle": {"name": "Hornet", "sdp": 50}, "members": ["kit", "vex"]},
            {"id": "constructor", "vehicle": {"name": "Wasp", "sdp": 50}, "members": ["oma"]},
        ],
        "roles": {"kit": "driver", "vex": "technician", "oma": "driver"},
        **fields,
    }


def passing(crew):
    return {"type": "pass", "crew": crew}


def tile(page, craft):
    return button(page.get_by_role("group", name="Crews"), craft)


def phases(table):
    return [crew["phase"] for crew in encounter(table)["crews"].values()]


def press(page, key):
    await_answers(page)
    page.keyboard.press(key)


def type_dice(page, *faces):
    for face in faces:
        page.locator(".roller-pad").get_by_role("button", name=str(face), exact=True).click()


def test_another_crews_play_leaves_her_half_typed_damage_where_it_is(server, phone):
    table = crewed_table(server, race(), HAIRPIN, passing("constructor"))
    page = phone(console_url(table))
    tile(page, "Wasp").tap()
    button(page, "Real dice").tap()
    type_dice(page, 1, 2)
    pad = page.locator(".roller-pad").bounding_box()

    arrange(table, passing("hornet"), {"type": "roll", "by": "hornet"}, passing("hornet"))
    expect(tile(page, "Hornet")).to_contain_text("Done")
    expect(page.get_by_role("heading", name="Waiting for 1 of 2 crews")).to_be_visible()
    assert page.locator(".roller-pad").bounding_box() == pad
    assert_accessible(page)
    assert_finger_sized(page)

    type_dice(page, 3, 4, 5)
    wait_for(lambda: encounter(table)["crews"]["constructor"]["sdp"] == 35, "Wasp's damage")


def test_the_pass_key_stays_with_the_chosen_crew_once_that_is_done(server, laptop):
    table = crewed_table(server, race(), HAIRPIN | {"obstacle": None})
    page = laptop(console_url(table))
    expect(tile(page, "Hornet")).to_have_attribute("aria-pressed", "true")
    arrange(table, passing("hornet"))
    expect(tile(page, "Hornet")).to_contain_text("Done")
    press(page, "p")
    press(page, "n")
    expect(tile(page, "Wasp")).to_have_attribute("aria-pressed", "true")
    assert phases(table) == ["done", "action"]
    assert_accessible(page)

    press(page, "p")
    wait_for(lambda: encounter(table)["round"] == 2, "the next round")


def test_undo_takes_back_only_the_play_that_she_has_read(server, laptop):
    table = crewed_table(server, race(), HAIRPIN, *act("kit", 9, skill="drive_land_vehicle"))
    page = laptop(console_url(table))
    button(page, "Undo").click()
    expect(dialog(page)).to_contain_text(re.compile("Kit.*Hornet.*Hairpin"))
    arrange(table, passing("constructor"))
    expect(dialog(page)).to_contain_text("no longer the last play")
    press(page, "Enter")
    button(dialog(page), "Show the latest").click()
    expect(dialog(page)).to_contain_text("Wasp")
    assert phases(table) == ["action", "damage"]

    button(dialog(page), "Take it back").click()
    expect(tile(page, "Wasp")).to_contain_text("Obstacle")
    press(page, "z")
    press(page, "Enter")
    wait_for(lambda: phases(table) == ["obstacle", "obstacle"], "both plays to be undone")


def test_she_seats_a_latecomer_moves_them_and_assists_for_another(server, laptop):
    table = crewed_table(server, race(options=["assists"]), LATECOMER)
    page = laptop(console_url(table))
    button(page, "Put Lio in Hornet").click()
    button(page, "More for Lio").click()
    button(dialog(page), "Wasp").click()
    expect(tile(page, "Wasp")).to_contain_text("1 without a role")

    arrange(table, HAIRPIN, {"type": "declare", "by": "kit", "skill": "drive_land_vehicle"})
    expect(seat(page, "Vex")).to_contain_text("Can assist")
    seat(page, "Vex").get_by_role("button").first.click()
    button(page, "Real dice").click()
    type_dice(page, 9)
    expect(page.locator(".gm-acting")).to_contain_text("helps: +1")
    expect(page.locator(".play-declared-card")).to_contain_text("Hairpin")


def test_a_rivals_fire_goes_to_the_crew_that_she_names(server, laptop):
    rivals = [{"id": "ghost", "name": "Ghost", "base": 30}]
    table = crewed_table(
        server, race(rivals=rivals), HAIRPIN | {"obstacle": None}, passing("hornet"), passing("constructor")
    )
    page = laptop(console_url(table))
    seat(page, "Ghost").get_by_role("button").click()
    page.locator(".gm-acting [data-first]").filter(has_text="Covering Fire").click()
    button(page.get_by_role("group", name="Target"), "Wasp").click()
    press(page, "r")
    wait_for(lambda: encounter(table)["round"] == 2, "the next round")
    assert {status["holder"] for status in encounter(table)["statuses"]} - {"ghost"} == {"constructor"}


def test_she_puts_a_crew_out_ends_by_place_and_races_the_same_crews_again(server, laptop):
    scored = {"type": "correct", "owner": "hornet", "counter": "successes", "value": 1}
    moved = {"type": "change_crew", "character": "vex", "aboard": True, "crew": "constructor"}
    table = crewed_table(server, race(), scored, moved)
    page = laptop(console_url(table))
    button(page, "Correct").click()
    button(dialog(page), "Wasp").click()
    dialog(page).get_by_label("SDP", exact=True).fill("0")
    expect(dialog(page)).to_contain_text("This puts Wasp out. The others go on.")
    button(dialog(page), "Apply").click()
    expect(tile(page, "Wasp")).to_contain_text("Out")

    button(page, "End scene").click()
    button(dialog(page), "End it as it stands").click()
    outcomes = page.get_by_role("list", name="Each crew’s outcome").get_by_role("listitem")
    expect(outcomes).to_contain_text([re.compile("1st.*Hornet Win"), re.compile("2nd.*Wasp Loss")])
    button(page, "Edit the outcome for Hornet").click()
    dialog(page).get_by_label("SDP lost", exact=True).fill("7")
    button(dialog(page), "Save").click()
    expect(outcomes.first).to_contain_text("43 of 50 SDP left")

    button(page, "Count in a series").click()
    dialog(page).get_by_label("Series", exact=True).fill("Night Cup")
    button(dialog(page), "Count it").click()
    expect(page.get_by_role("list", name="Standings of Night Cup")).to_contain_text("Hornet")
    assert_accessible(page)

    button(page, "Repairs").click()
    button(dialog(page), "Repair Wasp").click()
    button(dialog(page), "Repair").click()
    wait_for(lambda: list(view(table)["conditions"]) == ["Hornet"], "the repair")
    expect(page.get_by_role("dialog")).to_have_count(1)
    press(page, "Escape")
    next_step(page, "Next race, same crews")
    expect(tile(page, "Hornet")).to_contain_text("Ready")
    again = encounter(table)
    crews = [(crew["members"], crew["sdp"]) for crew in again["crews"].values()]
    assert (crews, again["series"]["name"]) == ([(["kit"], 43), (["oma", "vex"], 50)], "Night Cup")


def test_without_a_podium_she_says_how_a_chase_ends_for_its_crews(server, laptop):
    crews = [
        {"id": name.lower(), "ship": CHASE["ship"] | {"name": name}, "members": [member]}
        for name, member in (("Wren", "kit"), ("Lark", "vex"))
    ]
    table = crewed_table(server, {"type": "start_chase", "cr": 3, "crews": crews})
    page = laptop(console_url(table))
    button(page, "End scene").click()
    button(dialog(page), "The crews succeed").click()
    button(page, "Edit the outcome for Lark").click()
    button(dialog(page), "Failure").click()
    button(dialog(page), "Save").click()
    outcomes = page.get_by_role("list", name="Each crew’s outcome").get_by_role("listitem")
    expect(outcomes).to_contain_text(["Wren Success", "Lark Failure"])

    button(page, "Edit the note").click()
    dialog(page).get_by_label("Note").fill("A photo finish.")
    button(dialog(page), "Save").click()
    expect(page.locator(".gm-desk-orders")).to_contain_text("A photo finish.")
    next_step(page, "Next chase, same crews")
    expect(tile(page, "Lark")).to_be_visible()


def test_a_backed_plan_stands_under_its_crew(server, laptop):
    table = crewed_table(server, race())
    page = laptop(console_url(table))
    expect(tile(page, "Wasp")).to_be_visible()
    arrange(table, {"type": "back_plan", "character": "kit", "by": "vex", "action": "outspeed"})
    plans = page.locator(".panel").filter(has_text="The crews’ plans")
    expect(plans.get_by_role("heading", level=3)).to_have_text(["Hornet"])
    expect(plans).to_contain_text("Outspeed, by Vex")
