"""A race of three crews at DV 10: a 6 succeeds, and an 8 if it is Hard."""

from tests.rules.scenes import crews, obstacle

DRIVE = "drive_land_vehicle"
FIELD = {
    "red": {"ana": "driver", "bo": "operator"},
    "blue": {"cy": "driver", "dee": "operator"},
    "gold": {"eli": "driver", "fay": "operator"},
}


def race(members=FIELD, **setup):
    return crews("race", members, **setup)


def scored(table, **successes):
    for owner, value in successes.items():
        table.do("correct", owner=owner, counter="successes", value=value)
    return table


def wrecked(table, crew):
    return table.do("correct", owner=crew, counter="sdp", value=0)


def rest_pass(table):
    while waiting := [step.crew for step in table.offers().gm.crews if step.passing]:
        table.do("pass", crew=waiting[0])
    return table


def played_out(table):
    while not table.scene.outcome:
        rest_pass(obstacle(table))
        for rival in table.scene.rivals if table.scene.phase == "rivals" else ():
            table.check(rival, "drive", None, 2)
    return table


def of_crews(table, field):
    return {id: getattr(crew, field) for id, crew in table.scene.crews.items()}


def seated(table, character):
    seat = table.join(character.title())
    table.do("claim_character", seat, character=character)
    return seat
