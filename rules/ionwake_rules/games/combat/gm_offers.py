"""The GM's next step in a combat."""

from collections.abc import Sequence

from msgspec.structs import replace

from ionwake_events.play_events import Opponent
from ionwake_events.setups import StartChase, StartCombat
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.wording.words import listed
from ionwake_rules.commands import ChooseTactics
from ionwake_rules.games.combat import binding, phases, tactics
from ionwake_rules.lookups import encounter_of
from ionwake_rules.offers.gm import active_names, roles_prompt
from ionwake_rules.offers.scene import Scene
from ionwake_rules.offers.types import (
    EndRoundOffer,
    EnemyTactics,
    GmOffers,
    TacticCard,
    TacticOption,
    TacticsOffer,
    Turn,
)
from ionwake_rules.starfinder import suggested_cr


def gm_step(base: GmOffers, scene: Scene, turns: Sequence[Turn]) -> GmOffers:
    encounter, now = scene.encounter, scene.encounter.round.number
    match encounter.phase:
        case "roles":
            prompt = roles_prompt(turns, "Choose the enemy tactics.")
            return replace(base, prompt=prompt, tactics=_tactics(scene, facts.still_in(encounter), now))
        case "crew":
            foreseen = scene.setting.recall("foreseen", None, binding.awaiting_foretelling, encounter)
            barred = phases.end_round_barred(encounter) if foreseen else None
            return replace(
                base,
                prompt=barred or _crew_prompt(encounter, turns),
                foretell=_tactics(scene, foreseen, now + 1) if foreseen else None,
                end_round=EndRoundOffer(tuple(turn.name for turn in turns if turn.active), barred),
            )
    return base


def after_the_end(base: GmOffers, game: Game) -> GmOffers:
    return replace(base, pursuit=_chase_after(game, encounter_of(game)))


def _crew_prompt(encounter: Encounter, turns: Sequence[Turn]) -> str:
    if names := active_names(turns):
        return f"Yet to act: {listed(names)}."
    everyone = all(facts.has_acted(encounter, member) for member in encounter.roles)
    return f"{'Everyone has acted' if everyone else 'Nobody else can act'}. End the round."


def _tactics(scene: Scene, enemies: Sequence[Opponent], round_number: int) -> TacticsOffer:
    encounter = scene.encounter
    inputs = (
        (enemies, round_number, encounter.round.number, encounter.round.improvised),
        (encounter.statuses, encounter.foretold, encounter.tracks, encounter.first_side.counters),
    )
    return scene.memo.recall("tactics", inputs, _offer_tactics, scene, enemies, round_number)


def _offer_tactics(scene: Scene, enemies: Sequence[Opponent], round_number: int) -> TacticsOffer:
    # Only these bear on the choice, and each is looked through for every enemy and card.
    binds = (s for s in scene.encounter.statuses if s.rule.ban or s.rule.must or s.rule.stance)
    encounter = replace(scene.encounter, statuses=tuple(binds))
    cards, taken = encounter.deck["tactic"].values(), binding.bound_tactics(encounter, round_number)

    def row(enemy: Opponent) -> EnemyTactics:
        # A foretelling can be replaced until its round comes.
        bound = taken.get(enemy.id) if round_number == encounter.round.number else None
        options = (
            TacticOption(
                card.id,
                (None if card.id == bound.tactic else f"{enemy.name} is bound to another tactic.")
                if bound
                else binding.tactic_barred(encounter, enemy.id, card, round_number, taken),
            )
            for card in cards
        )
        return EnemyTactics(enemy.id, enemy.name, bound.tactic if bound else None, tuple(options))

    return TacticsOffer(
        cards=tuple(TacticCard(scene.view(c), c.check != "none", c.check == "average") for c in cards),
        enemies=tuple(map(row, enemies)),
        suggested=ChooseTactics(tuple(tactics.suggest_tactics(encounter, enemies, round_number))),
    )


def _chase_after(game: Game, encounter: Encounter) -> StartChase | None:
    setup = encounter.start.setup
    fled = next((enemy for enemy in encounter.opponents.values() if enemy.standing == "fled"), None)
    if fled is None or not isinstance(setup, StartCombat) or not encounter.first_side.counters["hp"]:
        return None
    return StartChase(
        title=f"After {fled.name}"[:120],
        ship=replace(setup.ship, size=setup.ship.size or "medium"),
        cr=suggested_cr([game.characters[member].level for member in encounter.crew]),
        crew=None if setup.crew is None and len(encounter.crew) == len(game.characters) else encounter.crew,
        roles=dict(encounter.roles),
        effects=("post_combat_chase",),
        options=("secret_numbers",) if encounter.has("secret_numbers") else (),
        # Without it, the chase's result would replace the damage of the fight.
        carry=setup.ship.name in game.conditions,
    )
