"""A GM's own scene from the form to another group's table, played on her laptop and a phone."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.devices import button
from tests.browser.importing import box, choose, file
from tests.browser.playing import declare, encounter, join_url, roll, sit, take_role
from tests.browser.running import console_url, crewed_table, dialog, next_step, view, visit
from tests.browser.writing import group, part, save_card
from tests.support.pictures import fetched, plain

ENDING = "It coughs you out, a good deal lighter."
MAW = {"name": "maw.png", "mimeType": "image/png", "buffer": plain("teal")}


def write_the_scene(desk):
    desk.get_by_label("Title").fill("The Maw")
    box(desk, "Hull Points").fill("60")
    opponent = part(desk, "Opponent")
    button(opponent, "Beast").click()
    opponent.get_by_label("Name").fill("the Maw")

    opening = group(part(desk, "Story"), "The opening")
    opening.get_by_label("Read aloud").fill("The moon opens an eye.")
    opening.get_by_label("Picture").set_input_files(MAW)
    expect(opening).to_contain_text("Change the picture")

    tracks = part(desk, "Tracks")
    button(tracks, "Points to gather").click()
    button(tracks, "An action that moves it").click()
    dialog(desk).get_by_label("Name").fill("Tickle Its Throat")
    box(group(dialog(desk), "On success"), "By how much").fill("5")
    save_card(desk)

    endings = part(desk, "Endings")
    button(endings, "Data reaches 5").click()
    endings.get_by_label("Read aloud").fill(ENDING)
    box(endings, "% of ship lost").fill("50")
    button(desk, "Start the chase").click()


def win_it(desk, kit):
    expect(kit.get_by_text("The moon opens an eye.").first).to_be_visible()
    take_role(kit, "Pilot")
    next_step(desk, "No obstacle")
    expect(kit.locator("body")).not_to_contain_text(ENDING)
    declare(kit, "Tickle Its Throat")
    roll(kit)
    for page in desk, kit:
        expect(page.get_by_text(ENDING).last).to_be_visible()


def test_she_writes_a_scene_plays_it_carries_the_damage_on_and_takes_it_to_a_second_table(
    server, laptop, phone
):
    first = crewed_table(server)
    desk, kit = laptop(console_url(first, "scenes/chase")), phone(join_url(first))
    sit(kit, "Kit")
    write_the_scene(desk)
    win_it(desk, kit)
    written = view(first)["backstage"]["setup"]

    visit(desk, "Scenes")
    button(desk, "Download or copy").click()
    dialog(desk).get_by_label("Title", exact=True).fill("Swallowed")
    with desk.expect_download() as download:
        button(dialog(desk), "Download 1 scene").click()
    adventure = Path(download.value.path()).read_bytes()
    assert b"kit" not in adventure.lower().partition(b"[pictures]")[0]

    desk.goto(desk.url.partition(first.table)[0] + f"{first.table}/scenes/combat")
    button(desk, "Scrap Skiff").click()
    expect(desk.get_by_role("list", name="What the damage costs")).to_contain_text("3, not 5")
    button(desk, "Start the combat").click()
    expect(desk.get_by_role("list", name="Journal")).to_contain_text("Battle stations")
    assert (encounter(first)["hp"], encounter(first)["tracks"]) == (3, {})

    second = crewed_table(server)
    desk, kit = laptop(console_url(second, "scenes")), phone(join_url(second))
    sit(kit, "Kit")
    choose(desk, file("swallowed.toml", adventure))
    button(dialog(desk), "Load 1 scene").click()
    picture = written["story"]["opening"]["picture"]
    expect(button(desk, "Start The Maw")).to_be_visible()
    assert fetched(second, picture, second.watch_key) is None
    button(desk, "Start The Maw").click()
    win_it(desk, kit)
    assert fetched(second, picture, second.watch_key) == fetched(first, picture) is not None
    assert (encounter(second)["opponent"]["name"], encounter(second)["hits"]) == ("the Maw", 0)
