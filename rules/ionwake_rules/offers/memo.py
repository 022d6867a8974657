"""Work kept from one state of a table to the next, since a command leaves most offers as they were."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, TypeVarTuple

Value = TypeVar("Value")
Arguments = TypeVarTuple("Arguments")


class Memo:
    __slots__ = ("_kept",)

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[object, Any]] = {}

    def recall(
        self, name: Hashable, inputs: object, work: Callable[[*Arguments], Value], *arguments: *Arguments
    ) -> Value:
        """`inputs` must hold all that `work` reads. States share their parts, so comparing is quick."""
        kept = self._kept.get(name)
        if kept is None or kept[0] != inputs:
            kept = self._kept[name] = (inputs, work(*arguments))
        value: Value = kept[1]
        return value
