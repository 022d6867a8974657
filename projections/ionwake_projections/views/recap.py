"""A scene summed up for one audience: how it stands, who rolled what, and how kind the dice were."""

from collections.abc import Sequence
from itertools import zip_longest

from msgspec import Struct

from ionwake_events.entry import Entry, Redone, Undone
from ionwake_events.play_events import CheckRolled
from ionwake_projections.fold import TableState
from ionwake_projections.games.table import EncounterView
from ionwake_projections.state.model import Encounter
from ionwake_projections.views.build import encounter_view, hides_numbers, known_to
from ionwake_projections.views.encounter import check_view
from ionwake_projections.views.types import Audience, CheckView


class Fortune(Struct, frozen=True):
    """Successes against the odds that each check had when it was rolled."""

    expected: float
    percentile: float
    """The share of runs of the same checks that would make fewer, with ties counted half."""


class Tally(Struct, frozen=True):
    """`fortune` is None with no checks, and while the odds are secret."""

    checks: tuple[CheckView, ...]
    made: int
    fortune: Fortune | None


class CharacterRecap(Struct, frozen=True):
    id: str
    name: str
    tally: Tally
    best: CheckView | None
    """The success against the longest odds or, while those are secret, with the highest total."""
    crew: str | None = None
    """Where there are several, the one that they were last in."""


class Recap(Struct, frozen=True):
    """Undone rolls count only in `undone_rolls`. A roll and its reroll both count, as the dice fell."""

    encounter: EncounterView
    characters: tuple[CharacterRecap, ...]
    crew: Fortune | None
    opponents: Tally
    undone_rolls: int


def recap_of(steps: Sequence[tuple[Entry, TableState]], audience: Audience, revealed: bool) -> Recap:
    """`steps` are a scene's entries from its first, each with the state after it."""
    game = steps[-1][1].game if revealed else known_to(steps[-1][1].game, audience, frozenset())
    encounter = game.encounter
    assert encounter is not None
    hidden = not revealed and hides_numbers(game, audience, frozenset())

    # Everything below reads checks only as this audience sees them, so no secret can shape the result.
    rolled: list[CheckView] = []
    undone: set[int] = set()
    for entry, state in steps:
        for event in entry.events:
            if isinstance(event, CheckRolled):
                rolled.append(check_view(state.game, event.check, entry.seq, hidden))
            elif isinstance(event, Undone):
                undone.add(event.seq)
            elif isinstance(event, Redone):
                undone.discard(event.seq)
    standing = [check for check in rolled if check.seq not in undone]
    ours = [check for check in standing if check.side == "crew"]

    cast = game.cast()
    names = cast | {check.by: check.name for check in ours if check.by not in cast}
    return Recap(
        encounter=encounter_view(game, encounter, hidden),
        characters=tuple(
            _character(encounter, by, name, [check for check in ours if check.by == by])
            for by, name in names.items()
        ),
        crew=_fortune(ours),
        opponents=_tally([check for check in standing if check.side == "opponents"]),
        undone_rolls=len(rolled) - len(standing),
    )


def _character(
    encounter: Encounter, character: str, name: str, checks: Sequence[CheckView]
) -> CharacterRecap:
    stood = (check for check, after in zip_longest(checks, checks[1:]) if not (after and after.reroll))
    made = (check for check in stood if check.success)
    best = min(made, key=lambda check: (check.chance or 0, -(check.total or 0)), default=None)
    aboard = encounter.has_crews and character in encounter.crew
    crew = encounter.side_of(character).id if aboard else checks[-1].crew if checks else None
    return CharacterRecap(character, name, _tally(checks), best, crew)


def _tally(checks: Sequence[CheckView]) -> Tally:
    return Tally(tuple(checks), sum(check.success for check in checks), _fortune(checks))


def _fortune(checks: Sequence[CheckView]) -> Fortune | None:
    chances = [check.chance for check in checks if check.chance is not None]
    if not chances:
        return None
    made = sum(check.success for check in checks)
    # The chance of exactly 0, 1, ... `made` successes. More than that never matters.
    exactly = [1.0] + [0.0] * made
    for chance in chances:
        exactly = [
            same * (1 - chance) + fewer * chance
            for same, fewer in zip(exactly, [0.0, *exactly], strict=False)
        ]
    return Fortune(sum(chances), sum(exactly[:made]) + exactly[made] / 2)
