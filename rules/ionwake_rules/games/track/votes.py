"""Backing a plan: a vote that binds nobody, and that undo passes over."""

from ionwake_events.table_events import PlanBacked
from ionwake_projections.state.facts import VOTING_PHASES
from ionwake_rules.checks.legality import card_barred, member_barred
from ionwake_rules.commands import BackPlan
from ionwake_rules.games.track.phases import card_of
from ionwake_rules.refusal import illegal, invalid
from ionwake_rules.transaction import Transaction, character_of, require_phase


def back_plan(tx: Transaction, vote: BackPlan) -> None:
    game, encounter = tx.game, tx.encounter
    voter = character_of(game, vote.character)
    if (vote.by is None) != (vote.action is None):
        raise invalid("A plan names both an action and who takes it.")
    require_phase(encounter, *VOTING_PHASES)
    if voter.id not in encounter.crew:
        raise illegal(f"{voter.name} is not in this scene's crew.")
    if vote.by and vote.action:
        actor, card = character_of(game, vote.by), card_of(encounter.cards("action"), vote.action, "action")
        if reason := member_barred(game, actor.id) or card_barred(game, actor.id, card):
            raise illegal(reason)
    tx.emit(PlanBacked(voter.id, encounter.round.number, vote.by, vote.action))
