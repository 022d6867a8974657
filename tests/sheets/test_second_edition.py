import json

import pytest

from ionwake_events.sheets import MAX_SKILLS
from ionwake_projections.wording.words import label
from ionwake_server.sheets.document import SheetError
from ionwake_server.sheets.formats import read_sheets
from tests.sheets.samples import pathbuilder, read

IMPROVISER = [["Untrained Improvisation", None, "General Feat", 3]]
SAVES = ("fortitude", "reflex", "will")


def skills(**fields):
    return read(pathbuilder(**fields)).characters[0].skills


def lores(*entries, **fields):
    return {key: total for key, total in skills(lores=entries, **fields).items() if key.startswith("lore_")}


def notes(**fields):
    return " ".join(read(pathbuilder(**fields)).notes)


def test_a_total_is_the_modifier_and_if_trained_the_level_and_the_proficiency():
    assert skills() == {
        "athletics": 6,
        "stealth": 13,
        "perception": 12,
        "fortitude": 9,
        "reflex": 15,
        "will": 16,
        "simple_weapons": 11,
        "lore_guild": 8,
        **dict.fromkeys(["acrobatics", "piloting", "thievery", "martial_weapons"], 4),
        **dict.fromkeys(["arcana", "computers", "crafting", "occultism", "society"], 1),
        **dict.fromkeys(["medicine", "nature", "religion", "survival"], 3),
        **dict.fromkeys(["deception", "diplomacy", "intimidation", "performance"], 0),
    }


def test_one_hero_point_is_assumed_with_a_note_and_not_stated():
    sheets = read(pathbuilder())
    assert (sheets.characters[0].hero_points, sheets.characters[0].level) == (1, 5)
    assert sheets.notes == ["Hero Points are not in the file, so a new character starts with 1."]
    assert sheets.stated == {"characters": [["name", "level", "skills"]]}


def test_a_build_reads_the_same_bare_wrapped_or_saved_by_windows():
    whole = pathbuilder(name="Zoë")
    assert read(whole["build"]) == read({"build": whole["build"]}) == read(whole)
    assert read({"data": {"characters": [{"json": json.dumps(whole)}]}}) == read(whole)
    text = json.dumps(whole, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert read_sheets(text.encode("utf-16")) == read_sheets(text.encode("utf-8-sig")) == read(whole)


@pytest.mark.parametrize("empty", [None, [], {}])
@pytest.mark.parametrize("part", ["mods", "armor", "feats"])
def test_a_part_that_is_empty_or_missing_adds_nothing(part, empty):
    without = pathbuilder()
    del without["build"][part]
    assert read(pathbuilder(**{part: empty})) == read(without) == read(pathbuilder())


def test_item_bonuses_count_and_other_kinds_are_named():
    mods = {
        "Stealth": {"Item Bonus": 2, "Status Bonus": 1},
        "Guild Lore": {"Item Bonus": "1"},
        "Speed": {"Item Bonus": 5},
    }
    assert skills(mods=mods) == skills() | {"stealth": 15, "lore_guild": 9}
    assert "Status Bonus +1 to Stealth, Item Bonus +5 to Speed." in notes(mods=mods)


@pytest.mark.parametrize("mods", [None, {save.title(): {"Item Bonus": 2} for save in SAVES}])
def test_a_worn_resilient_rune_counts_once(mods):
    armour = [{"worn": True, "res": "greaterResilient"}, {"worn": False, "res": "majorResilient"}]
    assert skills(mods=mods, armor=armour) == skills() | {save: skills()[save] + 2 for save in SAVES}


def test_only_worn_armour_is_named_for_its_check_penalty():
    armour = [
        {"name": "Chain Mail", "worn": True},
        {"name": "Full Plate", "worn": False},
        {"name": "Buckler", "worn": True, "prof": "shield"},
    ]
    assert "Stealth and Thievery. Worn: Chain Mail." in notes(armor=armour)


@pytest.mark.parametrize(("level", "bonus"), [(1, 0), (3, 1), (4, 2), (5, 4), (6, 5), (7, 7), (20, 20)])
def test_untrained_improvisation_adds_to_untrained_skills_only(level, bonus):
    plain, improvised = (
        skills(level=level, ranks={"will": 0}),
        skills(level=level, ranks={"will": 0}, feats=IMPROVISER),
    )
    assert (improvised["arcana"], improvised["piloting"]) == (1 + bonus, 4 + bonus)
    assert all(improvised[check] == plain[check] for check in ("stealth", "will", "martial_weapons"))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        (" sailing  LORE ", "Sailing Lore"),
        ("Folklore", "Folklore Lore"),
        ("Lore: Río Verde", "Rio Verde Lore"),
        ("Miner's Guild", "Miner’s Guild Lore"),
        ("Stealth", "Stealth Lore"),
    ],
)
def test_a_lore_is_named_by_its_topic(name, shown):
    assert {label(lore): total for lore, total in lores([name, 4]).items()} == {shown: 10}


def test_a_bonus_to_a_skill_is_none_to_a_lore_of_that_name():
    assert lores(["Nature", 2], mods={"Nature": {"Item Bonus": 2}}) == {"lore_nature": 8}


def test_lores_in_other_scripts_stay_apart_and_the_notes_say_what_each_is_called():
    entries = [["Море 1", 2], ["Горы 1", 4], ["航海", 6], ["Ж" * 300, 8]]
    found = lores(*entries)
    assert list(found.values()) == [8, 10, 12, 14]
    assert f"“航海” is {label(list(found)[2])}." in notes(lores=entries)


def test_a_repeated_lore_takes_the_higher_rank_and_a_nameless_one_is_left_out():
    entries = [["Guild", 2], ["guild lore", 6], ["Guild", 4], ["", 2], [None, 2], ["Lore", 2]]
    assert lores(*entries) == {"lore_guild": 12}
    assert "Guild Lore is on the sheet twice" in notes(lores=entries)
    assert "A Lore has no name" in notes(lores=entries)


def test_of_more_lores_than_a_sheet_holds_the_best_are_kept():
    entries = [[f"Town {number}", 2] for number in range(200)] + [["Dragons", 8]]
    assert len(skills(lores=entries)) == MAX_SKILLS
    assert lores(*entries)["lore_dragons"] == 14
    assert "room for 76 Lores, so these are left out: Town 75 Lore" in notes(lores=entries)


def test_a_missing_proficiency_and_a_level_out_of_range_are_noted():
    assert "counted as untrained: Reflex." in notes(ranks={"reflex": None})
    assert "level is 25, so level 20 is used" in notes(level=25)
    assert skills(level=25) == skills(level=20)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"level": None}, "For the level of the build, the sheet should have a number"),
        ({"ranks": {"stealth": 3}}, "For the proficiency in Stealth, the sheet should have 0, 2, 4, 6 or 8"),
        ({"abilities": {"str": -1}}, "For Strength, the sheet should have a score such as 10 or 18"),
        ({"abilities": {"str": 10}}, "For Dexterity, the sheet should have a number, but has nothing"),
        ({"lores": [["Guild"]]}, "1st entry in the lores, the sheet should have a name and a proficiency"),
    ],
)
def test_a_number_is_never_guessed(fields, reason):
    with pytest.raises(SheetError, match=reason):
        read(pathbuilder(**fields))
