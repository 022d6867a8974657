"""A combat's numbers, from the tiers of its ships."""

from collections.abc import Container, Iterator, Sequence

from msgspec.structs import replace

from ionwake_events.basics import Ids
from ionwake_events.effects import CardKind
from ionwake_events.play_events import Opponent
from ionwake_events.setups import StartCombat
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.wording.words import counted
from ionwake_rules import starfinder
from ionwake_rules.games.combat import tactics
from ionwake_rules.games.interface import Opening, SetupRules
from ionwake_rules.refusal import invalid
from ionwake_rules.table.prepared import with_free_ids
from ionwake_rules.transaction import Transaction


class CombatSetup(SetupRules[StartCombat]):
    def opening(self, setup: StartCombat, levels: Sequence[int]) -> Opening:
        if setup.ship.tier is None:
            raise invalid("A combat needs the ship's tier.")
        difficulty = starfinder.difficulty_of(
            [enemy.tier for enemy in setup.enemies], setup.ship.tier, levels
        )
        return Opening(
            starfinder.ship_dc(setup.ship), {"hp": setup.ship.hp}, xp=difficulty.xp, difficulty=difficulty
        )

    def opponents(self, setup: StartCombat) -> list[Opponent]:
        return [starfinder.as_opponent(enemy) for enemy in setup.enemies]

    def named_cards(self, setup: StartCombat) -> dict[CardKind, Ids]:
        return {"upgrade": setup.ship.upgrades}

    def repaired(self, setup: StartCombat, game: Game, known: Container[tuple[CardKind, str]]) -> StartCombat:
        return replace(setup, enemies=with_free_ids(setup.enemies, game))

    def warnings(self, setup: StartCombat, game: Game, begun: Encounter) -> Iterator[str]:
        slots, fitted = starfinder.upgrade_slots(setup.ship.tier), len(set(setup.ship.upgrades))
        if begun.crew and fitted > slots:
            yield f"A ship of this tier has room for {counted(slots, 'upgrade')}, and this one has {fitted}."

    def open_sample(self, setup: StartCombat, tx: Transaction) -> None:
        tactics.choose_tactics(tx, tactics.suggest_tactics(tx.encounter, facts.still_in(tx.encounter), 1))
