"""What is done with every Starfinder character, whichever tool made the sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from ionwake_server.sheets.collector import SheetCollector, id_for, snake_case

_UNTRAINED = {
    "acrobatics",
    "athletics",
    "bluff",
    "diplomacy",
    "disguise",
    "intimidate",
    "perception",
    "piloting",
    "sense_motive",
    "stealth",
    "survival",
}
_TRAINED_ONLY = {
    "computers",
    "culture",
    "engineering",
    "life_science",
    "medicine",
    "mysticism",
    "physical_science",
    "sleight_of_hand",
}


class SheetSkill(NamedTuple):
    id: str
    profession: str
    total: int
    ranks: int


def add_starfinder_character(
    collector: SheetCollector,
    *,
    name: str,
    level: int,
    skills: Sequence[SheetSkill],
    base_attack: int,
    ranged_attack: int,
    resolve: int | None,
    max_resolve: int,
    source: str = "",
) -> None:
    totals = _totals(skills, collector)
    for skill in skills:
        if skill.id == "piloting":
            totals["gunnery"] = skill.total - skill.ranks + base_attack
    totals["ranged_attack"] = ranged_attack
    listed = {skill.id for skill in skills}
    if missing := sorted((_UNTRAINED | _TRAINED_ONLY) - listed):
        collector.note_list("Not on the sheet", [skill.replace("_", " ").title() for skill in missing])
    level = collector.playable_level(level, "The class levels add up to")
    if resolve is None:
        collector.note("The sheet has no current Resolve, so a new character starts full.")
    collector.add_character(
        name=name,
        source=source,
        assumed=["resolve"] if resolve is None else [],
        level=level,
        skills=totals,
        resolve=max(0, max_resolve if resolve is None else min(resolve, max_resolve)),
        max_resolve=max(0, max_resolve),
    )


def _totals(skills: Sequence[SheetSkill], collector: SheetCollector) -> dict[str, int]:
    totals: dict[str, int] = {}
    for skill in skills:
        if skill.id in _UNTRAINED or (skill.id in _TRAINED_ONLY and skill.ranks > 0):
            key = skill.id
        elif skill.id == "profession" and skill.ranks > 0:
            key = _profession_id(skill.profession, collector)
        else:
            if skill.ranks > 0:
                collector.note(f"“{skill.id}” is not a Starfinder skill, and is left out.")
            continue
        if totals.setdefault(key, skill.total) != skill.total:
            totals[key] = max(totals[key], skill.total)
            collector.note(f"{key.replace('_', ' ').title()} is on the sheet twice. The higher is used.")
    return totals


def _profession_id(name: str, collector: SheetCollector) -> str:
    if not name:
        collector.note("A profession has no name on the sheet, and is listed as Profession (Unnamed).")
        return "profession_unnamed"
    return f"profession_{snake_case(name)}" if snake_case(name) else id_for(name, "profession")
