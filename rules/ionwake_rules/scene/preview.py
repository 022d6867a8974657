"""What a setup comes to, while the GM is still building it."""

from collections.abc import Iterator

from msgspec import Struct

from ionwake_events.cards import Card
from ionwake_events.setups import Setup, StartCombat
from ionwake_events.table_events import Difficulty, EncounterStarted
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.wording.words import any_of, counted
from ionwake_rules import starfinder
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.scene.start import crew_levels, dry_run, opponents_of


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


def appraise(game: Game, setup: Setup) -> Appraisal:
    """Raises the Refusal that starting it would."""
    begun, levels = dry_run(game, setup), crew_levels(game, setup)
    opening = begun.start
    enemies = opponents_of(setup) if isinstance(setup, StartCombat) else []
    return Appraisal(
        party_level=starfinder.party_level(levels),
        suggested_cr=starfinder.suggested_cr(levels),
        dc=opening.dc,
        hard_dc=opening.dc + ruleset(opening.kind).dice.hard_step,
        needed=opening.needed,
        max_hits=opening.max_hits,
        xp=opening.xp,
        difficulty=opening.difficulty,
        enemies={enemy.id: EnemyNumbers(enemy.bonus, enemy.dc) for enemy in enemies},
        warnings=tuple(_warnings(game, begun)),
    )


def _warnings(game: Game, begun: Encounter) -> Iterator[str]:
    opening, setup = begun.start, begun.start.setup
    if hits := begun.counters.get("hits"):
        yield f"The ship starts with {hits} of the {opening.max_hits} hits that wreck it."
    if not crew_levels(game, setup):
        yield "The crew is empty. Add characters, or let the players join first."
    elif isinstance(setup, StartCombat):
        slots, fitted = starfinder.upgrade_slots(setup.ship.tier), len(set(setup.ship.upgrades))
        if fitted > slots:
            yield f"A ship of this tier has room for {counted(slots, 'upgrade')}, and this one has {fitted}."
    else:
        obstacles = {card.id: card for card in opening.cards if card.kind == "obstacle"}
        for number, planned in enumerate(setup.course or (), 1):
            if planned and not _anyone_could(game, opening, card := obstacles[planned]):
                needs = (
                    any_of(card.roles) + " who is trained for it" if card.roles else "a skill that nobody has"
                )
                yield f"Nobody can attempt {card.name} in round {number}: it needs {needs}."


def _anyone_could(game: Game, opening: EncounterStarted, card: Card) -> bool:
    """A character with no role in the setup might take any."""
    rules, setup = ruleset(opening.kind), opening.setup
    return any(
        skill in game.characters[member].skills or not rules.needs_training(skill)
        for member in (game.characters if setup.crew is None else setup.crew)
        for role in rules.roles
        if (not card.roles or role.id in card.roles) and setup.roles.get(member) in (None, role.id)
        for skill in card.skills or role.skills
    )
