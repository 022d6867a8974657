"""The statuses of a moment, apart from the round and the ids that they happen to have."""

from __future__ import annotations

from msgspec.structs import replace

from ionwake_events.effects import Status
from ionwake_projections.games.combat import ships
from ionwake_projections.state import facts
from ionwake_projections.state.format_1 import extra_hits
from ionwake_projections.state.model import Encounter
from ionwake_rules.games.combat.choices import felt_statuses


class StatusSet:
    """Equal sets are one object, so that it is quick to look up by."""

    def __init__(self, relative: tuple[Status, ...], encounter: Encounter) -> None:
        self._relative = relative
        self._in_rounds: dict[int, tuple[Status, ...]] = {}
        enemies = encounter.opponents.values()
        self.thresholds = {enemy.id: ships.threshold_of(encounter, enemy) for enemy in enemies}
        self.covered = {enemy.id for enemy in enemies if facts.has_stance(encounter, enemy.id, "cover")}
        self.felt = felt_statuses(encounter)
        self.is_calm = not any(map(_acts_as_round_ends, relative))
        self.has_trials = any(s.rule.trial and s.rule.trial.at == "round" for s in relative)
        self.expires = any(status.last_round == 0 for status in relative)
        self.next_round: StatusSet | None = None

    def in_round(self, number: int) -> tuple[Status, ...]:
        if number not in self._in_rounds:
            self._in_rounds[number] = tuple(_moved(status, number) for status in self._relative)
        return self._in_rounds[number]


class StatusSets:
    def __init__(self) -> None:
        self.known: dict[tuple[Status, ...], StatusSet] = {}

    def of(self, encounter: Encounter) -> StatusSet:
        moved = (_moved(status, -encounter.round.number) for status in encounter.statuses)
        # The rules ask whether a status began before this round, and never how long before.
        relative = tuple(
            replace(status, id=place, first_round=max(-1, status.first_round))
            for place, status in enumerate(moved, 1)
        )
        if (found := self.known.get(relative)) is None:
            found = self.known[relative] = StatusSet(relative, encounter)
        return found


def _moved(status: Status, rounds: int) -> Status:
    last = None if status.last_round is None else status.last_round + rounds
    return replace(status, first_round=status.first_round + rounds, last_round=last)


def _acts_as_round_ends(status: Status) -> bool:
    return status.rule.stance in ("fleeing", "foreseen") or extra_hits(status.rule) > 0
