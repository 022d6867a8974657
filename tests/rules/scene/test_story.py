"""What the GM prepares to read out, what her endings cost, and what she shows the table."""

import pytest

from tests.rules.scenes import BRIDGE, chase, combat, crewed, obstacle, race

PICTURE = "ab" * 16
CHASE = {"type": "start_chase", "ship": {"name": "Kestrel", "size": "small"}, "cr": 3}
ENDINGS = [
    {"when": "success", "title": "Clear skies", "percent": 20},
    {"when": "failure", "title": "Boarded", "percent": 10, "wrecked": 0, "xp": 50, "next": "cells"},
]


def finished(successes, **story):
    table = chase(rounds=4, story=story).do("correct", owner="vehicle", counter="successes", value=successes)
    for _ in range(4):
        obstacle(table).do("pass")
    return table


def test_the_table_sees_a_rounds_text_in_that_round_only():
    story = {"stakes": "The serum", "opening": {"text": "Dawn."}, "rounds": [{"round": 2, "text": "Noon."}]}
    table = chase(story=story)
    assert table.lines("player")[0].endswith("At stake: The serum.")
    told = [table.view("spectator").encounter.story]
    told += [obstacle(table).do("pass").view("spectator").encounter.story for _ in range(2)]
    assert [(each.opening.text, each.round and each.round.text) for each in told] == [
        ("Dawn.", None),
        ("Dawn.", "Noon."),
        ("Dawn.", None),
    ]


@pytest.mark.parametrize(
    ("successes", "row", "title", "lost", "wrecked", "xp"),
    [
        (3, "success", "Clear skies", 11, 0, 800),
        (2, "costly_success", "Clear skies", 5, 1, 800),
        (1, "failure", "Boarded", 5, 0, 50),
        (0, "disaster", "Boarded", 55, 5, 800),
    ],
)
def test_a_row_without_an_ending_borrows_words_but_not_costs(successes, row, title, lost, wrecked, xp):
    scene = finished(successes, endings=ENDINGS).scene
    assert (scene.story.ending.row, scene.story.ending.title) == (row, title)
    assert (scene.outcome.hull_points_lost, len(scene.outcome.wrecked), scene.outcome.xp) == (
        lost,
        wrecked,
        xp,
    )


def test_the_ending_and_the_next_scene_follow_an_edited_result():
    table = finished(3, endings=ENDINGS, next="port")
    assert table.view().backstage.next is None
    table.do("prepare_scene", id="port", setup=CHASE).do("prepare_scene", id="cells", setup=CHASE)
    assert table.view().backstage.next == "port"
    table.do("edit_outcome", result="failure")
    assert (table.scene.story.ending.title, table.view().backstage.next) == ("Boarded", "cells")


def test_a_tracks_own_ending_goes_before_the_rows():
    alarm = {"id": "alarm", "name": "Alarm", "goal": 1, "ends": "failure"}
    endings = [*ENDINGS, {"when": "failure", "by": "alarm", "title": "Caught", "percent": 0, "xp": 7}]
    table = race(tracks=[alarm], story={"endings": endings})
    scene = table.do("correct", owner="alarm", counter="points", value=1).scene
    assert (scene.story.ending.title, scene.sdp, scene.outcome.xp) == ("Caught", 50, 7)
    assert table.do("edit_outcome", xp=9).scene.outcome.xp == 9


def test_losing_a_combat_need_not_cost_the_whole_hull():
    ship = {"name": "Kestrel", "tier": 3, "hull_points": 60}
    table = combat(ship=ship, story={"endings": [{"when": "disaster", "percent": 25, "wrecked": 1}]})
    table.loaded_dice = [70]
    condition = table.do("correct", owner="vehicle", counter="hp", value=0).view().conditions["Kestrel"]
    assert (condition.hull_points_lost, condition.wrecked) == (15, ("engines",))


@pytest.mark.parametrize(
    ("story", "words"),
    [({"rounds": [{"round": 2}] * 2}, "Round 2 has two texts"), ({"endings": ENDINGS * 2}, "two endings")],
)
def test_two_texts_for_one_moment_are_refused(story, words):
    assert words in crewed("chase", BRIDGE).refusal(**CHASE, story=story).message


@pytest.mark.parametrize(
    ("crew", "result", "words"),
    [
        ("flees", "success", "The crew gets away from the Maw."),
        ("pursues", "failure", "The crew loses the Maw."),
    ],
)
def test_the_journal_follows_the_opponent(crew, result, words):
    table = chase(opponent={"name": "the Maw", "look": "beast", "crew": crew})
    assert table.lines()[0].endswith(f"The crew {crew} the Maw.")
    assert words in table.do("end_encounter", result=result).lines()[0]


def test_what_is_shown_stays_until_it_is_put_away_or_a_scene_starts():
    table = crewed("chase", BRIDGE)
    assert table.refusal("show", text=" ").code == "invalid"
    assert table.refusal("show", table.join("Pat"), text="Boo").code == "forbidden"
    assert table.do("show", title="The map", picture=PICTURE).view("spectator").showing.picture == PICTURE
    assert table.lines("player") == ("The GM shows the table: The map.",)
    assert table.do("put_away").view("player").showing is None
    assert table.do("show", text="Boo").send(CHASE).view("player").showing is None


def test_notes_edited_in_play_survive_an_undo():
    table = obstacle(chase(notes="Old")).do("edit_notes", notes="New")
    assert table.lines("player") == ()
    assert table.do("undo").view().backstage.setup.notes == "New"


def test_a_description_goes_with_the_roll():
    table = obstacle(chase()).do("declare", by="ana", action="outmaneuver", skill="piloting", note="I dive.")
    assert table.view("spectator").encounter.declarations[0].note == "I dive."
    assert table.do("roll", by="ana").view("spectator").encounter.last_check.note == "I dive."


def test_a_sheet_keeps_its_picture_until_it_is_taken_away():
    table = crewed("chase", BRIDGE).do("edit_character", character="ana", picture=PICTURE)
    table.do("save_character", character={"id": "ana", "name": "Ana"})
    assert table.view("spectator").characters["ana"].picture == PICTURE
    assert table.do("edit_character", character="ana", picture="").view().characters["ana"].picture is None
