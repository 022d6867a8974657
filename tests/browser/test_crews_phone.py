"""Several crews, and assists, on players' phones."""

import re

from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, assert_finger_sized, await_answers, button, taps
from tests.browser.playing import RACE, cue, declare, encounter, enter, move, pick, play, reach, roll, sit
from tests.browser.running import RACE_ROLES, act, dialog, next_step, view

CLEARS, FAILS = 9, 2
"""Faces of a d10 that settle any of the sample drivers' checks."""
SCRATCH = (1, 1, 1, 1, 1)


def crews(**members):
    return [
        {"id": id, "vehicle": {"name": id.title(), "sdp": 20, "sp": 7}, "members": aboard}
        for id, aboard in members.items()
    ]


def header(page):
    return cue(page).locator("..")


def do(gm, *commands):
    for command in commands:
        gm.do(**command)


def take_damage(page):
    expect(page.get_by_role("tabpanel")).to_contain_text("Hit by")
    roll(page, *SCRATCH)
    await_answers(page)


def test_three_crews_race_from_the_sample_to_a_podium_on_three_phones(server, laptop, phone):
    gm = laptop(server.url)
    button(gm, "Race three crews").click()
    button(gm, "Invite").click()
    button(dialog(gm), "Copy link").click()
    gm.keyboard.press("Escape")
    gm.evaluate("addEventListener('paste', event => { window.pasted = event.clipboardData.getData('text') })")
    gm.keyboard.press("Control+V")
    link = gm.evaluate("window.pasted")
    riders = tango, knuckle, juno = [sit(phone(link), name, name) for name in ("Tango", "Knuckle", "Juno")]

    declare(knuckle, "Hairpin")
    play(tango, "Hairpin", CLEARS)
    expect(move(tango, "Sideswipe")).to_contain_text("at Hot Pink")
    declare(tango, "Sideswipe")
    pick(tango, "Target", "Fool's Gold")
    assert_accessible(tango)
    play(juno, "Hairpin", CLEARS)
    roll(knuckle, CLEARS)
    roll(tango, CLEARS)
    expect(header(tango)).to_contain_text("Done for this round")
    awaited = tango.get_by_role("region", name="Waiting for").get_by_role("listitem")
    expect(awaited).to_contain_text(["Hot Pink", "Fool's Gold"])
    play(juno, "Outmaneuver", CLEARS)
    expect(juno.get_by_role("tabpanel")).to_contain_text(re.compile("Hit by .*Sideswipe"))
    play(knuckle, "Outmaneuver", CLEARS)
    expect(cue(knuckle)).to_contain_text("Stand by")
    take_damage(juno)

    for obstacle, action, failing in [
        ("Oil Slick", "Environmental Cover", []),
        ("Police Drone", "Outmaneuver", [juno]),
        ("Roadblock", "Environmental Cover", [juno, knuckle]),
    ]:
        next_step(gm, f"Reveal {obstacle}")
        for page in riders:
            play(page, obstacle, CLEARS)
        for page in reversed(riders):
            play(page, action, FAILS if page in failing else CLEARS)
        for page in failing:
            take_damage(page)

    for page in riders:
        steps = page.get_by_role("list", name="Podium").get_by_role("listitem")
        expect(steps).to_have_text(["1st Blue Note", "2nd Hot Pink", "3rd Fool's Gold"])
    results = gm.get_by_role("list", name="Each crew’s outcome").get_by_role("listitem")
    expect(results).to_contain_text(["1st Blue Note Win", "2nd Hot Pink Loss", "3rd Fool's Gold Loss"])
    expect(header(tango)).to_contain_text(re.compile("You won.*1st of 3"))
    expect(header(knuckle)).to_contain_text(re.compile("You lost.*2nd of 3"))
    expect(header(juno)).to_contain_text(re.compile("You lost.*3rd of 3"))
    expect(juno.locator(".outcome-verdict")).to_have_text("Loss for Fool's Gold")
    assert_accessible(juno)


