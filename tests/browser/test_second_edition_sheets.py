"""Second-edition sheets, alone and at a table with those of other games."""

import msgspec
import pytest
from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, assert_fits, button
from tests.browser.importing import box, choose, file, paste
from tests.browser.playing import CHASE, enter, join_url
from tests.browser.running import arrange, console_url, dialog, view
from tests.sheets.samples import pathbuilder, read

WICK = msgspec.to_builtins(read(pathbuilder()).characters[0]) | {"id": "wick"}
ORU = {"id": "oru", "name": "Oru", "skills": {"piloting": 11, "gunnery": 10, "athletics": 2}}
BOTH = {"id": "both", "name": "Both", "skills": {"gunnery": 4, "will": 2}, "resolve": 2}
STATIC = {"id": "static", "name": "Static", "skills": {"drive_land_vehicle": 12}, "luck": 5}
FENCE = {"id": "fence", "name": "Fence", "points": 9, "checks": {"athletics": 15}}
PURSUIT = {"type": "start_pursuit", "mode": "beat_the_clock", "obstacles": [FENCE]}
STARSHIP_CHASE = {"type": "start_chase", **CHASE}


def saved(*characters):
    return [{"type": "save_character", "character": character} for character in characters]


def save(page):
    button(dialog(page), "Save").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def berth(page, name):
    return page.locator(".gm-berth").filter(has_text=name).locator("input")


def test_a_player_imports_a_build_and_a_level_up_keeps_the_hero_points(table, phone):
    page = enter(phone(join_url(table)))
    button(page, "Make").tap()
    button(page, "Import a sheet").tap()
    expect(page.get_by_role("heading", name="Import sheets")).to_be_visible()
    paste(page, pathbuilder(lores=[["Miner's Guild Lore", 2]]))
    expect(box(dialog(page), "Miner’s Guild Lore")).to_have_value("8")
    expect(box(dialog(page), "Hero Points")).to_have_value("1")
    expect(box(dialog(page), "Gunnery")).to_have_count(0)
    assert_accessible(page)
    box(dialog(page), "Hero Points").fill("0")
    save(page)

    page.get_by_role("tab", name="Sheet").tap()
    expect(page.locator(".play-figures")).to_contain_text("Hero Points 0/3")
    button(page, "Import a level-up").tap()
    expect(page.get_by_role("heading", name="Import sheets")).to_be_visible()
    choose(dialog(page), file("wick.json", pathbuilder(level=6)))
    expect(dialog(page)).to_contain_text("Level 5 → 6")
    save(page)
    [wick] = view(table)["characters"].values()
    assert (wick["level"], wick["hero_points"], wick["skills"]["stealth"]) == (6, 0, 14)


def test_a_build_fills_a_bare_namesake_and_spares_one_of_the_first_edition(table, laptop):
    arrange(table, *saved(ORU, {"id": "wick", "name": "Wick Marlow"}))
    before = view(table)["characters"]["oru"]
    page = laptop(console_url(table, "crew"))
    button(page, "Import sheets").first.click()
    choose(dialog(page), file("oru.json", pathbuilder(name="Oru")), file("wick.json", pathbuilder()))
    expect(dialog(page)).to_contain_text("Not an update of your Oru")
    save(page)
    oru, wick, converted = view(table)["characters"].values()
    assert oru == before
    assert wick["skills"] == converted["skills"] == WICK["skills"]
    assert wick["hero_points"] == converted["hero_points"] == 1
    expect(page.get_by_text("Hero Points 1/3")).to_have_count(2)


def test_a_typed_sheet_takes_any_lores_and_starts_with_a_hero_point(table, phone):
    arrange(table, *saved(WICK))
    page = enter(phone(join_url(table), viewport={"width": 320, "height": 640}))
    button(page, "Make").tap()
    form = dialog(page)
    form.get_by_label("Character name").fill("Bree")
    box(form, "Reflex").fill("9")
    for typed in ("Sailing", "sailing lore", "Lore"):
        form.get_by_label("New Lore").fill(typed)
        button(form, "Add Lore").tap()
    expect(form).to_contain_text("Name the Lore’s subject")
    form.get_by_label("New Lore").fill("Old Roads Lore")
    form.get_by_label("New Lore").press("Enter")
    box(form, "Sailing Lore").fill("7")
    box(form, "Old Roads Lore").fill("5")
    expect(form.get_by_role("spinbutton", name="Lore")).to_have_count(2)
    assert_accessible(page)
    assert_fits(page)
    save(page)
    _, bree = view(table)["characters"].values()
    assert (bree["skills"], bree["hero_points"]) == ({"reflex": 9, "lore_sailing": 7, "lore_old_roads": 5}, 1)


