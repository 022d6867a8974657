from typing import get_args

import msgspec
import pytest

from ionwake_events.setups import Terrain
from ionwake_rules.games.pursuit.builder import CourseRequest, draft
from tests.rules.games.pursuit.courses import leg, party
from tests.rules.odds.reckoning import dice


def built(table, seed=0, **asked):
    return draft(table.state.game, msgspec.convert(asked, CourseRequest), dice(seed))


@pytest.mark.parametrize(("size", "points"), [(1, {1}), (3, {1, 2}), (4, {2, 3}), (6, {4, 5})])
def test_half_of_the_obstacles_need_one_point_fewer_than_the_party_has_members_and_half_two(size, points):
    needed = [each.points for each in built(party([f"c{n}" for n in range(size)]), length=8).obstacles]
    assert {each: needed.count(each) for each in needed} == dict.fromkeys(points, 8 // len(points))


@pytest.mark.parametrize(("levels", "dc"), [((1,), 15), ((2, 3), 18), ((5,) * 6, 20), ((20, 20), 40)])
def test_the_dcs_are_those_of_the_mean_level(levels, dc):
    sheets = {f"c{number}": {"level": level} for number, level in enumerate(levels)}
    for obstacle in built(party(sheets, **sheets)).obstacles:
        assert min(obstacle.checks.values()) in (dc - 5, dc - 2)
        assert max(obstacle.checks.values()) in (dc, dc + 2)


@pytest.mark.parametrize("terrain", get_args(Terrain))
def test_a_built_course_is_of_its_terrain_differs_each_time_and_starts(terrain):
    table = party()
    course = built(table, terrain=terrain, length=10)
    own = {each.obstacle.id for each in course.stock if each.terrain == terrain}
    assert len({each.id for each in course.obstacles} & own) == 10
    assert course.obstacles != built(table, 1, terrain=terrain, length=10).obstacles
    assert table.do("start_pursuit", mode="chase_down", obstacles=course.obstacles).scene.length == 10


def test_it_takes_an_obstacle_that_nobody_is_trained_for_only_when_no_other_is_left():
    course = built(party(), length=6)
    trained = {each.obstacle.id for each in course.stock if each.terrain == "city" and not each.untrained}
    assert 0 < len(trained) <= 6
    assert trained <= {each.id for each in course.obstacles}


def test_a_refit_keeps_the_obstacles_and_gives_them_the_partys_numbers():
    (mine,) = built(party(), size=6, level=5, refit=[leg(0, text="Mine")]).obstacles
    assert (mine.text, mine.points, mine.checks) == ("Mine", 4, {"athletics": 17, "stealth": 20})


def test_a_refit_moves_her_own_dcs_together_and_only_for_another_level():
    course = [leg(number, checks={"athletics": dc}) for number, dc in enumerate((20, 22, 22, 30))]

    def dcs_at(level):
        return [each.checks["athletics"] for each in built(party(), level=level, refit=course).obstacles]

    assert dcs_at(5) == [20, 22, 22, 30]
    assert dcs_at(8) == [22, 24, 24, 32]


def test_a_refit_takes_no_dc_out_of_range():
    course = [leg(0, checks={"will": 10}), leg(1, checks={"will": 99})]
    assert [each.checks["will"] for each in built(party(), level=20, refit=course).obstacles] == [40, 99]
