"""What a setup comes to, while the GM is still building it."""

from msgspec import Struct

from ionwake_events.setups import Setup
from ionwake_events.table_events import Difficulty
from ionwake_projections.state.model import Game
from ionwake_rules import starfinder
from ionwake_rules.games import rules_of
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.scene.start import crew_levels, dry_run


class EnemyNumbers(Struct, frozen=True):
    skill: int
    dc: int


class Appraisal(Struct, frozen=True):
    """`needed` is the successes for a costly success. It and `max_hits` are 0 where they don't apply."""

    party_level: int
    suggested_cr: int
    dc: int
    hard_dc: int
    needed: int
    max_hits: int
    xp: int | None
    difficulty: Difficulty | None
    enemies: dict[str, EnemyNumbers]
    warnings: tuple[str, ...]
    carry_costs: tuple[str, ...] = ()
    """What `carry` costs, or would. Empty for a craft with no damage."""


def appraise(game: Game, setup: Setup) -> Appraisal:
    """Raises the Refusal that starting it would."""
    begun, levels = dry_run(game, setup), crew_levels(game, setup)
    opening = begun.start
    warnings = list(rules_of(opening.kind).setup.warnings(setup, game, begun))
    if not levels:
        warnings.append("The crew is empty. Add characters, or let the players join first.")
    return Appraisal(
        party_level=starfinder.party_level(levels),
        suggested_cr=starfinder.suggested_cr(levels),
        dc=opening.dc,
        hard_dc=opening.dc + ruleset(opening.kind).dice.hard_step,
        needed=opening.needed,
        max_hits=opening.max_hits,
        xp=opening.xp,
        difficulty=opening.difficulty,
        enemies={foe.id: EnemyNumbers(foe.bonus, foe.dc) for foe in begun.opponents.values() if foe.dc},
        warnings=tuple(warnings),
    )
