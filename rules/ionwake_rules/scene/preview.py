"""What a setup comes to, while the GM is still building it."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from ionwake_events.setups import Setup
from ionwake_events.table_events import Difficulty
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.state.setups import crafts_of
from ionwake_projections.wording.effects import effects_text
from ionwake_projections.wording.words import COUNTER_NAMES, capital, label
from ionwake_rules import starfinder
from ionwake_rules.games import rules_of
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.scene.deck import deck_warnings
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
    warnings += (*deck_warnings(game, setup), *_story_warnings(setup, begun))
    if not levels and not begun.has_crews:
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
        carry_costs=tuple(_carry_costs(game, setup)),
    )


def _story_warnings(setup: Setup, begun: Encounter) -> Iterator[str]:
    if begun.outcome and begun.ended_by:
        yield "This scene would end as soon as it began."
    enders = {track.id for track in setup.tracks if track.ends} | {card.id for card in begun.all_cards()}
    for ending in setup.story.endings if setup.story else ():
        if ending.by and ending.by not in enders:
            name = ending.title or label(ending.by)
            yield f"The ending {name} cannot be reached: no such track or card ends this scene."


def _carry_costs(game: Game, setup: Setup) -> Iterator[str]:
    """Read from the two real starts, with it and without."""
    if not any(craft.name in game.conditions for craft in crafts_of(setup)):
        return
    fresh, worn = (dry_run(game, replace(setup, carry=carry)) for carry in (False, True))
    for side in worn.sides.values():
        whose = f"{side.craft.name}: " if worn.has_crews else ""
        for counter, value in side.counters.items():
            if value != (usual := fresh.sides[side.id].counters[counter]):
                yield f"{whose}{capital(COUNTER_NAMES[counter])} at the start: {value}, not {usual}."
        for card in worn.start.crews[side.id].cards if worn.has_crews else worn.deck["effect"].values():
            if card.id not in fresh.deck["effect"]:
                yield f"{whose}{card.name}: {effects_text(card.effects, card, {})}."
