"""A scene summed up for one audience: how it stands, who rolled what, and how kind the dice were."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from ionwake_events.entry import Entry, Redone, Undone
from ionwake_events.play_events import CheckRolled
from ionwake_events.table_events import PlanBacked, StuntPitched
from ionwake_projections.fold import TableState
from ionwake_projections.games.table import EncounterView
from ionwake_projections.state.model import Encounter
from ionwake_projections.views.awards import Award, awards_for
from ionwake_projections.views.build import encounter_view, hides_numbers, known_to
from ionwake_projections.views.encounter import check_view
from ionwake_projections.views.feats import Share, stood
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
    award: Award | None = None
    """None until the scene has ended."""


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
    plans: set[PlanBacked] = set()
    pitches: set[StuntPitched] = set()
    for entry, state in steps:
        for event in entry.events:
            if isinstance(event, CheckRolled):
                rolled.append(check_view(state.game, event.check, entry.seq, hidden))
            elif isinstance(event, Undone):
                undone.add(event.seq)
            elif isinstance(event, Redone):
                undone.discard(event.seq)
            elif isinstance(event, PlanBacked) and event.action:
                plans.add(event)
            elif isinstance(event, StuntPitched):
                pitches.add(event)
    standing = [check for check in rolled if check.seq not in undone]
    ours = [check for check in standing if check.side == "crew"]

    cast = game.cast()
    names = cast | {check.by: check.name for check in ours if check.by not in cast}
    view = encounter_view(game, encounter, hidden)
    characters = [
        _character(encounter, by, name, [check for check in ours if check.by == by])
        for by, name in names.items()
    ]
    if encounter.outcome:
        shares = [_share(encounter, character, ours, plans, pitches) for character in characters]
        awards = awards_for(shares, view.dice, encounter.has_crews)
        characters = [replace(each, award=award) for each, award in zip(characters, awards, strict=True)]
    return Recap(
        encounter=view,
        characters=tuple(characters),
        crew=_fortune(ours),
        opponents=_tally([check for check in standing if check.side == "opponents"]),
        undone_rolls=len(rolled) - len(standing),
    )


def _character(
    encounter: Encounter, character: str, name: str, checks: Sequence[CheckView]
) -> CharacterRecap:
    made = (check for check in stood(checks) if check.success)
    best = min(made, key=lambda check: (check.chance or 0, -(check.total or 0)), default=None)
    aboard = encounter.has_crews and character in encounter.crew
    crew = encounter.side_of(character).id if aboard else checks[-1].crew if checks else None
    return CharacterRecap(character, name, _tally(checks), best, crew)


def _share(
    encounter: Encounter,
    character: CharacterRecap,
    ours: Sequence[CheckView],
    plans: set[PlanBacked],
    pitches: set[StuntPitched],
) -> Share:
    of_crew = stood([check for check in ours if check.crew == character.crew])
    first = next((check for check in of_crew if check.success), None)
    outcome = encounter.outcome_of(encounter.sides.get(character.crew or "") or encounter.first_side)
    last = of_crew[-1] if of_crew and outcome and outcome.result == "success" else None
    return Share(
        checks=character.tally.checks,
        role=encounter.roles.get(character.id),
        plans_backed=sum(plan.character == character.id for plan in plans),
        pitches=sum(pitch.character == character.id for pitch in pitches),
        opened=first is not None and first.by == character.id,
        closed=last is not None and last.success and last.by == character.id,
    )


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
