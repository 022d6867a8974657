import json

import pytest

from tests.server.tables import END, REDO, SKIFF, UNDO, character, chase, check, everything, obstacle, role
from tests.support.client import create_table, join, request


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
MISTAKES = [
    {"type": "roll", "by": "wren", "dice": [99]},
    {"type": "declare", "by": "wren", "action": "no_such_thing"},
    {"type": "declare", "by": "wren", "skill": "piloting", "target": "nobody"},
    {"type": "spend_resolve", "by": "wren"},
    {"type": "reveal_secrets", "scene": 5},
    obstacle("stall"),
]


def witness(url, commands):
    """All that a player and a spectator get from the socket and the routes, the clock aside."""
    table = create_table(url)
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
    # Within a kind of message the order is fixed; between kinds it is a matter of timing.
    heard = [sorted(client.messages, key=lambda message: message["type"]) for client in (phone, screen)]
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
