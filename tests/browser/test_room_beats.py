"""The room screen, between its title card and its finale."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import assert_accessible
from tests.browser.fields import crews_race, drive
from tests.browser.room_screen import TELEVISION, HeldRoom, expect_beat, room_url
from tests.browser.running import act, arrange, chase, combat, crewed_table, tactics
from tests.browser.second_edition import COURSE, check, start
from tests.browser.showing import LONG

DEBRIS = {"type": "present_obstacle", "obstacle": "debris_cloud"}

LEAST_PX = 31
"""At 1920x1080."""

UNREADABLE = """least => [...document.querySelectorAll('.room *')]
    .filter(box => !box.closest('.room-live[aria-hidden=true], .visually-hidden, .room-controls, .reactions'))
    .filter(box => box.offsetWidth && [...box.childNodes].some(node => node.data?.trim()))
    .filter(box => {
        const {top, left, bottom} = box.getBoundingClientRect();
        const small = parseFloat(getComputedStyle(box).fontSize) < least * innerWidth / 1920;
        return small || top < 0 || left < 0 || bottom > innerHeight;
    })
    .map(box => box.outerHTML)"""

TELLING = ".room > :not(.sound-prompt, .room-controls)"


def assert_reads(room, beat, stage=None):
    room.reach(beat, stage)
    assert room.page.evaluate(UNREADABLE, LEAST_PX) == []


def test_nothing_tells_a_result_before_its_die_lands(server, devices):
    def frames(face):
        """The whole screen, hidden parts and live regions too, at each stage of a roll."""
        table = crewed_table(server, chase(), DEBRIS)
        room = HeldRoom(devices, table, {"join_code": False})
        room.play(*act("kit", face, skill="piloting", modifier=-30))
        seen = []
        for stage in ("tumble", "hold", "landed", "verdict"):
            room.reach("roll", stage)
            seen.append("".join(room.page.locator(TELLING).evaluate_all("all => all.map(e => e.outerHTML)")))
        return room, seen

    (room, failed), (_, made) = frames(2), frames(19)
    assert failed[:2] == made[:2]
    assert failed[2] != made[2]
    assert ["2 + 10 = 12" in html for html in failed] == [False, False, False, True]
    room.reach("hit")
    expect(room.page.locator(".room-beat")).to_have_text("Wren 1 hit")
    room.wait(800)
    expect(room.page.get_by_role("log")).to_contain_text("Failure")


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768)])
def test_a_round_reads_from_across_the_room(server, devices, size):
    table = crewed_table(server, chase(ship={"name": LONG, "size": "medium"}))
    room = HeldRoom(devices, table, {"join_code": True}, viewport={"width": size[0], "height": size[1]})
    assert_reads(room, "scene")
    room.play(DEBRIS)
    assert_reads(room, "obstacle")
    expect(room.page.locator(".obstacle")).to_contain_text("Failure: 1 hit")
    declare, roll = act("kit", 1, skill="piloting", modifier=-30)
    room.play(declare)
    assert_reads(room, "ready")
    expect(room.page.locator(".arena")).to_contain_text("Needs 4+")
    room.play(roll)
    assert_reads(room, "roll", "verdict")
    assert_reads(room, "hit")
    room.play({"type": "back_plan", "character": "vex", "by": "oma", "action": "covering_fire"})
    assert_reads(room, "plans")
    expect(room.page.get_by_role("region", name="Plans")).to_contain_text("Covering Fire")
    room.play(*act("oma", 17, action="covering_fire", skill="piloting"))
    assert_reads(room, "round")
    room.play({"type": "open_poll", "obstacles": ["stall", "geyser"]})
    assert_reads(room, "poll")
    room.play({"type": "close_poll"})
    assert_reads(room, "winner")
    expect(room.page.locator(".ballot-winner")).to_contain_text("Stall")


def test_eight_crews_who_roll_at_once_all_see_their_dice(table, devices):
    arrange(table, *crews_race(), {"type": "present_obstacle", "obstacle": None})
    room = HeldRoom(devices, table)
    room.play(*(command for crew in range(8) for command in drive(f"d{crew}")))
    room.reach("roll", "verdict")
    expect(room.page.locator(".arena h2")).to_have_text("Kit")
    room.reach("roll", "hold")
    assert_reads(room, "roll", "verdict")
    expect(room.page.locator(".volley .verdict")).to_have_text(["Success"] * 7)
    assert_reads(room, "scene")


def test_a_reroll_reopens_an_ended_scene_and_an_undo_replays_nothing(table, devices):
    start(table, obstacles=COURSE[:1], rounds=1, party={"ash": ("Ash", {"athletics": 9})})
    room = HeldRoom(devices, table)
    room.play(*check("ash", 2))
    room.reach("finale")
    room.play({"type": "reroll", "by": "ash", "dice": [20]})
    room.reach("roll", "verdict")
    expect(room.page.locator(".arena")).to_contain_text("Critical success")
    room.play({"type": "undo"})
    expect_beat(room.page, "finale")


def test_a_watch_key_gets_the_show_without_the_join_code_and_a_gms_key_gets_none(server, devices):
    table = crewed_table(server, combat(), tactics(shrike="open_fire", tick="ram"))
    url = room_url(table, join_code=True)
    page = devices.open(url, **TELEVISION)
    expect(page.locator(".room-code")).to_contain_text(table.join_code)
    expect(page.locator(".tactics")).to_contain_text("Open Fire")
    assert_accessible(page)

    keyless = url.partition("?")[0]
    watcher = devices.open(f"{keyless}?key={table.watch_key}", **TELEVISION)
    expect_beat(watcher, "tactics")
    assert table.join_code not in watcher.content()

    gm = devices.open(f"{keyless}?key={table.token}", **TELEVISION)
    expect(gm.get_by_text("This is not the room screen's link")).to_be_visible()
    assert "Shrike" not in gm.content()


def test_a_screen_whose_link_was_down_says_so_and_comes_back_to_the_present(server, devices):
    table = crewed_table(server, chase(), DEBRIS)
    room = HeldRoom(devices, table)
    devices.expect_errors()
    room.page.context.set_offline(True)
    room.page.clock.run_for(10_000)
    expect(room.page.locator(".app-link")).to_contain_text("Reconnecting")
    arrange(table, *act("kit", 12, skill="piloting"))
    room.page.context.set_offline(False)
    room.catch_up()
    expect_beat(room.page, "scene")
    expect(room.page.locator(".room-third")).to_contain_text("Success")


def test_a_forced_reroll_shows_only_once_the_first_die_has_landed(server, devices):
    ship = {"name": "Wren", "tier": 3, "upgrades": ["quantum_defender"]}
    sure_shot = {"id": "shrike", "name": "Shrike", "tier": 3, "skill": 30}
    table = crewed_table(server, combat(ship=ship, enemies=[sure_shot]), tactics(shrike="open_fire"))
    room = HeldRoom(devices, table)
    room.play({"type": "use_upgrade", "upgrade": "quantum_defender", "by": "kit"}, {"type": "roll_opponents"})
    room.reach("roll", "hold")
    expect(room.page.locator(".room-beat")).not_to_contain_text("rerolled")
    room.reach("roll", "verdict")
    expect(room.page.locator(".volley-verdict")).to_have_text(["Rerolled", "Foe succeeds"])


@pytest.mark.parametrize("game", ["chase", "race", "combat"])
def test_the_widest_join_code_covers_nothing_of_the_scene(table, devices, game):
    arrange(table, {"type": "start_sample", "game": game})
    room = HeldRoom(devices, table, {"join_code": True})
    code = room.page.locator(".room-code b")
    code.evaluate("code => code.textContent = 'WWWWWW'")
    corner = room.page.locator(".room-code").bounding_box()["x"]
    assert corner <= code.bounding_box()["x"]
    parts = room.page.locator(".room-live .scene-bar").last.locator("> *")
    assert max(parts.evaluate_all("all => all.map(part => part.getBoundingClientRect().right)")) <= corner
