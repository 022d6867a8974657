"""Scenes in a line. Every character has +5 in every skill unless the test says otherwise."""

from ionwake_rules.games.ruleset import ruleset
from tests.rules.serverless import Table

BRIDGE = {"ana": "pilot", "bo": "gunner", "cy": "engineer", "dee": "captain", "eli": "science_officer"}
CAR = {"ana": "driver", "bo": "operator", "cy": "technician", "dee": "navigator"}


def crewed(game, roles, level=1, **sheets):
    table = Table()
    for member in roles:
        skills = sheets.get(member, dict.fromkeys(ruleset(game).skills, 5))
        sheet = {
            "id": member,
            "name": member.title(),
            "level": level,
            "skills": skills,
            "resolve": 3,
            "luck": 3,
        }
        table.do("save_character", character=sheet)
    return table


def chase(roles=BRIDGE, sheets=None, ship=None, **setup):
    """DC 14: a 9 succeeds, and a 4 fails by 5."""
    ship = {"name": "Kestrel", "size": "small", "hull_points": 55, "shield_points": 25} | (ship or {})
    table = crewed("chase", roles, **(sheets or {}))
    return table.do("start_chase", **{"ship": ship, "cr": 3, "roles": roles} | setup)


def race(roles=CAR, rivals=(), **setup):
    """DV 10: a 6 succeeds. Rivals have a base of 5 too."""
    rivals = [{"id": rival, "name": rival.title(), "base": 5} for rival in rivals]
    defaults = {
        "vehicle": {"name": "Rattler", "sdp": 50, "sp": 7},
        "dv": 10,
        "roles": roles,
        "rivals": rivals,
    }
    return crewed("race", roles).do("start_race", **defaults | setup)


def crews(game, members, rivals=(), craft=None, **setup):
    """`members` gives each crew's roles by character. The difficulties are those of `chase` and `race`."""
    roles = {member: role for crew in members.values() for member, role in crew.items()}
    if game == "chase":
        field, usual, own = "ship", {"size": "small", "hull_points": 55}, {"cr": 3}
    else:
        rivals = [{"id": rival, "name": rival.title(), "base": 5} for rival in rivals]
        field, usual, own = "vehicle", {"sdp": 50}, {"dv": 10, "rivals": rivals}
    listed = [
        {"id": crew, field: usual | (craft or {}) | {"name": crew.title()}, "members": [*aboard]}
        for crew, aboard in members.items()
    ]
    return crewed(game, roles).do(f"start_{game}", **own | {"crews": listed, "roles": roles} | setup)


def combat(roles=BRIDGE, enemies=("raider",), upgrades=(), enemy=None, **setup):
    """Every DC is 14: a 9 succeeds for the crew, and a 6 for an enemy, which has +8."""
    ship = {"name": "Kestrel", "tier": 3, "upgrades": upgrades}
    enemies = [{"id": name, "name": name.title(), "tier": 3} | (enemy or {}) for name in enemies]
    return crewed("combat", roles).do(
        "start_combat", **{"ship": ship, "enemies": enemies, "roles": roles} | setup
    )


def obstacle(table, card=None, **more):
    return table.do("present_obstacle", obstacle=card, **more)


def tactics(table, **chosen):
    return table.do("choose_tactics", tactics=[{"enemy": e, "tactic": t} for e, t in chosen.items()])


def sum_of(check):
    return {part.source: part.amount for part in check.parts}


def own_card(game, id, kind="action", **fields):
    return {"id": id, "name": id.title(), "game": game, "kind": kind, **fields}


def moves(track, amount):
    return {"do": "track", "track": track, "amount": amount}
