"""A combat's view: the crew's ship, its upgrades and the enemies."""

from msgspec import Struct

from ionwake_events.basics import Look, Standing
from ionwake_events.cards import Card
from ionwake_events.play_events import Opponent
from ionwake_events.setups import StartCombat
from ionwake_projections.games.combat import ships
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.views.encounter import common_fields, is_listed
from ionwake_projections.views.types import BaseEncounterView, CardView
from ionwake_projections.wording.cards import scene_card_view


class EnemyView(Struct, frozen=True, gc=False):
    name: str
    status: Standing
    tactic: CardView | None
    rolled: bool
    foretold: str | None
    """The name of the tactic that it is bound to next round."""
    in_cover: bool
    fleeing: bool
    hp: int | None
    max_hp: int | None
    successes: int | None
    threshold: int | None
    """This round's, with every change."""
    tier: float | None
    skill: int | None
    dc: int | None
    look: Look = "ships"
    picture: str | None = None


class UpgradeView(Struct, frozen=True, gc=False):
    """`in_play` is for one that shows among the statuses."""

    card: CardView
    spent: bool
    in_play: bool


class CombatView(BaseEncounterView, frozen=True, kw_only=True, tag="combat"):
    hp: int
    max_hp: int
    enemies: dict[str, EnemyView]
    upgrades: tuple[UpgradeView, ...]


def combat_view(game: Game, encounter: Encounter, setup: StartCombat, hidden: bool) -> CombatView:
    return CombatView(
        **common_fields(game, encounter, hidden),
        hp=encounter.first_side.counters["hp"],
        max_hp=setup.ship.hp,
        enemies={enemy.id: _enemy(encounter, enemy, hidden) for enemy in encounter.opponents.values()},
        upgrades=tuple(_upgrade(encounter, card, hidden) for card in encounter.deck["upgrade"].values()),
    )


def _upgrade(encounter: Encounter, card: Card, hidden: bool) -> UpgradeView:
    return UpgradeView(
        scene_card_view(card, encounter, hidden),
        ships.is_spent(encounter, card.id),
        any(is_listed(encounter, status) for status in ships.granted_by(encounter, card.id)),
    )


def _enemy(encounter: Encounter, enemy: Opponent, hidden: bool) -> EnemyView:
    tactics = encounter.cards("tactic")
    chosen = encounter.round.tactics.get(enemy.id)
    coming_round = encounter.round.number + (encounter.phase != "roles")
    bound = ships.bound_tactic(encounter, enemy.id, coming_round)
    return EnemyView(
        name=enemy.name,
        status=enemy.standing,
        tactic=scene_card_view(tactics[chosen.tactic], encounter, hidden) if chosen else None,
        rolled=facts.has_acted(encounter, enemy.id),
        foretold=tactics[bound.tactic].name if bound else None,
        in_cover=facts.has_stance(encounter, enemy.id, "cover"),
        fleeing=facts.has_stance(encounter, enemy.id, "fleeing"),
        hp=None if hidden else enemy.hp,
        max_hp=None if hidden else max(enemy.hp, enemy.max_hp),
        successes=None if hidden else enemy.successes,
        threshold=None if hidden else ships.threshold_of(encounter, enemy),
        tier=None if hidden else enemy.tier,
        skill=None if hidden else enemy.bonus,
        dc=None if hidden else enemy.dc,
        look=enemy.look,
        picture=enemy.picture,
    )
