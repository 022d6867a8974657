"""Each award's line is read back as a claim, and checked against the rolls that the recap lists."""

import re
from collections import Counter
from itertools import pairwise

import msgspec
import pytest

from tests.projections.views.test_recap import chase, play_round, recap
from tests.projections.views.test_secrets import own_opening, secret_opening, with_secrets, with_unshown
from tests.rules.chosen_play import for_any_game, replay
from tests.rules.random_play import interruptions
from tests.rules.serverless import Table


def ended(table, result="success"):
    return table if table.scene.outcome else table.do("end_encounter", result=result)


def finished(steps):
    *_, table = replay(steps)
    return ended(table)


def awards(table, audience="gm"):
    return {each.id: each.award for each in recap(table, audience).characters}


def claims(me, summary, log):
    """By the pattern of a line, whether it holds with the line's numbers."""
    scene, mine = summary.encounter, me.tally.checks
    theirs = [other.tally for other in summary.characters if other is not me]
    every = sorted((c for each in summary.characters for c in each.tally.checks), key=lambda c: c.seq)
    replaced = [c for c, after in pairwise(every) if after.reroll]
    crews = [c for c in every if c.crew == me.crew and c not in replaced]
    made, missed = [c for c in mine if c.success and c not in replaced], [c for c in mine if not c.success]
    others_made = [c for c in every if c not in mine and c not in replaced and c.success]
    results = "".join("S" if c.success else "f" for c in mine)
    faces = [c.dice[0] if c.keep == "exploding" else c.rolled for c in mine]
    events = [event for line in log for event in msgspec.json.decode(line)["events"]]
    own = [event for event in events if event.get("character") == me.id]
    plans = {(e["round"], e["by"], e["action"]) for e in own if e["type"] == "plan_backed" and e["action"]}

    def needed(check):
        return check.dc + scene.dice.must_beat

    def bonus(check):
        return check.total - check.rolled

    def at(odds, checks):
        return any(abs(100 * c.chance - odds) <= 0.5001 for c in checks)

    return {
        r"Made it at (\d+)%": lambda n: at(n, made),
        r"Made it at (\d+)%, the longest odds.*": lambda n: (
            at(n, made) and all(100 * c.chance > n for c in others_made)
        ),
        r"Missed at (\d+)%.*": lambda n: at(n, missed),
        r"Went for it at (\d+)%": lambda n: at(n, mine),
        r"Made the crew’s last roll, and the crew won": lambda: crews[-1] in made,
        r"Made the crew’s first success": lambda: next(c for c in crews if c.success) in mine,
        r"Rolled a natural (\d+)\b.*": lambda face: faces.count(face) == 1,
        r"Rolled (\d+) natural (\d+)s.*": lambda n, face: faces.count(face) == n,
        r"Made (\d+) rolls, the most.*": lambda n: me.tally.made == n > max(t.made for t in theirs),
        r"Took on (\d+) rolls, the most.*": lambda n: len(mine) == n > max(len(t.checks) for t in theirs),
        r"Totalled (\d+), the highest.*": lambda n: (
            {c.by for c in every if c.total >= n} == {me.id} and n in [c.total for c in mine]
        ),
        r"Rolled at \+(\d+), the biggest.*": lambda n: (
            {c.by for c in every if bonus(c) >= n} == {me.id} and n in map(bonus, mine)
        ),
        r"Made all (\d+) rolls": lambda n: results == "S" * n,
        r"Took (\d+) rolls?, and made (?:it|both)": lambda n: results == "S" * n,
        r"Needed (\d+), and got exactly (\d+)": lambda n, got: (
            (n, got) in [(needed(c), c.total) for c in made]
        ),
        r"Needed (\d+), and got (\d+)": lambda n, got: (n, got) in [(needed(c), c.total) for c in missed],
        r"Made it with (\d+) to spare": lambda n: any(c.total - needed(c) == n for c in made),
        r"Rolled (\d+) critical.*": lambda n: n == sum(c.degree == "critical_success" for c in made),
        r"Missed (\d+) in a row, then.*": lambda n: "f" * n + "S" in results,
        r"Made (\d+) rolls in a row": lambda n: "S" * n in results,
        r"Made (\d+) rerolls? count": lambda n: n == sum(c.reroll for c in made),
        r"Came through with (\d+) assists?": lambda n: n == sum(c.assist for c in made),
        r"Made (\d+), where the odds promised ([\d.]+)": lambda n, promised: (
            n == me.tally.made and promised == pytest.approx(me.tally.fortune.expected, abs=0.051)
        ),
        r"Pitched (\d+) stunts?": lambda n: 0 < n <= sum(e["type"] == "stunt_pitched" for e in own),
        r"Backed (\d+) plans?": lambda n: n == len(plans),
        r"Rolled (\d+) different skills": lambda n: n == len({c.skill for c in mine} - {None}),
        r"Trusted one skill for all (\d+) rolls": lambda n: [c.skill for c in mine] == [mine[0].skill] * n,
        r"Put (\d+) rolls? into words": lambda n: n == sum(bool(c.note) for c in mine if c not in replaced),
        r"Used real dice for (\d+) rolls?": lambda n: n == sum(c.typed for c in mine),
        r"Made (\d+) of (\d+) rolls?": lambda n, of: (n, of) == (me.tally.made, len(mine)),
        r"Took on (\d+) rolls?, (?:and is|come).*": lambda n: n == len(mine),
        r"(?:Answered the call|Faced the dice) for (\d+) rolls?": lambda n: n == len(mine),
        r"Served as .* without a single roll": lambda: not mine,
        r"0 rolls.*": lambda: not mine,
    }


