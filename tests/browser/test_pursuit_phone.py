"""The second-edition chase on a player's phone."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, assert_finger_sized, await_answers, button, tap_twice
from tests.browser.playing import cue, encounter, log, reach
from tests.browser.running import arrange, dialog, view
from tests.browser.second_edition import COURSE, PARTY, approach, check, phone_url, start, take
from tests.support.proxy import Proxy

SHIPBOARD = re.compile(r"\b(roles?|aboard|ships?|engines|hard)\b", re.IGNORECASE)


@pytest.fixture
def ash(table, phone):
    def open_phone(*others, **setup):
        start(table, **setup)
        page = phone(phone_url(table, "ash", *others))
        expect(approach(page, "Athletics")).to_be_visible()
        return page

    return open_phone


def latest_roll(page):
    return page.get_by_role("region", name="The latest roll")


def reroll(page, face):
    reach(button(latest_roll(page), "Reroll"))
    expect(dialog(page)).to_contain_text("The new roll stands")
    reach(dialog(page).get_by_role("button", name=str(face), exact=True))
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_an_approach_shows_its_sum_and_the_chance_of_each_degree(ash):
    page = ash()
    expect(approach(page, "Athletics")).to_have_accessible_name(
        "75% Athletics +9 vs DC 15 Critical success 25% Success 50% Failure 20% Critical failure 5%"
    )
    expect(page.locator(".play-stage")).to_contain_text("0/2")
    expect(button(page, "Best placed:")).to_contain_text("you, with Athletics 3 yet to act: you, Bo, Cy")
    assert_accessible(page)
    assert_finger_sized(page)

    take(page, "Athletics", 6)
    expect(page.locator(".play-stage")).to_contain_text("1/2")
    expect(button(page, "Best placed:")).to_contain_text("Bo, with Stealth 2 yet to act: Bo, Cy")
    assert_accessible(page)


def test_the_obstacle_says_what_else_a_roll_brings(ash):
    wall = COURSE[0] | {"failure": [{"do": "track", "track": "alarm", "amount": 1}]}
    page = ash(obstacles=[wall], tracks=[{"id": "alarm", "name": "Alarm"}])
    expect(page.locator(".faced")).to_contain_text(re.compile("It is high. Failure: .*Alarm"))


def test_secret_numbers_leave_only_the_bonus(table, ash):
    page = ash(options=["secret_numbers"])
    expect(approach(page, "Athletics")).to_contain_text("+9 vs a secret DC")
    take(page, "Athletics", 2)
    button(page, "Reroll").tap()
    expect(dialog(page)).to_contain_text("Failure")
    assert not re.search(r"%|DC\s\d", page.locator("body").inner_text())


def test_the_rounds_list_says_who_has_acted_and_who_cannot(table, ash):
    page = ash()
    arrange(table, *check("bo", 14), {"type": "mark_unable", "character": "cy", "unable": True})
    expect(button(page, "Best placed:")).to_contain_text("2 yet to act")
    button(page, "Best placed:").tap()
    expect(page.locator(".round-doing")).to_have_text(["Yet to act", "Success", "Unable to act"])


def test_another_players_turn_moves_no_approach(table, ash):
    page = ash()
    before = approach(page, "Stealth").bounding_box()
    arrange(table, *check("bo", 14))
    expect(button(page, "Best placed:")).to_contain_text("2 yet to act")
    assert approach(page, "Stealth").bounding_box() == before


def test_a_declaration_is_dropped_when_someone_else_clears_the_obstacle(table, ash):
    page = ash()
    reach(approach(page, "Athletics"))
    expect(button(page, "Roll")).to_be_visible()
    arrange(table, *check("bo", 20))
    expect(approach(page, "Athletics")).to_contain_text("DC 20")
    expect(button(page, "Roll")).to_have_count(0)


def test_a_pass_is_asked_about_first(table, ash):
    page = ash()
    arrange(table, *check("bo", 14))
    tap_twice(button(page, "Pass"))
    button(dialog(page), "Keep my turn").tap()
    assert encounter(table)["points"] == 1

    button(page, "Pass").tap()
    button(dialog(page), "Pass").tap()
    expect(cue(page)).to_contain_text("Stand by")
    assert encounter(table)["points"] == 0


def test_a_reroll_stands_even_if_it_is_worse_and_both_rolls_show(table, ash):
    page = ash()
    take(page, "Athletics", 6)
    reroll(page, 2)
    expect(latest_roll(page)).to_contain_text(re.compile(r"Taken back Success 15.*stands Failure 11"))
    expect(button(page, "Reroll")).to_have_count(0)
    assert (encounter(table)["points"], view(table)["characters"]["ash"]["hero_points"]) == (0, 0)
    assert_accessible(page)


def test_a_double_tap_has_the_server_reroll_once(table, ash):
    page = ash()
    arrange(table, *check("ash", 2))
    button(page, "Reroll").tap()
    assert_accessible(page)
    before = len(log(table))
    tap_twice(button(dialog(page), "Reroll"))
    assert len(log(table)) == before + 1
    rolled = encounter(table)["last_check"]
    assert (rolled["reroll"], rolled["typed"]) == (True, False)


def test_a_reroll_whose_answer_is_lost_spends_one_point(table, phone, devices):
    devices.expect_errors()
    start(table)
    arrange(table, *check("ash", 2))
    with Proxy(urlsplit(table.url).port) as proxy:
        page = phone(phone_url(table, "ash").replace(table.url, proxy.url))
        button(page, "Reroll").tap()
        before = len(log(table))
        proxy.black_hole(requests=False)
        button(dialog(page), "Reroll").tap()
        expect(button(dialog(page), "Reroll")).to_have_attribute("aria-busy", "true")
        proxy.heal()
        proxy.drop()
        expect(latest_roll(page)).to_contain_text("The reroll stands")
        expect(page.get_by_role("dialog")).to_have_count(0)
    assert len(log(table)) == before + 1


def test_a_phone_that_could_not_fetch_this_game_recovers_by_itself(table, seat, devices):
    devices.expect_errors()
    page = seat("Kit")
    page.route(lambda url: True, lambda route: route.abort())
    start(table, party={"kit": PARTY["ash"]})
    expect(page.get_by_text("This part did not load")).to_be_visible()
    page.unroute_all()
    expect(approach(page, "Athletics")).to_be_visible()
    expect(page.locator(".run-crew")).to_be_visible()


def test_a_roll_that_ended_the_round_can_be_rerolled(table, ash):
    page = ash()
    arrange(table, *check("bo", 10), *check("cy", 10))
    take(page, "Athletics", 2)
    expect(cue(page)).to_contain_text("Your move")
    reroll(page, 16)
    expect(approach(page, "Athletics")).to_contain_text("DC 20")
    assert encounter(table)["round"] == 2


def test_a_roll_that_lost_the_chase_can_be_rerolled(table, ash):
    page = ash(obstacles=COURSE[:1])
    arrange(table, *check("bo", 10), *check("cy", 10))
    take(page, "Athletics", 2)
    expect(cue(page)).to_contain_text("Scene over")
    assert_accessible(page)
    reroll(page, 16)
    expect(latest_roll(page)).to_contain_text("The reroll stands Critical success")
    assert encounter(table)["outcome"]["result"] == "success"


def test_an_open_reroll_says_when_play_has_moved_on(table, ash):
    page = ash()
    take(page, "Athletics", 2)
    button(page, "Reroll").tap()
    expect(dialog(page)).to_contain_text("The new roll stands")
    before = dialog(page).bounding_box()
    arrange(table, *check("bo", 10))
    expect(dialog(page).get_by_role("alert").first).to_contain_text("can no longer be rerolled")
    expect(dialog(page).get_by_role("button", name="20")).to_have_count(0)
    assert dialog(page).bounding_box() == before


def test_a_phone_with_two_characters_goes_on_to_the_second_and_keeps_the_firsts_reroll(table, ash):
    page = ash("bo")
    take(page, "Athletics", 2)
    expect(cue(page)).to_contain_text("Your move Bo")
    expect(latest_roll(page)).to_contain_text("Ash")
    reroll(page, 6)
    take(page, "Stealth", 13)
    assert encounter(table)["cleared"] == 1


def test_an_accepted_stunt_is_rolled_at_the_gms_dc(table, ash):
    page = ash()
    button(page, "Pitch a stunt").tap()
    page.get_by_label("What do you try?").fill("Call in a favour")
    button(dialog(page), "Pitch it").tap()
    await_answers(page)
    arrange(table, {"type": "accept_pitch", "character": "ash", "skill": "lore_guild", "dc": 11})
    expect(approach(page, "Guild Lore")).to_have_attribute("aria-pressed", "true")
    take(page, "Guild Lore", 4)
    rolled = encounter(table)["last_check"]
    assert (rolled["dc"], rolled["degree"], rolled["note"]) == (11, "success", "Call in a favour")
    expect(page.get_by_text("among your moves")).to_have_count(0)


@pytest.mark.parametrize(
    ("setup", "aim"),
    [
        ({"mode": "run_away", "lead": 2, "gap": 4}, "end a round 4 ahead of your pursuers"),
        ({"mode": "chase_down"}, "move 1 obstacle as each round begins"),
        ({"mode": "competitive", "pace": 1.5}, "move 1.5 obstacles as each round ends"),
        ({"mode": "beat_the_clock", "rounds": 5}, "by the end of round 5"),
    ],
)
def test_the_briefing_gives_this_chases_terms_and_speaks_of_no_ship(ash, setup, aim):
    page = ash(**setup)
    button(page, "How to play").tap()
    expect(dialog(page)).to_contain_text(aim)
    expect(page.locator("body")).not_to_contain_text(SHIPBOARD, use_inner_text=True)


def test_a_second_edition_character_waits_on_no_ship(table, phone):
    sheet = {"id": "ash", "name": "Ash", "skills": PARTY["ash"][1], "hero_points": 1}
    arrange(table, {"type": "save_character", "character": sheet})
    page = phone(phone_url(table, "ash"))
    button(page, "How to play").tap()
    expect(dialog(page)).to_contain_text("Hero Points")
    expect(page.locator("body")).not_to_contain_text(SHIPBOARD, use_inner_text=True)