def test_another_crews_play_leaves_a_half_typed_roll_and_its_targets_alone(table, crew_gm, seat):
    roles = dict.fromkeys(("kit", "vex", "oma"), "driver")
    crew_gm.do("start_race", crews=crews(wasp=["kit"], moth=["vex"], gnat=["oma"]), roles=roles, dv=5)
    kit = seat("Kit")
    crew_gm.do("present_obstacle", obstacle=None)
    declare(kit, "Sideswipe")
    roll(kit, 10)
    kit.evaluate("""() => {
        window.upsets = 0;
        const count = new MutationObserver(() => window.upsets++);
        count.observe(document.querySelector('title'), {childList: true});
        count.observe(document.querySelector('.play-turn'), {attributeFilter: ['class']});
    }""")

    drive = {"action": "outmaneuver", "skill": "drive_land_vehicle"}
    do(crew_gm, *act("oma", 9, **drive), *act("vex", 2, **drive))
    crew_gm.do("roll", by="moth", dice=SCRATCH)
    expect(kit.get_by_role("log")).to_contain_text("against SP 7")
    targets = kit.get_by_role("group", name="Target").get_by_role("button")
    expect(targets).to_have_text(["Moth 2nd · 0 successes", "Gnat 1st · 1 success"])
    crew_gm.do("correct", owner="gnat", counter="sdp", value=0)
    expect(targets.last).to_have_text("Gnat Out · 1 success")
    assert kit.evaluate("window.upsets") == 0
    roll(kit, 3)
    expect(header(kit)).to_contain_text("Stand by")
    assert encounter(table)["crews"]["wasp"]["last_check"]["dice"] == [10, 3]


def test_a_phone_with_riders_in_two_crews_plays_each_as_its_own(table, crew_gm, seat):
    roles = {"kit": "driver", "vex": "technician", "oma": "driver"}
    field = crews(wasp=["kit"], moth=["vex"], gnat=["oma"], flea=[])
    crew_gm.do("start_race", crews=field, roles=roles, options=["short_handed"])
    page = seat("Kit")
    crew_gm.do("assign_character", character="vex", player=view(table)["characters"]["kit"]["player"])
    crew_gm.do("correct", owner="gnat", counter="successes", value=3)
    crew_gm.do("present_obstacle", obstacle="hairpin")
    play(page, "Hairpin", CLEARS)
    declare(page, "Sideswipe")
    far = button(page.get_by_role("group", name="Target"), "Gnat")
    expect(far).to_contain_text("began the round 3 successes ahead")
    roll(page, CLEARS)

    expect(cue(page)).to_have_text("Your move Vex Moth")
    expect(move(page, "Hairpin")).to_contain_text("Hard: not your role")
    play(page, "Hairpin", FAILS)
    expect(page.get_by_role("tabpanel")).to_contain_text("Hit by Hairpin")
    roll(page, 6, 6, 6, 6, 6)
    expect(cue(page)).to_have_text("Out Vex Moth")
    button(page.get_by_role("group", name="Your characters"), "Kit").tap()
    expect(header(page)).to_contain_text("Done for this round. Waiting for")


def test_a_player_picks_a_crew_switches_and_seats_a_new_character(table, crew_gm, phone):
    crew_gm.do("start_race", crews=crews(wasp=["vex"], moth=[]), podium=1)
    page = enter(phone(f"{table.url}/#/join/{table.join_code}"))
    free = page.get_by_role("list", name="Free characters").get_by_role("button")
    expect(free.filter(has_text="Vex")).to_contain_text("Wasp")
    free.filter(has_text="Kit").tap()

    choice = page.get_by_role("list", name="Crews to join")
    expect(button(choice, "Wasp")).to_contain_text("Vex")
    assert_accessible(page)
    assert_finger_sized(page)
    reach(button(choice, "Wasp"))
    button(page, "Switch crew").tap()
    reach(button(choice, "Moth"))
    expect(page.get_by_role("region", name="Your crew")).to_contain_text("Moth")

    page.get_by_role("tab", name="Sheet").tap()
    button(page, "Play another too").tap()
    button(page, "Make a character").tap()
    page.get_by_label("Character name").fill("Fay")
    button(page, "Save").tap()
    reach(button(choice, "Wasp"))
    expect(cue(page)).to_contain_text("Fay")
    expect(page.get_by_role("region", name="Your crew")).to_contain_text("Wasp")
    assert [len(crew["members"]) for crew in encounter(table)["crews"].values()] == [2, 1]


