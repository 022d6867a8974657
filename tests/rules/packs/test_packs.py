import random
import re
import tomllib
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ionwake_events.cards import Card, Degree
from ionwake_events.effects import Bar, Grant, Hit, Score
from ionwake_events.sheets import Enemy, Ship, Vehicle
from ionwake_events.typed_text import tidied
from ionwake_rules.commands import SaveContent
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.packs.read import read_file
from ionwake_rules.packs.write import write_pack
from ionwake_rules.refusal import Refusal
from tests.rules.serverless import Table
from tests.support.mutation import damaged

# Packs like this one are on GMs' disks. Never regenerate it: a new format gets a new file.
GOLDEN = (Path(__file__).parents[2] / "golden/format-1/pack.toml").read_text("utf-8")
MANUAL = Path(__file__).parents[3] / "docs" / "content.md"


def read_pack(text):
    return read_file(text).adventure.content


def reason(text):
    with pytest.raises(Refusal) as refused:
        read_pack(text)
    assert refused.value.code == "invalid"
    return refused.value.message


def test_a_pack_of_format_1_is_read_as_it_always_was():
    content = read_pack(GOLDEN)
    assert [card.id for card in content.cards] == [
        "glass_storm",
        "slingshot",
        "wet_roads",
        "grapple",
        "pep_talk",
    ]
    assert content.cards[1] == Card(
        id="slingshot",
        name="Slingshot",
        game="chase",
        kind="action",
        roles=("pilot",),
        skills=("physical_science",),
        check="average",
        dc=18,
        success=(Score(2), Bar("side", "scene")),
        botch=Degree((Hit("ship", 2),), 5),
    )
    assert content.enemies == (Enemy("tollkeeper", "Tollkeeper", 0.5, 3, 2),)
    assert content.ships == (Ship("Paper Heron", "medium", 4, 65, 40, hp=5, skills={"piloting": 2}),)
    assert content.vehicles == (Vehicle("Rust Wagon", 50, 13),)


def test_a_pack_is_written_as_it_would_be_typed_with_no_defaults():
    assert write_pack(read_pack(GOLDEN)) == GOLDEN


@pytest.mark.parametrize("game", ["chase", "race", "combat"])
def test_every_built_in_card_can_go_out_and_come_back(game):
    content = SaveContent(cards=ruleset(game).cards, enemies=ruleset(game).enemies)
    assert read_pack(write_pack(content)) == content


@settings(derandomize=True, deadline=None)
@given(st.text(max_size=200))
def test_any_text_stays_text(text):
    content = SaveContent(cards=(Card(id="x", name="X", game="chase", kind="obstacle", text=text),))
    assert read_pack(write_pack(content)) == tidied(content)


def test_the_manuals_examples_are_valid_packs():
    examples = re.findall(r"```toml\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    assert len(examples) >= 2
    for example in examples:
        assert read_pack(example if "format = 1" in example else f"format = 1\n{example}").cards


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        (
            'check = "hard"',
            'check = "tough"',
            'line 11, card “Glass Storm”, check: expected one of "average", ',
        ),
        (
            'check = "hard"',
            'chek = "hard"',
            "line 11, card “Glass Storm”, chek: there is no such field; did you",
        ),
        (
            "uses = 1, bonus = -2",
            'bonus = "-2"',
            "the 2nd failure effect's bonus: expected a whole number from -99 to 99, but",
        ),
        (
            '{ do = "bar" }',
            '{ do = "ban" }',
            "line 22, card “Slingshot”, the 2nd success effect's “do” field: expected one of",
        ),
        (
            '{ do = "bar" }',
            "{ amount = 1 }",
            'the 2nd success effect: do is missing; expected one of "score", "hit"',
        ),
        ('name = "Slingshot"\n', "", "line 14, card 2: name is missing; expected text of 1 to 120"),
        ('roles = ["pilot"]', 'roles = "pilot"', "line 19, card “Slingshot”, roles: expected a list in [ ]"),
        ('roles = ["pilot"]', 'roles = ["driver"]', "line 19, card “Slingshot”, roles: expected captain, "),
        ('id = "slingshot"', 'id = "sling shot"', "line 15, card “Slingshot”, id: expected an id: a letter"),
        (
            '{ do = "score", amount = 2 }',
            '{ do = "regain" }',
            "line 22, card “Slingshot”, the 1st success effect: a chase",
        ),
        (
            'on = "failure"',
            'on = "fail"',
            "line 30, card “Wet Roads”, in the 2nd effect, the trigger's “on” field: expected",
        ),
        ("tier = 0.5", 'tier = "1/2"', "enemy “Tollkeeper”, tier: expected a number from 0 to 30, but found"),
        ("piloting = 2", "piloting = 2.5", "ship “Paper Heron”, skills, piloting: expected a whole number"),
        ("piloting = 2", "Piloting = 2", "ship “Paper Heron”, skills, Piloting: there is no such skill"),
        ("[[enemies]]", "[[enemy]]", "enemy: there is no such field; did you mean enemies?"),
        ("[[enemies]]", "[enemies]", "enemies: expected a list in [ ]"),
        (
            '"Slingshot"',
            "“Slingshot”",
            "Line 16 is not valid TOML (invalid value): name = “Slingshot”. Use str",
        ),
        ("dc = 18", "dc\u00a0= 18", "It has a no-break space"),
        ("bonus = -2", "bonus = −2", "Write a minus as a plain hyphen"),
        ("format = 1", "", "starts with the line: format = 2"),
        ("format = 1", "format = 3", "has format 3, and this Ionwake reads up to 2"),
    ],
)
def test_a_mistake_is_reported_with_its_place_and_what_was_expected(right, wrong, message):
    assert message in reason(GOLDEN.replace(right, wrong, 1))


