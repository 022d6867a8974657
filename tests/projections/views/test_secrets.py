"""Random games that differ only in a secret must look the same to players and spectators."""

import msgspec

from ionwake_projections.journal.entries import recent_journal
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.seats import SPECTATOR
from tests.rules.chosen_play import CLAIM, for_any_game, replay
from tests.rules.random_play import opening_commands
from tests.rules.scenes import chase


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


def test_a_finished_scene_can_be_revealed_and_undo_hides_it_again():
    table = chase(options=["secret_numbers"])
    scene = table.scene.scene
    assert table.refusal("reveal_secrets", scene=scene).code == "illegal"
    assert table.do("end_encounter", result="success").view("player").encounter.outcome.xp is None
    assert table.do("reveal_secrets", scene=scene).view("player").encounter.outcome.xp == 800
    assert table.do("undo").view("player").encounter.dc is None
