"""A second-edition chase in an adventure's file, and in the library."""

import re
from pathlib import Path

import pytest

from ionwake_rules.packs.gathering import gather
from ionwake_rules.packs.loading import has_own_crew, load_command
from ionwake_rules.packs.read import read_file
from ionwake_rules.packs.write import write_adventure
from ionwake_rules.refusal import Refusal
from tests.rules.serverless import Table

MANUAL = (Path(__file__).parents[3] / "docs" / "adventures.md").read_text("utf-8")
TYPED = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]


def loaded(table, text=TYPED):
    return table.send(load_command(table.state.game, read_file(text).adventure, with_characters=True))


def prepared(table):
    [scene] = table.view().library.scenes
    return scene.setup


def botched_at_the_loft(table, by):
    """The tracks, after a critical failure there."""
    table.send(prepared(table)).do("clear_obstacle").check(by, None, "athletics", 1)
    return table.state.game.encounter.tracks


def test_the_manuals_course_plays_with_its_character_and_its_effects():
    table = loaded(Table())
    assert table.state.game.characters["mott"].hero_points == 1
    assert botched_at_the_loft(table, "mott") == {"alarm": 1}


def test_a_download_has_every_line_as_it_was_typed_and_loads_as_the_same_course():
    first = loaded(Table())
    file = write_adventure(gather(first.state.game, "The Eel Market", ["fish_stairs"], ["mott"]), {})
    assert set(TYPED.splitlines()) <= set(file.splitlines())
    assert prepared(loaded(Table(), file)) == prepared(first)


def test_a_course_outlasts_the_character_that_it_was_for():
    table = loaded(Table().do("save_character", character={"id": "kit", "name": "Kit"}))
    assert prepared(table).crew == ("mott",)
    table.do("remove_character", character="mott")
    assert botched_at_the_loft(table, "kit") == {"alarm": 1}


def test_an_obstacle_and_an_ending_follow_a_track_whose_id_a_character_takes():
    table = loaded(Table()).do("save_character", character={"id": "alarm", "name": "Al"})
    [track], [ending] = prepared(table).tracks, prepared(table).story.endings
    assert ending.by == track.id != "alarm"
    assert botched_at_the_loft(table, "mott") == {track.id: 1}


@pytest.mark.parametrize(
    ("skills", "fits"),
    [
        ({"athletics": 7, "thievery": 5, "will": 4}, True),
        ({"piloting": 9, "computers": 6, "engineering": 7}, False),
    ],
)
def test_only_a_second_edition_sheet_stands_in_for_the_ready_made_characters(skills, fits):
    table = Table().do("save_character", character={"id": "kit", "name": "Kit", "skills": skills})
    assert has_own_crew(table.state.game, read_file(TYPED).adventure) == fits


@pytest.mark.parametrize(
    ("right", "wrong", "reason"),
    [
        ("stealth = 18", "stelth = 18", "checks: there is no skill “stelth”; the nearest is “stealth”"),
        (
            "stealth = 18",
            'stealth = "hard"',
            'checks, stealth: expected a whole number from 1 to 99, but found "hard"',
        ),
        ("stealth = 18", "stealth = 0", "checks, stealth: expected a whole number from 1 to 99, but found 0"),
        ("stealth = 18", '"Sailing Lore" = 18', 'letters, digits, _ or -, but found "Sailing Lore"'),
        ("stealth = 18", "picture = 18", "checks: there is no skill “picture”"),
        ("{ athletics = 14, stealth = 18 }", "{}", "checks: expected 1 to 12 entries, but found 0"),
        ("points = 2", "pionts = 2", "pionts: there is no such field; did you mean points?"),
        ('"net_loft"', '"eel_tubs"', "id: Two obstacles have the id “eel_tubs”"),
        ('track = "alarm"', 'track = "alram"', "critical_failure: there is no track “alram”"),
        ('do = "track", track = "alarm"', 'do = "hit"', "critical_failure: it can move a track"),
        ("points = 2", 'picture = "nets"\npoints = 2', "picture: there is no picture “nets”"),
    ],
)
def test_a_mistake_in_an_obstacle_is_named_with_its_line(right, wrong, reason):
    line = TYPED[: TYPED.index(right)].count("\n") + 1
    with pytest.raises(Refusal) as refused:
        read_file(TYPED.replace(right, wrong))
    assert f"line {line}, scene “The Fish Stairs”, obstacle “Net Loft”, " in refused.value.message
    assert reason in refused.value.message
