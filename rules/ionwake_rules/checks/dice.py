"""The faces of a roll: typed from real dice and checked, or rolled."""

from ionwake_events.checks import Keep
from ionwake_projections.wording.words import counted
from ionwake_rules.refusal import invalid
from ionwake_rules.transaction import Roller

Faces = tuple[int, ...]


def dice_count(keep: Keep) -> int:
    return 1 if keep in ("one", "exploding") else 2


def check_faces(sides: int, keep: Keep, typed: Faces | None, roll_die: Roller) -> Faces:
    if keep != "exploding":
        return plain_faces(dice_count(keep), sides, typed, roll_die)
    if typed is None:
        first = roll_die(sides)
        return (first, roll_die(sides)) if first in (1, sides) else (first,)
    _check_range(sides, typed)
    if typed and typed[0] in (1, sides):
        if len(typed) != 2:
            raise invalid(f"A {typed[0]} takes one more d{sides}: give both faces.")
        return typed
    return plain_faces(1, sides, typed, roll_die)


def plain_faces(count: int, sides: int, typed: Faces | None, roll_die: Roller) -> Faces:
    if typed is None:
        return tuple(roll_die(sides) for _ in range(count))
    if len(typed) != count:
        raise invalid(f"This roll takes {count}d{sides}, but {counted(len(typed), 'face')} came.")
    _check_range(sides, typed)
    return typed


def _check_range(sides: int, faces: Faces) -> None:
    for face in faces:
        if not 1 <= face <= sides:
            raise invalid(f"A d{sides} shows 1 to {sides}, not {face}.")
