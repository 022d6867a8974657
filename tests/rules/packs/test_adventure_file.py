import base64
import random
import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from ionwake_events.cards import Card, Needs, SkillDc
from ionwake_events.effects import EndScene, Hit, MoveTrack
from ionwake_events.sheets import Enemy
from ionwake_events.typed_text import tidy_prose
from ionwake_rules.commands import SaveContent
from ionwake_rules.packs.loading import load_command
from ionwake_rules.packs.read import read_file
from ionwake_rules.packs.write import write_adventure, write_pack
from ionwake_rules.refusal import Refusal
from ionwake_server.adventures.catalogue import shipped
from tests.rules.serverless import Table
from tests.support.mutation import damaged

MANUAL = (Path(__file__).parents[3] / "docs" / "adventures.md").read_text("utf-8")
EXAMPLE = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[0]
# Adventures like this one are on GMs' disks. Never regenerate it: a new format gets a new file.
GOLDEN = (Path(__file__).parents[2] / "golden/format-2/adventure.toml").read_text("utf-8")


def written(contents):
    return write_adventure(
        contents.adventure, {id: picture.data for id, picture in contents.pictures.items()}
    )


def reason(text):
    with pytest.raises(Refusal) as refused:
        read_file(text)
    return refused.value.message


def test_an_adventure_of_format_2_is_read_and_written_as_it_always_was():
    adventure, pictures = read_file(GOLDEN)
    chase, combat = (scene.setup for scene in adventure.scenes)
    assert (adventure.title, adventure.characters[0].resolve) == ("The Salt Leviathan", 5)
    assert chase.notes == "It is curious, not hungry.\nLet them find that out."
    assert (chase.course, chase.cards[0].game) == (("calving_shelf", None, "geyser"), "chase")
    assert (chase.story.endings[0].next, combat.carry, combat.library) == ("in_the_belly", True, ())
    assert pictures[chase.opponent.picture].data.startswith(b"RIFF")
    assert written(read_file(GOLDEN)) == GOLDEN


def test_the_manuals_example_is_an_adventure():
    assert read_file(EXAMPLE).adventure == read_file(GOLDEN).adventure


@pytest.mark.parametrize("name", shipped())
def test_a_shipped_adventure_can_go_out_and_come_back(name):
    assert read_file(written(shipped()[name])).adventure == shipped()[name].adventure


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.sampled_from(['"', "'", "\\", "\n", "\n[pictures]\n", "a = ", " "]) | st.text(max_size=5)))
def test_any_notes_stay_as_they_were(pieces):
    contents, notes = read_file(GOLDEN), "".join(pieces)
    scene, last = contents.adventure.scenes
    scenes = (replace(scene, setup=replace(scene.setup, notes=notes)), last)
    again = read_file(written(contents._replace(adventure=replace(contents.adventure, scenes=scenes))))
    assert again.adventure.scenes[0].setup.notes == tidy_prose(notes)


@pytest.mark.parametrize(
    ("right", "wrong", "line", "message"),
    [
        ("cr = 4", 'cr = "4"', "cr =", "scene “The Ice Breaks”, cr: expected a whole number from 1 to 20"),
        ('"combat"', '"fight"', '"fight"', 'scene “In the Belly”, game: expected one of "chase", "race"'),
        (
            "tier = 3",
            "teir = 3",
            "teir",
            "enemy “Hull Lice”, teir: there is no such field; did you mean tier?",
        ),
        ("percent = 10", "percent = 110", "percent", "in the story, the 1st ending's percent: expected a"),
        ('next = "in_the_belly"', 'next = "belly"', "next =", "there is no scene “belly”"),
        ('track = "song"', 'track = "sung"', "sung", "card “Calving Shelf”, the 1st success effect's track"),
        ('"geyser"', '"geysir"', "geysir", "course: there is no obstacle “geysir”; the nearest is “geyser”"),
        ("{ wren =", "{ wern =", "wern", "roles: there is no character “wern”; the nearest is “wren”"),
        ('"pilot"', '"driver"', "driver", "roles: there is no role “driver”"),
        (
            "piloting = 12",
            "Piloting = 12",
            "Piloting",
            "character “Wren”, skills, Piloting: there is no such",
        ),
        ('= "leviathan"', '= "levithan"', "levithan", "no picture “levithan”; the nearest is “leviathan”"),
        ("UklGR", "UklG", "leviathan = ", "pictures, leviathan: expected a picture's file in base64"),
        ('id = "in_the_belly"', "id = 'the_ice_breaks'", "'the_ice", "id: an earlier scene has it"),
        ("goal = 3", "", "[[scenes]]", "scene “The Ice Breaks”: Song decoded ends the scene, so it needs a"),
        ("carry = true", 'library = ["x"]', "library", "library: there is no combat card “x”"),
    ],
)
def test_a_mistake_is_reported_with_its_line_its_scene_and_its_cause(right, wrong, line, message):
    text = EXAMPLE.replace(right, wrong, 1)
    said = reason(text.replace("\n", "\r\n"))
    assert said.startswith(f"In the adventure, line {text[: text.index(line)].count(chr(10)) + 1}, ")
    assert message in said


