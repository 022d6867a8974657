"""The GM sets up several crews, a podium and a series, and reads how each crew did."""

from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, assert_finger_sized, button
from tests.browser.fields import scores
from tests.browser.playing import RACE
from tests.browser.running import RACE_ROLES, act, arrange, console_url, crewed_table, dialog, view, visit

END = {"type": "end_encounter", "result": "success"}
HORNET = {"name": "Hornet", "sdp": 50, "sp": 0}
WASP = {"name": "Wasp", "sdp": 40, "sp": 0}
DUEL = {
    "type": "start_race",
    "crews": [
        {"id": "red", "vehicle": HORNET, "members": ["kit", "oma"]},
        {"id": "blue", "vehicle": WASP, "members": ["vex"]},
    ],
    "roles": {"kit": "driver", "vex": "driver", "oma": "operator"},
    "rounds": 3,
    "podium": 1,
}


def crew(page, number):
    return page.get_by_role("group", name=f"Crew {number}", exact=True)


def start(page, table, game="race"):
    button(page, f"Start the {game}").click()
    expect(page.locator(".gm-desk-orders")).to_be_visible()
    return view(table)["backstage"]["setup"]


def members(setup):
    return [each["members"] for each in setup["crews"]]


def test_characters_are_dealt_dragged_and_tapped_into_crews(server, laptop):
    table = crewed_table(server, {"type": "save_content", "vehicles": [HORNET]})
    page = laptop(console_url(table, "scenes/race"))
    expect(button(page, "Several crews")).to_be_visible()
    expect(page.get_by_label("Who wins")).to_have_count(0)
    button(page, "Several crews").click()
    expect(button(page, "Deal")).to_be_focused()
    button(page, "One each").click()
    expect(crew(page, 3).get_by_role("combobox")).to_have_value("Driver")
    expect(crew(page, 3)).to_contain_text("% to win")
    expect(page.get_by_label("Short-handed")).to_be_checked()
    assert_accessible(page)

    button(page, "Move Vex").drag_to(crew(page, 1))
    expect(crew(page, 1).get_by_label("Role of Vex")).to_have_value("Picks a role")
    button(page, "Move Oma").press("Enter")
    button(dialog(page), "Picks a crew on joining").press("Enter")
    expect(button(page.get_by_role("group", name="In no crew"), "Move Oma")).to_be_focused()
    button(page, "Remove crew 3").click()

    crew(page, 2).get_by_role("textbox").fill("hornet")
    expect(button(page, "Start the race")).to_be_disabled()
    crew(page, 2).get_by_role("textbox").fill("Wasp")
    button(crew(page, 2), "Change the vehicle:").click()
    button(dialog(page), "Roadbike").click()
    button(dialog(page), "Done").click()
    button(crew(page, 1), "Change the vehicle:").click()
    dialog(page).get_by_role("spinbutton", name="SDP").fill("60")
    button(dialog(page), "Done").click()
    page.get_by_label("Short-handed").uncheck()
    page.get_by_label("Assists").check()

    setup = start(page, table)
    assert members(setup) == [["kit", "vex"], []]
    assert [(c["vehicle"]["name"], c["vehicle"]["sdp"]) for c in setup["crews"]] == [
        ("Hornet", 60),
        ("Wasp", 35),
    ]
    assert (setup["vehicle"], setup["podium"], setup["options"]) == (None, 1, ["assists"])
    visit(page, "Library")
    assert view(table)["library"]["vehicles"][0]["sdp"] == 60


def test_a_chase_of_crews_is_set_up_by_touch_and_saved_for_later(server, phone):
    table = crewed_table(server)
    page = phone(console_url(table, "scenes/chase"))
    button(page, "Several crews").tap()
    button(page, "Deal").tap()
    button(page, "Move Vex").tap()
    button(dialog(page), "Kestrel").tap()
    assert_accessible(page)
    assert_finger_sized(page)
    page.get_by_label("Who wins").select_option("By successes")
    button(page, "Save for later").tap()
    expect(page.locator(".adventure-scene")).to_contain_text("2 crews")

    arrange(table, {"type": "remove_character", "character": "vex"})
    button(page, "Start Starship chase").tap()
    expect(page.locator(".gm-desk-orders")).to_be_visible()
    setup = view(table)["backstage"]["setup"]
    assert (members(setup), setup["podium"]) == ([["kit"], ["oma"]], None)
    assert setup["roles"] == {"kit": "pilot", "oma": "pilot"}


