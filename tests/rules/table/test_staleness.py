import msgspec
import pytest

from ionwake_events.entry import decode_entry
from ionwake_projections.fold import fold
from ionwake_projections.timeline import CHANGES_KEPT, Timeline
from ionwake_rules.commands import Command
from ionwake_rules.refusal import Refusal
from ionwake_rules.table.staleness import require_fresh
from tests.rules.scenes import chase, combat, obstacle, race, tactics


class Offline:
    """A device that last saw the table as it is now."""

    def __init__(self, table):
        self.table, self.seen = table, table.state.seq

    def told(self, type, **fields):
        """Why the command is stale, or None."""
        timeline = Timeline()
        for entry in map(decode_entry, self.table.log):
            timeline.add(entry, fold(timeline.now, entry))
        try:
            require_fresh(
                msgspec.convert({"type": type, **fields}, Command), timeline.changes_since(self.seen)
            )
        except Refusal as refusal:
            return refusal.code == "stale" and refusal.message
        return None


def at_the_geyser():
    return obstacle(chase(), "geyser").do("declare", by="ana", skill="piloting")


def test_a_die_that_the_gm_typed_for_him_is_not_rolled_again_for_his_next_check():
    table = at_the_geyser()
    phone = Offline(table)
    table.do("roll", by="ana", dice=[2]).do("pass")
    obstacle(table, "geyser").do("declare", by="ana", skill="piloting")
    assert phone.told("roll", by="ana", dice=[2]) == (
        "Your roll of 2 did not count: that check was rolled in the meantime. Have another look."
    )


def test_a_roll_is_stale_after_its_check_was_rolled_and_taken_back():
    table = at_the_geyser()
    phone = Offline(table)
    table.do("roll", by="ana", dice=[2]).do("undo")
    assert phone.told("roll", by="ana", dice=[2])


def test_a_roll_is_stale_after_a_ruling_on_its_declaration():
    table = at_the_geyser()
    phone = Offline(table)
    table.do("declare", by="ana", skill="piloting", hard=True)
    assert "the declaration changed" in phone.told("roll", by="ana")


def test_a_late_declaration_or_pass_does_not_replace_one_that_its_sender_never_saw():
    table = obstacle(chase())
    phone = Offline(table)
    table.do("declare", by="ana", action="outmaneuver", skill="piloting")
    assert "someone else declared" in phone.told(
        "declare", by="eli", action="create_obstacle", skill="computers"
    )
    assert phone.told("pass")
    assert not Offline(table).told("declare", by="eli", action="create_obstacle", skill="computers")


@pytest.mark.parametrize(
    "command",
    [
        {"type": "present_obstacle", "obstacle": "geyser"},
        {"type": "present_obstacle", "obstacle": None},
        {"type": "draw_obstacle"},
        {"type": "take_role", "character": "bo", "role": "engineer"},
        {"type": "back_plan", "character": "bo", "by": "ana", "action": "outmaneuver"},
        {"type": "mark_unable", "character": "bo", "unable": True},
        {"type": "end_encounter", "result": "failure"},
        {"type": "undo"},
    ],
    ids=lambda command: command["type"],
)
def test_what_was_meant_for_one_round_is_stale_in_the_same_phase_of_the_next(command):
    table = chase()
    tablet = Offline(table)
    assert not tablet.told(**command)
    obstacle(table).do("pass")
    assert tablet.told(**command)


def test_last_rounds_tactics_are_stale():
    table = combat()
    tablet = Offline(table)
    tactics(table).do("end_round")
    assert tablet.told("choose_tactics", tactics=[])


def test_damage_is_rolled_once_though_more_is_owed():
    card = {
        "id": "mine",
        "name": "Mine",
        "game": "race",
        "kind": "obstacle",
        "failure": [{"do": "hit", "amount": 2}],
    }
    table = race().do("improvise", card=card).do("pass")
    phone = Offline(table)
    table.do("roll", by="vehicle", dice=[1] * 5)
    assert table.scene.phase == "damage"
    assert "the damage was rolled" in phone.told("roll", by="vehicle", dice=[1] * 5)


def test_a_ruling_from_two_devices_counts_once():
    table = combat()
    tablet = Offline(table)
    table.do("add_enemy", enemy={"id": "e2", "name": "Wasp", "tier": 1})
    table.do("correct", owner="vehicle", counter="hp", value=3)
    assert tablet.told("add_enemy", enemy={"id": "e3", "name": "Wasp", "tier": 1})
    assert tablet.told("correct", owner="vehicle", counter="hp", value=2)
    assert not tablet.told("correct", owner="ana", counter="resolve", value=2)


def test_a_start_is_stale_once_another_device_has_played_that_scene():
    table = chase().do("end_encounter", result="success")
    tablet, setup = Offline(table), msgspec.to_builtins(table.state.game.encounter.start.setup)
    table.send(setup).do("end_encounter", result="success")
    assert "a scene started or ended" in tablet.told(**setup)


def test_an_open_editor_does_not_save_over_another_devices_edit_of_the_same_item():
    table = chase()
    tablet = Offline(table)
    table.do("save_content", vehicles=[{"name": "Rattler", "sdp": 50}])
    assert tablet.told("save_content", vehicles=[{"name": "Rattler", "sdp": 40}])
    assert not tablet.told("save_content", vehicles=[{"name": "Hornet", "sdp": 40}])


def test_two_edits_of_one_sheet_clash_only_over_the_same_number():
    table = chase()
    phone = Offline(table)
    table.do("edit_character", character="ana", level=4, skills={"piloting": 9})
    assert phone.told("edit_character", character="ana", level=2)
    assert phone.told("edit_character", character="ana", skills={"piloting": None})
    assert not phone.told("edit_character", character="ana", name="Anna", skills={"computers": 7})


def test_votes_and_sheet_edits_make_nothing_else_stale():
    table = at_the_geyser()
    phone = Offline(table)
    table.do("back_plan", character="bo", by="ana", action="outmaneuver")
    table.do("save_character", character={"id": "bo", "name": "Bob"})
    for command in ({"type": "roll", "by": "ana"}, {"type": "pass"}, {"type": "undo"}):
        assert not phone.told(**command)


def test_a_vote_or_a_correction_outlasts_someone_elses_roll():
    table = at_the_geyser()
    device = Offline(table)
    table.do("roll", by="ana", dice=[20])
    assert not device.told("back_plan", character="bo", by="ana", action="outmaneuver")
    assert not device.told("correct", owner="vehicle", counter="hits", value=1)


def test_in_a_combat_the_crew_declare_and_roll_past_each_other():
    table = tactics(combat()).do("declare", by="bo", action="fire_at_will", skill="piloting", target="raider")
    device = Offline(table)
    table.check("ana", "outmaneuver", "computers", 20, target="raider")
    assert not device.told("roll", by="bo")
    assert not device.told("declare", by="cy", action="make_repairs", skill="engineering")
    assert not device.told("end_round")
    assert device.told("undo")


def test_a_command_from_too_long_ago_or_from_a_lost_future_is_stale():
    table = at_the_geyser()
    phone = Offline(table)
    for _ in range(CHANGES_KEPT):
        table.do("rename_table", name="Again")
    assert not phone.told("roll", by="ana")
    table.do("rename_table", name="Again")
    assert phone.told("roll", by="ana")
    phone.seen = table.state.seq + 1
    assert phone.told("roll", by="ana")