def test_a_mistake_under_a_table_heading_is_found_on_its_own_line():
    card = 'format = 1\r\n[[cards]]\r\nid = "a"\r\nname = "A"\r\ngame = "race"\r\nkind = "obstacle"\r\n'
    effects = '[[cards.failure]]\r\ndo = "hit"\r\n\r\n[[cards.failure]]\r\ndo = "hit"\r\namount = 0\r\n'
    assert "line 12, card “A”, the 2nd failure effect's amount: expected a whole number from 1" in reason(
        card + effects
    )


def test_an_entry_given_twice_is_refused():
    again = '[[vehicles]]\nname = "Rust Wagon"\nsdp = 35\n'
    assert "vehicle “Rust Wagon”, name: an earlier vehicle has it" in reason(GOLDEN + again)


def test_content_cannot_loop():
    inner = '{ do = "grant", trigger = { effects = [{ do = "hit" }] } }'
    assert "cannot grant another" in reason(
        GOLDEN.replace('effects = [{ do = "hit" }], on', f"effects = [{inner}], on")
    )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("a = " + "[" * 5000, "nested too deeply"),
        ("a." * 5000 + "a = 1", "more than 20 parts"),
        ("a = " + "9" * 5000, "too long"),
    ],
    ids=["nesting", "dotted key", "digits"],
)
def test_text_past_a_limit_is_refused(line, message):
    assert message in reason(f"format = 1\n{line}")


def test_triggers_nested_as_deeply_as_toml_allows_are_refused():
    for depth in (20, 60, 100, 150):
        nested = '[{ do = "grant", trigger = { effects = ' * depth + "[]" + " } }]" * depth
        assert reason(GOLDEN.replace("dc = 18", f"effects = {nested}"))


@pytest.mark.slow
def test_whatever_is_done_to_a_pack_the_table_takes_it_whole_or_it_is_refused():
    chance = random.Random(1)
    odd = [
        "0",
        "-1",
        "1e999",
        "nan",
        "true",
        '""',
        '"x"',
        "[]",
        "[[]]",
        "[{}]",
        "{}",
        "1979-05-27",
        "0x" + "f" * 5000,
    ]
    values = list(re.finditer(r'(?<== )("[^"]*"|[-\d.]+|\[[^\[\]]*\]|\{[^{}]*\})', GOLDEN))
    texts = [
        GOLDEN[: at.start()] + value + GOLDEN[at.end() :] for at in values for value in chance.sample(odd, 6)
    ]
    texts += [damaged(GOLDEN.encode(), chance).decode(errors="replace") for _ in range(500)]
    reasons = []
    for text in texts:
        try:
            content = read_pack(text)
        except Refusal as refusal:
            reasons.append(refusal.message.encode())
        else:
            assert tomllib.loads(write_pack(content))["format"] == 1
            Table().send(msgspec.to_builtins(content))
    assert 0 < len(reasons) < len(texts)
    assert max(map(len, reasons)) < 800


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n", "is empty"),
        (f"```toml\n{GOLDEN}```\n", "Remove the lines of backticks"),
        (GOLDEN.replace('"Glass Storm"', '""'), "card 1, name:"),
    ],
    ids=["empty", "fenced", "nameless"],
)
def test_a_slip_of_saving_or_pasting_is_named(text, cause):
    assert cause in reason(text)


def test_a_pack_that_was_written_here_opens_even_if_a_ship_had_a_skill_that_no_check_uses():
    written = write_pack(SaveContent(ships=(Ship(name="Wren", skills={"piloting": 1, "juggling": 2}),)))
    assert read_pack(written).ships[0].skills == {"piloting": 1}


@pytest.mark.parametrize(
    ("more", "message"),
    [
        (
            '[[ships]]\nname = "Wren"\nupgrades = ["tractor_bean"]\n',
            "line 4, ship “Wren”, upgrades: there is no upgrade “tractor_bean”; the nearest is",
        ),
        (
            '[[cards]]\nid = "a"\nname = "A"\ngame = "combat"\nkind = "effect"\n'
            'effects = [{ do = "grant", to = "opponents", must = "open_fier" }]\n',
            "line 7, card “A”, the 1st effect's “must” field: there is no enemy tactic",
        ),
    ],
    ids=["upgrade", "tactic"],
)
def test_a_misspelt_name_of_a_card_is_a_mistake(more, message):
    assert message in reason(f"format = 1\n{more}")


def test_a_name_with_nothing_visible_is_refused_unless_the_pack_was_downloaded_so():
    download = write_pack(SaveContent(ships=(Ship("\u200b"), Ship("Wr\x07en"))))
    assert [ship.name for ship in read_pack(download).ships] == ["Unnamed ship 1", "Wren"]
    assert "ship 1, name: it needs at least one visible character" in reason(f"{download}hp = 3 # typed\n")


def test_a_download_leaves_out_the_sheet_that_a_ship_came_from():
    assert read_pack(write_pack(SaveContent(ships=(Ship("Wren", source="sheet_1"),)))).ships == (
        Ship("Wren"),
    )


@pytest.mark.parametrize(
    ("fields", "version"),
    [
        ({"twice": True, "success": (Grant(to="self", extra_hit=True),)}, 1),
        ({"dice": "both"}, 2),
        ({"emblem": "flame"}, 2),
        ({"drawing": "geyser"}, 2),
        ({"great": Degree((Grant(to="self", extra_hits=2),))}, 2),
    ],
)
def test_a_pack_is_written_in_the_oldest_format_that_can_say_it(fields, version):
    content = SaveContent(cards=(Card(id="x", name="X", game="combat", kind="tactic", **fields),))
    assert tomllib.loads(write_pack(content))["format"] == version
    assert read_pack(write_pack(content)) == content