def test_the_podium_comes_with_the_first_rival_and_never_to_a_saved_scene(server, laptop):
    saved = {"type": "start_race", **RACE, "roles": RACE_ROLES}
    table = crewed_table(server, {"type": "prepare_scene", "id": "old", "setup": saved})
    page = laptop(console_url(table, "scenes/race/old"))
    button(page, "Glasswing").click()
    expect(page.get_by_label("Who wins")).to_have_value("By successes")

    visit(page, "Scenes")
    page.get_by_role("link", name="Set up a race").click()
    button(page, "Glasswing").click()
    expect(button(page, "To win")).to_contain_text("1st place")
    button(page, "Remove Glasswing").click()
    expect(page.get_by_label("Short-handed")).not_to_be_checked()
    for name in ("Vex", "Oma"):
        page.get_by_role("checkbox", name=name).uncheck()
    setup = start(page, table)
    assert (setup["podium"], setup["options"]) == (None, ["short_handed"])


def test_a_series_goes_on_with_its_crews_and_their_damage(server, laptop):
    won = act("kit", 9, action="outmaneuver", skill="drive_land_vehicle")
    table = crewed_table(
        server, DUEL | {"series": "Cup"}, {"type": "present_obstacle", "obstacle": None}, *won, END
    )
    page = laptop(console_url(table, "crew"))
    results = page.get_by_role("list", name="Crews").get_by_role("listitem")
    expect(results).to_contain_text(["1st Hornet Win", "2nd Wasp Loss Lost"])
    expect(page.get_by_role("list", name="Craft")).to_contain_text("Wasp")
    assert_accessible(page)

    visit(page, "Scenes")
    expect(page.get_by_role("list", name="Standings of Cup")).to_contain_text("Hornet")
    page.get_by_role("link", name="Set up a race").click()
    expect(page.locator(".gm-carry")).to_contain_text("Wasp")
    setup = start(page, table)
    assert members(setup) == [["kit", "oma"], ["vex"]]
    assert (setup["series"], setup["podium"], setup["carry"]) == ("Cup", 1, True)

    arrange(table, END)
    visit(page, "Scenes")
    page.get_by_role("link", name="Set up a race").click()
    button(page, "One crew").click()
    button(dialog(page), "Make it one crew").click()
    setup = start(page, table)
    assert (setup["crews"], setup["series"], setup["podium"]) == ([], None, None)
    assert list(setup["roles"].values()).count("driver") == 1


def test_the_next_form_cuts_the_podium_to_a_field_that_has_lost_its_rivals(server, laptop):
    table = crewed_table(server, DUEL | {"rivals": RACE["rivals"], "podium": 2}, END)
    page = laptop(console_url(table, "scenes/race"))
    expect(page.get_by_label("Who wins")).to_have_value("1st place")
    assert start(page, table)["podium"] == 1


def test_a_lone_crew_that_is_beaten_is_a_loss_in_the_ledger_until_she_says_it_won(server, laptop):
    table = crewed_table(
        server, {"type": "start_race", **RACE, "podium": 1}, *scores(vehicle=5, ghost=6), END
    )
    page = laptop(console_url(table, "crew"))
    ledger = page.get_by_role("list", name="Ledger")
    expect(ledger).to_contain_text("Street race Loss")

    visit(page, "Bridge")
    button(page, "Edit the outcome").click()
    button(dialog(page), "Win").click()
    button(dialog(page), "Save").click()
    visit(page, "Crew")
    expect(ledger).to_contain_text("Street race Win")


def test_the_first_screen_starts_three_crews_whose_odds_the_gm_can_read(server, laptop):
    page = laptop(server.url)
    button(page, "Race three crews").click()
    expect(page.get_by_text("Sample race", exact=True)).to_be_visible()
    button(page, "Odds").click()
    chances = page.get_by_role("list", name="Each crew’s chance to win").get_by_role("listitem")
    expect(chances).to_contain_text(["%"] * 3)


def test_a_reworded_sideswipe_still_hits_the_other_crew(server, laptop):
    table = crewed_table(server)
    page = laptop(console_url(table, "library"))
    page.get_by_role("tab", name="Race").click()
    actions = page.locator(".panel").filter(has=page.get_by_role("heading", name="Actions"))
    actions.get_by_text("built in, to reword").click()
    button(page, "Reword Sideswipe").click()
    success = dialog(page).get_by_role("group", name="On success")
    expect(success.get_by_role("spinbutton")).to_have_count(1)
    button(success, "Remove:").last.click()
    button(success, "1 hit to the target").click()
    dialog(page).get_by_label("Name", exact=True).fill("Shunt")
    button(dialog(page), "Save").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    [card] = [kept["card"] for kept in view(table)["library"]["cards"]]
    assert (card["id"], card["name"], card["target"]) == ("sideswipe", "Shunt", "crew")
    assert [(effect["do"], effect["to"]) for effect in card["success"] if effect["do"] == "hit"] == [
        ("hit", "target")
    ]
