"""From the players' files to the recap, with no command sent but by a tap."""

import re

from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, await_answers, button, lan
from tests.browser.importing import choose, file
from tests.browser.playing import encounter, join_url, reach, roll, sit
from tests.browser.running import console_url, dialog, next_step, visit
from tests.browser.showing import open_share, watch_url
from tests.sheets.samples import pathbuilder

PARTY = ("Wick", "Bree", "Tor")


def take_best_approach(page, face):
    reach(page.get_by_role("list", name="Moves").get_by_role("button").first)
    roll(page, face)
    expect(button(page, "Modifier")).to_have_count(0)
    await_answers(page)


def test_imported_sheets_run_a_built_chase_to_its_recap(table, laptop, phone):
    gm = laptop(console_url(table, "crew"))
    button(gm, "Import sheets").first.click()
    choose(dialog(gm), *(file(f"{name}.json", pathbuilder(name=name)) for name in PARTY))
    expect(dialog(gm)).to_contain_text("Tor")
    button(dialog(gm), "Save").click()
    expect(gm.get_by_text("Hero Points 1/3")).to_have_count(3)
    wick, bree = (sit(phone(lan(join_url(table))), name, f"{name}'s player") for name in PARTY[:2])

    visit(gm, "Scenes")
    gm.get_by_role("link", name="Set up a 2e chase").click()
    button(gm, "Build me a chase").click()
    expect(gm.get_by_role("region", name="The odds")).to_contain_text("Exact")
    assert_accessible(gm)
    button(gm, "Start the").click()
    expect(wick.get_by_role("list", name="Moves")).to_be_visible()
    first, watcher = encounter(table)["obstacle"], laptop(watch_url(table))
    assert (first["points"], encounter(table)["length"], encounter(table)["foe"]) == (1, 6, -2)
    for page in gm, wick, watcher:
        expect(page.locator("body")).to_contain_text(first["name"])
        assert_accessible(page)

    take_best_approach(wick, 1)
    assert encounter(table)["cleared"] == 0
    reach(button(wick, "Reroll"))
    reach(dialog(wick).get_by_role("button", name="20", exact=True))
    expect(watcher.locator("body")).to_contain_text("Wick rerolls")
    expect(bree.locator("body")).to_contain_text(encounter(table)["obstacle"]["name"])
    assert encounter(table)["cleared"] == 1
    assert_accessible(wick)

    # A natural 20 at the best approach earns 2 points, and so does Tor's award: each clears an obstacle.
    take_best_approach(bree, 20)
    next_step(gm, "Award 2")
    for page in gm, wick, watcher:
        expect(page.locator("body")).to_contain_text(re.compile("got away|gets away|escaped", re.IGNORECASE))
        assert_accessible(page)
    assert (encounter(table)["outcome"]["result"], encounter(table)["cleared"]) == ("success", 3)

    gm.get_by_role("link", name=re.compile("recap", re.IGNORECASE)).first.click()
    expect(gm.locator(".recap-roll s")).to_have_count(1)
    expect(gm.locator(".recap-critical").get_by_role("img", name="Critical success")).to_have_count(2)
    expect(gm.locator("body")).to_contain_text("turning point", ignore_case=True)
    assert_accessible(gm)
    open_share(gm)
    assert "3 of 6 obstacles cleared" in gm.get_by_label("Recap", exact=True).input_value()