def test_an_adventure_needs_a_title():
    assert "title is missing" in reason(EXAMPLE.replace('title = "The Salt Leviathan"', ""))


def test_a_file_that_is_cut_off_anywhere_in_its_pictures_is_refused():
    for end in range(GOLDEN.index("[pictures]"), len(GOLDEN) - 1):
        assert re.search("cut off|there is no picture", reason(GOLDEN[:end]))


@pytest.mark.parametrize("quotes", ['"""', "'''", '"', "'"])
def test_pictures_do_not_count_towards_the_limit_on_text(quotes):
    head, data = GOLDEN.partition("[pictures]")[0], bytes(4 * 2**20)
    text = f"{head}[pictures]\nthe_leviathan = {quotes}{base64.b64encode(data).decode()}{quotes}\n"
    assert [picture.data for picture in read_file(text).pictures.values()] == [data]
    assert "apart from its pictures, is over the limit of 4 MB" in reason(text + "#" * 4 * 2**20)


@pytest.mark.parametrize(
    "fields",
    [
        {"skill_dcs": (SkillDc("piloting", 12),)},
        {"needs": Needs("data", 0)},
        {"success": (MoveTrack("data", 1),)},
        {"success": (EndScene("success"),)},
        {"failure": (Hit(dice=2),)},
    ],
)
def test_a_pack_with_what_format_1_lacks_says_format_2(fields):
    card = Card(id="x", name="X", game="race", kind="action", **fields)
    assert tomllib.loads(write_pack(SaveContent(cards=(card,))))["format"] == 2


def test_a_picture_that_the_table_has_lost_is_left_out_of_a_pack():
    assert write_pack(SaveContent(enemies=(Enemy("eel", "Eel", 1, picture="a" * 32),))) == write_pack(
        SaveContent(enemies=(Enemy("eel", "Eel", 1),))
    )


@pytest.mark.slow
def test_whatever_is_done_to_an_adventure_the_table_takes_it_whole_or_it_is_refused():
    chance = random.Random(1)
    odd = ["0", "-1", "nan", "true", '""', '"wren"', '"vehicle"', "[]", '[""]', "[{}]", "{}", "1979-05-27"]
    values = re.finditer(r'(?<== )(?=("[^"]*"|\w+|\[[^\[\]]*\]|\{[^{}]*\}))', GOLDEN)
    texts = [
        GOLDEN[: at.start()] + value + GOLDEN[at.end(1) :] for at in values for value in chance.sample(odd, 5)
    ]
    lines = GOLDEN.splitlines(keepends=True)
    texts += ["".join(lines[:gone] + lines[gone + 1 :]) for gone in range(len(lines))]
    for heading in re.finditer(r"^\[+([\w.]+)\]+$", GOLDEN, re.MULTILINE):
        for other in ("[{}]", "[[{}]]", "[{}.picture]", "[[{}.scenes]]"):
            texts.append(GOLDEN[: heading.start()] + other.format(heading[1]) + GOLDEN[heading.end() :])
    texts += [damaged(GOLDEN.encode(), chance).decode(errors="replace") for _ in range(300)]
    reasons = []
    for text in texts:
        try:
            adventure = read_file(text).adventure
        except Refusal as refusal:
            reasons.append(refusal.message)
            continue
        table = Table()
        if adventure.scenes:
            table.send(load_command(table.state.game, adventure, with_characters=True))
        assert len(table.view().library.scenes) == len(adventure.scenes)
    assert 0 < len(reasons) < len(texts)
    assert max(map(len, reasons)) < 800


CREWS = """
format = 2
title = "The Cup"

[[characters]]
id = "tango"
name = "Tango"

[[scenes]]
id = "heat"
game = "race"
podium = 1
series = "The Cup"

[[scenes.crews]]
id = "red"
vehicle = { name = "Red", sdp = 35 }
members = ["tango"]

[[scenes.crews]]
id = "blue"
vehicle = { name = "Blue", sdp = 50, sp = 7 }
"""


def test_a_scene_of_several_crews_is_read_and_written():
    contents = read_file(CREWS)
    assert read_file(written(contents)) == contents
    [scene] = contents.adventure.scenes
    assert [(crew.vehicle.sdp, crew.members) for crew in scene.setup.crews] == [(35, ("tango",)), (50, ())]
    assert "“tang”" in reason(CREWS.replace('["tango"]', '["tang"]'))


@pytest.mark.parametrize("others", [(), ("wren",)])
def test_its_crews_keep_their_ready_made_members_at_any_table(others):
    table = Table()
    for other in others:
        table.do("save_character", character={"id": other, "name": other})
    for text in (CREWS, GOLDEN):
        table.send(load_command(table.state.game, read_file(text).adventure, with_characters=True))
    [heat] = [scene.setup for scene in table.view().library.scenes if scene.id == "heat"]
    assert [crew.members for crew in table.send(heat).scene.crews.values()] == [("tango",), ()]
