"""How simulated crews and enemies play a combat."""

from collections.abc import Iterable
from contextlib import suppress

from ionwake_events.cards import Card
from ionwake_events.checks import Declaration
from ionwake_events.effects import Effects
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game
from ionwake_rules.cards import tracks
from ionwake_rules.checks import legality
from ionwake_rules.commands import Foretell, SpendResolve, UseUpgrade
from ionwake_rules.games.combat import binding, phases, resolve, tactics, upgrades
from ionwake_rules.games.combat.choices import Choices
from ionwake_rules.lookups import encounter_of
from ionwake_rules.odds.forecast import Aim
from ionwake_rules.odds.plot import Plot
from ionwake_rules.odds.priorities import Priorities
from ionwake_rules.refusal import Refusal
from ionwake_rules.scene import turns
from ionwake_rules.transaction import Transaction


class CombatPolicy:
    """A move is several commands, and a track or a card can end the scene after any of them."""

    def __init__(self, encounter: Encounter, aim: Aim) -> None:
        self.plot = Plot(encounter)
        self._priorities = Priorities(encounter, self.plot, aim)
        self.choices = Choices(self._priorities, encounter)
        self._gated = [card for card in encounter.cards("action").values() if card.needs]

    def move(self, tx: Transaction) -> None:
        encounter = tx.encounter
        if encounter.phase == "roles":
            self._use_upgrades(tx, *encounter.roles)
            if not tx.encounter.outcome:
                self.choose_tactics(tx)
        elif encounter.phase != "crew":
            turns.roll_opponents(tx)
        else:
            for member in self.in_turn(encounter):
                if declared := self.action(tx.game, member):
                    self.make_check(tx, declared)
                    self._use_upgrades(tx, member)
            if not tx.encounter.outcome:
                self.end_round(tx)

    def choose_tactics(self, tx: Transaction) -> None:
        encounter = tx.encounter
        chosen = tactics.suggest_tactics(encounter, facts.still_in(encounter), encounter.round.number)
        tactics.choose_tactics(tx, chosen)

    def in_turn(self, encounter: Encounter) -> list[str]:
        """Whoever is waiting for a track goes after those who might move it."""
        barred = (card for card in self._gated if legality.needs_unmet(encounter, card))
        waiting = {role for card in barred for role in card.roles}
        return sorted(encounter.roles, key=lambda member: encounter.roles[member] in waiting)

    def action(self, game: Game, member: str) -> Declaration | None:
        return (
            self.choices.action(game, member) if resolve.can_still_act(encounter_of(game), member) else None
        )

    def make_check(self, tx: Transaction, declared: Declaration) -> None:
        turns.check(tx, declared)
        tracks.conclude(tx)
        self.spend_resolve(tx, declared.by)

    def end_round(self, tx: Transaction) -> None:
        _foretell(tx)
        phases.end_round(tx)

    def _sets_back(self, encounter: Encounter, effects: Effects, card: str) -> bool:
        return self._priorities.gain(self._priorities.plot.stage_of(encounter.tracks), effects, card) < 0

    def spend_resolve(self, tx: Transaction, member: str) -> None:
        """On any column that names nobody new, unless it would be wasted."""
        chance = resolve.open_success(tx.encounter, member)
        if chance is None or resolve.waste_warning(tx.game, chance):
            return
        if not self._sets_back(tx.encounter, chance.column.effects, chance.card.id):
            with suppress(Refusal):
                resolve.spend_resolve(tx, SpendResolve(member))
            tracks.conclude(tx)

    def _use_upgrades(self, tx: Transaction, *members: str) -> None:
        """Each as soon as it can be used."""
        for card in tx.encounter.deck["upgrade"].values():
            if card.use and not tx.encounter.outcome:
                self.use_upgrade(tx, card, members)

    def use_upgrade(self, tx: Transaction, card: Card, members: Iterable[str]) -> None:
        """If one of them can."""
        by = next((member for member in members if not upgrades.upgrade_barred(tx.game, card, member)), None)
        if by and not self._sets_back(tx.encounter, card.success + card.effects, card.id):
            pick, side = card.ally, tx.encounter.side_of(by).id
            allies = (
                a for a in tx.encounter.roles if pick and not legality.ally_barred(tx.game, pick, side, a)
            )
            if (ally := next(allies, None)) or not pick:
                upgrades.use_upgrade(tx, UseUpgrade(card.id, by, ally))
                tracks.conclude(tx)


def _foretell(tx: Transaction) -> None:
    encounter, coming = tx.encounter, tx.encounter.round.number + 1
    untold = [e for e in binding.awaiting_foretelling(encounter) if (coming, e.id) not in encounter.foretold]
    for choice in tactics.suggest_tactics(encounter, untold, coming):
        if choice.tactic:
            tactics.foretell(tx, Foretell(choice.enemy, choice.tactic))
