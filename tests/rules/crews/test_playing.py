"""Who is in which crew, who may act for it, and that no crew waits for another."""

import msgspec
import pytest

from ionwake_rules.packs.gathering import gather
from ionwake_rules.scene.preview import appraise
from tests.rules.crews.field import DRIVE, FIELD, of_crews, race, rest_pass, seated, wrecked
from tests.rules.scenes import chase, obstacle
from tests.rules.serverless import Table
from tests.rules.table.test_staleness import Offline


def bike(id, *members, name=None):
    return {"id": id, "vehicle": {"name": name or id.title(), "sdp": 35}, "members": members}


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        ({"crews": [bike("red")]}, "List 2 to 8 crews"),
        ({"crews": [bike("red"), bike("blue")], "vehicle": bike("van")["vehicle"]}, "lists neither"),
        ({"crews": [bike("red"), bike("blue")], "crew": ["ana"]}, "lists neither"),
        ({"crews": [bike("red"), bike("blue", name="Red")]}, "Two crews have a vehicle called Red."),
        ({"crews": [bike("red", "ana"), bike("blue", "ana")]}, "Ana is in two crews."),
        ({"crews": [bike("red", "zed"), bike("blue")]}, "no character “zed”"),
        ({"crews": [bike("red"), bike("red", name="Blue")]}, "“red” is taken"),
        ({"crews": [bike("ana"), bike("blue")]}, "“ana” is taken"),
        ({"crews": [bike("vehicle"), bike("blue")]}, "reserved"),
        (
            {"crews": [bike("red"), bike("blue")], "rivals": [{"id": "red", "name": "R", "base": 1}]},
            "is taken",
        ),
    ],
)
def test_a_start_is_refused(setup, reason):
    refusal = race().do("end_encounter", result="success").refusal("start_race", **setup)
    assert refusal.code == "invalid"
    assert reason in refusal.message


def test_a_start_needs_a_craft_or_crews():
    with pytest.raises(msgspec.ValidationError, match="missing required field `vehicle`"):
        Table().do("start_race")


def test_a_character_cannot_take_a_crews_id():
    assert "is taken" in race().refusal("save_character", character={"id": "red", "name": "Red"}).message


def test_single_seats_are_each_crews_own():
    table = race()
    swaps = {by: table.turn(by).roles[0].swap_with for by in ("bo", "dee")}
    assert swaps == {"bo": "Ana", "dee": "Cy"}


def test_another_crews_play_makes_no_tap_stale_and_takes_no_declaration_away():
    table = obstacle(race(), "hairpin").do("declare", by="ana", skill=DRIVE)
    phone = Offline(table)
    table.check("cy", None, DRIVE, 2)
    table.do("roll", by="blue", dice=[1] * 5).do("pass", crew="blue")
    assert phone.told("roll", by="ana") is phone.told("declare", by="eli", skill=DRIVE) is None
    assert phone.told("pass", crew="gold") is None
    assert phone.told("pass", crew="blue")
    assert [declared.by for declared in table.scene.declarations] == ["ana"]


def test_a_player_rolls_damage_and_votes_for_their_own_crew_only():
    table = obstacle(race(), "hairpin")
    bo, dee = seated(table, "bo"), seated(table, "dee")
    assert {plan.command.by for plan in table.turn("bo", bo).plans} == {"ana", "bo"}
    refusal = table.refusal("back_plan", bo, character="bo", by="cy", action="outmaneuver")
    assert refusal.message == "Cy is in another crew."
    table.do("back_plan", bo, character="bo", by="ana", action="outmaneuver").do("pass", crew="red")
    assert {crew: len(plans) for crew, plans in of_crews(table, "plans").items()} == {
        "red": 1,
        "blue": 0,
        "gold": 0,
    }
    assert (table.offers(bo).damage.by, table.offers(dee).damage) == ("red", None)
    assert (
        table.refusal("roll", dee, by="red").code
        == table.refusal("pass", dee, crew="blue").code
        == "forbidden"
    )
    assert table.do("roll", bo, by="red", dice=[1] * 5).scene.crews["red"].sdp == 45


def test_the_gm_and_a_crew_that_is_done_are_told_whom_the_round_waits_for():
    table = obstacle(race()).do("pass", crew="blue")
    assert table.offers().gm.prompt == "Waiting for Red and Gold."
    assert table.turn("cy").prompt == "Done for this round. Waiting for Red and Gold."
    assert table.refusal("pass").message == "This race has several crews. Name one."
    assert obstacle(chase()).refusal("pass", crew="red").message == "This chase has only one crew."


def test_undo_names_whose_play_it_takes_back():
    table = obstacle(race())
    table.check("cy", "outmaneuver", DRIVE, 9)
    assert table.offers().gm.undo.startswith("Cy (Blue) rolls for Outmaneuver")
    assert table.do("pass", crew="red").do("undo").lines() == (
        "The Referee takes back: Red takes no action.",
    )
    assert of_crews(table, "phase") == {"red": "action", "blue": "done", "gold": "action"}


def test_a_newcomer_picks_a_crew_and_can_think_again_until_the_first_obstacle():
    table = wrecked(race(), "gold")
    sam = table.join("Sam")
    table.do("save_character", sam, character={"id": "zed", "name": "Zed"})
    assert [pick.crew for pick in table.offers(sam).crew_picks] == ["red", "blue"]
    for crew in ("red", "blue"):
        table.do("change_crew", sam, character="zed", aboard=True, crew=crew)
    assert table.lines() == ("Zed joins Blue.",)
    assert table.refusal("change_crew", sam, character="ana", aboard=True, crew="blue").code == "forbidden"
    assert obstacle(table).offers(sam).crew_picks == ()
    assert table.refusal("change_crew", sam, character="zed", aboard=True, crew="red").code == "forbidden"
    table.do("change_crew", character="zed", aboard=True, crew="red")
    assert of_crews(table, "members")["red"] == ("ana", "bo", "zed")


