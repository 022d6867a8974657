"""The change that makes one value of another, as JSON.

| a change | makes |
|---|---|
| `[value]` | that value |
| `{key: change, ...}` | the old object or list, with those fields or places changed |
| `[skip, head, tail, change, ...]` | a list: `head` old items after `skip`, new ones, and the last `tail` |
| a number | that one of the parts that were sent before: see `sent_parts.py` |
| `[number, change]` | that part, changed |
"""

from collections.abc import Sequence
from itertools import compress, count
from operator import is_not
from typing import Any

from msgspec import Raw, json
from msgspec.structs import astuple

from ionwake_events.checks import Part
from ionwake_projections.views.types import BaseEncounterView, CardView, JournalEntry

Change = Any

SCALARS = frozenset({str, int, float, bool, type(None)})
REPLACED_WHOLE = (CardView, JournalEntry, Part)
"""When one of these changes, so does most of it."""


class FieldNames(dict[type, tuple[str, ...]]):
    """Of each type, or none if it is not compared field by field."""

    def __init__(self, replaced_whole: tuple[type, ...]) -> None:
        self._replaced_whole = replaced_whole

    def __missing__(self, kind: type) -> tuple[str, ...]:
        whole = issubclass(kind, self._replaced_whole)
        self[kind] = () if whole else getattr(kind, "__struct_encode_fields__", ())
        return self[kind]


class Differ:
    __slots__ = ()
    field_names = FieldNames(REPLACED_WHOLE)

    def between(self, old: Any, new: Any) -> Change:
        """For two that differ."""
        kind = type(new)
        if kind is type(old):
            if kind is tuple:
                return self.between_lists(old, new) if old and new else self.afresh(new)
            if kind is dict:
                if [*old] == [*new]:
                    return self.between_fields([*new], [*old.values()], [*new.values()])
            elif names := self.field_names[kind]:
                return self.between_fields(names, astuple(old), astuple(new))
        return self.afresh(new)

    def afresh(self, value: Any) -> Change:
        return (value,)

    def between_fields(self, names: Sequence[object], olds: Sequence[Any], news: Sequence[Any]) -> Change:
        changes = {}
        for place in compress(count(), map(is_not, olds, news)):
            old, new = olds[place], news[place]
            if old != new:
                changes[names[place]] = (new,) if type(new) in SCALARS else self.between(old, new)
            elif type(new) is dict and [*old] != [*new]:
                # Screens list a dict in its order, which `!=` overlooks.
                changes[names[place]] = (new,)
        return changes

    def between_lists(self, old: tuple[Any, ...], new: tuple[Any, ...]) -> Change:
        if len(old) == len(new):
            if len(old) > 1 and new[0] == old[1] and new[:-1] == old[1:]:
                return (1, len(old) - 1, 0, self.afresh(new[-1]))
            return self.between_fields(range(len(new)), old, new)
        shorter, head, tail = min(len(old), len(new)), 0, 0
        while head < shorter and old[head] == new[head]:
            head += 1
        while head + tail < shorter and old[-1 - tail] == new[-1 - tail]:
            tail += 1
        return (0, head, tail, *map(self.afresh, new[head : len(new) - tail]))


class SharedChanges(Differ):
    """For one state. Audiences have the same scene and journal unless something in them is secret."""

    def __init__(self) -> None:
        self._known: dict[tuple[int, int], tuple[Raw | None, object, object]] = {}
        """With the two values, so that their ids stay theirs."""

    def encoded(self, old: Any, new: Any, differ: Differ | None = None) -> Raw | None:
        """None if nothing has changed."""
        if (known := self._known.get(key := (id(old), id(new)))) is None:
            change = (differ or self).between(old, new)
            known = self._known[key] = (Raw(json.encode(change)) if change else None, old, new)
        return known[0]

    def between(self, old: Any, new: Any) -> Change:
        if isinstance(new, BaseEncounterView):
            return self.encoded(old, new, _PLAIN)
        return Differ.between(self, old, new)


_PLAIN = Differ()
