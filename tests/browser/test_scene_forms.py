from playwright.sync_api import expect

from tests.browser.devices import another_tab, assert_accessible, button
from tests.browser.importing import box
from tests.browser.playing import encounter
from tests.browser.running import arrange, chase, console_url, crewed_table, dialog, view
from tests.browser.writing import group, part, save_card
from tests.support.client import request
from tests.support.pictures import plain

OPENING = "The stars go out, one by one.\n\n" + "Something <b>vast</b> turns. " * 150 + "Run."
BACKDROP = {"name": "void.png", "mimeType": "image/png", "buffer": plain("navy")}
OLD_SCAN = {"id": "old_scan", "name": "Old Scan", "game": "combat", "kind": "action"}


def prepared(table):
    return {scene["id"]: scene["setup"] for scene in view(table)["library"]["scenes"]}


def started(page, table, noun):
    button(page, f"Start the {noun}").click()
    expect(page.get_by_role("list", name="Journal")).to_be_visible()
    return view(table)["backstage"]["setup"]


def test_a_chase_written_in_the_form_outlasts_its_tab_and_is_kept_to_run_again(server, laptop):
    table = crewed_table(server, {"type": "prepare_scene", "id": "belly", "setup": chase(title="The Belly")})
    page = laptop(console_url(table, "scenes/chase"))
    opponent = part(page, "Opponent")
    button(opponent, "Beast").click()
    button(opponent, "Pursues it").click()

    story = part(page, "Story")
    group(story, "The opening").get_by_label("Read aloud").fill(OPENING)
    story.get_by_label("Backdrop").set_input_files(BACKDROP)
    expect(story).to_contain_text("Change the picture")
    button(story, "A handout").click()
    button(story, "A passage for a round").click()
    story.get_by_label("Which round").select_option(label="As round 3 begins")
    group(story, "Round 3").get_by_label("Read aloud").fill("It dives.")
    assert_accessible(page)

    first, page = page, another_tab(page)
    first.close()
    tracks = part(page, "Tracks")
    button(tracks, "Points to gather").click()
    button(tracks, "An action that moves it").click()
    dialog(page).get_by_label("Name").fill("Take a Sounding")
    box(group(dialog(page), "On success"), "By how much").fill("5")
    dialog(page).get_by_text("A DC for each skill").click()
    button(dialog(page), "Add a skill").click()
    dialog(page).get_by_label("Skill 1").select_option(label="Piloting")
    box(dialog(page), "DC with Piloting").fill("2")
    expect(dialog(page).locator(".prep-face")).to_contain_text("+5 Data")
    save_card(page)

    endings = part(page, "Endings")
    button(endings, "Data reaches 5").click()
    endings.get_by_label("Read aloud").fill("You know where it sleeps.")
    box(endings, "% of ship lost").fill("20")
    endings.get_by_label("Then").select_option(label="The Belly")

    setup = started(page, table, "chase")
    assert setup["opponent"] == {"name": "The beast", "look": "beast", "crew": "pursues", "picture": None}
    story = setup["story"]
    assert (story["opening"]["text"], story["rounds"][0]["round"], story["handouts"]) == (OPENING, 3, [])
    assert (len(story["backdrop"]), view(table)["library"]["cards"]) == (32, [])
    [kept] = [each for name, each in prepared(table).items() if name != "belly"]
    assert kept == setup

    sounding = {"type": "declare", "by": "kit", "action": "take_a_sounding", "skill": "piloting"}
    after = arrange(
        table,
        {"type": "take_role", "character": "kit", "role": "pilot"},
        {"type": "present_obstacle", "obstacle": None},
        sounding,
        {"type": "roll", "by": "kit", "dice": [2]},
    )
    ended = after["encounter"]
    assert (ended["last_check"]["dc"], ended["outcome"]["hull_points_lost"]) == (2, 11)
    assert (ended["story"]["ending"]["text"], after["backstage"]["next"]) == (
        "You know where it sleeps.",
        "belly",
    )

    page.goto(page.url.partition(table.table)[0] + f"{table.table}/scenes/chase")
    expect(page.get_by_label("Our ship carries its damage")).to_be_checked()
    expect(page.get_by_role("list", name="What the damage costs")).to_contain_text("start: 1, not 0")
    page.get_by_label("Our ship carries its damage").uncheck()
    expect(page.locator(".gm-carry")).to_contain_text("replaces the damage")
    page.get_by_label("Our ship carries its damage").check()
    again = started(page, table, "chase")
    assert (again["carry"], again["cards"], again["story"], encounter(table)["hits"]) == (True, [], None, 1)


