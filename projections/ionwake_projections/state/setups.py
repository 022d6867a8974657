"""A setup's crews and their craft, whichever game it is of."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from ionwake_events.setups import Crew, Setup
from ionwake_events.sheets import Ship, Vehicle
from ionwake_projections.games import kind_of, projection_of

Craft = Ship | Vehicle
Owner = TypeVar("Owner", bound=Setup | Crew)


def crews_of(setup: Setup) -> tuple[Crew, ...]:
    """None where there is only one."""
    return getattr(setup, "crews", ())


def podium_of(setup: Setup) -> int | None:
    return getattr(setup, "podium", None)


def series_of(setup: Setup) -> str | None:
    return getattr(setup, "series", None)


def is_contested(setup: Setup) -> bool:
    """Whether places matter."""
    return bool(crews_of(setup) or podium_of(setup) or series_of(setup))


def craft_field(setup: Setup) -> str:
    """Empty in a game without a craft."""
    return projection_of(kind_of(setup)).craft_field or ""


def crafts_of(setup: Setup) -> list[Craft]:
    field = craft_field(setup)
    return [getattr(owner, field) for owner in crews_of(setup) or (setup,) if field]


def craft_of(setup: Setup) -> Craft:
    """The only one, or the first crew's."""
    return crafts_of(setup)[0]


def with_crafts(setup: Setup, change: Callable[[Craft], Craft]) -> Setup:
    field = craft_field(setup)

    def changed(owner: Owner) -> Owner:
        return replace(owner, **{field: change(getattr(owner, field))}) if field else owner

    return with_crews(setup, changed) if crews_of(setup) else changed(setup)


def with_crews(setup: Setup, change: Callable[[Crew], Crew]) -> Setup:
    crews = crews_of(setup)
    return replace(setup, crews=tuple(map(change, crews))) if crews else setup


def for_one_crew(setup: Setup, crew: Crew) -> Setup:
    """The same scene, as if that crew played it alone."""
    field = craft_field(setup)
    return replace(setup, crews=(), crew=crew.members, **{field: getattr(crew, field)})
