"""A player's stunt, from the pitch to the roll."""

import msgspec
import pytest

from tests.rules.scenes import chase, combat, moves, obstacle, race, tactics


def pitched(table, character="ana"):
    seat = table.join("Pat")
    table.do("claim_character", seat, character=character)
    table.do("pitch_stunt", seat, character=character, text="Skim the rings", skill="acrobatics")
    return seat


def test_an_accepted_stunt_leaves_the_player_only_the_roll():
    table = obstacle(chase())
    seat = pitched(table)
    assert table.lines("spectator") == ("Ana pitches a stunt with Acrobatics: Skim the rings.",)
    assert table.refusal("accept_pitch", seat, character="ana", skill="acrobatics").code == "forbidden"
    assert table.do("accept_pitch", character="ana", skill="acrobatics", dc=12).scene.pitches == ()
    check = table.do("roll", seat, by="ana", dice=[7]).scene.last_check
    assert (check.card, check.dc, table.scene.successes) == ("Skim the rings", 12, 1)


def test_in_a_combat_it_scores_on_an_enemy_even_with_last_rounds_skill():
    table = tactics(combat())
    table.check("ana", "outmaneuver", "piloting", 1, target="raider")
    pitched(tactics(table.do("end_round")))
    table.do("accept_pitch", character="ana", skill="piloting", hard=True).do("roll", by="ana", dice=[14])
    assert (table.scene.last_check.dc, table.scene.enemies["raider"].successes) == (19, 1)


def test_it_can_move_a_track_instead():
    table = tactics(combat(tracks=[{"id": "data", "name": "Data"}]))
    pitched(table)
    table.do("accept_pitch", character="ana", skill="piloting", success=[moves("data", 2)])
    assert table.do("roll", by="ana", dice=[20]).scene.tracks["data"].value == 2


def test_it_waits_as_an_action_while_a_crewmate_is_about_to_roll():
    table = obstacle(chase()).do("declare", by="eli", action="create_obstacle", skill="computers")
    pitched(table)
    table.do("accept_pitch", character="ana", skill="acrobatics")
    assert [declared.by for declared in table.scene.declarations] == ["eli"]
    assert "Skim the rings" in [move.card.name for move in table.turn("ana").moves]


def test_a_pitch_waits_through_a_refusal_and_comes_back_with_an_undo():
    table = tactics(combat())
    table.check("ana", "outmaneuver", "piloting", 1, target="raider")
    pitched(table)
    assert "already acted" in table.refusal("accept_pitch", character="ana", skill="acrobatics").message
    tactics(table.do("end_round")).do("accept_pitch", character="ana", skill="acrobatics")
    assert [pitch.text for pitch in table.do("undo").scene.pitches] == ["Skim the rings"]


def test_a_pitch_is_its_players_to_withdraw_and_the_gms_to_turn_down():
    table = chase()
    seat = pitched(table)
    assert table.refusal("pitch_stunt", seat, character="bo", text="Mine").code == "forbidden"
    assert table.do("drop_pitch", seat, character="ana").lines() == ("Ana withdraws the stunt.",)
    assert table.refusal("drop_pitch", character="ana").code == "illegal"
    table.do("pitch_stunt", seat, character="ana", text="Again").do("drop_pitch", character="ana")
    assert table.lines() == ("The GM turns down the stunt that Ana pitched.",)


def test_the_gms_answer_stays_in_view_until_the_next_roll_pitch_or_round():
    table = obstacle(chase())
    seat = pitched(table)

    def answer():
        return next(member.stunt for member in table.view("player").encounter.crew if member.id == "ana")

    table.do("drop_pitch", seat, character="ana")
    assert answer() is None
    table.do("pitch_stunt", seat, character="ana", text="Again").do("drop_pitch", character="ana")
    assert answer() == "turned_down"
    table.do("pitch_stunt", seat, character="ana", text="Once more")
    assert answer() is None
    table.do("accept_pitch", character="ana", skill="acrobatics")
    assert answer() == "accepted"
    table.do("roll", by="ana")
    assert answer() is None


@pytest.mark.parametrize(
    "opened", [lambda: obstacle(chase()), lambda: obstacle(race()), lambda: tactics(combat())]
)
def test_each_ruling_on_offer_is_accepted_and_comes_to_the_odds_that_it_showed(opened):
    table = opened()
    member = table.scene.crew[0].id
    table.do("pitch_stunt", character=member, text="Skim the rings")
    (offer,) = table.offers().gm.pitches
    usable = [skill for skill in offer.skills if not skill.barred]
    assert usable[0].bonus == max(skill.bonus for skill in usable)
    for skill in usable:
        easy, average, hard = (ruling.dc for ruling in skill.rulings)
        assert average - easy == hard - average > 0
        for ruling in skill.rulings:
            odds = table.send(msgspec.to_builtins(ruling.command)).turn(member).pending.odds
            assert (odds.bonus, odds.dc, odds.chance) == (skill.bonus, ruling.dc, ruling.chance)
            table.do("undo")
    for skill in offer.skills[len(usable) :]:
        assert table.refusal("accept_pitch", character=member, skill=skill.id).message == skill.barred


def test_the_offer_says_why_a_pitch_cannot_be_accepted_yet():
    table = tactics(combat())
    table.check("ana", "outmaneuver", "piloting", 1, target="raider")
    pitched(table)
    (offer,) = table.offers().gm.pitches
    assert (offer.skills, offer.barred) == ((), "Ana has already acted this round.")
