"""General card fields, and format 1's narrower ways to say the same."""

import pytest
from msgspec.structs import replace

from ionwake_projections.wording.cards import card_view
from ionwake_rules.games.ruleset import ruleset
from tests.rules.random_play import GAMES
from tests.rules.scenes import chase, combat, obstacle, race, tactics
from tests.support.emblems import DRAWN_EMBLEMS

STUNT = {"id": "stunt", "name": "Stunt", "kind": "action", "success": [{"do": "score"}]}


@pytest.mark.parametrize(
    ("dice", "rolled", "chance"), [("best", 12, 0.84), ("worst", 3, 0.36), ("both", 3, 0.36)]
)
def test_a_card_can_roll_two_dice(dice, rolled, chance):
    table = obstacle(chase()).do("improvise", card=STUNT | {"game": "chase", "dice": dice})
    check = table.check("ana", "stunt", "piloting", 3, 12)
    assert (check.rolled, check.chance) == (rolled, chance)


def test_a_card_says_which_of_its_two_dice_counts():
    table = obstacle(chase()).do("improvise", card=STUNT | {"game": "chase", "dice": "best"})
    card = next(move.card for move in table.turn("ana").moves if move.card.id == "stunt")
    assert (card.consequences[0].when, card.consequences[0].what) == ("Dice", "The better of two dice")


def test_an_exploding_die_is_never_rolled_in_pairs():
    refusal = obstacle(race()).refusal("improvise", card=STUNT | {"game": "race", "dice": "best"})
    assert "cannot have it" in refusal.message


@pytest.mark.parametrize(
    ("mark", "left"), [({"extra_hit": True}, 3), ({"extra_hits": 1}, 3), ({"extra_hits": 3}, 1)]
)
def test_a_marked_enemy_takes_its_extra_hits(mark, left):
    marks = [{"do": "hit", "to": "target"}, {"do": "grant", "to": "target", "lasts": "round"} | mark]
    table = tactics(combat()).do(
        "improvise", card=STUNT | {"game": "combat", "target": "required", "success": marks}
    )
    table.check("ana", "stunt", "piloting", 20, target="raider")
    assert table.do("end_round").scene.enemies["raider"].hp == left


def test_format_1_cards_read_as_the_built_in_ones_do():
    for card in (card for game in GAMES for card in ruleset(game).cards):
        stored = replace(card, emblem=None, drawing=None, dice=None, twice=card.dice == "both")
        assert card_view(stored) == card_view(card)


def test_the_client_can_draw_every_built_in_obstacle():
    assert {c.emblem for game in GAMES for c in ruleset(game).cards if c.kind == "obstacle"} <= DRAWN_EMBLEMS
