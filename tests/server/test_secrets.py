import json

import pytest

from tests.rules.scenes import moves, own_card
from tests.server.tables import END, REDO, SKIFF, UNDO, character, chase, check, everything, obstacle, role
from tests.support.client import create_table, join, request
from tests.support.pictures import upload


def race(dv, base, options):
    rivals = [{"id": "moth", "name": "Moth", "base": base}]
    vehicle = {"name": "Van", "sdp": 40, "sp": 5}
    return [
        character("wren"),
        character("oslo"),
        {"type": "start_race", "vehicle": vehicle, "dv": dv, "rivals": rivals, "options": options},
        role("wren", "driver"),
        obstacle(None),
        *check("wren", [9], action="outmaneuver", skill="drive_land_vehicle"),
        *check("moth", [9], action="drive"),
        UNDO,
        REDO,
        obstacle("hairpin"),
        *check("wren", [1, 9], skill="drive_land_vehicle"),
        {"type": "roll", "by": "vehicle", "dice": [2, 2, 2, 2, 2]},
    ]


def combat(tier, hp, threshold, options):
    enemies = [{"id": "maw", "name": "Maw", "tier": tier, "hp": hp, "threshold": threshold}]
    return [
        character("wren"),
        character("oslo"),
        {"type": "start_combat", "ship": SKIFF, "enemies": enemies, "options": options},
        role("wren", "gunner"),
        role("oslo", "pilot"),
        {"type": "choose_tactics", "tactics": [{"enemy": "maw", "tactic": "open_fire"}]},
        {"type": "roll", "by": "maw", "dice": [2]},
        *check("wren", [20], action="fire_at_will", skill="ranged_attack", target="maw"),
        UNDO,
        REDO,
        {"type": "end_round"},
    ]


PAIRS = {
    "chase": lambda options: (chase(cr=1, options=options), chase(cr=3, options=options)),
    "race": lambda options: (race(13, 10, options), race(15, 12, options)),
    "combat": lambda options: (combat(1, 4, 4, options), combat(3, 6, 5, options)),
}
COLOURS = ("red", "teal", "gold")
MISTAKES = [
    {"type": "roll", "by": "wren", "dice": [99]},
    {"type": "declare", "by": "wren", "action": "no_such_thing"},
    {"type": "declare", "by": "wren", "skill": "piloting", "target": "nobody"},
    {"type": "spend_resolve", "by": "wren"},
    {"type": "reveal_secrets", "scene": 5},
    obstacle("stall"),
]


def witness(url, commands, colours=()):
    """All that a player and a spectator get from the socket and the routes, the clock aside.

    The GM first uploads a picture in each of `colours`, which take the place of those words in her commands.
    """
    table = create_table(url)
    for colour in colours:
        commands = json.loads(json.dumps(commands).replace(f'"{colour}"', f'"{upload(table, colour)}"'))
    player = join(table, "Sam")
    with (
        table.connect() as gm,
        table.connect(player["token"]) as phone,
        table.connect(table.watch_key) as screen,
    ):
        first, *rest = commands
        phone.reach(phone.send(first, id="mine")["seq"])
        for command in [*rest, END]:
            gm.do(**command)
            for client in (phone, screen):
                client.reach(gm.seq)
                for number, mistake in enumerate(MISTAKES):
                    assert client.send(mistake, id=str(number))["type"] == "refused"
        routes = [everything(table, key) for key in (player["token"], table.watch_key)]
        if colours:
            ids = [upload(table, colour) for colour in COLOURS]
            routes.append(
                [
                    table.get(f"pictures/{id}", key).status_code
                    for id in ids
                    for key in (player["token"], table.watch_key)
                ]
            )
    # Within a kind of message the order is fixed; between kinds it is a matter of timing.
    # So is which values of the live meter arrive, but the scene's `meter` route has them all.
    heard = [
        sorted((each for each in client.messages if each["type"] != "meter"), key=lambda each: each["type"])
        for client in (phone, screen)
    ]
    timeless = json.loads(json.dumps([heard, routes]), object_hook=lambda fields: fields | {"at": 0})
    return timeless, gm.messages


@pytest.mark.parametrize("game", PAIRS)
def test_games_that_differ_only_in_secret_numbers_look_the_same(server, game):
    one, other = (witness(server.url, commands)[0] for commands in PAIRS[game](["secret_numbers"]))
    assert one == other


@pytest.mark.parametrize("game", PAIRS)
def test_the_same_games_differ_when_the_numbers_are_open(server, game):
    one, other = (witness(server.url, commands)[0] for commands in PAIRS[game]([]))
    assert one[0] != other[0] and one[1] != other[1]


def test_notes_and_unshown_obstacles_reach_only_the_gm(server):
    marker = "xyzzy"
    cards = request("GET", f"{server.url}/api/catalogue").json()["chase"]["cards"]
    stall = next(each["card"] for each in cards if each["card"]["id"] == "stall")
    card = stall | {"id": marker, "name": marker, "text": marker}
    commands = chase(notes=marker, course=[None, None, marker])
    prepared = {"type": "prepare_scene", "id": marker, "setup": commands[2] | {"title": marker}}
    commands[1:1] = [{"type": "save_content", "cards": [card]}, prepared]
    shown, for_the_gm = witness(server.url, commands)
    assert marker in json.dumps(for_the_gm)
    assert marker not in json.dumps(shown)


def own_chase(words, colour, points, secret=True):
    """Its arguments go only into a secret track, and into what the scene never reaches."""
    unshown = {"title": words, "text": words, "picture": colour}
    story = {
        "opening": {"text": "Dawn", "picture": "gold"},
        "rounds": [unshown | {"round": 3}],
        "endings": [unshown | {"when": "failure", "by": "spy"}, unshown | {"when": "disaster"}],
        "handouts": [unshown],
    }
    cards = [
        own_card("chase", "reef", kind="obstacle", text=words, picture=colour),
        own_card("chase", "hail", success=[moves("spy", points)]),
        own_card("chase", "bluff", needs={"track": "spy", "at_least": 20 + points}, picture=colour),
    ]
    spy = {
        "id": "spy",
        "name": words,
        "goal": 5 * points,
        "ends": "failure",
        "per_round": 1,
        "secret": secret,
    }
    commands = chase(story=story, cards=cards, tracks=[spy])
    commands[3:3] = [
        {"type": "show_meter", "shown": True},
        {"type": "correct", "owner": "spy", "counter": "points", "value": points, "reason": words},
        UNDO,
        REDO,
        {"type": "edit_notes", "notes": words},
    ]
    return [*commands, *check("oslo", [20], action="hail", skill="engineering")[:1]]


def test_games_that_differ_only_in_a_secret_track_and_in_what_is_not_yet_shown_look_the_same(server):
    one = witness(server.url, own_chase("xyzzy", "red", 1), ["gold", "red"])[0]
    other = witness(server.url, own_chase("plugh", "teal", 9), ["gold", "teal"])[0]
    assert one == other
    assert "chance" in json.dumps(one[1][0]["scenes/5/meter"])
    assert one[1][-1] == [404, 404, 404, 404, 200, 200]


def test_the_same_games_differ_when_the_track_is_open(server):
    shown = witness(server.url, own_chase("xyzzy", "red", 1, secret=False), ["gold", "red"])[0]
    assert "xyzzy" in json.dumps(shown)
