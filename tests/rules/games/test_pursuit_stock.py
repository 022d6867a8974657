"""The obstacles that come with the second-edition chase."""

from collections import Counter
from typing import get_args

import pytest

from ionwake_events.setups import Terrain
from ionwake_rules.games.pursuit.builder import patterns
from ionwake_rules.games.ruleset import ruleset
from tests.support.emblems import DRAWN_EMBLEMS

STOCK = [pattern for its in patterns().values() for pattern in its]
LONG_COURSE = 10


@pytest.mark.parametrize("terrain", get_args(Terrain))
def test_a_terrain_has_enough_obstacles_for_a_long_course(terrain):
    assert len(patterns()[terrain]) >= LONG_COURSE


def test_no_two_obstacles_share_an_id_a_name_or_a_text():
    for field in ("id", "name", "text"):
        assert len({getattr(pattern, field) for pattern in STOCK}) == len(STOCK)


def test_an_obstacle_has_one_easy_approach_and_one_or_two_harder_ones():
    for pattern in STOCK:
        easy = [grade for grade in pattern.approaches.values() if grade in ("very_easy", "easy")]
        assert len(easy) == 1, pattern.id
        assert len(pattern.approaches) in (2, 3), pattern.id


def test_every_skill_of_the_game_serves_at_several_obstacles_and_no_other_is_asked_for():
    uses = Counter(skill for pattern in STOCK for skill in pattern.approaches)
    assert set(uses) == set(ruleset("pursuit").skills)
    assert min(uses.values()) >= 3


@pytest.mark.parametrize("terrain", ["city", "wilds", "underground"])
def test_a_fantasy_terrain_asks_for_no_skill_that_only_starfinder_has(terrain):
    asked = {skill for pattern in patterns()[terrain] for skill in pattern.approaches}
    assert asked.isdisjoint({"computers", "piloting"})


def test_the_client_draws_every_obstacles_emblem():
    assert {pattern.emblem for pattern in STOCK} <= DRAWN_EMBLEMS
