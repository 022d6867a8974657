"""The audience's choice of an obstacle."""

import pytest

from ionwake_rules.seats import SPECTATOR
from tests.rules.scenes import chase, combat, crews, race

THREE = ["stall", "geyser", "turbulence"]


def closed(table, **votes):
    table.votes = votes
    return table.do("close_poll")


@pytest.mark.parametrize(
    ("votes", "winner", "line"),
    [
        ({"geyser": 1200, "stall": 3}, "geyser", "The audience chooses Geyser, with 1,200 of 1,203 votes."),
        ({"turbulence": 1}, "turbulence", "The audience chooses Turbulence, with 1 of 1 vote."),
        (
            {"turbulence": 2, "geyser": 2, "stall": 1, "emplacement": 9},
            "geyser",
            "The audience is tied, so Geyser wins as the first listed, with 2 of 5 votes.",
        ),
        ({}, "stall", "Nobody voted, so Stall wins as the first listed."),
    ],
)
def test_the_most_votes_win_and_a_tie_goes_to_the_first_listed(votes, winner, line):
    table = closed(chase().do("open_poll", obstacles=THREE), **votes)
    assert (table.scene.phase, table.scene.obstacle.card.id) == ("obstacle", winner)
    assert (table.scene.poll.winner, table.scene.poll.votes) == (
        winner,
        {id: votes.get(id, 0) for id in THREE},
    )
    assert table.lines("spectator")[0] == line


def test_a_poll_has_two_to_four_different_obstacles_and_only_the_gm_runs_it():
    table = chase()
    assert table.refusal("open_poll", obstacles=["stall", "stall"]).code == "invalid"
    assert table.refusal("open_poll", obstacles=["stall", "outspeed"]).code == "invalid"
    assert table.refusal("close_poll").code == table.refusal("cancel_poll").code == "illegal"
    player = table.join("Sam")
    assert table.refusal("open_poll", player, obstacles=THREE).code == "forbidden"
    table.do("open_poll", obstacles=THREE)
    assert table.refusal("open_poll", obstacles=THREE).code == "illegal"
    assert {table.refusal("close_poll", seat).code for seat in (player, SPECTATOR)} == {"forbidden"}
    assert closed(table).refusal("open_poll", obstacles=THREE).code == "illegal"
    assert combat().refusal("open_poll", obstacles=THREE).code == "illegal"


@pytest.mark.parametrize(
    "instead",
    [
        {"type": "cancel_poll"},
        {"type": "present_obstacle", "obstacle": "emplacement"},
        {"type": "draw_obstacle"},
        {"type": "end_encounter", "result": "success"},
        {"type": "undo"},
    ],
)
def test_the_gm_can_move_on_without_the_poll(instead):
    table = chase().do("open_poll", obstacles=THREE).send(instead)
    assert table.scene.poll is None
    assert table.refusal("close_poll").code == "illegal"


def test_players_are_told_whom_the_round_waits_for():
    table = chase()
    player = next(iter(table.state.game.characters))
    assert table.do("open_poll", obstacles=THREE).turn(player).prompt == "The audience is voting."
    assert table.do("cancel_poll").turn(player).prompt == "The GM starts the round."


def test_undo_reopens_the_same_poll_and_redo_restores_its_result():
    table = race().do("open_poll", obstacles=["detour", "hairpin"])
    opened = table.scene.poll
    result = closed(table, hairpin=2).scene.poll
    assert table.do("undo").scene.poll == opened
    assert table.do("redo").scene.poll == result


def test_every_crew_meets_the_winner_as_hard_as_the_gm_closes_it():
    table = (
        crews("chase", {"red": {"kit": "pilot"}, "blue": {"vex": "pilot"}})
        .do("open_poll", obstacles=THREE)
        .do("close_poll", hard=True)
    )
    assert {(crew.obstacle.card.id, crew.obstacle.hard) for crew in table.scene.crews.values()} == {
        ("stall", True)
    }