@pytest.mark.parametrize(
    ("scene", "sheet", "label", "changed"),
    [
        (PURSUIT, ORU, "Gunnery", {"skills": ORU["skills"] | {"gunnery": 3}}),
        (STARSHIP_CHASE, WICK, "Hero Points", {"hero_points": 3}),
        (PURSUIT, BOTH, "Will", {"skills": BOTH["skills"] | {"will": 3}}),
        (STARSHIP_CHASE, WICK, "Guild Lore", {"skills": WICK["skills"] | {"lore_guild": 3}}),
    ],
)
def test_a_sheet_is_edited_in_its_own_edition_whatever_is_played(table, laptop, scene, sheet, label, changed):
    before = arrange(table, *saved(ORU, WICK, BOTH), scene)["characters"][sheet["id"]]
    page = laptop(console_url(table, "crew"))
    button(page, f"Edit {sheet['name']}").click()
    box(dialog(page), label).fill("3")
    for rules in ("Cyberpunk RED", "Second edition", "Starfinder"):
        button(dialog(page), rules).click()
    save(page)
    assert view(table)["characters"][sheet["id"]] == before | changed


def test_a_pitch_suggests_the_skills_of_the_game_that_is_played(table, phone):
    arrange(
        table, *saved(WICK | {"skills": {"lore_guild": 8, "stealth": 3, "bluff": 9, "profession_cook": 4}})
    )
    arrange(table, PURSUIT)
    page = enter(phone(join_url(table)))
    button(page, "Wick Marlow").tap()
    button(page, "Pitch a stunt").tap()
    expect(dialog(page).locator(".chip")).to_have_text(["Guild Lore", "Stealth"])
    dialog(page).get_by_label("What do you try?").fill("Call in a favour")
    button(dialog(page), "Guild Lore").tap()
    button(dialog(page), "Pitch it").tap()
    expect(page.get_by_text("Waiting for the GM")).to_be_visible()
    assert view(table)["encounter"]["pitches"][0]["skill"] == "lore_guild"


@pytest.mark.parametrize(
    ("game", "fitting"), [("chase", "Oru"), ("combat", "Oru"), ("race", "Static"), ("pursuit", "Wick")]
)
def test_a_mixed_table_starts_with_those_who_fit_and_the_gm_adds_any_other(table, laptop, game, fitting):
    arrange(table, *saved(WICK, ORU, STATIC, {"id": "late", "name": "Late"}))
    page = laptop(console_url(table, f"scenes/{game}"))
    others = {"Wick", "Oru", "Static"} - {fitting}
    for name in (fitting, "Late"):
        expect(berth(page, name)).to_be_checked()
    berth(page, "Late").scroll_into_view_if_needed()
    for name in others:
        expect(berth(page, name)).not_to_be_checked()
        berth(page, name).check()
    expect(page.locator(".gm-berth input:checked")).to_have_count(4)
    assert_accessible(page)


def test_a_table_of_one_game_is_all_aboard_in_any(table, laptop):
    arrange(table, *saved(WICK, {"id": "late", "name": "Late"}))
    page = laptop(console_url(table, "scenes/chase"))
    expect(page.get_by_text("Everyone is aboard")).to_be_visible()


def test_missing_another_games_scene_is_not_sitting_out(table, laptop):
    second = ORU | {"id": "vex", "name": "Vex"}
    arrange(table, *saved(WICK, ORU, second), PURSUIT | {"crew": ["wick", "oru"]})
    page = laptop(console_url(table, "scenes/chase"))
    expect(page.locator(".gm-berth:has(input:checked)")).to_contain_text(["Oru", "Vex"])
    expect(berth(page, "Wick")).not_to_be_checked()


def test_a_deal_leaves_out_those_of_another_game(table, laptop):
    arrange(table, *saved(WICK, ORU, ORU | {"id": "vex", "name": "Vex"}))
    page = laptop(console_url(table, "scenes/chase"))
    button(page, "Several crews").click()
    button(page, "Deal").click()
    expect(page.locator(".lineup-undealt [data-character]")).to_contain_text(["Wick"])
    expect(page.locator(".lineup [data-character]")).to_have_count(2)
