"""The second-edition chase that `start_sample` opens."""

import pytest

from ionwake_rules.games.pursuit.solver import ExactPursuit
from tests.rules.serverless import Table


def sample():
    return Table().do("start_sample", game="pursuit")


def test_the_sample_is_likely_but_not_certain_to_be_won():
    game = sample().state.game
    assert 0.65 < ExactPursuit(game).forecast(game.encounter.start.dc).chance < 0.8


@pytest.mark.parametrize("points", [2, 0])
def test_neither_the_best_turns_nor_the_worst_end_the_sample_before_round_three(points):
    table = sample()
    for by in [*table.state.game.characters] * 2:
        table.do("award", by=by, points=points) if points else table.do("pass", by=by)
    assert (table.scene.outcome, table.state.game.encounter.round.number) == (None, 3)


@pytest.mark.parametrize("result", ["success", "failure"])
def test_the_sample_has_an_ending_to_read_either_way(result):
    assert sample().do("end_encounter", result=result).scene.story.ending.text
