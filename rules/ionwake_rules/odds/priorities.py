"""What a scene's tracks and endings are worth to a simulated crew, in successes."""

from collections.abc import Iterable
from functools import cache

from ionwake_events.cards import Card
from ionwake_events.effects import Effect, EndScene, MoveTrack
from ionwake_projections.state.card_parts import parts_of
from ionwake_projections.state.model import Encounter
from ionwake_rules.odds.forecast import Aim
from ionwake_rules.odds.plot import Plot, Stage

LOSS = 8.0
WIN: dict[Aim, float] = {"plot": 20.0, "game": 3.0}
POINT: dict[Aim, float] = {"plot": 2.0, "game": 0.05}
"""One point toward a win, or one round more on a clock that loses."""
SIDELINE = 0.25
"""The share of its worth that anything else keeps, for a crew that plays for the plot's own win."""


def aims_in(encounter: Encounter) -> tuple[Aim, ...]:
    """Those worth trying. Which is better depends on the crew and the difficulty, so only play can tell."""
    plot = Plot(encounter)
    return ("plot", "game") if plot.tracks or plot.can_end else ("game",)


class Priorities:
    def __init__(self, encounter: Encounter, plot: Plot, aim: Aim) -> None:
        self.plot, self._aim = plot, aim
        cards = [card for card in encounter.all_cards() if card.kind in ("action", "obstacle", "upgrade")]
        self._winning = _winning_points(plot, cards)
        self._unlocking = _points_needed(cards)
        self.holds_on = aim == "plot" and (bool(self._winning) or any(map(_wins, cards)))
        """The crew means to win by a track or a card, and otherwise only to last until then."""
        self.success = SIDELINE if self.holds_on else 1.0
        self.worth = cache(self._worth)

    def gain(self, stage: Stage, effects: Iterable[Effect], card: str) -> float:
        twist = self.plot.twist_of(effects, card)
        return self.worth(self.plot.after(stage, twist, False)) - self.worth(stage) if twist else 0.0

    def _worth(self, stage: Stage) -> float:
        (points, verdict), point = self.plot.standings[stage], POINT[self._aim]
        worth = 0.0 if verdict is None else WIN[self._aim] if verdict[0] == "success" else -LOSS
        for track, value in zip(self.plot.tracks, points, strict=True):
            if track.id in self._winning:
                worth += point * min(value, self._winning[track.id])
            elif track.ends is None:
                worth += point * self.success * min(value, self._unlocking.get(track.id, 0))
            if track.ends == "failure":
                worth -= LOSS / 2 / max(1, (track.goal or 0) - value)
                if track.per_round > 0 and track.id not in self._winning:
                    worth -= point * value / track.per_round
        return worth


def _wins(card: Card) -> bool:
    return any(end.result == "success" for _, end in parts_of(card, EndScene))


def _points_needed(cards: Iterable[Card]) -> dict[str, int]:
    needs = sorted((card.needs.at_least, card.needs.track) for card in cards if card.needs)
    return {track: at_least for at_least, track in needs}


def _winning_points(plot: Plot, cards: list[Card]) -> dict[str, int]:
    """How far to take each track that wins, or that unlocks a card on the way to a win."""
    goals = {track.id: track.goal or 0 for track in plot.tracks if track.ends == "success"}
    wanted = goals
    while True:
        leading = (
            card
            for card in cards
            if _wins(card) or any(m.amount > 0 and m.track in wanted for _, m in parts_of(card, MoveTrack))
        )
        known = {track.id for track in plot.tracks}
        more = {track: points for track, points in _points_needed(leading).items() if track in known} | goals
        if more == wanted:
            return wanted
        wanted = more
