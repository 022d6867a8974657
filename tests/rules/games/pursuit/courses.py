"""Second-edition chases in a line."""

from tests.rules.serverless import Table

CRITICAL, SUCCESS, FAILURE, BOTCH = 20, 10, 9, 1
"""Faces for a +5 against DC 15."""


def leg(number, points=2, **fields):
    checks = {"athletics": 15, "stealth": 18}
    return {"id": f"leg{number}", "name": f"Leg {number}", "points": points, "checks": checks} | fields


def party(members=("ana", "bo", "cy"), **sheets):
    table = Table()
    for member in members:
        sheet = {"id": member, "name": member.title(), "hero_points": 1, "skills": {"athletics": 5}}
        table.do("save_character", character=sheet | sheets.get(member, {}))
    return table


def course(mode="beat_the_clock", length=6, points=2, **setup):
    return {"mode": mode, "obstacles": [leg(number, points) for number in range(length)]} | setup


def pursuit(*args, members=("ana", "bo", "cy"), sheets=None, **setup):
    return party(members, **(sheets or {})).do("start_pursuit", **course(*args, **setup))


def rolls(table, by, face, skill="athletics", **picks):
    table.check(by, None, skill, face, **picks)
    return table


def round_of(table, *faces):
    for member, face in zip(table.state.game.encounter.crew, faces, strict=False):
        rolls(table, member, face)
    return table


def standing(table):
    scene = table.scene
    return scene.outcome.result if scene.outcome else (scene.round, scene.cleared, scene.points, scene.foe)


def seated(table, character):
    player = table.join("Sam")
    table.do("claim_character", player, character=character)
    return player
