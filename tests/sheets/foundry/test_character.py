import json

import pytest

from ionwake_server.sheets.document import SheetError
from tests.sheets.samples import foundry_character, item, modifier, read, translated


def character(*items, **changes):
    return read(foundry_character(*items, **changes)).characters[0]


def piloting(*items, **changes):
    return character(*items, **changes).skills["piloting"]


def test_totals_are_worked_out_and_stored_placeholders_ignored():
    sheets = read(foundry_character())
    [tessel] = sheets.characters
    assert (tessel.name, tessel.level, tessel.resolve, tessel.max_resolve) == ("Tessel Vane", 5, 4, 5)
    assert [tessel.skills[key] for key in ("piloting", "gunnery", "ranged_attack", "bluff")] == [10, 8, 5, -1]
    assert sheets.notes == []


def test_a_file_from_before_the_system_key_reads_the_same():
    old = json.loads(json.dumps(foundry_character()).replace('"system"', '"data"'))
    assert read(old) == read(foundry_character())


def test_a_trained_only_skill_needs_a_rank():
    skills = character(eng={"ranks": 1}).skills
    assert skills["engineering"] == 3 + 1 + 3
    assert "computers" not in skills


def test_a_class_skill_gives_nothing_without_a_rank():
    assert piloting(pil={"ranks": 0}) == 2


def test_ranks_are_capped_at_level_and_raised_by_granted_ranks():
    assert piloting(pil={"ranks": 9, "misc": 1}) == 11
    granted = [modifier("@classes.mechanic.levels", "com", "skill-ranks")]
    assert character(modifiers=granted, com={"ranks": 2}).skills["computers"] == 3 + 5


def test_a_theme_makes_a_class_skill_or_adds_one_to_it():
    assert piloting(item("theme", skill="pil")) == 11
    assert character(item("theme", skill="sur"), sur={"ranks": 1, "value": 3}).skills["survival"] == 4


def test_an_increase_adds_two_or_above_sixteen_one_before_any_modifier():
    race = item("race", abilityMods={"parts": [[2, "dex"], [-2, "cha"]]})
    increase = item("asi", abilities={"dex": True, "str": False})
    crystal = item("augmentation", modifiers=[modifier("2", "dex", "ability-score")])
    # 14 + 2 is 16, then 18, then 19, and the crystal makes 21.
    assert character(race, increase, increase, crystal).skills["stealth"] == 5


def test_ability_drain_and_damage_lower_the_totals():
    sheet = foundry_character()
    sheet["system"]["abilities"]["dex"] |= {"drain": 2, "damage": 5}
    assert read(sheet).characters[0].skills["piloting"] == 10 - 1 - 2


def test_each_class_rounds_its_attack_bonus_down_and_the_best_key_ability_gives_resolve():
    mixed = character(item("class", "Mystic", levels=3, bab="slow", kas="wis"))
    assert (mixed.level, mixed.skills["ranged_attack"], mixed.max_resolve) == (8, 3 + 1 + 2, 4 + 3)


def test_resolve_takes_modifiers_and_never_starts_above_its_maximum():
    sheet = foundry_character(modifiers=[modifier("2", "", "resolve-points")])
    sheet["system"]["attributes"]["rp"]["value"] = 12
    [tessel] = read(sheet).characters
    assert (tessel.resolve, tessel.max_resolve) == (7, 7)


def test_only_the_highest_of_a_bonus_type_counts_but_untyped_and_circumstance_add_up():
    insight = [modifier(3, type="insight"), modifier(2, "", "all-skills", "insight")]
    others = [modifier(1), modifier(1, "dex", "ability-skills"), *[modifier(2, type="circumstance")] * 2]
    assert piloting(modifiers=insight + others) == 10 + 3 + 2 + 4


@pytest.mark.parametrize(
    ("type", "state", "counts"),
    [
        ("feat", {"activation": {"type": ""}}, True),
        ("feat", {"activation": {"type": "move"}}, False),
        ("feat", {"activation": {"type": "move"}, "isActive": True}, True),
        ("equipment", {"equipped": True}, True),
        ("weapon", {"equipped": False}, False),
        ("technological", {"equippable": True, "equipped": False}, False),
        ("augmentation", {"equippable": False, "equipped": False}, True),
        ("effect", {"enabled": False}, False),
    ],
)
def test_an_item_counts_only_while_in_use_and_is_noted_otherwise(type, state, counts):
    sheets = read(foundry_character(item(type, "Gyro Rig", modifiers=[modifier(2)], **state)))
    assert sheets.characters[0].skills["piloting"] == (12 if counts else 10)
    assert any("Gyro Rig" in note for note in sheets.notes) != counts


