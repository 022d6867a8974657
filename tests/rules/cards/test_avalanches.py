"""Statuses that set off thousands of effects in one move."""

import pytest

from ionwake_projections.journal import context
from ionwake_rules.commands import RollOpponents
from ionwake_rules.decide import decide
from ionwake_rules.seats import GM
from ionwake_rules.transaction import TooMuch
from tests.rules.heavy import ENEMIES, NOTE, TICK, ambush
from tests.rules.scenes import BRIDGE, crewed

CLEAR = {"do": "clear", "stance": "cover", "to": "self"}


def ambushed(*details):
    start, tactics = ambush(*details)
    return crewed("combat", BRIDGE).send(start).send(tactics)


def test_a_move_of_thousands_of_events_is_told_whole():
    table = ambushed(58).do("roll_opponents")
    assert sum(line.startswith("Trap") for line in table.lines("spectator")) == 12 * 58 * 8


def test_the_journal_goes_through_an_entry_once(monkeypatch):
    table, applied = ambushed(8, TICK).do("roll_opponents"), []
    evolve = context.evolve
    monkeypatch.setattr(context, "evolve", lambda *args: applied.append(1) or evolve(*args))
    ticks = [line for line in table.lines() if line.startswith("Clock")]
    assert [line.split(" (")[0] for line in ticks] == [f"Clock rises by 1 to {n + 1}" for n in range(12 * 64)]
    assert len(applied) <= len(table.state.recent[-1].entry.events)


@pytest.mark.parametrize(("count", "effect"), [(296, NOTE), (58, CLEAR)])
def test_a_move_that_would_do_too_much_is_refused_and_can_be_made_in_parts(count, effect):
    table = ambushed(count, effect)
    with pytest.raises(TooMuch, match="one opponent at a time"):
        decide(table.state, GM, RollOpponents(), table.die, most_effects=6000)
    for enemy in ENEMIES:
        table.do("roll", by=enemy)
    assert table.scene.phase == "crew"


def test_so_is_a_round_that_would_open_with_thousands_of_checks():
    assert ambushed(296, NOTE, "trial").do("roll_opponents").refusal("end_round").code == "limit"
