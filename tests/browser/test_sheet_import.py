import json

import msgspec
from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, button
from tests.browser.importing import box, choose, drop, file, paste
from tests.browser.playing import enter, join_url
from tests.browser.running import arrange, console_url, dialog, view
from tests.sheets.samples import (
    edgerunner,
    foundry_character,
    foundry_starship,
    hephaistos_character,
    item,
    modifier,
    read,
    starbuilder,
)
from tests.support.client import join


def open_import(page):
    button(page, "Import sheets").first.click()
    return dialog(page)


def save(page):
    button(dialog(page), "Save").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_cut_off_file_and_a_pdf_get_reasons_and_a_bom_changes_nothing(table, laptop, devices):
    devices.expect_errors()
    whole = json.dumps(hephaistos_character()).encode()
    page = laptop(console_url(table, "crew"))
    importing = open_import(page)
    assert_accessible(page)
    seq = table.get("view").json()["seq"]

    choose(importing, file("cut.json", whole[:200]), file("sheet.pdf", b"%PDF-1.7\n\xe2\xe3"))
    expect(importing.get_by_role("alert")).to_contain_text("cut.json was not imported. The file is cut off")
    expect(importing.get_by_role("alert")).to_contain_text("sheet.pdf was not imported. This is a PDF")
    expect(button(importing, "Save")).to_be_disabled()
    assert_accessible(page)

    choose(importing, file("oru.json", b"\xef\xbb\xbf" + whole))
    expect(box(importing, "Piloting")).to_have_value("11")
    assert table.get("view").json()["seq"] == seq
    save(page)
    [oru] = view(table)["characters"].values()
    assert (oru["name"], oru["level"], oru["skills"]["gunnery"]) == ("Oru Pell", 4, 10)


def test_importing_after_a_level_up_updates_the_character_and_keeps_its_player_and_its_past(table, laptop):
    sam = join(table, "Sam")["player"]
    typed = {"id": "oru", "name": "oru pell", "level": 4, "skills": {"piloting": 9, "handgun": 8}, "luck": 5}
    arrange(
        table,
        {"type": "save_character", "character": typed},
        {"type": "save_character", "character": {"id": "twin", "name": "oru pell"}},
        {"type": "assign_character", "character": "oru", "player": sam},
    )
    before = table.get("view").json()
    page = laptop(console_url(table, "crew"))
    importing = open_import(page)
    drop(page, "oru.json", hephaistos_character(level=5, piloting=12))
    expect(importing.get_by_text("was +9")).to_be_visible()
    expect(importing.get_by_label("Import as").get_by_role("option").last).to_contain_text("oru pell (2)")
    box(importing, "Bluff").fill("")
    box(importing, "Stealth").press_sequentially("-2")
    assert_accessible(page)
    save(page)

    oru, _ = view(table)["characters"].values()
    assert (oru["id"], oru["player"], oru["level"]) == ("oru", sam, 5)
    assert (oru["luck"], oru["resolve"], oru["max_resolve"], oru["skills"].pop("handgun")) == (5, 4, 6, 8)
    assert oru["skills"] == {"piloting": 12, "gunnery": 11, "ranged_attack": 7, "stealth": -2}
    assert table.get("view", at=before["seq"]).json() == before


def test_ships_enemies_and_vehicles_go_into_the_library(table, laptop):
    page = laptop(console_url(table, "crew"), viewport={"width": 820, "height": 1180})
    importing = open_import(page)
    paste(page, starbuilder(shipName="Toll <b>& Co</b>", shieldsId="heavy-280"))
    button(importing, "An enemy").click()
    expect(box(importing, "Threshold")).to_have_value("4")
    driver = edgerunner(item("vehicle", "Rust Wagon", sdp=50))
    choose(importing, file("comet.json", starbuilder(frameId="moon")), file("static.json", driver))
    expect(button(importing, "Save all 4")).to_be_enabled()
    comet = importing.locator(".prep-draft").filter(has_text="Tin Comet")
    comet.locator("summary").first.click()
    expect(comet).to_contain_text("size could not be worked out")
    comet.get_by_label("Size").select_option(label="Large")
    assert_accessible(page)
    save(page)

    library = view(table)["library"]
    assert [(each["name"], each["threshold"]) for each in library["enemies"]] == [("Toll <b>& Co</b>", 4)]
    assert [(each["name"], each["size"]) for each in library["ships"]] == [("Tin Comet", "large")]
    assert library["vehicles"] == [
        {"name": "Rust Wagon", "sdp": 50, "sp": 0, "source": None, "picture": None}
    ]


