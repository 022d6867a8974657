"""What a Foundry VTT Cyberpunk RED actor's roles add, and to which skills, in any language."""

import re
from collections import Counter

from ionwake_server.sheets.collector import SheetCollector, snake_case
from ionwake_server.sheets.document import Node
from ionwake_server.sheets.foundry.actor import Actor, original_name

_RANGED_SKILLS = ("handgun", "shoulder_arms", "heavy_weapons", "autofire", "archery")
_WEAPON_SKILLS = (*_RANGED_SKILLS, "brawling", "melee_weapon")
_VEHICLE_TECH = ("land_vehicle_tech", "air_vehicle_tech", "sea_vehicle_tech")
_MOTO = ("drive_land_vehicle", "pilot_air_vehicle", "pilot_sea_vehicle", *_VEHICLE_TECH)
# For an ability that lists no skills. Foundry's own Field Expertise lists none, and has a roll instead.
_BY_THE_RULES = {
    "field_expertise": (
        "basic_tech",
        "cybertech",
        "electronics_security_tech",
        "weaponstech",
        *_VEHICLE_TECH,
    ),
    "threat_detection": ("perception",),
    "moto": _MOTO,
    "nomad": _MOTO,
}
_WORKSHOP_ABILITIES = ("fabrication_expertise", "invention_expertise", "upgrade_expertise")
_SPELLINGS = {"electronics_and_security_tech": "electronics_security_tech"}


class SkillNames:
    """Skill ids by English name. What the sheet has translated once is known wherever it appears again."""

    def __init__(self, actor: Actor) -> None:
        translated = (skill for skill in actor.all("skill") if skill.original_name)
        self._known = {skill.name.casefold(): _skill_id(skill.original_name) for skill in translated}
        self._known |= {_stem(name): skill for name, skill in self._known.items() if skill == "local_expert"}
        skills = (self.id_of(skill.name, skill.original_name) for skill in actor.all("skill"))
        self.martial_arts = [skill for skill in skills if skill.startswith("martial_arts")]
        """Each style is a skill of its own."""

    def id_of(self, name: str, original: str = "") -> str:
        """Empty for a name with no Latin letter and no known original."""
        if original:
            return _skill_id(original)
        if self._known.get(_stem(name)) == "local_expert":
            return "local_expert"
        return self._known.get(name.casefold()) or _skill_id(name)


def role_bonuses(actor: Actor, names: SkillNames, collector: SheetCollector) -> Counter[str]:
    bonuses: Counter[str] = Counter()
    for role in actor.all("role"):
        abilities = [(role.name, role.english_name, role.data)]
        for part in role.data["abilities"].entries():
            abilities.append((part["name"].text(), original_name(part) or part["name"].text(), part))
        for name, english, ability in abilities:
            amount = int(ability["rank"].whole(0) // max(0.1, ability["bonusRatio"].number(1) or 1))
            if not amount:
                continue
            skills = _improved_skills(ability, snake_case(english), names)
            if not skills:
                if ability["skill"].value == "varying" and snake_case(english) not in _WORKSHOP_ABILITIES:
                    collector.note(
                        f"{name[:60]} gives {amount:+} to skills that the sheet does not name, so it is "
                        "not in the totals. If it is Field Expertise, add it to the Tech skills."
                    )
            elif ability["isSituational"].flag() and not ability["onByDefault"].flag():
                collector.note(f"{name[:60]} gives a situational {amount:+}, which is not in the totals.")
            else:
                bonuses.update(dict.fromkeys(skills, amount))
    return bonuses


def _improved_skills(ability: Node, english: str, names: SkillNames) -> set[str]:
    # Older versions call the list `skillBonuses`.
    listed = ability["bonuses"].entries() + ability["skillBonuses"].entries()
    skills = {
        names.id_of(each["name"].text(), original_name(each)) if each.is_object else names.id_of(each.text())
        for each in listed
    }
    if any(bonus.text() == "attack" for bonus in ability["universalBonuses"].entries()):
        skills.update(_WEAPON_SKILLS, names.martial_arts)
    main_ability = snake_case(ability["mainRoleAbility"].text())
    return skills or set(_BY_THE_RULES.get(english) or _BY_THE_RULES.get(main_ability, ()))


def _skill_id(name: str) -> str:
    skill = snake_case(name)
    # Each neighbourhood is a skill of its own on the sheet, such as "Local Expert (Your Home)".
    if skill.startswith("local_expert"):
        return "local_expert"
    return _SPELLINGS.get(skill, skill) if skill[:1].isalpha() else ""


def _stem(name: str) -> str:
    """The name without the place or style that follows it in brackets."""
    return re.split(r"[(:\uff08]", name)[0].strip().casefold()