@pytest.mark.parametrize(
    "sheet",
    [
        foundry_character(item("effect", "Knack", enabled=True, modifiers=[modifier(-2, "", "all-skills")])),
        foundry_character(item("effect", "Knack", modifiers=[modifier(4, "dex", "ability-score")])),
        foundry_character(item("feat", "Knack", requirements="Condition", modifiers=[modifier(-2)])),
        foundry_character(item("spell", "Knack", modifiers=[modifier(2)])),
        foundry_character(item("actorResource", "Knack", modifiers=[modifier(-1) | {"source": "Condition"}])),
        foundry_character(modifiers=[modifier(2) | {"subtab": "temporary"}]),
    ],
)
def test_a_condition_or_a_temporary_effect_is_left_out_with_a_note(sheet):
    sheets = read(sheet)
    assert sheets.characters[0].skills["piloting"] == 10
    assert sheets.notes == ["Conditions and temporary effects pass, so they are left out: Knack."]


def test_a_translated_class_is_known_to_formulas():
    operative = translated(item("class", "Operative", levels=2, bab="moderate"), "Agent")
    assert piloting(operative, modifiers=[modifier("@classes.operative.levels")]) == 12


@pytest.mark.parametrize("place", [{"_id": "Ab12"}, {"_stats": {"exportSource": {"uuid": "Actor.Ab12"}}}])
def test_a_sheet_keeps_its_source_under_a_new_name(place):
    def source(name, place):
        return read(foundry_character(name=name) | place).characters[0].source

    assert source("Tessel", {"_id": "Ab12"}) == source("Captain Vane", place) is not None
    assert source("Tessel", {"_id": "ab12"}) != source("Tessel", place)
    assert source("Tessel", {}) is None


def test_an_armour_upgrade_counts_only_in_worn_armour():
    upgrade = item("upgrade", id="u1", modifiers=[modifier(2)])
    slots = {"contents": [{"id": "u1"}]}
    assert piloting(upgrade, item("equipment", equipped=True, container=slots)) == 12
    assert piloting(upgrade, item("equipment", equipped=False, container=slots)) == 10


def test_disabled_and_situational_modifiers_do_not_count():
    assert piloting(modifiers=[modifier(2, enabled=False), modifier("1d6", kind="formula")]) == 10


def test_armour_hinders_only_the_skills_that_it_should():
    heavy = item("equipment", equipped=True, armor={"type": "heavy", "acp": -3})
    packed = item("equipment", equipped=False, armor={"type": "heavy", "acp": -6})
    skills = character(heavy, packed, item("shield", equipped=True, acp="-1")).skills
    assert (skills["stealth"], skills["piloting"]) == (2 - 4, 10)


def test_armour_training_fits_its_kind_of_armour_and_never_becomes_a_bonus():
    def stealth(kind, penalty):
        armour = item("equipment", equipped=True, armor={"type": kind, "acp": penalty})
        return character(armour, modifiers=[modifier(1, "acp-heavy", "acp")]).skills["stealth"]

    assert [stealth("heavy", -2), stealth("light", -2), stealth("heavy", 0)] == [1, 0, 2]


def test_training_for_all_armour_eases_any_kind():
    armour = item("Equipment", equipped=True, armor={"type": "power", "acp": -4})
    assert character(armour, modifiers=[modifier(1, "acp-all", "acp")]).skills["stealth"] == -1


def test_each_profession_with_ranks_is_a_skill_of_its_own():
    skills = character(
        pro={"ranks": 2, "subname": "Captain"}, pro1={"ranks": 1, "subname": "Tea Maker"}
    ).skills
    assert (skills["profession_captain"], skills["profession_tea_maker"]) == (5, 4)


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("+2", 2),
        ("1 + ceil(max(0, @classes.mechanic.levels - 4) / 4)", 2),
        ("lookupRange(@classes.mechanic.levels, 1, 5, 2, 9, 3)", 2),
        ("lookupRange(@details.level.value, 1, 6, 2)", 1),
        ("Math.floor(@details.level.value/2)", 2),
        ("ternary(gte(@skills.pil.ranks, 5), @abilities.int.mod, 0)", 3),
        ("@classes.envoy.levels + round(2.5)", 3),
    ],
)
def test_a_formula_is_worked_out_afresh(formula, value):
    assert piloting(modifiers=[modifier(formula)]) == 10 + value


@pytest.mark.parametrize(
    "formula",
    ["1d6", "@resources.x.value", "9**9**9", "1/0", "open(1)", "floor", "'2'", "(1).real", "1+" * 300 + "1"],
)
def test_a_formula_that_is_not_bounded_arithmetic_is_noted_and_left_out(formula):
    sheets = read(foundry_character(modifiers=[modifier(formula)]))
    assert sheets.characters[0].skills["piloting"] == 10
    assert "Knack is not counted" in sheets.notes[0]


def test_a_character_with_no_class_is_refused():
    with pytest.raises(SheetError, match="has no class"):
        read(foundry_character() | {"items": []})
