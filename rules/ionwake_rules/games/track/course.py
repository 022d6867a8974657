"""The rounds of a track, and the obstacles that the GM planned for them."""

from typing import TypeVar

from ionwake_events.cards import Card
from ionwake_events.setups import StartChase, StartRace
from ionwake_projections.state.model import Encounter

TrackSetup = StartChase | StartRace
OwnSetup = TypeVar("OwnSetup", bound=TrackSetup)


def setup_of(encounter: Encounter) -> TrackSetup:
    setup = encounter.start.setup
    assert isinstance(setup, TrackSetup)
    return setup


def rounds_of(encounter: Encounter) -> int:
    return setup_of(encounter).rounds


def planned_obstacle(encounter: Encounter, round_number: int) -> Card | None:
    course = setup_of(encounter).course or ()
    planned = course[round_number - 1] if round_number <= len(course) else None
    return encounter.deck["obstacle"][planned] if planned else None


def obstacles_seen(encounter: Encounter) -> set[str]:
    return {lap.obstacle.id for lap in encounter.laps if lap.obstacle}
