"""The built-in cards, and the validation that they share with a GM's own."""

from collections import Counter

import msgspec
import pytest

from ionwake_events.cards import Card
from ionwake_projections.wording.cards import card_view
from ionwake_rules.cards.traits import is_scoring
from ionwake_rules.cards.validation import CardMistake, check_card
from ionwake_rules.games.ruleset import ruleset
from tests.rules.random_play import GAMES
from tests.rules.scenes import BRIDGE, crewed, obstacle
from tests.rules.serverless import Table

EVERY_CARD = [card for game in GAMES for card in ruleset(game).cards]


def test_each_game_has_all_its_cards():
    assert Counter((card.game, card.kind) for card in EVERY_CARD) >= Counter({
        ("chase", "obstacle"): 16, ("chase", "action"): 7, ("chase", "effect"): 10,
        ("race", "obstacle"): 10, ("race", "action"): 7, ("race", "rival"): 2,
        ("combat", "action"): 30, ("combat", "tactic"): 12, ("combat", "upgrade"): 8,
    })  # fmt: skip
    assert sum(is_scoring(card) for card in ruleset("combat").cards) == 13


def test_every_built_in_card_is_valid_and_explains_itself():
    for card in EVERY_CARD:
        check_card(card)
        assert card.text.endswith("."), card.name
        assert all(row.what for row in card_view(card).consequences), card.name


@pytest.mark.parametrize(
    ("game", "card", "wording"),
    [
        ("chase", "turbulence", "−2 on the next check by a chief mate, gunner or magic officer"),
        (
            "chase",
            "evaluate_weakness",
            "+2 and 2 successes in place of 1 on the next action; not usable again",
        ),
        (
            "combat",
            "hold_steady",
            "A gunner who has yet to act gets +3 on every scoring action against the target this round",
        ),
        ("combat", "harry_enemy", "The target gets −2 on every check next round"),
    ],
)
def test_a_cards_wording_comes_from_its_effects(game, card, wording):
    card = next(known for known in ruleset(game).cards if known.id == card)
    assert wording in [row.what for row in card_view(card).consequences]


@pytest.mark.parametrize(
    ("fields", "where"),
    [
        ({"kind": "tactic"}, "kind"),
        ({"roles": ["driver"]}, "roles"),
        ({"skills": ["pilotng"]}, "skills"),
        ({"boost": True}, "boost"),
        ({"failure": [{"do": "grant"}]}, "failure[0]"),
        ({"failure": [{"do": "grant", "to": "ally", "bonus": 1}]}, "failure[0]"),
        ({"success": [{"do": "hit"}, {"do": "repeat"}]}, "success[1]"),
        (
            {
                "effects": [
                    {"do": "grant", "trigger": {"effects": [{"do": "grant", "trigger": {"effects": []}}]}}
                ]
            },
            "effects[0].trigger.effects[0]",
        ),
    ],
)
def test_a_mistake_in_a_card_names_its_field(fields, where):
    with pytest.raises(CardMistake) as mistake:
        check_card(
            msgspec.convert({"id": "x", "name": "X", "game": "chase", "kind": "action"} | fields, Card)
        )
    assert mistake.value.field == where


def test_a_scene_keeps_the_cards_that_it_started_with():
    def geyser(hits):
        return {
            "id": "geyser",
            "name": "Geyser",
            "game": "chase",
            "kind": "obstacle",
            "failure": [{"do": "hit", "amount": hits}],
        }

    table = crewed("chase", BRIDGE).do("save_content", cards=[geyser(2)])
    table.do("start_chase", ship={"name": "Kestrel", "size": "huge"}, cr=1).do(
        "save_content", cards=[geyser(3)]
    )
    assert obstacle(table, "geyser").do("pass").scene.hits == 2


@pytest.mark.parametrize("game", GAMES)
def test_a_sample_is_ready_for_its_first_roll(game):
    offers = Table().do("start_sample", game=game).offers()
    assert any(turn.pending or any(move.command for move in turn.moves) for turn in offers.turns)
