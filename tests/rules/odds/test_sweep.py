import json
from pathlib import Path
from random import Random

import pytest

from ionwake_rules.games.chase.exact import ExactChase
from ionwake_rules.odds.forecast import TooLargeError
from tests.rules.odds.random_chases import random_chase
from tests.rules.odds.reckoning import played_into

FIRST_RELEASE = json.loads(Path(__file__).with_name("first_release_chances.json").read_text("utf-8"))
"""What the solver of commit d803fd6 gave for `random_chase` of each seed, at the DCs of CR 1 to 20."""
DCS = FIRST_RELEASE["dcs"]


@pytest.mark.parametrize("seed", range(len(FIRST_RELEASE["chances"])))
def test_a_chart_has_the_chances_that_the_first_release_gave(seed):
    chart, alone = ExactChase(random_chase(seed)).forecasts(DCS), ExactChase(random_chase(seed))
    assert [point.chance for point in chart] == pytest.approx(FIRST_RELEASE["chances"][seed], abs=1e-8)
    assert chart[seed] == alone.forecast(DCS[seed])


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.slow
def test_any_moment_of_any_chase_is_the_same_solved_at_several_dcs_together_or_alone(seed):
    random = Random(seed)
    game = played_into("chase", random, random.randint(12, 30), options=random.choice([[], ["setups_score"]]))
    dcs = random.sample(range(8, 30), 3)
    assert ExactChase(game).forecasts(dcs) == [ExactChase(game).forecast(dc) for dc in dcs]


@pytest.mark.parametrize("bound", ["MAX_SPOTS", "MAX_VALUES", "MAX_ROLLS"])
def test_a_chart_past_a_bound_is_given_up(monkeypatch, bound):
    monkeypatch.setattr(f"ionwake_rules.games.chase.sweep.{bound}", 5)
    with pytest.raises(TooLargeError):
        ExactChase(random_chase(0)).forecasts(DCS)
