import itertools
import math

import pytest

from ionwake_events.entry import decode_entry
from ionwake_projections.fold import EMPTY, fold
from ionwake_projections.views.recap import recap_of
from tests.rules.serverless import Table

ROLES = {"kit": "pilot", "oma": "gunner", "vex": "engineer"}


def chase(*options):
    """DC 14. Kit makes it on 9 or more, and Oma on 4 or more."""
    table = Table()
    for member, bonus in {"kit": 5, "oma": 10, "vex": 0}.items():
        table.do("save_character", character={"id": member, "name": member, "skills": {"piloting": bonus}})
    return table.do("start_chase", ship={"name": "Wren", "size": "huge"}, cr=3, roles=ROLES, options=options)


def play_round(table, kit, oma, action="covering_fire", **picks):
    table.do("present_obstacle", obstacle="geyser").check("kit", None, "piloting", kit, **picks)
    table.check("oma", action, "piloting", oma)


def recap(table, audience="gm", revealed=False):
    entries = [decode_entry(line) for line in table.log]
    states = list(itertools.accumulate(entries, fold, initial=EMPTY))[1:]
    return recap_of(list(zip(entries, states, strict=True))[table.scene.scene - 1 :], audience, revealed)


def test_luck_is_the_place_of_the_successes_among_every_way_that_the_dice_could_fall():
    table = chase()
    play_round(table, 9, 3)
    play_round(table, 20, 4, "negotiate_obstruction")
    chances = [0.6, 0.85, 0.6, 0.85]

    def chance_of(made):
        runs = (run for run in itertools.product([0, 1], repeat=4) if sum(run) == made)
        return sum(
            math.prod(c if hit else 1 - c for c, hit in zip(chances, run, strict=True)) for run in runs
        )

    luck = recap(table).crew

    assert luck.expected == pytest.approx(2.9)
    assert luck.percentile == pytest.approx(chance_of(0) + chance_of(1) + chance_of(2) + chance_of(3) / 2)


def test_an_undone_roll_counts_for_nothing_until_it_is_redone():
    table = chase()
    play_round(table, 9, 20)

    undone = recap(table.do("undo"))
    redone = recap(table.do("redo"))

    assert ([c.tally.made for c in undone.characters], undone.undone_rolls) == ([1, 0, 0], 1)
    assert ([c.tally.made for c in redone.characters], redone.undone_rolls) == ([1, 1, 0], 0)


def test_the_best_moment_beat_the_longest_odds_and_secret_odds_do_not_choose_it():
    table = chase("secret_numbers")
    play_round(table, 20, 4)
    play_round(table, 15, 4, "negotiate_obstruction", modifier=-5)

    secret = recap(table, "spectator")

    assert recap(table).characters[0].best.total == 15
    assert secret.characters[0].best.total == 25
    assert (secret.crew, secret.characters[0].tally.fortune, secret.encounter.dc) == (None, None, None)
    assert recap(table, "spectator", revealed=True) == recap(table)


def test_someone_who_left_the_crew_keeps_their_rolls():
    table = chase()
    play_round(table, 8, 4)

    table.do("change_crew", character="kit", aboard=False)

    rolls = {c.id: (len(c.tally.checks), c.tally.made, bool(c.best)) for c in recap(table).characters}
    assert rolls == {"oma": (1, 1, True), "vex": (0, 0, False), "kit": (1, 0, False)}
