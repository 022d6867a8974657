"""Every screen of the console, filled with awkward names, fits and is accessible in both themes."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE, assert_accessible, assert_fits, button
from tests.browser.playing import RACE
from tests.browser.running import act, arrange, chase, combat, console_url, dialog, tactics, visit
from tests.support.client import create_table, join

LONG = "W" * 60
NAMES = ['Kit "Ace" O\'Hara', "<b>R&D</b>", "[x](y) *z*", "🚀👩‍🚀", "قائد السفينة", LONG]
ROLES = ["pilot", "engineer", "gunner", "captain", "science_officer", "gunner"]
SEATED = {f"c{number}": role for number, role in enumerate(ROLES)}
SHIP = {"name": LONG, "size": "medium", "tier": 3, "hull_points": 55}
FOES = [{"id": f"e{number}", "name": name} for number, name in enumerate(NAMES[-3:])]
ENEMIES = [foe | {"tier": 1} for foe in FOES]
END = {"type": "end_encounter", "result": "failure"}

SPILLS = """() => [...document.querySelectorAll('.gm .panel, .gm-tile, .gm-card, .gm-seat, .gm-header')]
    .filter(box => box.scrollWidth > box.clientWidth + 1 && getComputedStyle(box).overflowX === 'visible')
    .map(box => `${box.className}: ${box.innerText.slice(0, 40)}`)"""


def awkward_table(server):
    table = create_table(server.url, LONG)
    for number, name in enumerate(NAMES):
        sheet = {"id": f"c{number}", "name": name, "skills": {"piloting": 9, "engineering": 9}, "resolve": 2}
        player = join(table, "Sam" if number < 2 else name)["player"]
        arrange(
            table,
            {"type": "save_character", "character": sheet},
            {"type": "assign_character", "character": sheet["id"], "player": player},
        )
    scene = chase(title=LONG, notes=LONG, ship=SHIP, roles={})
    arrange(table, {"type": "prepare_scene", "id": "later", "setup": scene})
    return table


@pytest.fixture(params=["laptop", "phone"])
def tour(request, server, devices):
    """The table, its GM's page, and a check of whatever the page shows once `ready` is there."""
    table = awkward_table(server)
    on_laptop = request.param == "laptop"
    page = devices.open(console_url(table), **(LAPTOP if on_laptop else PHONE))

    def check(ready):
        expect(ready.first).to_be_visible()
        # A phone draws the same markup, and axe is slow.
        (assert_accessible if on_laptop else assert_fits)(page)
        assert page.evaluate(SPILLS) == []

    return table, page, check


def peek(page, check, opener):
    button(page, opener).first.click()
    check(dialog(page))
    button(dialog(page), "Close").first.click()


def test_the_pages_between_scenes_fit_and_are_accessible(tour):
    _, page, check = tour
    check(page.get_by_role("img", name="QR code"))
    expect(page.locator(".gm-muster .figure")).to_have_text(NAMES)
    for opener in ("Invite", "Help and shortcuts"):
        peek(page, check, opener)
    visit(page, "Crew")
    check(page.get_by_role("list", name="Players"))
    expect(page.get_by_role("heading", level=3)).to_have_text(NAMES)
    expect(page.locator(".gm-row").filter(has_text="Sam")).to_contain_text(NAMES[:2])
    for opener in ("Hand over the seat of", "Rename", "Remove"):
        peek(page, check, f"{opener} {LONG}")
    peek(page, check, "Open on another device")
    visit(page, "Scenes")
    check(page.get_by_role("heading", name=LONG, level=3))
    visit(page, "Broadcast")
    check(page.get_by_role("img", name="QR code"))


def test_the_setups_fit_and_are_accessible(tour):
    table, page, check = tour
    rivals = [foe | {"base": 8} for foe in FOES]
    scenes = {
        "chase": chase(ship=SHIP, roles=SEATED, course=["stall"]),
        "combat": combat(ship=SHIP, roles=SEATED, enemies=ENEMIES),
        "race": {"type": "start_race", **RACE, "rivals": rivals},
    }
    for game, setup in scenes.items():
        arrange(table, {"type": "prepare_scene", "id": game, "setup": setup | {"title": game}})
        visit(page, "Scenes")
        page.get_by_role("link", name=f"Edit {game}").click()
        check(page.locator(".gm-figures"))
    peek(page, check, "Round 1")


def test_the_bridge_fits_and_is_accessible_in_a_chase_and_a_race(tour):
    table, page, check = tour
    arrange(table, chase(ship=SHIP, roles=SEATED, notes=LONG, course=["stall", "geyser"]))
    check(button(page, "Reveal Stall"))
    expect(page.locator(".gm-seat-name")).to_have_text(NAMES)
    peek(page, check, "Choose")
    vote = {"type": "back_plan", "character": "c4", "by": "c5", "action": "covering_fire"}
    arrange(
        table, {"type": "present_obstacle", "obstacle": "stall"}, *act("c1", 1, skill="engineering"), vote
    )
    check(page.locator(".gm-plans"))
    peek(page, check, f"More for {LONG}")
    arrange(table, END)
    check(button(page, "Edit the outcome"))
    peek(page, check, "Edit the outcome")
    race = {"type": "start_race", **RACE, "rivals": [foe | {"base": 8} for foe in FOES]}
    arrange(table, race, {"type": "present_obstacle", "obstacle": None}, {"type": "pass"})
    check(button(page, "Run the"))
    expect(page.get_by_role("list", name="Up now").locator(".gm-card-name")).to_have_text(NAMES[-3:])


def test_the_bridge_fits_and_is_accessible_in_a_combat(tour):
    table, page, check = tour
    arrange(table, combat(ship=SHIP, roles=SEATED, enemies=ENEMIES))
    check(button(page, "Use the suggested tactics"))
    peek(page, check, "Choose my own")
    aid = act("c4", 20, action="provide_aid", skill="piloting", ally="c5")
    arrange(table, tactics(e2="evasive_maneuvers"), *aid)
    check(button(page, "End the round"))
    for opener in ("Correct", "Reinforce", "End the round", "End scene"):
        peek(page, check, opener)
