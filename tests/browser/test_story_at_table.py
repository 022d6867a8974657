"""A scene of the GM's own in play, on her desk and on a phone, and what the table remembers of it."""

import io

from PIL import Image
from playwright.sync_api import expect

from tests.browser.devices import (
    assert_accessible,
    assert_finger_sized,
    await_answers,
    button,
    tap_twice,
    taps,
)
from tests.browser.playing import declare, encounter, move, reach, roll
from tests.browser.running import (
    arrange,
    assert_one_screen,
    chase,
    combat,
    console_url,
    dialog,
    next_step,
    tactics,
    view,
    visit,
)

NO_OBSTACLE = {"type": "present_obstacle", "obstacle": None}
LOSE = {"type": "end_encounter", "result": "failure"}
TRACKS = [
    {"id": "data", "name": "Survey data", "goal": 5, "ends": "success"},
    {"id": "hunger", "name": "Its hunger", "secret": True},
]
STORY = {
    "stakes": "Reach the gate, or be swallowed.",
    "opening": {"title": "It wakes", "text": "The moon opens an eye. " * 40},
    "rounds": [{"round": 2, "title": "Teeth", "text": "Each is a cathedral."}],
    "handouts": [{"title": "The last log", "text": "Do not feed it."}],
    "endings": [{"when": "failure", "title": "Swallowed", "text": "The stars go out.", "xp": 400}],
    "next": "belly",
}


def picture_file():
    data = io.BytesIO()
    Image.new("RGB", (64, 64), "teal").save(data, "PNG")
    return {"name": "face.png", "mimeType": "image/png", "buffer": data.getvalue()}


def pitch(page, text, skill=None):
    button(page, "Pitch a stunt").tap()
    dialog(page).get_by_label("What do you try?").fill(text)
    if skill:
        button(dialog(page), skill).tap()
    button(dialog(page), "Pitch it").tap()
    expect(page.locator(".play-pitched")).to_be_in_viewport()


def test_a_pitch_is_turned_down_or_accepted_in_two_taps_and_rolled_as_described(table, seat, laptop):
    kit = seat("Kit")
    arrange(table, chase(tracks=TRACKS), NO_OBSTACLE)
    desk = laptop(console_url(table))
    pitch(kit, "Ram it")
    button(kit, "Withdraw").tap()
    pitch(kit, "Tickle it")
    expect(desk.locator(".gm-pitch")).to_contain_text("Tickle it")
    button(desk, "Turn down").click()
    expect(kit.get_by_text("The GM turned your stunt down.")).to_be_in_viewport()

    pitch(kit, "Thread its teeth" + ", one after another" * 5)
    ruling = desk.locator(".gm-pitch")
    expect(button(ruling, "Hard")).to_be_in_viewport(ratio=1)
    assert_accessible(desk)
    taps(desk)
    button(ruling, "Acrobatics").click()
    hard = button(ruling, "Hard").inner_text().split()[2]
    button(ruling, "Hard").click()
    expect(kit.locator(".play-declared-card")).to_contain_text("Thread its teeth")
    assert taps(desk) == 2

    kit.get_by_label("Describe it").fill("I roll us <b>sideways</b>" + ", and over again" * 10)
    roll(kit)
    expect(desk.locator(".roll")).to_contain_text("I roll us <b>sideways</b>")
    expect(desk.locator(".roll .sum")).to_be_in_viewport(ratio=1)
    expect(kit.locator(".play-said")).to_contain_text("I roll us <b>sideways</b>")
    check = encounter(table)["last_check"]
    assert (check["skill"], check["dc"], encounter(table)["successes"]) == ("acrobatics", int(hard), 1)

    pitch(kit, "Scan its eye", "Piloting")
    ruling.get_by_text("Another skill, DC or outcome").click()
    ruling.get_by_label("On a success").select_option("Survey data +2")
    ruling.get_by_role("spinbutton", name="Your own DC").fill("9")
    button(ruling, "Accept").click()
    expect(kit.get_by_text("The GM accepted your stunt.")).to_be_in_viewport()
    arrange(table, NO_OBSTACLE)
    declare(kit, "Scan its eye")
    roll(kit)
    expect(desk.get_by_role("list", name="Tracks")).to_contain_text("2/5")
    check = encounter(table)["last_check"]
    assert (check["skill"], check["dc"], check["note"]) == ("piloting", 9, None)


def test_a_story_with_eight_tracks_leaves_the_move_in_reach_and_her_script_to_her(table, seat, laptop):
    kit = seat("Kit")
    many = [{"id": f"t{n}", "name": f"A very long track name {n}", "goal": 9} for n in range(6)]
    arrange(
        table, combat(tracks=TRACKS + many, story=STORY), tactics(shrike="take_cover", tick="raise_shields")
    )
    desk = laptop(console_url(table))
    script = desk.locator(".gm-desk-story")
    expect(script.get_by_text("The moon opens an eye.")).to_be_in_viewport()
    expect(script.get_by_role("list", name="To come")).to_contain_text("Teeth")
    assert_one_screen(desk)
    desk.locator(".tracks-strip").click()
    tap_twice(button(desk, "Raise Survey data"))
    button(dialog(desk), "Close").click()
    expect(kit.locator(".tracks-strip")).to_contain_text("2/5")
    expect(kit.locator(".narration")).to_contain_text("Reach the gate")
    expect(kit.get_by_role("list", name="Moves").get_by_role("listitem").first).to_be_in_viewport(ratio=1)

    button(script, "Show The last log").click()
    expect(dialog(kit)).to_contain_text("Do not feed it.")
    button(kit, "Back to the game").tap()
    assert_accessible(kit)
    assert_finger_sized(kit)
    assert_accessible(desk)
    button(desk.locator(".gm-on-show"), "Put away").click()
    expect(button(kit, "The last log")).to_have_count(0)

    move(kit, "Engage Full Thrusters").tap()
    field = kit.get_by_label("Describe it")
    reach(field)
    field.fill("Full burn")
    field.press("Enter")
    expect(desk.locator(".rolling")).to_contain_text("Full burn")
    field.fill("Full burn, sideways")
    # As on an iPhone, where the field keeps the focus.
    button(kit, "Roll").dispatch_event("click")
    expect(field).to_have_count(0)
    assert encounter(table)["last_check"]["note"] == "Full burn, sideways"

    arrange(table, {"type": "undo"})
    field.fill("Too late")
    arrange(table, {"type": "roll", "by": "kit"})
    expect(field).to_have_count(0)
    await_answers(kit)
    expect(kit.locator(".toasts .notice")).to_have_count(0)
    assert encounter(table)["last_check"]["note"] == "Full burn, sideways"


