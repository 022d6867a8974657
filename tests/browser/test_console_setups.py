"""The GM sets up each game, now or for later."""

from playwright.sync_api import expect

from tests.browser.devices import button, taps
from tests.browser.playing import encounter
from tests.browser.running import (
    ROLES,
    arrange,
    chase,
    combat,
    console_url,
    crewed_table,
    dialog,
    view,
    visit,
)
from tests.support.client import create_table

END = {"type": "end_encounter", "result": "success"}


def number(scope, name):
    return scope.get_by_role("spinbutton", name=name, exact=True)


def start(page, table, game):
    button(page, f"Start the {game}").click()
    expect(page.locator(".gm-next")).to_be_visible()
    return view(table)["backstage"]["setup"]


def test_a_chase_takes_its_course_effects_options_and_crew_from_the_form(server, laptop):
    table = crewed_table(server)
    arrange(table, {"type": "save_character", "character": {"id": "ada", "name": "Ada", "level": 17}})
    page = laptop(console_url(table))
    page.get_by_role("link", name="Set up a chase").click()
    expect(number(page, "CR")).to_have_value("5")
    number(page, "CR").fill("4")
    expect(button(page, "XP")).to_contain_text("1,200")
    expect(button(page, "Use the suggested CR 5")).to_be_visible()

    page.get_by_label("Ship name").fill("Heron")
    page.get_by_label("Size").select_option("Tiny")
    expect(button(page, "Hit limit")).to_contain_text("4")
    button(page, "Round 1").click()
    for pick in ("Geyser", "Leave to chance", "Arcane Warp", "Stall", "Done"):
        button(dialog(page), pick).click()
    expect(page.locator(".gm-outlook")).to_contain_text("Nobody can attempt Arcane Warp in round 3")
    number(page, "Rounds").fill("3")
    button(page, "Cloud Cover").click()
    page.get_by_label("Secret numbers").check()
    page.get_by_role("checkbox", name="Ada").uncheck()
    page.get_by_label("Role of Kit").select_option("Pilot")

    setup = start(page, table, "chase")
    assert (setup["cr"], setup["rounds"], setup["course"]) == (4, 3, ["geyser", None, "arcane_warp"])
    assert (setup["effects"], setup["options"]) == (["cloud_cover"], ["secret_numbers"])
    assert (setup["crew"], setup["roles"]) == (["kit", "vex", "oma"], {"kit": "pilot"})
    assert (encounter(table)["craft"], encounter(table)["max_hits"]) == ("Heron", 4)


def test_a_combat_shows_its_difficulty_as_enemies_are_added(server, laptop):
    table = crewed_table(server)
    page = laptop(console_url(table, "scenes/combat"))
    expect(button(page, "Start the combat")).to_be_disabled()
    expect(page.locator(".gm-outlook")).to_contain_text("Add an enemy")
    page.get_by_label("Tier").select_option("4")
    skiff = button(page.get_by_role("group", name="Ready enemies"), "Scrap Skiff")
    skiff.click()
    expect(page.locator(".gm-difficulty")).to_have_text("Easy")
    skiff.click()
    expect(page.locator(".gm-difficulty")).to_have_text("Challenging")
    expect(button(page, "XP")).to_contain_text("400")

    number(page.get_by_role("group", name="Enemy 2"), "HP").fill("7")
    button(page, "Ablative Plating").click()
    button(page, "Tractor Beam").click()
    expect(page.locator(".gm-outlook")).to_contain_text("room for 1 upgrade")
    page.get_by_label("Attacks last").check()
    setup = start(page, table, "combat")
    assert [enemy["name"] for enemy in setup["enemies"]] == ["Scrap Skiff", "Scrap Skiff 2"]
    assert (setup["enemies"][1]["hp"], setup["options"]) == (7, ["attacks_last"])
    assert setup["ship"]["upgrades"] == ["ablative_plating", "tractor_beam"]


def test_a_race_takes_a_preset_vehicle_a_rung_of_the_ladder_and_rivals(server, laptop):
    table = crewed_table(server)
    page = laptop(console_url(table, "scenes/race"))
    button(page, "Superbike").click()
    button(page, "Heroic").click()
    ready = page.get_by_role("group", name="Ready rivals").get_by_role("button").first
    for _ in range(8):
        ready.click()
    expect(ready).to_be_disabled()
    page.get_by_role("group", name="Rival 1").get_by_role("button", name="Remove").click()
    number(page.get_by_role("group", name="Rival 1"), "Base").fill("3")
    setup = start(page, table, "race")
    assert (setup["vehicle"]["sdp"], setup["dv"], len(setup["rivals"])) == (35, 21, 7)
    assert setup["rivals"][0]["base"] == 3