def test_a_player_imports_a_character_on_a_phone_and_leaves_a_namesake_alone(table, phone):
    other = join(table, "Ash")
    with table.connect(other["token"]) as ash:
        ash.do("save_character", character={"id": "hers", "name": "Tessel Vane"})
    page = enter(phone(join_url(table)))
    button(page, "Make").tap()
    button(page, "Import a sheet").tap()
    expect(page.get_by_role("heading", name="Import sheets")).to_be_visible()
    paste(page, starbuilder())
    expect(dialog(page).get_by_role("alert")).to_contain_text("Send it to your GM")
    expect(dialog(page).get_by_role("alert")).to_be_in_viewport(ratio=0.95)
    assert_accessible(page)
    choose(dialog(page), file("tessel.json", foundry_character(modifiers=[modifier("1d6")])))
    expect(dialog(page)).to_contain_text("Knack is not counted")
    assert_accessible(page)
    save(page)

    characters = view(table)["characters"]
    assert characters.pop("hers")["skills"] == {}
    [mine] = characters.values()
    assert mine["skills"]["piloting"] == 10
    assert mine["player"] not in (None, other["player"])


def test_importing_again_keeps_typed_numbers_follows_a_rename_and_spares_a_namesake(table, laptop):
    heron = foundry_starship() | {"_id": "first"}
    [ours] = msgspec.to_builtins(read(heron).ships)
    wagon = {"name": "Rust Wagon", "sdp": 50, "sp": 13}
    arrange(table, {"type": "save_content", "ships": [ours | {"hp": 8}], "vehicles": [wagon]})
    page = laptop(console_url(table, "crew"))
    importing = open_import(page)
    choose(
        importing,
        file("refit.json", heron | {"name": "Iron Heron"}),
        file("other.json", foundry_starship(tier=2) | {"_id": "second"}),
        file("wagon.json", item("vehicle", "Rust Wagon", sdp=70)),
    )
    expect(importing.locator(".prep-draft > summary")).to_contain_text(
        ["Name Paper Heron → Iron Heron", "Not an update of your Paper Heron", "SDP 50 → 70"]
    )
    assert_accessible(page)
    save(page)

    library = view(table)["library"]
    ships = {ship["name"]: (ship["tier"], ship["hp"]) for ship in library["ships"]}
    assert ships == {"Iron Heron": (9, 8), "Paper Heron 2": (2, 5)}
    assert [(each["sdp"], each["sp"]) for each in library["vehicles"]] == [(70, 13)]


def test_a_players_open_editor_and_level_up_both_keep_the_gms_edit(table, phone):
    sheet = foundry_character() | {"_id": "tessel"}
    [tessel] = msgspec.to_builtins(read(sheet).characters)
    arrange(table, {"type": "save_character", "character": tessel})
    page = enter(phone(join_url(table)))
    button(page, "Tessel Vane").tap()
    page.get_by_role("tab", name="Sheet").tap()
    button(page, "Edit").tap()
    box(dialog(page), "Gunnery").fill("7")
    gms = {"type": "edit_character", "character": tessel["id"], "skills": {"piloting": 12}, "max_luck": 2}
    arrange(table, gms)
    expect(box(dialog(page), "Piloting")).to_have_value("12")
    save(page)
    [mine] = view(table)["characters"].values()
    assert (mine["skills"]["gunnery"], mine["skills"]["piloting"]) == (7, 12)

    button(page, "Edit").tap()
    box(dialog(page), "Piloting").fill("3")
    arrange(table, gms | {"skills": {"piloting": 13}})
    button(dialog(page), "Save").click()
    expect(dialog(page).get_by_role("alert")).to_contain_text("that part of the sheet changed")
    assert view(table)["characters"][tessel["id"]]["skills"]["piloting"] == 13
    save(page)

    sheet["items"][0]["system"]["levels"] = 6
    button(page, "Import a level-up").tap()
    expect(page.get_by_role("heading", name="Import sheets")).to_be_visible()
    choose(dialog(page), file("tessel.json", sheet | {"name": "Captain Vane"}))
    expect(dialog(page)).to_contain_text("Level 5 → 6")
    expect(dialog(page)).to_contain_text("kept: Luck 2")
    save(page)
    [mine] = view(table)["characters"].values()
    assert (mine["name"], mine["level"], mine["luck"], mine["source"]) == (
        "Captain Vane",
        6,
        2,
        tessel["source"],
    )
