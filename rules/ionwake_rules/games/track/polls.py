"""The audience chooses a round's obstacle."""

from ionwake_events.play_events import PollClosed, PollOpened
from ionwake_projections.state.model import Encounter, Poll
from ionwake_rules.commands import CancelPoll, ClosePoll, OpenPoll
from ionwake_rules.games.interface import CommandRule
from ionwake_rules.games.track.phases import TrackPhases
from ionwake_rules.lookups import card_of, require_phase
from ionwake_rules.refusal import illegal, invalid
from ionwake_rules.table.staleness import Premises, this_phase
from ionwake_rules.transaction import Transaction


def poll_commands(phases: TrackPhases) -> dict[type, CommandRule]:
    return {
        OpenPoll: CommandRule(_open, _same_poll),
        ClosePoll: CommandRule(
            lambda tx, command: phases.present_obstacle(tx, _close(tx), command.hard), _same_poll
        ),
        CancelPoll: CommandRule(_cancel, _same_poll),
    }


def _same_poll(encounter: Encounter, _command: object) -> Premises:
    return {"a poll was opened or closed": encounter.open_poll} | this_phase(encounter)


def _open(tx: Transaction, command: OpenPoll) -> None:
    for obstacle in command.obstacles:
        card_of(tx.encounter.cards("obstacle"), obstacle, "obstacle")
    if len(set(command.obstacles)) < len(command.obstacles):
        raise invalid("A poll lists each obstacle once.")
    require_phase(tx.encounter, "roles")
    if tx.encounter.open_poll:
        raise illegal("A poll is already open. Close it, or call it off.")
    tx.emit(PollOpened(command.obstacles))


def _close(tx: Transaction) -> str:
    votes = {id: (tx.votes or {}).get(id, 0) for id in _poll_of(tx.encounter).obstacles}
    winner = max(votes, key=votes.__getitem__)
    tx.emit(PollClosed(winner, votes))
    return winner


def _cancel(tx: Transaction, _command: CancelPoll) -> None:
    _poll_of(tx.encounter)
    tx.emit(PollClosed(None, {}))


def _poll_of(encounter: Encounter) -> Poll:
    if encounter.open_poll is None:
        raise illegal("No poll is open.")
    return encounter.open_poll