@for_any_game(12, upsets=interruptions)
def test_everyone_has_an_award_of_their_own_and_it_is_true(steps):
    table = finished(steps)
    for audience in ("gm", "spectator"):
        summary = recap(table, audience)
        assert len({each.award.title for each in summary.characters}) == len(summary.characters)
        for each in summary.characters:
            verdicts = [
                holds(*(float(n) if "." in n else int(n) for n in match.groups()))
                for pattern, holds in claims(each, summary, table.log).items()
                if (match := re.fullmatch(pattern, each.award.line))
            ]
            assert verdicts == [True], each.award


@for_any_game(3, opening=secret_opening)
def test_secret_numbers_choose_no_award(steps):
    shifted = [(with_secrets(step, 3) if "notes" in step else step, faces) for step, faces in steps]
    assert awards(finished(steps), "spectator") == awards(finished(shifted), "spectator")


@for_any_game(3, opening=own_opening)
def test_a_secret_track_chooses_no_award(steps):
    fuller = [(with_unshown(step) if "tracks" in step else step, faces) for step, faces in steps]
    assert awards(finished(steps), "spectator") == awards(finished(fuller), "spectator")


def test_an_undone_roll_earns_nothing():
    plain, wavering = chase(), chase()
    for table in (plain, wavering):
        table.do("present_obstacle", obstacle="geyser").check("kit", None, "piloting", 12)
    wavering.check("oma", "covering_fire", "piloting", 20)

    assert awards(ended(wavering.do("undo"))) == awards(ended(plain))


@pytest.mark.parametrize(
    ("modifier", "line"), [(-9, "Made it at 40%, the longest odds in the crew"), (-5, None)]
)
def test_a_tie_earns_no_superlative(modifier, line):
    table = chase()
    table.do("present_obstacle", obstacle="geyser").check("kit", None, "piloting", 15)
    table.check("oma", "covering_fire", "piloting", 15, modifier=modifier)

    lines = [award.line for award in awards(ended(table, "failure")).values()]

    assert [each for each in lines if "longest" in each] == ([line] if line else [])


def test_someone_who_never_rolled_is_thanked_for_their_post_or_their_votes():
    idle, voting = chase(), chase()
    voting.do("present_obstacle", obstacle="geyser").check("kit", None, "piloting", 12)
    voting.do("back_plan", character="vex", by="oma", action="covering_fire")

    assert awards(ended(idle))["vex"].line == "Served as engineer without a single roll"
    assert awards(ended(voting))["vex"].line == "Backed 1 plan"


def test_awards_wait_for_the_end():
    table = chase()
    play_round(table, 20, 20)

    assert set(awards(table).values()) == {None}
    assert None not in awards(ended(table)).values()
    assert set(awards(table.do("undo")).values()) == {None}


def test_a_field_with_too_few_titles_shares_them_evenly():
    table = Table()
    for number in range(12):
        table.do("save_character", character={"id": f"c{number}", "name": f"C{number}"})
    table.do("start_chase", ship={"name": "Wren", "size": "huge"}, cr=3)

    given = Counter(award.title for award in awards(ended(table)).values())

    assert sorted(given.values()) == [1, 1, 1, 1, 2, 2, 2, 2]