def test_a_second_character_is_told_why_a_crew_is_closed_and_gives_way_to_the_first(table, crew_gm, seat):
    roles = {"kit": "driver", "oma": "driver"}
    crew_gm.do("start_race", crews=crews(wasp=["kit"], moth=["oma"]), roles=roles)
    page = seat("Kit")
    open_road = {"type": "present_obstacle", "obstacle": None}
    do(crew_gm, open_road, {"type": "pass", "crew": "wasp"})
    crew_gm.do("assign_character", character="vex", player=view(table)["characters"]["kit"]["player"])

    choice = page.get_by_role("list", name="Crews to join")
    expect(button(choice, "Moth")).to_be_disabled()
    expect(button(choice, "Moth")).to_contain_text("Only the Referee can put you in this crew now.")
    expect(button(choice, "Wasp")).not_to_contain_text("Only the Referee")
    assert_accessible(page)

    do(crew_gm, {"type": "pass", "crew": "moth"}, open_road)
    expect(cue(page)).to_have_text("Your move Kit Wasp")


def test_the_round_still_waits_for_a_crew_that_is_left_empty_in_it(crew_gm, seat):
    field = crews(wasp=["kit"], moth=["oma"], flea=[])
    crew_gm.do("start_race", crews=field, roles={"kit": "driver", "oma": "driver"})
    page = seat("Kit")
    crew_gm.do("present_obstacle", obstacle=None)
    crew_gm.do("change_crew", character="oma", aboard=False)
    crew_gm.do("pass", crew="wasp")
    awaited = page.get_by_role("region", name="Waiting for").get_by_role("listitem")
    expect(awaited).to_have_text(["Moth No crew"])


def test_an_idle_player_assists_in_one_tap_and_the_roller_sees_the_new_odds(table, crew_gm, seat):
    crew_gm.do("start_race", **RACE, roles=RACE_ROLES, options=["assists"])
    kit, vex, oma = seat("Kit"), seat("Vex"), seat("Oma")
    crew_gm.do("present_obstacle", obstacle="hairpin")
    declare(kit, "Hairpin")
    offer = vex.get_by_role("region", name="Assist")
    expect(offer).to_contain_text(
        re.compile(r"50%.*Assist Kit.*\+1 to Hairpin.*someone else takes the action")
    )
    assert_accessible(vex)
    button(offer, "Real dice").tap()
    taps(vex)
    reach(button(offer, "8"))
    assert taps(vex) == 1
    expect(kit.locator(".play-dock")).to_contain_text("Vex helps: +1 d10 +11 vs DV 15 · 60%")
    expect(oma.get_by_role("region", name="Assist")).to_have_count(0)
    roll(kit, 5)
    expect(cue(oma)).to_contain_text("Your move")
    assert encounter(table)["obstacle"]["cleared"]


def test_an_assist_that_comes_after_the_roll_costs_nothing(server, crew_gm, seat, start_proxy, devices):
    crew_gm.do("start_race", **RACE, roles=RACE_ROLES, options=["assists"])
    crew_gm.do("present_obstacle", obstacle="hairpin")
    declaration, rolled = act("kit", CLEARS, skill="drive_land_vehicle")
    crew_gm.do(**declaration)
    devices.expect_errors()
    link = start_proxy(server.port)
    vex = seat("Vex", link.url)
    link.black_hole()
    crew_gm.do(**rolled)
    button(vex, "Assist d10").tap()
    link.heal()
    link.drop()
    expect(vex.locator(".toasts")).to_contain_text("Too late to assist")
    expect(vex.get_by_role("region", name="Assist")).to_have_count(0)
    expect(move(vex, "Outspeed")).to_be_visible()