def test_her_typing_outlasts_another_devices_edit_a_reload_and_the_next_scene(table, crew_gm, laptop):
    arrange(table, chase())
    desk = laptop(console_url(table))
    expect(desk.locator(".gm-desk-story")).to_have_count(0)
    button(desk, "Add a private note").click()
    desk.keyboard.type("Kit owes 50")
    arrange(table, {"type": "edit_notes", "notes": "From the tablet"})
    desk.reload()
    button(desk, "Add mine to them").click()
    expect(desk.get_by_label("Your notes", exact=True)).to_have_count(0)
    assert view(table)["backstage"]["setup"]["notes"] == "From the tablet\nKit owes 50"

    button(desk, "Edit your notes").click()
    desk.keyboard.type("\nVex saw it")
    arrange(table, LOSE, combat(notes="An ambush"))
    expect(desk.locator(".gm-private")).to_contain_text("You typed this in an earlier scene.")
    button(desk, "Add mine to them").click()
    await_answers(desk)
    assert view(table)["backstage"]["setup"]["notes"] == "An ambush\nVex saw it"


def test_a_portrait_and_a_picture_shown_before_any_scene_reach_the_other_screen(table, seat, laptop):
    kit, desk = seat("Kit"), laptop(console_url(table))
    button(desk, "Show the table").click()
    dialog(desk).get_by_label("Picture").set_input_files(picture_file())
    button(dialog(desk), "Show it").click()
    expect(dialog(kit).get_by_role("img")).to_be_visible()
    button(kit, "Back to the game").tap()

    kit.get_by_role("tab", name="Sheet").tap()
    button(kit, "Add a portrait").tap()
    dialog(kit).get_by_label("Portrait").set_input_files(picture_file())
    expect(button(kit, "Remove the picture")).to_be_visible()
    button(kit, "Save").tap()
    visit(desk, "Crew")
    expect(desk.locator(".gm-tile img")).to_be_visible()
    button(desk, "Edit Kit").click()
    button(desk, "Remove the picture").click()
    button(dialog(desk), "Save").click()
    expect(button(kit, "Add a portrait")).to_be_visible()


def test_an_ending_leads_on_with_the_damage_that_is_not_repaired_and_enters_the_ledger(table, seat, laptop):
    kit = seat("Kit")
    arrange(
        table,
        chase(title="Smugglers", options=["secret_numbers"]),
        {"type": "end_encounter", "result": "success"},
        {"type": "edit_outcome", "xp": 1200},
        {"type": "prepare_scene", "id": "belly", "setup": chase(title="The belly")},
        chase(title="Leviathan", story=STORY),
        LOSE,
        {"type": "edit_outcome", "hull_points_lost": 40, "wrecked": ["sensors", "engines"]},
    )
    desk = laptop(console_url(table))
    for page in desk, kit:
        expect(page.get_by_text("The stars go out.")).to_be_in_viewport()
    kit.get_by_role("tab", name="Crew").tap()
    sheet = kit.get_by_role("list", name="Craft")
    expect(sheet).to_contain_text("Hull Points 15/55Sensors wrecked Engines wrecked")
    expect(kit.locator(".crew-ledger-total")).to_have_text(
        "2 scenes, 1 won. The total leaves out 1 secret one 400 XP"
    )
    assert_accessible(kit)

    button(desk, "Repair Wren").click()
    button(dialog(desk), "Only part of it").click()
    dialog(desk).get_by_role("spinbutton", name="Hull Points to restore").fill("12")
    button(dialog(desk), "Sensors").click()
    button(dialog(desk), "Repair").click()
    expect(sheet).to_contain_text("Hull Points 27/55Engines wrecked")
    onward = desk.get_by_role("region", name="The story goes on")
    expect(onward).to_contain_text("−2")
    expect(onward).not_to_contain_text("science officer")
    next_step(desk, "Next: The belly")
    expect(desk.get_by_role("list", name="In play")).to_contain_text("ngines")
    now = encounter(table)
    assert (now["title"], now["hits"]) == ("The belly", now["max_hits"] * 28 // 55)

    arrange(table, LOSE, {"type": "edit_outcome", "xp": 0})
    visit(desk, "Crew")
    expect(desk.locator(".crew-ledger-total")).to_have_text("3 scenes, 1 won 1,600 XP")
    expect(desk.get_by_role("list", name="Ledger")).to_contain_text("Swallowed")
    assert_accessible(desk)
    button(desk, "Repair Wren").click()
    button(dialog(desk), "Repair").click()
    for page in desk, kit:
        expect(page.get_by_role("list", name="Craft")).to_have_text("WrenUndamagedHull Points 55/55")
    assert view(table)["conditions"] == {}
