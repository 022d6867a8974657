"""The commands that only a combat has, and what each one rests on."""

from ionwake_projections.state.model import Encounter
from ionwake_rules import commands as c
from ionwake_rules.games.combat import enemies, phases, resolve, tactics, upgrades
from ionwake_rules.games.interface import CommandRule
from ionwake_rules.table.staleness import Premises, this_phase, this_round


def _same_enemies(encounter: Encounter) -> Premises:
    return {"the enemies changed": tuple(encounter.opponents)}


def _same_foretelling(encounter: Encounter, command: c.Foretell) -> Premises:
    foretold = encounter.foretold.get((encounter.round.number + 1, command.enemy))
    return {"its tactic was foretold": foretold} | this_phase(encounter)


def _same_success(encounter: Encounter, command: c.SpendResolve) -> Premises:
    success = encounter.last_rolled.get(command.by), encounter.round.resolve_offers.get(command.by)
    return {"that success is no longer the latest": success} | this_round(encounter)


def _upgrade_unused(encounter: Encounter, command: c.UseUpgrade) -> Premises:
    return {
        "that upgrade was used": encounter.upgrades_used.get(command.upgrade),
        "another check was rolled": encounter.last_rolled.get(command.by),
    } | this_round(encounter)


def _same_standing(encounter: Encounter, command: c.RemoveEnemy) -> Premises:
    enemy = encounter.opponents.get(command.enemy)
    return {"that enemy left the fight": enemy and enemy.standing} | this_round(encounter)


COMMANDS: dict[type, CommandRule] = {
    c.ChooseTactics: CommandRule(
        lambda tx, command: tactics.choose_tactics(tx, command.tactics),
        lambda encounter, _: _same_enemies(encounter) | this_phase(encounter),
    ),
    c.Foretell: CommandRule(tactics.foretell, _same_foretelling),
    c.EndRound: CommandRule(lambda tx, _: phases.end_round(tx), lambda encounter, _: this_phase(encounter)),
    c.SpendResolve: CommandRule(resolve.spend_resolve, _same_success, lambda command: command.by),
    c.UseUpgrade: CommandRule(upgrades.use_upgrade, _upgrade_unused, lambda command: command.by),
    c.AddEnemy: CommandRule(
        enemies.add_enemy, lambda encounter, _: _same_enemies(encounter) | this_round(encounter)
    ),
    c.RemoveEnemy: CommandRule(enemies.remove_enemy, _same_standing),
}
