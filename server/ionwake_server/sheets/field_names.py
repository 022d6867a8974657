"""A place in another tool's document, in the words of someone who has only seen that tool's screens."""

import re
from typing import NamedTuple

from ionwake_projections.wording.words import label, ordinal

FOUNDRY_SKILLS = {
    "acr": "acrobatics",
    "ath": "athletics",
    "blu": "bluff",
    "com": "computers",
    "cul": "culture",
    "dip": "diplomacy",
    "dis": "disguise",
    "eng": "engineering",
    "int": "intimidate",
    "lsc": "life_science",
    "med": "medicine",
    "mys": "mysticism",
    "per": "perception",
    "phs": "physical_science",
    "pil": "piloting",
    "sen": "sense_motive",
    "sle": "sleight_of_hand",
    "ste": "stealth",
    "sur": "survival",
}
_ABILITIES = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
}
_SHORT = {
    "acp": "armour check penalty",
    "bab": "base attack bonus",
    "csk": "class skills",
    "hp": "Hull Points",
    "json": "sheet",
    "kas": "key ability",
    "misc": "miscellaneous bonus",
    "mod": "modifier",
    "rp": "Resolve Points",
    "sdp": "SDP",
    "sp": "SP",
}
_WRAPPERS = {"system", "data", "value", "attributes", "details"}
"""Keys that say nothing about what they hold."""
_SETTING = re.compile(r"(is|has|on) |(active|enabled|disabled|equipped|equippable)$")


class ListItem(NamedTuple):
    """A step into a list. `name` is the entry's own, or empty."""

    position: int
    name: str


Steps = tuple[str | ListItem, ...]


def place_in_words(steps: Steps) -> str:
    """("system", "skills", "pil", "ranks") as "the ranks of Piloting"."""
    field = above = owner = ""
    for before, step in zip(("", *steps), steps, strict=False):
        if name := _name(before, step, field):
            field, above, owner = "", "", name
        elif isinstance(step, str) and step not in _WRAPPERS:
            field, above = _field(step), field
    return " of ".join(filter(None, (field, owner or above))) or "its contents"


def _name(before: str | ListItem, step: str | ListItem, listed_in: str) -> str:
    if isinstance(step, ListItem):
        return (
            f"“{step.name}”"
            if step.name
            else f"the {ordinal(step.position)} entry in {listed_in or 'a list'}"
        )
    if before in ("skills", "csk"):
        return label(FOUNDRY_SKILLS.get(step, "profession" if step.startswith("pro") else step))
    if before == "proficiencies":
        return f"the proficiency in {label(step)}"
    if before == "stats":
        return step.upper()
    return _ABILITIES.get(step, "") if before == "abilities" else ""


def _field(key: str) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[_.]", " ", key.removesuffix("Id")).lower().split()
    noun = " ".join(_SHORT.get(word, word) for word in words)
    return f"the “{noun}” setting" if _SETTING.match(noun) else f"the {noun}"
