"""Random games that differ only in a secret must look the same to players and spectators."""

import msgspec

from ionwake_projections.journal.entries import recent_journal
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.seats import SPECTATOR
from tests.rules.chosen_play import CLAIM, for_any_game, replay
from tests.rules.games.pursuit.courses import CRITICAL, FAILURE, leg, pursuit, round_of, seated
from tests.rules.random_play import opening_commands, own_scene
from tests.rules.scenes import chase, moves, obstacle, own_card


def shown(table):
    return msgspec.json.encode(
        [
            (table.view(seat.audience), recent_journal(table.state, seat.audience), table.offers(seat))
            for seat in (table.player, SPECTATOR)
        ]
    )


def with_secrets(setup, shift):
    """The crew can't fail and no opponent can succeed or fall, whatever the shift."""
    secrets = {"notes": f"note {shift}"}
    if setup["type"] == "start_chase":
        return setup | secrets | {"cr": 1 + shift, "course": ["stall"] * shift}
    if setup["type"] == "start_pursuit":
        return setup | secrets | {"obstacles": [with_other_dcs(each, shift) for each in setup["obstacles"]]}
    if setup["type"] == "start_race":
        return (
            setup
            | secrets
            | {"dv": 9 + shift, "rivals": [r | {"base": -50 - shift} for r in setup["rivals"]]}
        )
    # A Virtual Intelligence rolls too low to be sure of its result.
    upgrades = [upgrade for upgrade in setup["ship"]["upgrades"] if upgrade != "virtual_intelligence"]
    ship = setup["ship"] | {"dc": 5 + shift, "upgrades": upgrades}
    numbers = {"tier": 1 + shift, "hp": 90 + shift, "threshold": 90 + shift, "skill": -50 - shift}
    return setup | secrets | {"enemies": [e | numbers for e in setup["enemies"]], "ship": ship}


def with_other_dcs(obstacle, shift):
    """A shift makes the other approach the easier one, and lists that first."""
    skills = sorted(obstacle["checks"], reverse=bool(shift))
    return obstacle | {"checks": {skill: 10 + shift + 5 * place for place, skill in enumerate(skills)}}


def secret_opening(game, random):
    *sheets, setup = opening_commands(game, random, options=["secret_numbers"])
    for sheet in sheets:
        sheet["character"]["skills"] = dict.fromkeys((*ruleset(game).skills, "profession_captain"), 60)
    claims = [CLAIM | {"character": sheet["character"]["id"]} for sheet in sheets]
    return [*sheets, *claims, with_secrets(setup, 0)]


@for_any_game(5, opening=secret_opening)
def test_secret_numbers_never_show(steps):
    shifted = [
        (with_secrets(command, 3) if "notes" in command else command, faces) for command, faces in steps
    ]
    for one, other in zip(replay(steps), replay(shifted), strict=True):
        assert shown(one) == shown(other)
        assert one.view() != other.view()


SPY = {"id": "spy", "name": "Suspicion", "secret": True, "per_round": 1, "goal": 900, "ends": "failure"}


def with_unshown(setup):
    """With a secret track that its cards move, and texts and pictures that it never reaches."""
    game, passage = setup["type"].removeprefix("start_"), {"text": "Not yet", "picture": "ab" * 16}
    story = {"handouts": [passage], "rounds": [passage | {"round": 99}], "next": "later"}
    if game == "pursuit":
        obstacles = [
            each | {"success": [moves("spy", 3), *each.get("success", [])]} for each in setup["obstacles"]
        ]
        return setup | {"obstacles": obstacles, "tracks": [SPY, *setup["tracks"]], "story": story}
    cards = [
        card
        | {
            "success": [moves("spy", 3), *card["success"]],
            "great": {"by": 5, "effects": [*card["success"], moves("spy", 9)]},
        }
        for card in setup["cards"]
    ]
    cards.append(own_card(game, "hidden", needs={"track": "spy", "at_least": 999}, picture="cd" * 16))
    never = [passage | {"when": "success", "by": "hidden"}]
    story["endings"] = setup["story"]["endings"] + never
    return setup | {"cards": cards, "tracks": [SPY, *setup["tracks"]], "story": story}


