"""A small party, and a course for it."""

from playwright.sync_api import expect

from tests.browser.devices import button
from tests.browser.playing import reach, roll
from tests.browser.running import act, arrange
from tests.support.client import join

PARTY = {
    "ash": ("Ash", {"athletics": 9, "stealth": 2, "lore_guild": 7}),
    "bo": ("Bo", {"athletics": 1, "stealth": 5}),
    "cy": ("Cy", {"athletics": 0, "stealth": 0}),
}
COURSE = [
    {
        "id": "wall",
        "name": "Wall",
        "points": 2,
        "checks": {"athletics": 15, "stealth": 18},
        "text": "It is high.",
    },
    {"id": "moat", "name": "Moat", "points": 3, "checks": {"athletics": 20, "stealth": 12}},
    {"id": "gate", "name": "Gate", "points": 1, "checks": {"thievery": 17}, "text": "It is barred."},
]


def start(table, party=PARTY, **setup):
    sheets = [
        {"id": id, "name": name, "skills": skills, "hero_points": 1} for id, (name, skills) in party.items()
    ]
    arrange(
        table,
        *({"type": "save_character", "character": sheet} for sheet in sheets),
        {"type": "start_pursuit", "mode": "beat_the_clock", "obstacles": COURSE, **setup},
    )


def phone_url(table, *characters):
    """A new player's, who holds these."""
    player = join(table, "Sam")
    holdings = (
        {"type": "assign_character", "character": id, "player": player["player"]} for id in characters
    )
    arrange(table, *holdings)
    return f"{table.url}/#/play/{table.table}?key={player['token']}"


def check(by, face, skill="athletics"):
    return act(by, face, skill=skill)


def take(page, skill, *faces):
    reach(approach(page, skill))
    roll(page, *faces)
    expect(button(page, "Modifier")).to_have_count(0)


def approach(scope, skill):
    return scope.get_by_role("list", name="Moves").get_by_role("button").filter(has_text=skill)
