"""A second-edition character in Pathbuilder's layout, which Hephaistos writes too. It stores no totals."""

import re
import unicodedata

from ionwake_events.sheets import MAX_SKILLS
from ionwake_projections.wording.words import label, signed
from ionwake_server.sheets.collector import SheetCollector, id_for, snake_case
from ionwake_server.sheets.document import Node

_SKILLS = {
    "str": ("athletics",),
    "dex": ("acrobatics", "piloting", "stealth", "thievery"),
    "int": ("arcana", "computers", "crafting", "occultism", "society"),
    "wis": ("medicine", "nature", "religion", "survival"),
    "cha": ("deception", "diplomacy", "intimidation", "performance"),
}
_SAVES = {"fortitude": "con", "reflex": "dex", "will": "wis"}
_NOT_SKILLS = {"perception": "wis", **_SAVES, "simple_weapons": "dex", "martial_weapons": "dex"}
_ATTRIBUTES = {skill: attribute for attribute, skills in _SKILLS.items() for skill in skills} | _NOT_SKILLS
_STARFINDER_ONLY = ("computers", "piloting")
_PROFICIENCIES = (0, 2, 4, 6, 8)
_RESILIENT_RUNES = {"resilient": 1, "greaterresilient": 2, "majorresilient": 3}
_MAX_LORES = MAX_SKILLS - len(_ATTRIBUTES)


def is_build(document: Node) -> bool:
    return document["abilities"].is_object and document["proficiencies"].is_object


def read_build(build: Node, collector: SheetCollector) -> None:
    level = collector.playable_level(build["level"].whole(), "The sheet's level is")
    ranks = _proficiencies(build["proficiencies"], collector) | _lores(build["lores"], collector)
    items = _item_bonuses(build["mods"], ranks, collector)
    rune = _worn_rune(build["armor"], collector)
    # Item bonuses do not add up, and newer files have the rune in `mods` as well.
    items |= {save: max(rune, items.get(save, rune)) for save in _SAVES if rune}
    improvised = _improvised(build["feats"], level)

    def total(check: str) -> int:
        untrained = 0 if check in _NOT_SKILLS else improvised
        training = level + ranks[check] if ranks[check] else untrained
        return _modifier(build["abilities"][_ATTRIBUTES.get(check, "int")]) + training + items.get(check, 0)

    collector.note("Hero Points are not in the file, so a new character starts with 1.")
    collector.add_character(
        name=build["name"].text(),
        assumed=["hero_points"],
        level=level,
        skills={check: total(check) for check in ranks},
        hero_points=1,
    )


def _modifier(score: Node) -> int:
    if score.whole() < 1:
        raise score.unexpected("a score such as 10 or 18")
    return (score.whole() - 10) // 2


def _proficiency(stored: Node) -> int:
    if stored.whole(0) not in _PROFICIENCIES:
        raise stored.unexpected("0, 2, 4, 6 or 8")
    return stored.whole(0)


def _proficiencies(stored: Node, collector: SheetCollector) -> dict[str, int]:
    if not stored.fields():
        raise stored.unexpected("a number for each skill")
    places = {check: stored[check.removesuffix("_weapons")] for check in _ATTRIBUTES}
    missing = [check for check, at in places.items() if not at.present and check not in _STARFINDER_ONLY]
    if missing:
        collector.note_list("Not on the sheet, so counted as untrained", [label(each) for each in missing])
    return {check: _proficiency(place) for check, place in places.items()}


def _topic(lore: str) -> str:
    return re.sub(r"(?i)^lore\s*:|(^|\s)lore$", "", lore).strip()


def _lore_id(topic: str) -> str:
    """An id holds only Latin letters. Where it would lose others, a digest keeps such Lores apart."""
    letters = unicodedata.normalize("NFKD", topic).casefold()
    if snake_case(topic) and all(each.isascii() for each in letters if each.isalnum()):
        return f"lore_{snake_case(topic)}"
    return id_for(topic, "lore")


def _lores(stored: Node, collector: SheetCollector) -> dict[str, int]:
    ranks: dict[str, int] = {}
    for entry in stored.entries():
        if len(pair := entry.entries()) < 2:
            raise entry.unexpected("a name and a proficiency")
        if not (topic := _topic(pair[0].text())):
            collector.note("A Lore has no name on the sheet, and is left out.")
            continue
        lore, rank = _lore_id(topic), _proficiency(pair[1])
        if lore != f"lore_{snake_case(topic)}":
            collector.note(f"A Lore's name keeps only Latin letters, so “{topic[:60]}” is {label(lore)}.")
        if ranks.setdefault(lore, rank) != rank:
            ranks[lore] = max(ranks[lore], rank)
            collector.note(f"{label(lore)} is on the sheet twice. The higher is used.")
    if weakest := sorted(ranks, key=lambda lore: -ranks[lore])[_MAX_LORES:]:
        heading = f"A sheet has room for {_MAX_LORES} Lores, so these are left out"
        collector.note_list(heading, [label(lore) for lore in weakest])
    return {lore: rank for lore, rank in ranks.items() if lore not in weakest}


def _item_bonuses(mods: Node, ranks: dict[str, int], collector: SheetCollector) -> dict[str, int]:
    bonuses: dict[str, int] = {}
    uncounted = []
    for target, kinds in _groups(mods).items():
        name = Node(target).text()
        check = snake_case(name) if snake_case(name) in _ATTRIBUTES else _lore_id(_topic(name))
        for kind, amount in _groups(kinds).items():
            if snake_case(kind) == "item_bonus" and check in ranks:
                bonuses[check] = max(amount.whole(0), bonuses.get(check, amount.whole(0)))
            elif amount.value:
                size = f" {signed(amount.value)}" if isinstance(amount.value, int) else ""
                uncounted.append(f"{Node(kind).text()}{size} to {name}")
    if uncounted:
        collector.note_list("These are not in the totals; add any that applies", uncounted)
    return bonuses


def _groups(stored: Node) -> dict[str, Node]:
    """Some programs write an empty group as an empty list."""
    return {} if stored.value == [] else stored.fields()


def _worn_rune(armour: Node, collector: SheetCollector) -> int:
    # A shield is listed with the armour, and has no check penalty.
    worn = [each for each in armour.entries() if each["worn"].flag() and each["prof"].text() != "shield"]
    if names := [each["name"].text() or each["display"].text() or "unnamed armour" for each in worn]:
        collector.note_list(
            "An armour's check penalty is not in the file. If one applies, take it off Acrobatics, "
            "Athletics, Stealth and Thievery. Worn",
            names,
        )
    runes = [snake_case(each["res"].text()).replace("_", "") for each in worn]
    return max((_RESILIENT_RUNES.get(rune, 0) for rune in runes), default=0)


def _improvised(feats: Node, level: int) -> int:
    """What Untrained Improvisation adds to an untrained skill, for a character who has that feat."""
    if "untrained_improvisation" not in [snake_case(_feat_name(feat)) for feat in feats.entries()]:
        return 0
    return level if level >= 7 else level - 1 if level >= 5 else max(0, level - 2)


def _feat_name(feat: Node) -> str:
    parts = [feat] if isinstance(feat.value, str) else feat.entries()
    return parts[0].text() if parts else ""
