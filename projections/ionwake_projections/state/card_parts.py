"""Walks through the parts of a card, however deep they are."""

from collections.abc import Callable, Container, Iterator
from functools import lru_cache
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from ionwake_events import effects as fx
from ionwake_events.cards import Card, Needs

Part = TypeVar("Part")
_HOLDS_PARTS = (tuple, Struct)
_WHO_AND_WHEN = ("to", "on", "lasts", "rounds_die", "uses", "text", "stacks")


def parts_of(value: object, kind: type[Part], field: str = "") -> Iterator[tuple[str, Part]]:
    """Each one of that kind, with the path to it, such as `great.effects[0]`."""
    if isinstance(value, kind):
        yield field, value
    if isinstance(value, tuple):
        for index, entry in enumerate(value):
            if isinstance(entry, Struct):
                yield from parts_of(entry, kind, f"{field}[{index}]")
    elif isinstance(value, Struct):
        for name in value.__struct_fields__:
            if (part := getattr(value, name)) and isinstance(part, _HOLDS_PARTS):
                yield from parts_of(part, kind, f"{field}.{name}" if field else name)


def rebuilt(part: Part, change: Callable[[Any], object]) -> Part:
    """With each struct in it changed, the innermost first. A list drops an entry that becomes None."""
    if isinstance(part, tuple):
        entries = ((entry, rebuilt(entry, change)) for entry in part)
        return cast(Part, tuple(new for old, new in entries if new is not None or old is None))
    if isinstance(part, Struct):
        fields = {name: rebuilt(getattr(part, name), change) for name in part.__struct_fields__}
        return cast(Part, change(replace(part, **fields)))
    return part


def set_fields(value: Struct, blank: Struct) -> list[str]:
    return [field for field in value.__struct_fields__ if getattr(value, field) != getattr(blank, field)]


def does_something(grant: fx.Grant) -> bool:
    return bool(set(set_fields(grant, fx.Grant())) - set(_WHO_AND_WHEN))


@lru_cache(maxsize=2048)
def tracks_in(card: Card) -> tuple[tuple[str, str], ...]:
    """Each place at which it names a track, and the track."""
    named: tuple[tuple[str, Needs | fx.MoveTrack], ...] = (
        *parts_of(card, Needs),
        *parts_of(card, fx.MoveTrack),
    )
    return tuple((f"{field}.track", part.track) for field, part in named)


@lru_cache(maxsize=2048)
def card_without_moves(card: Card, tracks: frozenset[str]) -> Card:
    """As if it had been written with no effect on those tracks."""
    if not any(track in tracks for _, track in tracks_in(card)):
        return card
    bare = rebuilt(card, lambda part: _without_moves(part, tracks))
    return replace(
        bare,
        great=bare.great if bare.great and bare.great.effects != bare.success else None,
        botch=bare.botch if bare.botch and bare.botch.effects != bare.failure else None,
        resolve=bare.resolve if bare.resolve and bare.resolve.effects else None,
    )


@lru_cache(maxsize=2048)
def grant_without_moves(grant: fx.Grant, tracks: frozenset[str]) -> fx.Grant | None:
    """None if moving those tracks is all that it does."""
    return rebuilt(grant, lambda part: _without_moves(part, tracks))


def _without_moves(part: object, tracks: Container[str]) -> object:
    match part:
        case fx.MoveTrack(track) if track in tracks:
            return None
        case fx.Trigger(()):
            return None
        case fx.Grant() if not does_something(part):
            return None
    return part
