"""The commands that only a track has."""

from ionwake_events.basics import VEHICLE
from ionwake_events.table_events import PlanBacked
from ionwake_projections.games.track.view import VOTING_PHASES
from ionwake_projections.state.model import Encounter, Side
from ionwake_rules.checks.legality import card_barred, member_barred
from ionwake_rules.commands import Assist, BackPlan, DrawObstacle, Pass, PresentObstacle
from ionwake_rules.games.interface import CommandRule
from ionwake_rules.games.track.assists import assist
from ionwake_rules.games.track.phases import TrackPhases
from ionwake_rules.games.track.polls import poll_commands
from ionwake_rules.lookups import card_of, character_of, crew_of, require_aboard, require_phase
from ionwake_rules.refusal import illegal, invalid
from ionwake_rules.table.staleness import Premises, declarations_of, this_phase, this_round, this_turn
from ionwake_rules.transaction import Transaction


def track_commands(phases: TrackPhases) -> dict[type, CommandRule]:
    return {
        PresentObstacle: CommandRule(
            lambda tx, c: phases.present_obstacle(tx, c.obstacle, c.hard), _undeclared
        ),
        DrawObstacle: CommandRule(lambda tx, c: phases.draw_obstacle(tx, c.hard), _undeclared),
        Pass: CommandRule(lambda tx, c: phases.pass_turn(tx, _passing(tx.encounter, c)), _nothing_declared),
        Assist: CommandRule(assist, _same_check, lambda command: command.by),
        BackPlan: CommandRule(_back_plan, _same_vote, lambda vote: vote.character),
        **poll_commands(phases),
    }


def _undeclared(encounter: Encounter, _command: object) -> Premises:
    return this_phase(encounter) | {"someone declared a check": encounter.round.declarations}


def _passing(encounter: Encounter, command: Pass) -> Side:
    if command.by:
        raise invalid(f"In a {encounter.kind} the whole crew passes, and not one character.")
    return crew_of(encounter, command.crew) if command.crew or encounter.has_crews else encounter.first_side


def _nothing_declared(encounter: Encounter, command: Pass) -> Premises:
    side = encounter.side_of(command.crew or VEHICLE)
    return this_turn(encounter, side.id) | {"someone declared a check": declarations_of(encounter, side)}


def _same_check(encounter: Encounter, command: Assist) -> Premises:
    """It still counts if the declaration is replaced."""
    side = encounter.side_of(command.by)
    helped = encounter.assist_of(side)
    return this_turn(encounter, command.by) | {"the check got its assist": helped}


def _same_vote(encounter: Encounter, vote: BackPlan) -> Premises:
    return {"that vote was changed": encounter.round.plans.get(vote.character)} | this_round(encounter)


def _back_plan(tx: Transaction, vote: BackPlan) -> None:
    """A vote binds nobody, and undo passes over it."""
    game, encounter = tx.game, tx.encounter
    voter = character_of(game, vote.character)
    if (vote.by is None) != (vote.action is None):
        raise invalid("A plan names both an action and who takes it.")
    require_aboard(encounter, voter)
    side = encounter.side_of(voter.id)
    require_phase(encounter, *VOTING_PHASES, side=side)
    if vote.by and vote.action:
        actor, card = character_of(game, vote.by), card_of(encounter.cards("action"), vote.action, "action")
        if reason := member_barred(game, actor.id) or card_barred(game, actor.id, card):
            raise illegal(reason)
        if actor.id not in side.members:
            raise illegal(f"{actor.name} is in another crew.")
    tx.emit(PlanBacked(voter.id, encounter.round.number, vote.by, vote.action))
