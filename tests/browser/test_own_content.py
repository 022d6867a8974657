import pytest
from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, button, taps
from tests.browser.importing import box, choose, file
from tests.browser.playing import CHASE, COMBAT, encounter, log, play
from tests.browser.running import ROLES, act, arrange, console_url, crewed_table, dialog, expect_logged, view
from tests.support.client import create_table

START = {"type": "start_chase", **CHASE, "roles": ROLES}
GEYSER = {"type": "present_obstacle", "obstacle": "geyser"}
END = {"type": "end_encounter", "result": "success"}


def finish(page, verb="Save"):
    button(dialog(page), verb).last.click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def group(page, name):
    return dialog(page).get_by_role("group", name=name, exact=True)


def test_an_improvised_obstacle_and_stunt_are_played_like_any_card(table, crew_gm, laptop, seat):
    crew_gm.do(**START)
    kit, page = seat("Kit"), laptop(console_url(table))
    button(page, "Improvise").click()
    expect(dialog(page).get_by_label("Name")).to_be_focused()
    page.keyboard.type("Collapsing gantry\n")
    expect_logged(page, "Collapsing gantry")
    assert taps(page) <= 2
    crew_gm.do("pass")
    assert encounter(table)["hits"] == 1

    button(page, "Improvise").click()
    dialog(page).get_by_label("Name").fill("Slingshot <i>")
    button(group(page, "Who may try"), "Pilot").click()
    dialog(page).get_by_label("Skill").select_option(label="Acrobatics")
    box(dialog(page), "Or a fixed DC").fill("23")
    button(group(page, "On success"), "2 successes").click()
    dialog(page).get_by_label("Keep it in my library").check()
    assert_accessible(page)
    finish(page, "Offer it")

    play(kit, "Slingshot <i>", 10)
    check = encounter(table)["last_check"]
    assert (check["card"], check["dc"], check["total"], encounter(table)["successes"]) == (
        "Slingshot <i>",
        23,
        50,
        2,
    )
    assert [kept["card"]["name"] for kept in view(table)["library"]["cards"]] == ["Slingshot <i>"]


def test_a_stunt_improvised_in_a_combat_scores_against_its_target(server, laptop):
    start = {"type": "start_combat", **COMBAT, "roles": ROLES}
    table = crewed_table(server, start, {"type": "choose_tactics", "tactics": []})
    page = laptop(console_url(table))
    button(page, "Improvise").click()
    dialog(page).get_by_label("Name").fill("Harpoon")
    finish(page, "Offer it")
    with table.connect() as gm:
        [turn] = [turn for turn in gm.offers["turns"] if turn["by"] == "kit"]
        [harpoon] = [move["command"] for move in turn["moves"] if move["card"]["name"] == "Harpoon"]
        gm.do(**harpoon | {"target": "tick"})
        assert gm.do("roll", by="kit")["encounter"]["enemies"]["tick"]["successes"] == 1