def test_an_action_stays_barred_for_the_crew_that_took_it_when_its_roller_moves():
    table = obstacle(race())
    table.check("cy", "outmaneuver", DRIVE, 9)
    rest_pass(table).do("remove_character", character="cy").do("take_role", character="dee", role="driver")
    assert obstacle(table).check("ana", "outmaneuver", DRIVE, 9).success
    assert "twice in a row" in table.refusal("declare", by="dee", action="outmaneuver", skill=DRIVE).message


def test_an_empty_crew_sits_the_round_out_and_a_round_needs_somebody():
    assert of_crews(obstacle(race(FIELD | {"gold": {}}), "hairpin"), "phase")["gold"] == "done"
    table = race({"red": {}, "blue": {}})
    assert (table.offers().gm.obstacles, table.offers().gm.can_draw) == ((), False)
    assert table.refusal("present_obstacle", obstacle=None).message == "No crew has anyone aboard yet."
    assert (
        "Nobody is aboard Red or Blue yet"
        in appraise(table.state.game, table.view().backstage.setup).warnings[0]
    )


def test_a_draw_prefers_an_obstacle_that_every_crew_can_attempt_and_the_gm_is_warned_of_others():
    table = race({"red": {"ana": "driver"}, "blue": {"bo": "technician"}})
    warnings = {offer.card.id: offer.warning for offer in table.offers().gm.obstacles}
    assert (warnings["blown_tire"], warnings["hairpin"]) == (None, "Blue cannot attempt it, and would fail.")
    assert table.do("draw_obstacle").scene.obstacle.card.id == "blown_tire"


def test_an_accepted_stunt_is_for_the_crew_that_pitched_it():
    table = obstacle(race()).do("declare", by="cy", action="outmaneuver", skill=DRIVE)
    table.do("pitch_stunt", character="ana", text="Jump").do("accept_pitch", character="ana", skill=DRIVE)
    stunt = table.turn("ana").pending.card.id
    assert [move for move in table.turn("eli").moves if move.card.id == stunt] == []
    assert (
        table.refusal("declare", by="eli", action=stunt, skill=DRIVE).message
        == "Jump is another crew's stunt."
    )


def test_a_prepared_scene_follows_its_characters_and_each_crews_vehicle():
    table = race().do("end_encounter", result="success")
    table.do("prepare_scene", id="rematch", setup=table.view().backstage.setup)
    table.do("remove_character", character="bo").do("save_content", vehicles=[{"name": "Blue", "sdp": 70}])
    table.do("save_character", character={"id": "gold", "name": "Goldie"})
    [scene] = table.view().library.scenes
    assert [(crew.id, crew.vehicle.sdp, crew.members) for crew in scene.setup.crews] == [
        ("red", 50, ("ana",)),
        ("blue", 70, ("cy", "dee")),
        ("crew-1", 50, ("eli", "fay")),
    ]
    assert table.send(scene.setup).scene.phase == "roles"
    [shared] = gather(table.state.game, "Cup", ["rematch"], ["cy"]).scenes
    assert [crew.members for crew in shared.setup.crews] == [(), ("cy",), ()]


def test_only_the_race_has_a_sample_of_crews_and_it_opens_at_its_first_roll():
    table = Table()
    assert table.refusal("start_sample", game="combat", crews=True).code == "invalid"
    assert [*of_crews(table.do("start_sample", game="race", crews=True), "phase").values()] == [
        "obstacle"
    ] * 3


def test_once_the_race_is_on_a_player_cannot_put_a_second_character_into_another_crew():
    table = obstacle(race())
    ana = seated(table, "ana")
    table.do("save_character", ana, character={"id": "mole", "name": "Mole"})
    assert [pick.crew for pick in table.offers(ana).crew_picks] == ["red"]
    assert table.refusal("change_crew", ana, character="mole", aboard=True, crew="blue").code == "forbidden"


@pytest.mark.parametrize(
    "ruling", [{"type": "change_crew", "aboard": False}, {"type": "mark_unable", "unable": True}]
)
def test_picking_a_crew_undoes_no_ruling_of_the_gms(ruling):
    table = race()
    bo = seated(table, "bo")
    assert table.send(ruling | {"character": "bo"}).offers(bo).crew_picks == ()


def test_a_lone_rider_keeps_the_action_when_someone_joins_in_mid_round():
    table = obstacle(
        race({"red": {"ana": "driver"}, "blue": {"bo": None}}, options=["short_handed"]), "oil_slick"
    )
    table.check("ana", None, DRIVE, 9)
    assert table.do("change_crew", character="bo", aboard=True, crew="red").check(
        "ana", "outmaneuver", DRIVE, 9
    )
    assert rest_pass(table).scene.round == 2
    assert (
        obstacle(table, "detour").refusal("declare", by="ana", skill=DRIVE).message
        == "Detour needs a navigator."
    )


def test_the_scene_ends_when_only_empty_crews_are_left():
    assert wrecked(race({"red": {"ana": "driver"}, "blue": {}}), "red").scene.outcome.result == "failure"
