"""The tracks and cards that can decide a scene, as a solver follows them without the rules."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from ionwake_events.basics import Result
from ionwake_events.cards import Card, Needs
from ionwake_events.effects import Effect, EndScene, Grant, MoveTrack
from ionwake_projections.state.card_parts import parts_of
from ionwake_projections.state.model import Encounter
from ionwake_rules.cards.tracks import MAX_POINTS

Verdict = tuple[Result, str]
"""A result, and the track or the card that brings it."""
Stage = int
"""The number of a `Standing`."""


class Standing(NamedTuple):
    points: tuple[int, ...]
    """One for each of the plot's tracks."""
    verdict: Verdict | None = None


class Twist(NamedTuple):
    """What one command does to the plot: the tracks that it moves, in order, and any `end` effect."""

    moves: tuple[tuple[str, int], ...]
    closing: Verdict | None


class Plot:
    """A track that neither ends the scene nor unlocks a card is no part of it, and costs a solver nothing."""

    def __init__(self, encounter: Encounter) -> None:
        cards = list(encounter.all_cards())
        effects = [e for part in (*cards, *(s.rule for s in encounter.statuses)) for e in _plot_effects(part)]
        needs = [card.needs for card in cards if card.needs]
        needed = {each.track for each in needs}
        self.tracks = tuple(t for t in encounter.start.setup.tracks if t.ends or t.id in needed)
        self.can_end = any(t.ends for t in self.tracks) or any(isinstance(e, EndScene) for e in effects)
        self.ticks = tuple((track.id, track.per_round) for track in self.tracks if track.per_round)
        self._places = {track.id: place for place, track in enumerate(self.tracks)}
        lowered = {e.track for e in effects if isinstance(e, MoveTrack) and e.amount < 0}
        # Once a track that only rises has done all that it can, further points are all alike.
        self._ceilings = [
            MAX_POINTS
            if track.per_round < 0 or track.id in lowered
            else max([track.goal or 0, *(each.at_least for each in needs if each.track == track.id)])
            for track in self.tracks
        ]
        self.standings: list[Standing] = []
        self._stages: dict[Standing, Stage] = {}
        self.after = cache(self._after)

    def stage_of(self, tracks: Mapping[str, int]) -> Stage:
        points = (min(tracks[t.id], ceiling) for t, ceiling in zip(self.tracks, self._ceilings, strict=True))
        return self._stage(Standing(tuple(points)))

    def meets(self, stage: Stage, needs: Needs) -> bool:
        place = self._places.get(needs.track)
        return place is not None and self.standings[stage].points[place] >= needs.at_least

    def twist(self, moves: Iterable[tuple[str, int]], closing: Verdict | None) -> Twist | None:
        felt = tuple(move for move in moves if move[0] in self._places)
        return Twist(felt, closing) if felt or closing else None

    def twist_of(self, effects: Iterable[Effect], card: str) -> Twist | None:
        """Without whatever the statuses that they grant may do later."""
        effects = tuple(effects)
        return self.twist(
            ((effect.track, effect.amount) for effect in effects if isinstance(effect, MoveTrack)),
            next(((effect.result, card) for effect in effects if isinstance(effect, EndScene)), None),
        )

    def _after(self, stage: Stage, twist: Twist | None, round_ends: bool) -> Stage:
        """A goal that is reached stays reached, though the same command takes the track below it again."""
        points, reached = list(self.standings[stage].points), set()
        for name, amount in (*(twist.moves if twist else ()), *(self.ticks if round_ends else ())):
            place = self._places[name]
            points[place] = max(0, min(self._ceilings[place], points[place] + amount))
            if points[place] >= (self.tracks[place].goal or 0):
                reached.add(name)
        ending = next(((t.ends, t.id) for t in self.tracks if t.ends and t.id in reached), None)
        return self._stage(Standing(tuple(points), (twist and twist.closing) or ending))

    def _stage(self, standing: Standing) -> Stage:
        if standing not in self._stages:
            self._stages[standing] = len(self.standings)
            self.standings.append(standing)
        return self._stages[standing]


@lru_cache(maxsize=2048)
def _plot_effects(part: Card | Grant) -> tuple[MoveTrack | EndScene, ...]:
    moves, ends = parts_of(part, MoveTrack), parts_of(part, EndScene)
    return (*(effect for _, effect in moves), *(effect for _, effect in ends))