def test_a_number_out_of_range_keeps_the_scene_from_starting(server, laptop):
    table = crewed_table(server)
    page = laptop(console_url(table, "scenes/chase"))
    number(page, "Rounds").fill("40")
    button(page, "Start the chase").click()
    expect(page.get_by_role("alert").filter(has_text="from 3 to 20")).to_be_visible()
    number(page, "Rounds").fill("20")
    assert start(page, table, "chase")["rounds"] == 20


def test_a_half_filled_form_outlasts_another_page_and_a_reload(server, laptop):
    page = laptop(console_url(crewed_table(server), "scenes/chase"))
    page.get_by_label("Private notes").fill("Half a thought")
    visit(page, "Crew")
    page.reload()
    visit(page, "Scenes")
    page.get_by_role("link", name="Set up a chase").click()
    expect(page.get_by_label("Private notes")).to_have_value("Half a thought")


def test_the_ship_and_the_roles_carry_into_the_next_scene_and_pools_are_restored(server, laptop):
    tired = {"id": "kit", "name": "Kit", "resolve": 1, "max_resolve": 3, "luck": 0, "max_luck": 4}
    table = crewed_table(server, {"type": "save_character", "character": tired}, chase(), END)
    page = laptop(console_url(table))
    for pool in ("Resolve", "Luck"):
        button(page, f"Restore {pool}").click()
        expect(button(page, f"Restore {pool}")).to_have_count(0)
    kit = view(table)["characters"]["kit"]
    assert (kit["resolve"], kit["luck"]) == (3, 4)

    page.get_by_role("link", name="Set up a combat").click()
    button(page, "Blank enemy").click()
    assert start(page, table, "combat")["ship"]["hull_points"] == 55
    assert (encounter(table)["craft"], encounter(table)["roles"]) == ("Wren", ROLES)


def test_a_scene_prepared_during_another_starts_with_one_tap_and_its_notes(server, laptop):
    table = crewed_table(server, combat())
    page = laptop(console_url(table, "scenes/chase"))
    expect(button(page, "Start the chase")).to_be_disabled()
    page.get_by_label("Title").fill("Out of the dock")
    button(page, "Save for later").click()
    page.get_by_role("link", name="Edit Out of the dock").click()
    page.get_by_label("Private notes").fill("The harbour master lies")
    button(page, "Save for later").click()
    expect(page.get_by_role("heading", name="Out of the dock")).to_have_count(1)

    swap = {"type": "take_role", "character": "oma", "role": "captain"}
    arrange(table, swap, END)
    visit(page, "Bridge")
    taps(page)
    button(page, "Start Out of the dock").click()
    expect(page.locator(".gm-notes")).to_have_text("The harbour master lies")
    assert taps(page) == 1
    assert (encounter(table)["title"], encounter(table)["roles"]) == (
        "Out of the dock",
        ROLES | {"oma": "captain"},
    )
    assert "harbour" not in table.get("view", key=table.watch_key).text

    visit(page, "Scenes")
    button(page, "Delete Out of the dock").click()
    button(dialog(page), "Delete the scene").click()
    expect(page.get_by_text("Nothing prepared yet")).to_be_visible()


def test_a_prepared_scene_starts_without_a_character_deleted_since(server, laptop):
    prepare = {"type": "prepare_scene", "id": "later", "setup": chase(title="Later", crew=["kit", "vex"])}
    table = crewed_table(server, prepare, {"type": "remove_character", "character": "vex"})
    page = laptop(console_url(table))
    button(page, "Start Later").click()
    expect(page.locator(".gm-next")).to_be_visible()
    assert encounter(table)["roles"] == {"kit": "pilot"}


def test_an_empty_table_gets_a_character_and_a_chase_with_a_name_alone(server, laptop):
    table = create_table(server.url)
    page = laptop(console_url(table))
    button(page, "Add a character").click()
    dialog(page).get_by_label("Character name").fill("Juno")
    page.keyboard.press("Enter")
    expect(page.locator(".gm-muster")).to_contain_text("Juno")
    page.get_by_role("link", name="Set up a chase").click()
    start(page, table, "chase")
    button(page.get_by_role("group", name="Roles"), "Pilot").click()
    button(page, "Draw an obstacle").click()
    expect(page.locator(".gm-prompt")).to_contain_text("Juno can attempt")
