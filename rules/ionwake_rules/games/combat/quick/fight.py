"""One simulated game as it stands. Unlike a `Game` it changes in place, and it can become one at any time."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVarTuple

from msgspec.structs import replace

from ionwake_events.basics import Counter
from ionwake_events.checks import Check
from ionwake_projections.state.model import Encounter, Game, Round
from ionwake_rules.cards.effects import ship_hp
from ionwake_rules.cards.tracks import MAX_POINTS
from ionwake_rules.checks.dice import Faces
from ionwake_rules.checks.legality import locked_skills
from ionwake_rules.games.combat.quick.statuses import StatusSets
from ionwake_rules.lookups import encounter_of
from ionwake_rules.odds.plot import Plot
from ionwake_rules.transaction import Transaction

Args = TypeVarTuple("Args")
Change = tuple[str, Counter, int]
"""An owner's counter, and how far a card moves it before any bound."""
Locks = dict[str, tuple[str | None, ...]]
"""The skills that each character cannot use in a round."""


class Fight:
    def __init__(self, tx: Transaction, sets: StatusSets, plot: Plot) -> None:
        self.tx, self._sets, self._plot = tx, sets, plot
        encounter = tx.encounter
        self.enemies, self.most_hp = encounter.opponents, ship_hp(encounter.first_side)[1]
        """As they began. What changes is in `hulls`, `banks` and `still_in`."""
        self.bits = {member: 1 << place for place, member in enumerate(encounter.roles)}
        self.events = 0
        """How many the rules would have emitted."""
        self._read_game()

    def by_the_rules(
        self, step: Callable[[Transaction, *Args], object], *args: *Args, drawn: Faces = ()
    ) -> None:
        """`drawn` are its first dice, which have been rolled already."""
        tx, roll_die, faces = self.tx, self.tx.roll_die, iter(drawn)
        tx.game, tx.roll_die = self.game(), lambda sides: next(faces, 0) or roll_die(sides)
        step(tx, *args)
        tx.roll_die = roll_die
        self._read_game()

    def _read_game(self) -> None:
        tx, encounter = self.tx, self.tx.encounter
        now, enemies = encounter.round, encounter.opponents.values()
        self.events += len(tx.events)
        tx.events.clear()
        self.result = encounter.outcome.result if encounter.outcome else None
        self.number, self.phase = now.number, encounter.phase
        if self.result:
            return
        self.hp = encounter.first_side.counters["hp"]
        self.hulls = {enemy.id: enemy.hp for enemy in enemies}
        self.banks = {enemy.id: enemy.successes for enemy in enemies}
        self.still_in = tuple([enemy.id for enemy in enemies if enemy.standing == "in"])
        self.resolve = {member: sheet.resolve for member, sheet in tx.game.characters.items()}
        self.tracks, self.stage = encounter.tracks, self._plot.stage_of(encounter.tracks)
        self.statuses = self._sets.of(encounter)
        self.upgrades_used, self.foretold = encounter.upgrades_used, encounter.foretold
        self.tactics, self.struck = now.tactics, now.struck
        self.checks, self._previous = list(now.checks), list(encounter.previous_checks)
        self.locked, self.locking = locks_after(encounter, self._previous), locks_after(encounter, now.checks)
        self.acted = sum({self.bits.get(c.declaration.by, 0) for c in now.checks if c.spends == "action"})
        """The `bits` of the crew who have."""

    def game(self) -> Game:
        sheets = self.tx.game.characters
        changed = {
            m: replace(sheets[m], resolve=n) for m, n in self.resolve.items() if n != sheets[m].resolve
        }
        encounter = self.encounter(self.hp, self.hulls)
        return replace(self.tx.game, characters=sheets | changed, encounter=encounter)

    def encounter(self, hp: int, hulls: Mapping[str, int]) -> Encounter:
        last, statuses = encounter_of(self.tx.game), self.statuses.in_round(self.number)
        side, banks = last.first_side, self.banks
        opponents = {}
        for name, enemy in last.opponents.items():
            standing = "out" if enemy.standing == "in" and name not in self.still_in else enemy.standing
            opponents[name] = replace(enemy, hp=hulls[name], successes=banks[name], standing=standing)
        return replace(
            last,
            sides={side.id: replace(side, counters={**side.counters, "hp": hp})},
            phase=self.phase,
            round=Round(self.number, tactics=self.tactics, checks=tuple(self.checks), struck=self.struck),
            previous_checks=tuple(self._previous),
            opponents=opponents,
            statuses=statuses,
            statuses_granted=len(statuses),
            foretold=self.foretold,
            upgrades_used=self.upgrades_used,
            tracks=self.tracks,
        )

    def change(self, owner: str, counter: Counter, by: int) -> None:
        """Its own event is the caller's to count."""
        if counter == "successes":
            self.banks[owner] += by
        elif counter == "resolve":
            self.resolve[owner] = _within(self.resolve[owner], by, self.tx.game.characters[owner].max_resolve)
        elif counter == "points":
            self._move_track(owner, by)
        elif owner not in self.hulls:
            self.hp = _within(self.hp, by, self.most_hp)
        elif by < 0 and owner not in self.still_in:
            self.events -= 1
        else:
            self.hulls[owner] = _within(self.hulls[owner], by, self.enemies[owner].max_hp)
            if by < 0:
                self.struck |= {owner}
            if not self.hulls[owner] and by < 0:
                self.still_in = tuple([enemy for enemy in self.still_in if enemy != owner])
                self.events += 1

    def _move_track(self, name: str, by: int) -> None:
        self.tracks = self.tracks | {name: max(0, min(MAX_POINTS, self.tracks[name] + by))}
        self.stage, track = self._plot.stage_of(self.tracks), self.tx.encounter.track(name)
        if track and track.ends and track.goal and self.tracks[name] >= track.goal:
            self.tx.goals_reached.add(name)

    def start_round(self) -> None:
        ending = self.statuses
        self.events += 1 + ending.expires
        if ending.next_round is None:
            kept = tuple(
                status for status in ending.in_round(self.number) if status.last_round != self.number
            )
            then = replace(self.encounter(self.hp, self.hulls), statuses=kept, round=Round(self.number + 1))
            ending.next_round = self._sets.of(then)
        self.statuses, self.number, self.phase = ending.next_round, self.number + 1, "roles"
        self._previous, self.checks, self.locked, self.locking = self.checks, [], self.locking, {}
        self.tactics, self.struck, self.acted = {}, frozenset(), 0
        if self.foretold:
            self.foretold = {key: tactic for key, tactic in self.foretold.items() if key[0] == self.number}


def locks_after(encounter: Encounter, checks: Sequence[Check]) -> Locks:
    if not checks:
        return {}
    then = replace(encounter, previous_checks=tuple(checks))
    return {by: tuple(locked_skills(then, by)) for by in {c.declaration.by for c in then.previous_checks}}


def _within(had: int, by: int, most: int) -> int:
    return max(0, had + by) if by < 0 else max(had, min(most, had + by))
