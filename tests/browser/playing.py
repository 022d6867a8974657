"""A small crew, and what a player does on a phone."""

from playwright.sync_api import expect

from tests.browser.devices import button

SURE = 40
"""A bonus that no die can fail with, so that a game of server dice has one ending."""

CREW = {
    "kit": ("Kit", {"piloting": SURE, "acrobatics": SURE, "drive_land_vehicle": 10}),
    "vex": ("Vex", {"engineering": SURE, "computers": SURE, "land_vehicle_tech": 10}),
    "oma": ("Oma", {"piloting": SURE, "diplomacy": SURE, "ranged_attack": 5, "handgun": 10}),
}
CHASE = {"ship": {"name": "Wren", "size": "medium", "hull_points": 55, "shield_points": 40}, "cr": 3}
COMBAT = {
    "ship": {"name": "Wren", "tier": 3, "upgrades": ["tracking_weapons"]},
    "enemies": [
        {"id": "shrike", "name": "Shrike", "tier": 3, "hp": 1, "threshold": 2},
        {"id": "tick", "name": "Tick", "tier": 1, "hp": 1, "threshold": 2},
    ],
}
RACE = {
    "vehicle": {"name": "Hornet", "sdp": 50, "sp": 13},
    "rounds": 3,
    "rivals": [{"id": "ghost", "name": "Ghost", "base": 8}],
}


def add_crew(gm):
    for id, (name, skills) in CREW.items():
        gm.do("save_character", character={"id": id, "name": name, "skills": skills, "resolve": 3, "luck": 4})


def join_url(table, url=None):
    return f"{url or table.url}/#/join/{table.join_code}"


def enter(page, name="Sam"):
    page.get_by_label("Your name").fill(name)
    button(page, "Join").tap()
    expect(page.get_by_role("heading", name="Who are you playing?")).to_be_visible()
    return page


def sit(page, character, name="Sam"):
    """From a freshly scanned code to holding a character."""
    enter(page, name).get_by_role("list", name="Free characters").get_by_text(character, exact=True).tap()
    expect(page.get_by_role("tab", name="Move")).to_be_visible()
    return page


def cue(page):
    return page.get_by_role("heading", level=1)


def reach(control):
    """Taps something that must be there without scrolling."""
    expect(control).to_be_in_viewport(ratio=0.95)
    control.tap()


def take_role(page, role):
    reach(button(page.get_by_role("group", name="Roles"), role))
    expect(page.get_by_role("region", name="Your role")).to_contain_text(role)


def move(page, card):
    return page.get_by_role("list", name="Moves").locator("[data-first]").filter(has_text=card)


def declare(page, card):
    expect(cue(page)).to_contain_text("Your move")
    reach(move(page, card))
    expect(page.locator(".play-declared-card")).to_contain_text(card)


def pick(page, group, name):
    choice = page.get_by_role("group", name=group).get_by_role("button").filter(has_text=name)
    reach(choice)
    expect(choice).to_have_attribute("aria-pressed", "true")


def roll(page, *faces):
    """Types these faces on the pad or, given none, has the server roll."""
    dock = page.locator(".play-dock")
    expect(dock).to_be_visible()
    switch = button(dock, "Real dice" if faces else "App dice")
    if switch.count():
        switch.tap()
    for face in faces:
        reach(dock.get_by_role("button", name=str(face), exact=True))
    if not faces:
        reach(button(dock, "Roll"))


def play(page, card, *faces):
    declare(page, card)
    roll(page, *faces)
    expect(page.locator(".play-declared-card")).to_have_count(0)


def journal(page):
    page.get_by_role("tab", name="Journal").click()
    return page.get_by_role("list", name="Journal").get_by_role("listitem")


def encounter(table):
    return table.get("view").json()["view"]["encounter"]


def log(table):
    return table.get("log", limit=500).json()["entries"]
