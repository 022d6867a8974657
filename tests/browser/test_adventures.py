from pathlib import Path

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, assert_accessible, button, lan, tap_twice, taps
from tests.browser.importing import choose, file
from tests.browser.running import arrange, chase, combat, console_url, crewed_table, dialog, view, visit
from tests.support.client import create_table


def scenes_at(table):
    return [(scene["adventure"], scene["setup"]["title"]) for scene in view(table)["library"]["scenes"]]


def test_a_shipped_adventure_is_one_tap_from_an_empty_table(table, phone):
    page = phone(console_url(table))
    take = button(page, "Load Borrowed Light")
    expect(take).to_be_visible()
    assert_accessible(page)
    page.set_viewport_size(LAPTOP["viewport"])
    for choice in button(page, "Load Dead Letters"), page.get_by_role("link", name="Set up a race"):
        expect(choice).to_be_in_viewport(ratio=1)
    tap_twice(take)
    expect(page.get_by_role("heading", name="Borrowed Light")).to_be_focused()
    assert len(scenes_at(table)) == 3

    taps(page)
    button(page, "Start").first.click()
    expect(page.locator(".gm-desk")).to_be_visible()
    scene = view(table)["encounter"]
    assert (taps(page), scene["title"]) == (1, scenes_at(table)[0][1])
    assert len(scene["roles"]) == 5 and all(scene["roles"].values())

    arrange(table, {"type": "end_encounter", "result": "failure"})
    button(page, "Next: The Gullet").click()
    expect(page.get_by_role("list", name="In play")).to_be_in_viewport(ratio=1)
    expect(page.locator(".gm-notes")).to_be_in_viewport(ratio=0.3)


def test_she_copies_chosen_scenes_to_her_other_table_and_loads_their_file_there(server, laptop, devices):
    devices.expect_errors()
    setups = {
        "b": combat(title="The Fight"),
        "a": chase(title="The Run", story={"next": "b"}),
        "c": chase(title="Another Night"),
    }
    first = crewed_table(
        server, *({"type": "prepare_scene", "id": id, "setup": s} for id, s in setups.items())
    )
    second = create_table(server.url, "Sunday")
    page = laptop(console_url(second))
    expect(page.get_by_role("heading", name="Sunday")).to_be_visible()
    page.goto(lan(console_url(first, "scenes")))

    button(page, "Download or copy").click()
    dialog(page).get_by_label("Title", exact=True).fill("Ice <b>")
    dialog(page).get_by_label("Another Night").uncheck()
    dialog(page).get_by_label("Where to").select_option(label="My table: Sunday")
    assert_accessible(page)
    button(dialog(page), "Copy 2 scenes").click()
    expect(page.get_by_role("list", name="Ice <b>").get_by_role("heading")).to_have_text(
        ["The Run", "The Fight"]
    )
    assert scenes_at(second) == [("Ice <b>", "The Run"), ("Ice <b>", "The Fight")]
    assert view(second)["characters"] == {}

    button(page, "Download or copy Ice <b>").click()
    dialog(page).get_by_text("Ready-made characters").click()
    dialog(page).get_by_label("Kit").check()
    with page.expect_download() as download:
        button(dialog(page), "Download 2 scenes").click()
    text = Path(download.value.path()).read_text("utf-8")

    page.goto(lan(console_url(second)))
    expect(page.get_by_role("heading", name="Sunday")).to_be_visible()
    visit(page, "Scenes")
    choose(page, file("ice.toml", text.replace("cr = ", "rc = ").encode()))
    expect(dialog(page).get_by_role("alert")).to_contain_text("scene “The Run”, rc: there is no such field")
    button(dialog(page), "Back").click()
    choose(page, file("ice.toml", text.replace("The Fight", "The Brawl").encode()))
    expect(dialog(page).get_by_text("Replaces yours")).to_have_count(2)
    assert_accessible(page)
    button(dialog(page), "Load 2 scenes").click()
    expect(button(page, "Start The Brawl")).to_be_visible()
    assert (len(scenes_at(second)), list(view(second)["characters"])) == (2, ["kit"])

    button(page, "Delete the adventure").click()
    button(dialog(page), "Delete the adventure").click()
    expect(page.get_by_text("Nothing prepared yet")).to_be_visible()
