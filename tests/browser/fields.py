"""Fields of several crews, to show on a screen."""

from tests.browser.running import act

CRAFTS = [
    "Hornet",
    "Night Heron",
    "Iron Moth",
    "Last Orders",
    "Blue Shift",
    "Magpie",
    "Firebrand",
    "Dust Devil",
]
RIVALS = ["Viper", "Static", "Ghost", "Mule", "Razorgirl", "Chrome Jack", "Neon Saint", "Torque"]
DRIVERS = ["Kit", "Vex", "Oma", "Juno", "Brakk", "Sefi", "Tock", "Lark"]
SKILLS = {"drive_land_vehicle": 30, "handgun": 30, "piloting": 30}


def _seated(crafts, role):
    """Crew `cN` has the one member `dN`."""
    seats = range(len(crafts))
    sheets = [{"id": f"d{n}", "name": DRIVERS[n], "skills": SKILLS} for n in seats]
    saves = [{"type": "save_character", "character": sheet} for sheet in sheets]
    return saves, {"roles": {f"d{n}": role for n in seats}, "options": ["short_handed"], "podium": 1}


def crews_race(crafts=CRAFTS, rivals=RIVALS, **fields):
    saves, shared = _seated(crafts, "driver")
    crews = [
        {"id": f"c{n}", "vehicle": {"name": name, "sdp": 20, "sp": 0}, "members": [f"d{n}"]}
        for n, name in enumerate(crafts)
    ]
    others = [{"id": f"r{n}", "name": name, "base": 8} for n, name in enumerate(rivals)]
    return [*saves, {"type": "start_race", "crews": crews, "rivals": others, **shared, **fields}]


def crews_chase(crafts=CRAFTS, **fields):
    saves, shared = _seated(crafts, "pilot")
    crews = [
        {"id": f"c{n}", "ship": {"name": name, "size": "medium", "hull_points": 55}, "members": [f"d{n}"]}
        for n, name in enumerate(crafts)
    ]
    return [*saves, {"type": "start_chase", "cr": 3, "crews": crews, **shared, **fields}]


def scores(**successes):
    return [
        {"type": "correct", "owner": owner, "counter": "successes", "value": value}
        for owner, value in successes.items()
    ]


def drive(by, action="outmaneuver", **declaration):
    """A check in a race that cannot fail."""
    return act(by, 5, action=action, skill="drive_land_vehicle", **declaration)
