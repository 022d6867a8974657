"""Three ways to a chance: solved, simulated, and by brute force."""

import random
from functools import partial

from ionwake_rules.commands import Declare, Pass, PresentObstacle, Roll
from ionwake_rules.decide import carry_out
from ionwake_rules.games import rules_of
from ionwake_rules.games.chase.exact import ExactChase
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.games.track.course import planned_obstacle
from ionwake_rules.odds.essentials import essentials
from ionwake_rules.odds.forecast import estimated
from ionwake_rules.odds.simulation import Simulation
from ionwake_rules.refusal import Refusal
from ionwake_rules.seats import GM
from ionwake_rules.transaction import Transaction
from tests.rules.random_play import opening_commands, pick_command
from tests.rules.serverless import Table


def exact(table):
    game = table.state.game
    return ExactChase(game).forecast(game.encounter.start.dc)


def simulated(game, games, draws=False, aim="game"):
    simulation = Simulation(game, draws, aim)
    return estimated(
        [simulation.play(game, dice(seed)) for seed in range(games)],
        rules_of(game.encounter.kind).forecast.rows(game.encounter),
    )


def dice(seed):
    return partial(random.Random(seed).randint, 1)


def played_into(game, random, commands, options=None):
    """A random scene after so many random commands, or as it stood before one of them ended it."""
    table = Table()
    for command in opening_commands(game, random, options):
        table.send(command)
    for _ in range(commands):
        before = table.state.game
        after = table.send(pick_command(table.offers(), random)).state.game
        if after.encounter is None or after.encounter.outcome:
            return essentials(before)
    return essentials(table.state.game)


def brute_force(game, known):
    """The best chance, by sending every command with every face of the dice, and with no solver."""
    scene = game.encounter
    if scene.outcome:
        return float(scene.outcome.result == "success")
    checks = [(check.declaration.by, check.card) for check in scene.round.checks + scene.previous_checks]
    statuses = [(s.card, s.rule, s.holder, s.uses, s.last_round) for s in scene.statuses]
    key = repr((scene.round.number, scene.phase, scene.first_side.counters, scene.tracks, checks, statuses))

    def after(start, command):
        play = Transaction(start, 0, lambda sides: 1)
        carry_out(play, GM, command)
        return play.game

    def chances():
        yield brute_force(after(game, Pass()), known)
        for by, role in scene.roles.items():
            cards = scene.cards("action") if scene.phase == "action" else {None: scene.laps[-1].obstacle}
            first = ruleset("chase").role(role).skills[:1]
            for action, skill in (
                (id, skill) for id, card in cards.items() for skill in card.skills or first
            ):
                try:
                    declared = after(game, Declare(by, action, skill))
                except Refusal:
                    continue
                worst = any(s.rule.dice and s.first_round <= scene.round.number for s in scene.statuses)
                yield sum(
                    ((41 - 2 * face) / 400 if worst else 1 / 20)
                    * brute_force(after(declared, Roll(by, (face, 20) if worst else (face,))), known)
                    for face in range(1, 21)
                )

    if scene.phase == "roles":
        play, planned = Transaction(game, 0, None), planned_obstacle(scene, scene.round.number)
        carry_out(play, GM, PresentObstacle(planned and planned.id))
        return brute_force(play.game, known)
    if key not in known:
        known[key] = max(chances())
    return known[key]
