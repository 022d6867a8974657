"""Random games that differ only in a secret must look the same to players and spectators."""

from random import Random

import msgspec
import pytest

from ionwake_projections.journal.entries import recent_journal
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.seats import SPECTATOR
from tests.rules.random_play import GAMES, opening_commands, pick_command
from tests.rules.scenes import chase
from tests.rules.serverless import Table


class Twin(Table):
    def __init__(self, commands):
        super().__init__()
        for command in commands:
            self.send(command)
        self.player = self.join("Sam")
        for character in self.view().characters:
            self.do("claim_character", self.player, character=character)

    def shown(self):
        seats = (self.player, SPECTATOR)
        return msgspec.json.encode(
            [(self.view(s.audience), recent_journal(self.state, s.audience), self.offers(s)) for s in seats]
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


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_secret_numbers_never_show(game, seed):
    random = Random(seed)
    *sheets, setup = opening_commands(game, random, options=["secret_numbers"])
    for sheet in sheets:
        skills = ruleset(game).skills
        sheet["character"]["skills"] = dict.fromkeys((*skills, "profession_captain"), 60)
    one, other = (Twin([*sheets, with_secrets(setup, shift)]) for shift in (0, 3))
    for _ in range(80):
        assert one.shown() == other.shown()
        assert one.view() != other.view()
        if (command := pick_command(one.offers(), random)) is None:
            break
        one.send(command)
        other.send(command)


def test_a_finished_scene_can_be_revealed_and_undo_hides_it_again():
    table = chase(options=["secret_numbers"])
    scene = table.scene.scene
    assert table.refusal("reveal_secrets", scene=scene).code == "illegal"
    assert table.do("end_encounter", result="success").view("player").encounter.outcome.xp is None
    assert table.do("reveal_secrets", scene=scene).view("player").encounter.outcome.xp == 800
    assert table.do("undo").view("player").encounter.dc is None
