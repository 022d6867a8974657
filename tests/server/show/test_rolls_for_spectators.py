"""What a spectator is told of the dice beside the view."""

import pytest

from tests.browser.running import arrange, chase, combat, crewed_table, tactics

DECLARED = (
    {"type": "present_obstacle", "obstacle": "debris_cloud"},
    {"type": "declare", "by": "kit", "skill": "piloting"},
)


def watched(table):
    with table.connect(table.watch_key) as spectator:
        return next(message for message in spectator.messages if message["type"] == "view")


LEG = {"id": "leg", "name": "Leg", "points": 9, "checks": {"acrobatics": 15}}
ON_FOOT = (
    {"type": "start_pursuit", "mode": "beat_the_clock", "rounds": 5, "obstacles": [LEG]},
    {"type": "declare", "by": "kit", "skill": "acrobatics", "dc": 19, "modifier": -2},
)


@pytest.mark.parametrize("commands", [(chase(), *DECLARED), ON_FOOT])
def test_a_spectator_gets_the_odds_that_the_roll_then_has(server, commands):
    table = crewed_table(server, *commands)
    odds = watched(table)["rolls"]["odds"]["kit"]
    check = arrange(table, {"type": "roll", "by": "kit"})["encounter"]["last_check"]
    assert [odds[name] for name in ("parts", "dc", "chance")] == [
        check["parts"],
        check["dc"],
        check["chance"],
    ]
    assert watched(table)["rolls"] is None


def test_the_odds_tell_no_secret_number(server):
    easy, hard = (
        watched(crewed_table(server, chase(cr=cr, options=["secret_numbers"]), *DECLARED))["rolls"]
        for cr in (1, 15)
    )
    assert easy == hard
    assert easy["odds"]["kit"]["dc"] is None


@pytest.mark.parametrize("options", [[], ["secret_numbers"]])
def test_a_spectator_gets_every_check_of_an_entry_as_the_view_tells_the_last(server, options):
    moves = tactics(shrike="open_fire", tick="all_out_attack")
    message = watched(crewed_table(server, combat(options=options), moves, {"type": "roll_opponents"}))
    checks = message["rolls"]["checks"]
    assert sorted(check["by"] for check in checks) == ["shrike", "tick"]
    assert checks[-1] == message["view"]["encounter"]["last_check"]
    assert [check["total"] is None for check in checks] == [bool(options)] * 2


def test_a_view_says_when_play_was_last_rewound(server):
    table = crewed_table(server, chase(), *DECLARED)
    assert watched(table)["rewound"] == 0
    arrange(table, {"type": "undo"})
    undone_at = watched(table)["seq"]
    arrange(table, DECLARED[1])
    assert watched(table)["rewound"] == undone_at
