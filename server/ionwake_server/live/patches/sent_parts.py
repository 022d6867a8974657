"""Offers come and go with the phases, and are much the same each round. So each part is sent only once."""

from typing import Any

from msgspec.structs import astuple

from ionwake_projections.views.types import CardView
from ionwake_rules.offers import types as offers
from ionwake_server.live.patches.changes import REPLACED_WHOLE, SCALARS, Change, Differ, FieldNames

MOST_PARTS = 4000
"""Past this many, both ends start again."""

PLAIN = frozenset({CardView, offers.Odds, offers.RoleOffer, offers.Choice, offers.EnemyTactics})
HOLDERS = frozenset({offers.Move, offers.PlanOffer, offers.ObstacleOffer, offers.TacticCard})
"""Parts that hold a card. A new one is sent as a change to the one most like it."""
PARTS = PLAIN | HOLDERS
WRAPPERS = frozenset({offers.Turn, offers.Pending, offers.TacticsOffer, offers.UpgradeOffer})


class SentParts(Differ):
    """What one seat has been sent, in order. It is that seat's alone, so that a number gives nothing away."""

    __slots__ = ("_latest", "_new", "_numbers")
    field_names = FieldNames((*REPLACED_WHOLE, *PARTS))

    def __init__(self) -> None:
        self._numbers: dict[object, int] = {}
        self._latest: dict[object, Any] = {}
        """Of each type of holder, and of each with each card."""
        self._new: list[Change] = []

    def forget(self) -> None:
        self._numbers, self._latest = {}, {}

    def begin(self) -> tuple[int, list[Change]]:
        """For a patch: how many parts it relies on, and the list to which those that it adds will go."""
        if len(self._numbers) > MOST_PARTS:
            self.forget()
        self._new = []
        return len(self._numbers), self._new

    def between_lists(self, old: tuple[Any, ...], new: tuple[Any, ...]) -> Change:
        return self._part(new) if type(new[0]) in PARTS else Differ.between_lists(self, old, new)

    def afresh(self, value: Any) -> Change:
        kind = type(value)
        if kind in PARTS:
            return self._part(value)
        if kind is tuple and value:
            if type(value[0]) in PARTS:
                return self._part(value)
            if type(value[0]) in WRAPPERS:
                return (0, 0, 0, *map(self.afresh, value))
        return self._fields(value) if kind in WRAPPERS else (value,)

    def _part(self, part: Any) -> int:
        number = self._numbers.get(part)
        if number is None:
            kind = type(part)
            if kind is tuple:
                self._new.append((0, 0, 0, *map(self._part, part)))
            else:
                self._new.append(self._holder(part) if kind in HOLDERS else (part,))
            number = self._numbers[part] = len(self._numbers)
        return number

    def _holder(self, part: Any) -> Change:
        kind, latest = type(part), self._latest
        like = latest.get((kind, part.card)) or latest.get(kind)
        latest[kind] = latest[kind, part.card] = part
        if like is None:
            return self._fields(part)
        changes = self.between_fields(part.__struct_encode_fields__, astuple(like), astuple(part))
        return self._numbers[like], changes

    def _fields(self, value: Any) -> Change:
        fields = zip(value.__struct_encode_fields__, astuple(value), strict=True)
        return {name: (each,) if type(each) in SCALARS else self.afresh(each) for name, each in fields}