def own_opening(game, random):
    *sheets, setup = opening_commands(game, random)
    claims = [CLAIM | {"character": sheet["character"]["id"]} for sheet in sheets]
    own = {"tracks": [], "story": {}} | setup if game == "pursuit" else setup | own_scene(game, random)
    return [*sheets, *claims, own]


@for_any_game(6, opening=own_opening)
def test_a_secret_track_and_what_is_not_yet_shown_leave_no_trace(steps):
    fuller = [(with_unshown(command) if "tracks" in command else command, faces) for command, faces in steps]
    for one, other in zip(replay(steps), replay(fuller), strict=True):
        assert shown(one) == shown(other)
        assert one.view() != other.view()


def test_the_obstacles_that_a_crew_has_yet_to_reach_leave_no_trace():
    def played(last):
        table = pursuit("chase_down", obstacles=[leg(0), leg(1), leg(2), last])
        table.player = seated(table, "ana")
        return shown(round_of(table, CRITICAL, FAILURE, FAILURE))

    assert played(leg(3)) == played(leg(9, 5, checks={"will": 40}, text="Later", picture="ab" * 16))


def spied_on(*cards, **track):
    table = obstacle(chase(tracks=[SPY | track], cards=cards))
    table.player = table.join("Sam")
    return table.do("claim_character", table.player, character="ana")


def test_a_status_that_only_moves_a_secret_track_is_the_gms_alone():
    tail = {"do": "grant", "trigger": {"effects": [moves("spy", 2)]}}
    table = spied_on(own_card("chase", "hail", success=[tail, tail | {"bonus": 1}]))
    table.check("ana", "hail", "piloting", 20)
    assert [status.text for status in table.view("player").encounter.statuses] == ["+1 on every check"]
    obstacle(table).check("ana", "outmaneuver", "piloting", 1)
    assert table.scene.tracks["spy"].value == 6
    assert table.do("clear_status", status=1).lines("player") == ()
    assert b"Suspicion" not in shown(table)


def test_a_card_that_waits_for_a_secret_track_appears_when_it_can_be_used():
    table = spied_on(own_card("chase", "bluff", needs={"track": "spy", "at_least": 2}))
    assert b"Bluff" not in shown(table)
    refusal = table.refusal("declare", table.player, by="ana", action="bluff", skill="piloting")
    assert refusal.message == "Bluff cannot be used yet."
    table.do("correct", owner="spy", counter="points", value=2)
    assert b"Bluff" in shown(table)
    assert b"Suspicion" not in shown(table)


def test_a_secret_track_is_corrected_undone_and_ends_the_scene_unseen_until_it_is_revealed():
    table = spied_on()
    assert table.do("correct", owner="spy", counter="points", value=5).lines("player") == ()
    assert table.do("undo").lines("player") == ()
    table.do("correct", owner="spy", counter="points", value=900)
    assert table.view("player").encounter.outcome.result == "failure"
    assert b"Suspicion" not in shown(table)
    assert not any(entry.correction for entry in recent_journal(table.state, "player"))
    scene = table.do("reveal_secrets", scene=table.scene.scene).view("spectator").encounter
    assert (scene.ended_by, scene.tracks["spy"].value) == ("Suspicion", 900)
    assert "The GM sets Suspicion to 900." in recent_journal(table.state, "player")[-2].lines


def test_a_finished_scene_can_be_revealed_and_undo_hides_it_again():
    table = chase(options=["secret_numbers"])
    scene = table.scene.scene
    assert table.refusal("reveal_secrets", scene=scene).code == "illegal"
    assert table.do("end_encounter", result="success").view("player").encounter.outcome.xp is None
    assert table.do("reveal_secrets", scene=scene).view("player").encounter.outcome.xp == 800
    assert table.do("undo").view("player").encounter.dc is None
