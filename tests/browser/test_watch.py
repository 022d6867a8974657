import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, assert_fits
from tests.browser.playing import RACE
from tests.browser.running import RACE_ROLES, act, arrange, chase, combat, crewed_table, tactics
from tests.browser.showing import CROWDS, FIRST_ROUND, LABELS, NAMES, WIN, awkward_crew, watch_url
from tests.server.tables import call, delayed_key


def test_a_watcher_who_joins_mid_scene_sees_it_and_follows_it(server, phone):
    table = crewed_table(server, chase(), *FIRST_ROUND)

    page = phone(watch_url(table))

    expect(page.locator(".rounds")).to_contain_text("Round 2/6")
    expect(page.locator(".gauges")).to_contain_text("Successes 1/4 Hits 0/6")
    arrange(table, {"type": "present_obstacle", "obstacle": "geyser"}, {"type": "pass"})
    expect(page.locator(".playing-card")).to_contain_text("Failed Geyser")
    expect(page.locator(".pip-cracked")).to_have_count(1)
    expect(page.get_by_role("log")).to_contain_text("takes 1 hit")


def test_a_roll_lands_as_a_sum_with_each_part_and_its_source(server, laptop):
    table = crewed_table(server, chase(), {"type": "present_obstacle", "obstacle": "stall"}, {"type": "pass"})
    page = laptop(watch_url(table))
    page.get_by_role("list", name="In play").get_by_role("button").click()
    expect(page.get_by_role("dialog", name="Stall")).to_contain_text("Piloting")

    arrange(table, *act("oma", 7, action="covering_fire", skill="piloting"))

    expect(page.locator(".sum")).to_have_text("7 d20 +40 Piloting −2 Stall = 45 total DC 14 to reach Success")
    expect(page.locator(".roll")).to_contain_text("Real dice")


def test_a_race_shows_an_imploded_die_and_then_its_damage(server, laptop):
    race = {"type": "start_race", **RACE, "roles": RACE_ROLES}
    table = crewed_table(server, race, {"type": "present_obstacle", "obstacle": "hairpin"})
    page = laptop(watch_url(table))

    arrange(table, *act("kit", 1, 6, skill="drive_land_vehicle"))
    expect(page.locator(".sum")).to_contain_text("1 −6 d10 +10")
    expect(page.locator(".sum")).to_contain_text("= 5 total DV 15 to beat Failure")
    arrange(table, {"type": "roll", "by": "vehicle", "dice": [6, 5, 4, 3, 2]})

    expect(page.locator(".sum")).to_have_text("6 5 4 3 2 5d6 make 20 −13 armour = 7 gets through")
    expect(page.locator(".gauges")).to_contain_text("SDP 43/50 SP 12")


@pytest.mark.parametrize(
    ("options", "numbers"), [([], "HP 1 Bank 2/2 1 hit due"), (["secret_numbers"], "HP ?")]
)
def test_an_enemy_shows_its_bank_unless_that_is_secret(server, laptop, options, numbers):
    attack = act("kit", 10, action="outmaneuver", skill="piloting", target="shrike")
    table = crewed_table(server, combat(options=options), tactics(shrike="signal_jam"), *attack)

    page = laptop(watch_url(table))

    expect(page.locator(".enemy").first).to_have_text(f"Shrike Signal Jam {numbers}")


@pytest.mark.parametrize("game", CROWDS)
def test_the_most_crowded_scene_fits_a_phone_and_a_television(phone, seat, table, game):
    player = seat("Kit")
    arrange(table, CROWDS[game])
    assert player.locator(".scene-compact").bounding_box()["height"] <= 192
    assert_fits(player)

    page = phone(watch_url(table))
    expect(page.locator(".scene")).to_be_visible()
    assert_accessible(page)

    page.set_viewport_size({"width": 1920, "height": 1080})
    expect(page.locator(".crew-strip")).to_be_in_viewport(ratio=1)
    assert_fits(page)


def test_an_opponents_result_is_worded_as_theirs(server, laptop):
    table = crewed_table(server, combat(), tactics(shrike="open_fire"))
    page = laptop(watch_url(table))
    expect(page.locator(".stage-now")).to_contain_text("Now The enemies make their move")

    arrange(table, {"type": "roll", "by": "shrike", "dice": [1]})

    expect(page.locator(".verdict")).to_have_text("Foe fails")
    expect(page.locator(".stage-now")).to_contain_text("Now The crew chooses")


def test_awkward_names_show_as_typed_on_the_watch_page(table, phone):
    arrange(table, *awkward_crew(), chase(title=NAMES[1], ship={"name": NAMES[5], "size": "small"}, roles={}))

    page = phone(watch_url(table))

    expect(page.locator(".crewmate b")).to_have_text(LABELS)
    expect(page.locator(".rounds-title")).to_have_text(NAMES[1])
    assert_fits(page)


def test_a_delayed_link_shows_nothing_new_on_the_watch_page_or_in_the_history(server, laptop):
    table = crewed_table(server, chase(), *FIRST_ROUND, WIN)

    page = laptop(watch_url(table, delayed_key(table, 600)))

    expect(page.get_by_text("Waiting for the first scene")).to_be_visible()
    expect(page.get_by_text("10 minutes behind")).to_be_visible()
    page.get_by_role("link", name="Past scenes").click()
    expect(page.get_by_text("No scenes yet")).to_be_visible()


def test_revoking_the_link_takes_the_scene_off_a_watchers_screen(server, devices, laptop):
    devices.expect_errors()
    table = crewed_table(server, chase())
    page = laptop(watch_url(table))
    expect(page.locator(".scene")).to_be_visible()

    call(table, "DELETE", "links/watch").raise_for_status()

    expect(page.get_by_role("main")).to_contain_text(re.compile("no longer"))
    expect(page.locator(".scene")).to_have_count(0)