def test_rewording_a_card_and_a_pack_round_trip_leave_a_played_scene_alone(server, laptop, devices):
    table = crewed_table(server, START, GEYSER, {"type": "pass"}, END)
    played, lines = table.get("view").json(), log(table)
    page = laptop(console_url(table, "library"))
    expect(button(page, "Reword Geyser")).to_be_visible()
    assert_accessible(page)
    button(page, "Reword Geyser").click()
    dialog(page).get_by_label("Name").fill("Ice Plume")
    box(group(page, "On failure"), "How many").fill("2")
    button(group(page, "On failure"), "−2 to the next check").click()
    group(page, "On failure").get_by_label("Applies to").select_option(label="Role: Gunner")
    expect(dialog(page).locator(".prep-face")).to_contain_text("2 hits; −2 on the next check by a gunner")
    assert_accessible(page)
    finish(page)
    expect(button(page, "Restore Ice Plume")).to_be_visible()
    with page.expect_download() as download:
        button(page, "Download the pack").click()
    pack = download.value.path().read_bytes()

    devices.expect_errors()
    choose(page, file("pack.toml", pack.replace(b"amount = 2", b"amount = 20")))
    expect(page.get_by_role("alert").filter(has_text="Nothing was added")).to_contain_text(
        "card “Ice Plume”, the 1st failure effect's amount: expected a whole number from 1 to 10"
    )
    choose(page, file("pack.toml", pack.replace(b"amount = 2", b"amount = 3")))
    expect(dialog(page)).to_contain_text("Replaces yours")
    assert_accessible(page)
    finish(page, "Add 2 entries")

    assert table.get("view", at=played["seq"]).json() == played
    assert encounter(table) == played["view"]["encounter"]
    assert log(table)[: len(lines)] == lines
    again = arrange(table, START, GEYSER, {"type": "pass"})["encounter"]
    assert (again["obstacle"]["card"]["name"], again["hits"]) == ("Ice Plume", 3)

    elsewhere = create_table(server.url)
    page = laptop(console_url(elsewhere, "library"))
    choose(page, file("pack.toml", pack))
    finish(page, "Add 2 entries")
    assert elsewhere.get("pack").content == pack
    button(page, "Restore Ice Plume").click()
    finish(page, "Restore")
    expect(button(page, "Reword Geyser")).to_be_visible()


FORMS = {
    "Chase": ["obstacle", "action", "environmental effect"],
    "Race": ["obstacle", "action", "environmental effect"],
    "Combat": ["enemy tactic", "action", "environmental effect"],
}


@pytest.mark.parametrize("game", FORMS)
def test_every_preset_of_every_form_makes_a_card_that_the_rules_accept(table, laptop, game):
    page = laptop(console_url(table, "library"), viewport={"width": 820, "height": 1180})
    page.get_by_role("tab", name=game, exact=True).click()
    for kind in FORMS[game]:
        button(page, f"New {kind}").click()
        dialog(page).get_by_label("Name").fill(f"Every {kind}")
        for outcome in dialog(page).locator(".prep-outcome").all():
            presets = outcome.locator(".row.tight > button")
            for preset in presets.filter(has_not_text="End the scene").all():
                preset.click()
            # The others can fill an outcome.
            for preset in presets.filter(has_text="End the scene").and_(page.locator(":enabled")).all():
                preset.click()
            outcome.get_by_label("Your ruling").fill("The lights go out.")
        finish(page)
    cards = [shelved["view"] for shelved in view(table)["library"]["cards"]]
    assert [card["name"] for card in cards] == [f"Every {kind}" for kind in FORMS[game]]
    rows = [row for card in cards for row in card["consequences"] if row["when"] != "Not both"]
    assert all(row["what"].count(";") >= 2 for row in rows)


def test_an_enemy_and_a_tactic_from_the_forms_fight(server, laptop):
    table = crewed_table(server)
    page = laptop(console_url(table, "library"))
    page.get_by_role("tab", name="Combat").click()
    button(page, "New enemy").first.click()
    dialog(page).get_by_label("Name").fill("星 Tollkeeper")
    dialog(page).get_by_label("Tier").select_option(label="1/2")
    finish(page)
    button(page, "New enemy tactic").click()
    dialog(page).get_by_label("Name").fill("Broadside")
    box(dialog(page), "How many").fill("2")
    assert_accessible(page)
    finish(page)
    assert_accessible(page)

    [enemy] = view(table)["library"]["enemies"]
    tactics = [{"enemy": enemy["id"], "tactic": "broadside"}]
    start = {"type": "start_combat", "ship": COMBAT["ship"], "enemies": [enemy], "roles": ROLES}
    _, roll = act(enemy["id"], 20)
    after = arrange(table, start, {"type": "choose_tactics", "tactics": tactics}, roll)["encounter"]
    assert (enemy["tier"], after["hp"]) == (0.5, 3)
