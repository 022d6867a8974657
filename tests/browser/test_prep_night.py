from playwright.sync_api import expect

from tests.browser.devices import button
from tests.browser.importing import choose, file
from tests.browser.playing import encounter, join_url, play, sit
from tests.browser.running import console_url, dialog, next_step
from tests.sheets.samples import foundry_character, hephaistos_character, starbuilder


def test_a_gm_goes_from_the_partys_files_through_her_own_obstacle_to_the_first_roll(table, laptop, phone):
    page = laptop(console_url(table))
    page.get_by_role("link", name="Set up a chase").click()
    button(page, "Import sheets").click()
    tessel = foundry_character(eng={"ranks": 5})
    choose(dialog(page), file("oru.json", hephaistos_character()), file("tessel.json", tessel))
    button(dialog(page), "Save all 2").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.get_by_role("button", name="Import", exact=True).click()
    choose(dialog(page), file("comet.json", starbuilder()))
    button(dialog(page), "Save").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_label("Ship name")).to_have_value("Tin Comet")
    page.get_by_label("Role of Oru Pell").select_option("Pilot")
    page.get_by_label("Role of Tessel Vane").select_option("Engineer")

    button(page, "Round 1").click()
    button(dialog(page), "New obstacle").click()
    expect(page.get_by_role("heading", name="New obstacle")).to_be_visible()
    dialog(page).get_by_label("Name").fill("Glass Storm")
    button(dialog(page).get_by_role("group", name="Who may try"), "Pilot").click()
    dialog(page).get_by_role("spinbutton", name="Or a fixed DC").fill("30")
    dialog(page).get_by_role("spinbutton", name="How many").fill("5")
    button(dialog(page), "Save").click()
    expect(page.get_by_role("dialog")).to_have_count(1)
    button(dialog(page), "Done").click()

    odds = page.get_by_role("region", name="The odds")
    expect(odds).to_have_attribute("aria-busy", "false")
    easy = int(odds.locator(".odds-headline > .figure").inner_text().strip("<>% "))
    page.get_by_label("Difficulty on the chart").press("End")
    expect(page.get_by_role("spinbutton", name="CR")).to_have_value("20")
    expect(odds).to_contain_text("0%to win")
    assert easy > 10

    button(page, "Start the chase").click()
    next_step(page, "Reveal Glass Storm")
    play(sit(phone(join_url(table)), "Oru Pell"), "Glass Storm", 18)
    chase = encounter(table)
    assert (chase["last_check"]["total"], chase["last_check"]["dc"]) == (18 + 11, 30)
    assert (chase["craft"], chase["hull_points"], chase["hits"]) == ("Tin Comet", 100, 5)
