"""The GM's own scene, as an audience sees it."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, button
from tests.browser.playing import RACE
from tests.browser.running import RACE_ROLES, act, arrange, chase, combat, crewed_table
from tests.browser.showing import (
    FIRST_ROUND,
    LONG,
    SMALL_STREAM,
    SMALLEST_TEXT,
    WIN,
    history_url,
    last_scene,
    open_share,
    overlay_url,
    painted,
    watch_url,
)
from tests.support.pictures import upload

SAGA = " ".join(f"Word{n:04}." for n in range(500))
TRACKS = [
    {"id": "scan", "name": "Scan", "start": 2, "goal": 5, "ends": "success"},
    {"id": "alarm", "name": "Alarm", "goal": 4, "ends": "failure"},
    {"id": "air", "name": "Air", "goal": 40, "ends": "failure", "per_round": 2},
    {"id": "salvage", "name": "<b>Salvage</b>", "start": 14},
    {"id": "past", "name": "Favours", "start": 7, "goal": 5},
    {"id": "long", "name": LONG, "start": 999, "goal": 999},
    {"id": "none", "name": "ليلى", "goal": 0},
    {"id": "hunger", "name": "Hunger", "secret": True},
]
ALARM = {"type": "correct", "owner": "alarm", "counter": "points", "value": 4}
PAGE_OF = "box => box.scrollTop / parseFloat(getComputedStyle(box).lineHeight)"


def leviathan(table):
    story = {
        "stakes": "Four hundred sleepers.",
        "backdrop": upload(table, "white"),
        "opening": {"title": "It wakes", "text": SAGA, "picture": upload(table, "red")},
        "rounds": [{"round": 2, "text": "It sings."}],
        "endings": [{"when": "failure", "title": "Swallowed", "text": SAGA, "percent": 0, "wrecked": 0}],
    }
    return chase(opponent={"name": "Old Mother", "look": "beast"}, tracks=TRACKS, story=story)


def nose(page, runner):
    box = page.locator(runner).bounding_box()
    return box["x"] + box["width"]


@pytest.mark.parametrize(
    ("start", "crew"),
    [(chase(), ".runner-ship"), ({"type": "start_race", **RACE, "roles": RACE_ROLES}, ".runner.ours")],
    ids=["chase", "race"],
)
def test_a_pursuer_is_behind_and_a_quarry_ahead_and_the_words_follow(server, laptop, start, crew):
    table = crewed_table(server)
    page = laptop(watch_url(table))

    for doing, look, ahead, line, before, after in [
        ("flees", "swarm", False, "Escape", "Fleeing", "Escaped"),
        ("pursues", "storm", True, "Catch", "Pursuing", "Caught"),
        ("races", "beast", True, "Win", "Racing", "Beat"),
    ]:
        arrange(table, start | {"opponent": {"name": "Dust", "look": look, "crew": doing}})
        expect(page.locator(".opponent-plate")).to_have_text(f"{before} Dust")
        expect(page.locator(f".runner-opponent .menace-{look}")).to_be_in_viewport()
        expect(page.locator(".mark-name")).to_have_text([line, "Clean"])
        assert (nose(page, ".runner-opponent") > nose(page, crew)) == ahead
        arrange(table, WIN)
        expect(page.locator(".outcome-how")).to_have_text(f"{after} Dust")


def test_a_watcher_follows_the_story_and_its_replay_and_recap_keep_it(server, phone, laptop):
    table = crewed_table(server)
    arrange(table, leviathan(table))
    page = phone(watch_url(table))
    expect(page.locator(".narration")).to_contain_text("At stake Four hundred sleepers.Opening It wakes")
    expect(page.locator(".scenery img")).to_be_visible()
    page.locator(".tracks-strip").click()
    expect(page.get_by_role("list", name="Tracks").get_by_role("listitem")).to_have_text(
        [
            "Scan 2/5 Win at 5",
            "Alarm 0/4 Lose at 4",
            "Air 0/40 Lose at 40 · +2 a round",
            "<b>Salvage</b> 14",
            "Favours 7/5 Reached",
            f"{LONG} 999/999 Reached",
            "ليلى 0/0 Reached",
        ]
    )
    button(page, "Close").click()

    arrange(table, *FIRST_ROUND[:3], *act("oma", 17, action="covering_fire", skill="piloting", note="Duck!"))
    expect(page.locator(".roll-said")).to_have_text("Duck!")
    expect(page.locator(".passage")).to_have_text("Round 2 It sings.")
    arrange(table, {"type": "show", "title": "The chart", "text": SAGA, "picture": upload(table, "blue")})
    expect(page.get_by_role("img", name="The chart")).to_be_visible()
    assert_accessible(page)
    button(page, "Close what the GM shows").click()
    page.reload()
    expect(button(page, "See what the GM shows")).to_be_visible()
    expect(page.locator(".shown")).to_have_count(0)
    arrange(table, {"type": "show", "text": "Look behind you."})
    expect(page.locator(".shown")).to_have_text("Look behind you.")

    arrange(table, {"type": "put_away"}, ALARM)
    expect(page.locator(".outcome")).to_contain_text("Did not escape Old MotherDecided by AlarmNothing lost")
    expect(page.locator(".passage")).to_contain_text("Ending Swallowed")

    gm = laptop(history_url(table, last_scene(table), table.token))
    expect(gm.locator(".recap-banner")).to_have_text("WrenagainstOld Mother")
    expect(gm.locator(".recap .passage")).to_contain_text(SAGA)
    expect(gm.locator(".recap .track-secret")).to_have_text("Hunger 0 Secret")
    gm.get_by_label("Moment", exact=True).fill(str(len(FIRST_ROUND) + 1))
    expect(gm.locator(".shown")).to_contain_text("The chart")
    assert_accessible(gm)
    open_share(gm)
    shared = gm.get_by_label("Recap", exact=True).input_value()
    assert "At stake: Four hundred sleepers." in shared and "Ending: Swallowed — Word0000." in shared
    assert "Tracks: Scan 2 of 5, Alarm 4 of 4" in shared and "Hunger" not in shared
    assert len(shared) < 2000


def test_a_combat_won_by_a_track_leaves_its_enemies_whole(server, laptop):
    table = crewed_table(server)
    enemies = [
        {"id": "maw", "name": "Maw", "tier": 1, "look": "beast"},
        {"id": "duke", "name": "Duke", "tier": 1, "picture": upload(table, "green")},
    ]
    scanned = {"type": "correct", "owner": "scan", "counter": "points", "value": 5}
    ship = {"name": "Wren", "tier": 3, "hull_points": 60}
    story = {"endings": [{"when": "success", "title": "They yield", "percent": 10}]}
    arrange(table, combat(ship=ship, enemies=enemies, tracks=TRACKS[:1], story=story), scanned)

    page = laptop(watch_url(table))

    expect(page.locator(".outcome")).to_contain_text("Decided by Scan")
    expect(page.locator(".outcome")).to_contain_text("6 Hull Points lost")
    expect(page.locator(".enemy-in .menace-beast, .enemy-in img")).to_have_count(2)
    expect(page.locator(".enemy-bank, .scar")).to_have_count(0)


def test_the_overlay_fits_tracks_and_story_at_480p_and_turns_a_long_text(server, devices):
    table = crewed_table(server)
    arrange(table, leviathan(table))
    page = devices.open("about:blank", viewport=SMALL_STREAM)
    page.clock.install()

    for options, tracks, passages in [
        ({"layout": "bar"}, 7, 0),
        ({"layout": "side"}, 7, 0),
        ({"layout": "track"}, 7, 0),
        ({"layout": "clocks"}, 7, 0),
        ({"layout": "full", "tracks": "off", "story": "off"}, 0, 0),
        ({"layout": "full"}, 7, 1),
        ({"layout": "story"}, 0, 1),
    ]:
        page.goto(overlay_url(table, **options))
        last = page.locator(f".overlay-{options['layout']} .overlay-pieces > *").last
        expect(last).to_be_in_viewport(ratio=1)
        expect(page.locator(".track")).to_have_count(tracks)
        expect(page.locator(".passage")).to_have_count(passages)
        assert page.evaluate(SMALLEST_TEXT) >= 10, options

    prose = page.locator(".passage .prose")
    page.clock.fast_forward(60_000)
    assert prose.evaluate(PAGE_OF) == pytest.approx(4, abs=0.1)

    page.goto(overlay_url(table))
    height = page.locator(".roll").bounding_box()["height"]
    arrange(table, FIRST_ROUND[0], *act("kit", 12, skill="piloting", note=SAGA[:400]))
    expect(page.locator(".overlay-subtitle")).to_contain_text("Kit Word0000.")
    assert page.locator(".roll").bounding_box()["height"] == height
    arrange(table, ALARM)
    expect(page.locator(".overlay-bar .passage")).to_contain_text("Swallowed")
    page.clock.fast_forward(60_000)
    expect(page.locator(".outcome")).to_be_visible()
    page.clock.fast_forward(360_000)
    expect(page.locator(".overlay")).to_have_count(0)

    arrange(table, {"type": "show", "text": "Next week: the belly."})
    expect(page.locator(".overlay")).to_have_text("Next week: the belly.")
    arrange(table, {"type": "put_away"})
    expect(page.locator(".overlay")).to_have_count(0)
    assert painted(page) is None
