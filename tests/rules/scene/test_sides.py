"""Rules follow the side of whoever acts. No set-up makes a second side, so these put one into the state."""

from msgspec.structs import replace

from tests.rules.scenes import BRIDGE, chase, combat, obstacle, tactics


def with_bo_on_another_side(table):
    game = table.state.game
    first = game.encounter.first_side
    sides = {
        first.id: replace(first, members=tuple(member for member in first.members if member != "bo")),
        "other": replace(first, id="other", holder=":other", members=("bo",)),
    }
    table.state = replace(table.state, game=replace(game, encounter=replace(game.encounter, sides=sides)))
    return table


def counts(table, counter):
    return {side.id: side.counters[counter] for side in table.state.game.encounter.sides.values()}


def stunt(game, *effects):
    return {"id": "stunt", "name": "Stunt", "game": game, "kind": "action", "effects": effects}


def test_a_scene_has_one_side_with_the_craft_and_the_whole_crew():
    [side] = chase().state.game.encounter.sides.values()
    assert (side.id, side.craft.name, side.members) == ("vehicle", "Kestrel", tuple(BRIDGE))
    assert side.counters == {"successes": 0, "hits": 0}


def test_a_score_and_a_hit_go_to_the_side_of_whoever_rolled():
    table = with_bo_on_another_side(obstacle(chase()))
    table.do("improvise", card=stunt("chase", {"do": "score"}, {"do": "hit"})).check(
        "bo", "stunt", "piloting", 10
    )
    assert counts(table, "successes") == counts(table, "hits") == {"vehicle": 0, "other": 1}


def test_a_status_for_the_crew_helps_only_that_side():
    table = with_bo_on_another_side(tactics(combat()))
    table.do("improvise", card=stunt("combat", {"do": "grant", "to": "crew", "bonus": 3, "lasts": "scene"}))
    table.check("bo", "stunt", "piloting", 10)
    assert [status.holder for status in table.state.game.encounter.statuses if status.card == "stunt"] == [
        ":other"
    ]
    assert "Stunt" not in [part.source for part in table.check("ana", "stunt", "bluff", 10).parts]


def test_each_side_is_offered_its_own_single_seats():
    table = with_bo_on_another_side(chase())
    swaps = {by: {role.role: role.swap_with for role in table.turn(by).roles}["pilot"] for by in ("bo", "cy")}
    assert swaps == {"bo": None, "cy": "Ana"}
