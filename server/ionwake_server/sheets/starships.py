"""What is done with every starship, whichever tool made the sheet."""

import re
from typing import get_args

from ionwake_events.sheets import Size
from ionwake_server.sheets.collector import SheetCollector
from ionwake_server.sheets.document import Node

_FRACTIONS = {"1/4": 1 / 4, "¼": 1 / 4, "1/3": 1 / 3, "⅓": 1 / 3, "1/2": 1 / 2, "½": 1 / 2}
_THRESHOLDS = {"basic": 2, "light": 2, "medium": 3, "heavy": 4, "superior": 4}
_UNSHIELDED_THRESHOLD = 2
_USUAL_THRESHOLD = 3


def tier_at(node: Node) -> float:
    """A tier written as 3, "3", 0.333, "1/3" or "1_3"."""
    tier = _FRACTIONS.get(node.text().replace("_", "/").replace(" ", ""))
    if tier is None:
        # Python would read "1_5" as fifteen.
        if "_" in node.text():
            raise node.unexpected("a tier such as 3 or 1/2")
        tier = node.number()
    return 1 / 3 if abs(tier - 1 / 3) < 0.01 else tier


def size_at(node: Node) -> str | None:
    size = re.sub(r"[\s_-]", "", node.text()).lower()
    return size if size in get_args(Size) else None


def hull_points(base: int, increment: int, tier: float) -> int:
    return base + int(tier // 4) * increment


def add_starship(
    collector: SheetCollector,
    *,
    name: str,
    tier: float,
    size: str | None,
    hull: int | None,
    shield_name: str | None,
    shield_points: int | None,
    source: str = "",
) -> None:
    """`shield_name` is None for a ship with no shields."""
    if size is None:
        collector.note("The ship's size could not be worked out. Choose it: a chase needs one.")
    if hull is None:
        collector.note("The ship's Hull Points could not be worked out. Type them in.")
    collector.add_ship(
        name=name,
        source=source,
        tier=tier,
        threshold=_threshold(shield_name, collector),
        size=size,
        hull_points=hull,
        shield_points=shield_points,
    )
    collector.note("A ship's own Piloting and Computers modifiers are not read. Add any that it has.")


def _threshold(shield_name: str | None, collector: SheetCollector) -> int | None:
    if shield_name is None:
        return _UNSHIELDED_THRESHOLD
    for word in re.findall(r"[a-z]+", shield_name.lower()):
        if word in _THRESHOLDS:
            return _THRESHOLDS[word]
    collector.note(f"The shields' grade is not known, so as a new enemy its threshold is {_USUAL_THRESHOLD}.")
    return None
