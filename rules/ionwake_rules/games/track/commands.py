"""The commands that only a track has."""

from ionwake_events.table_events import PlanBacked
from ionwake_projections.games.track.view import VOTING_PHASES
from ionwake_projections.state.model import Encounter
from ionwake_rules.checks.legality import card_barred, member_barred
from ionwake_rules.commands import BackPlan, DrawObstacle, Pass, PresentObstacle
from ionwake_rules.games.interface import CommandRule
from ionwake_rules.games.track.phases import TrackPhases
from ionwake_rules.lookups import card_of, character_of, require_aboard, require_phase
from ionwake_rules.refusal import illegal, invalid
from ionwake_rules.table.staleness import Premises, this_phase, this_round
from ionwake_rules.transaction import Transaction


def track_commands(phases: TrackPhases) -> dict[type, CommandRule]:
    return {
        PresentObstacle: CommandRule(
            lambda tx, c: phases.present_obstacle(tx, c.obstacle, c.hard), _undeclared
        ),
        DrawObstacle: CommandRule(lambda tx, c: phases.draw_obstacle(tx, c.hard), _undeclared),
        Pass: CommandRule(lambda tx, _: phases.pass_turn(tx, tx.encounter.first_side), _undeclared),
        BackPlan: CommandRule(_back_plan, _same_vote, lambda vote: vote.character),
    }


def _undeclared(encounter: Encounter, _command: object) -> Premises:
    return this_phase(encounter) | {"someone declared a check": encounter.round.declarations}


def _same_vote(encounter: Encounter, vote: BackPlan) -> Premises:
    return {"that vote was changed": encounter.round.plans.get(vote.character)} | this_round(encounter)


def _back_plan(tx: Transaction, vote: BackPlan) -> None:
    """A vote binds nobody, and undo passes over it."""
    game, encounter = tx.game, tx.encounter
    voter = character_of(game, vote.character)
    if (vote.by is None) != (vote.action is None):
        raise invalid("A plan names both an action and who takes it.")
    require_phase(encounter, *VOTING_PHASES)
    require_aboard(encounter, voter)
    if vote.by and vote.action:
        actor, card = character_of(game, vote.by), card_of(encounter.cards("action"), vote.action, "action")
        if reason := member_barred(game, actor.id) or card_barred(game, actor.id, card):
            raise illegal(reason)
    tx.emit(PlanBacked(voter.id, encounter.round.number, vote.by, vote.action))