def test_a_combat_takes_only_the_cards_chosen_and_survives_losing_a_track(server, phone):
    table = crewed_table(
        server, {"type": "save_content", "cards": [OLD_SCAN, OLD_SCAN | {"id": "ram", "name": "Ram"}]}
    )
    page = phone(console_url(table, "scenes/combat"))
    expect(page.locator(".gm-own")).to_contain_text("2 cards in your library stay out")
    button(part(page, "Cards"), "Ram").click()
    tracks = part(page, "Tracks")
    for preset in ("Hold out", "Escape", "Surrender"):
        button(tracks, preset).click()
    assert_accessible(page)

    endings = part(page, "Endings")
    button(endings, "Their doubt reaches 6").click()
    endings.get_by_label("Read aloud").fill("They strike their colours.")
    button(part(page, "Tracks"), "Delete Their doubt").click()
    expect(dialog(page)).to_contain_text("It is also taken out of Demand Surrender. Its ending stays")
    button(dialog(page), "Delete the track").click()
    button(page, "One of your endings cannot happen.").click()
    endings.get_by_label("When").select_option(label="Break Away ends it in success")

    box(group(part(page, "Tracks"), "Track 1"), "Starts at").fill("5")
    button(page, "Scrap Skiff").click()
    button(part(page, "Looks"), "Swarm").click()
    expect(button(page, "Start the combat")).to_be_disabled()
    button(page, "Show what to put right").click()
    expect(tracks.get_by_text("needs a goal above its start")).to_be_in_viewport()
    box(group(tracks, "Track 1"), "Goal").fill("7")

    setup = started(page, table, "combat")
    assert (setup["library"], setup["enemies"][0]["look"]) == (["ram"], "swarm")
    assert [(track["name"], track["goal"]) for track in setup["tracks"]] == [
        ("Rounds held", 7),
        ("Way out", 10),
    ]
    assert [(card["name"], len(card["success"])) for card in setup["cards"]] == [
        ("Find a Way Out", 1),
        ("Break Away", 1),
        ("Demand Surrender", 0),
    ]
    [ending] = setup["story"]["endings"]
    assert (ending["by"], ending["text"]) == ("break_away", "They strike their colours.")


def test_editing_a_scene_of_a_shipped_adventure_changes_nothing_else(table, laptop):
    for adventure in table.get("adventures").json():
        url = f"{table.url}/api/tables/{table.table}/adventures/{adventure}?characters=none"
        request("POST", url, table.token).raise_for_status()
    before = view(table)["library"]["scenes"]
    page = laptop(console_url(table, "scenes"))
    # The key is only in the address until the server has taken it.
    page.wait_for_url(lambda url: "key=" not in url)
    for scene in before:
        game = scene["setup"]["type"].removeprefix("start_")
        page.evaluate("hash => { location.hash = hash }", f"#/gm/{table.table}/scenes/{game}/{scene['id']}")
        page.get_by_role("textbox", name="Private notes").fill("Mine")
        button(page, "Save for later").click()
        expect(button(page, f"Start {scene['setup']['title']}")).to_be_visible()
    assert len(before) >= 6
    assert view(table)["library"]["scenes"] == [
        scene | {"setup": scene["setup"] | {"notes": "Mine"}} for scene in before
    ]


def test_her_writing_outlasts_a_refusal_and_the_deleting_of_its_scene(server, laptop):
    def dock(title):
        return {"type": "prepare_scene", "id": "dock", "setup": chase(title=title)}

    table = crewed_table(server, dock("Dock"))
    page = laptop(console_url(table, "scenes/chase/dock"))
    part(page, "Story").get_by_label("Read aloud").fill(OPENING)
    arrange(table, dock("From the tablet"))
    button(page, "Start the chase").click()
    expect(page.get_by_text("choose “Start the chase” again")).to_be_visible()
    arrange(table, {"type": "remove_content", "key": "scene:dock"})
    page.reload()
    expect(page.get_by_text("This scene has been deleted meanwhile")).to_be_visible()
    button(page, "Save for later").click()
    expect(page.get_by_text("choose “Save for later” again")).to_be_visible()
    button(page, "Save for later").click()
    expect(button(page, "Save for later")).to_have_count(0)
    assert (prepared(table)["dock"]["story"]["opening"]["text"], encounter(table)) == (OPENING, None)


def test_a_reworded_obstacle_stays_in_its_scene_with_its_own_dice(server, laptop):
    table = crewed_table(server)
    page = laptop(console_url(table, "scenes/race"))
    button(page, "Round 2").click()
    dialog(page).locator(".gm-cards .gm-card").filter(has_text="1 hit").first.click()
    button(dialog(page), "Done").click()
    button(page, "Reword").click()
    dialog(page).get_by_label("Name").fill("Spike Wall")
    dialog(page).get_by_label("Damage for each hit").select_option(label="8d6 damage")
    save_card(page)
    expect(button(page, "Round 2")).to_contain_text("Spike Wall")

    [card] = started(page, table, "race")["cards"]
    expect(page.get_by_role("list", name="The course ahead")).to_contain_text("Spike Wall")
    assert (card["failure"][0]["dice"], view(table)["library"]["cards"]) == (8, [])
