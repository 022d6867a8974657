"""A Foundry VTT Starfinder character.

Foundry stores no totals, and older files hold believable placeholders for them, so each is worked out here.
"""

from collections import Counter

from ionwake_server.sheets.collector import SheetCollector, snake_case
from ionwake_server.sheets.document import Node, SheetError
from ionwake_server.sheets.field_names import FOUNDRY_SKILLS
from ionwake_server.sheets.foundry.actor import Actor, Item
from ionwake_server.sheets.foundry.modifiers import Modifiers
from ionwake_server.sheets.starfinder import SheetSkill, add_starfinder_character

_ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
_ATTACK_QUARTERS_PER_LEVEL = {"full": 4, "moderate": 3, "slow": 2}
_CLASS_SKILL_BONUS = 3
_MAX_PROFESSIONS = 20


def read_character(actor: Actor, collector: SheetCollector) -> None:
    if not actor.all("class"):
        raise SheetError(
            "This Foundry character has no class, so its level and skills cannot be worked out. "
            "Add the class in Foundry, and export it again."
        )
    sheet = _Sheet(actor, collector)
    stored = actor.data["skills"].fields()
    # Further professions are pro1, pro2 and so on.
    professions = sorted(key for key in stored if key.startswith("pro") and stored[key].present)
    if len(professions) > _MAX_PROFESSIONS:
        raise actor.data["skills"].unexpected(f"at most {_MAX_PROFESSIONS} professions")
    keys = [key for key in FOUNDRY_SKILLS if key in stored] + professions
    resolve = actor.data["attributes.rp.value"]
    add_starfinder_character(
        collector,
        name=actor.name,
        source=actor.id,
        level=sheet.level,
        skills=[sheet.skill(key, stored[key]) for key in keys],
        base_attack=sheet.base_attack,
        ranged_attack=sheet.base_attack + sheet.abilities["dex"],
        resolve=resolve.whole() if resolve.present else None,
        max_resolve=sheet.max_resolve(),
    )
    if passing := sheet.modifiers.passing:
        collector.note_list("Conditions and temporary effects pass, so they are left out", sorted(passing))
    if weakened := [
        ability.upper() for ability in _ABILITIES if _is_weakened(actor.data["abilities"][ability])
    ]:
        collector.note_list("The totals count ability damage, drain or a penalty, which may heal", weakened)
    if idle := sheet.modifiers.idle_skill_bonuses():
        collector.note_list("Situational, inactive or unequipped, so not in the skill totals", idle)


class _Sheet:
    """The values that skills depend on, each worked out before the formulas that may refer to it."""

    def __init__(self, actor: Actor, collector: SheetCollector) -> None:
        self._actor = actor
        self._findings = collector
        self._classes = actor.all("class")
        self._theme = actor.first("theme")
        self._racial = _racial_adjustments(actor)
        self._class_skills = {
            key
            for each in self._classes
            for key, listed in each.data["csk"].fields().items()
            if listed.flag()
        }
        self.modifiers = Modifiers(actor, collector)
        known = self.modifiers.references

        self.level = sum(each.data["levels"].whole() for each in self._classes)
        known["details.level.value"] = self.level
        for each in self._classes:
            known[f"classes.{_slug(each)}.levels"] = each.data["levels"].whole()

        self.abilities: dict[str, int] = {}
        for ability in _ABILITIES:
            score = known[f"abilities.{ability}.value"] = self._score(ability)
            self.abilities[ability] = known[f"abilities.{ability}.mod"] = self._modifier(ability, score)

        self.base_attack = sum(map(_base_attack, self._classes))
        self.base_attack += self.modifiers.total(("base-attack-bonus", None))
        known["attributes.baseAttackBonus.value"] = self.base_attack

        for key in FOUNDRY_SKILLS:
            known[f"skills.{key}.ranks"] = self._ranks_in(key, actor.data["skills"][key])
        self._armour_penalty = self._armour_check_penalty()

    def skill(self, key: str, stored: Node) -> SheetSkill:
        ability = self._ability_at(stored["ability"])
        ranks = self._ranks_in(key, stored)
        from_theme = self._theme is not None and self._theme.data["skill"].text() == key
        from_class = key in self._class_skills
        total = self.abilities[ability] + ranks + stored["misc"].whole(0)
        if ranks and (from_class or from_theme or stored["value"].number(0) == _CLASS_SKILL_BONUS):
            total += _CLASS_SKILL_BONUS
        if from_class and from_theme:
            total += 1
        if stored["hasArmorCheckPenalty"].flag():
            total += self._armour_penalty
        total += self.modifiers.total(("skill", key), ("ability-skills", ability), ("all-skills", None))
        return SheetSkill(FOUNDRY_SKILLS.get(key, "profession"), stored["subname"].text(), total, ranks)

    def max_resolve(self) -> int:
        keys = [self._ability_at(each.data["kas"]) for each in self._classes if each.data["kas"].present]
        if not keys:
            self._findings.note("No class names a key ability, so maximum Resolve leaves it out. Check it.")
        best = max((self.abilities[key] for key in keys), default=0)
        return max(1, max(1, self.level // 2) + best) + self.modifiers.total(("resolve-points", None))

    def _ranks_in(self, key: str, stored: Node) -> int:
        bought = min(stored["ranks"].whole(0), self.level)
        return max(0, bought, self.modifiers.total(("skill-ranks", key)))

    def _score(self, ability: str) -> int:
        stored = self._actor.data["abilities"][ability]
        if not stored["base"].whole(0):
            self._findings.note(
                f"The sheet has no base {ability.upper()} score, so 10 is used, as in Foundry."
            )
        score = stored["base"].whole(0) or 10
        score += self._racial[ability]
        if self._theme and self._theme.data["abilityMod.ability"].text() == ability:
            score += self._theme.data["abilityMod.mod"].whole(0)
        for increase in self._actor.all("asi"):
            if increase.data["abilities"][ability].flag():
                score += 1 if score > 16 else 2
        score -= abs(stored["drain"].whole(0)) + abs(stored["userPenalty"].whole(0))
        return score + self.modifiers.total(("ability-score", ability))

    def _modifier(self, ability: str, score: int) -> int:
        damage = abs(self._actor.data["abilities"][ability]["damage"].whole(0))
        bonus = self.modifiers.total(("ability-modifier", ability), ("ability-modifiers", None))
        return (score - 10) // 2 - damage // 2 + bonus

    def _armour_check_penalty(self) -> int:
        worn = [each.data["armor"] for each in self._actor.all("equipment") if each.data["equipped"].flag()]
        held = [each.data for each in self._actor.all("shield") if each.data["equipped"].flag()]
        worst = min(worn, key=_penalty, default=Node(None))
        relief = self.modifiers.total(
            *(("acp", kind) for kind in ("", "acp-all", f"acp-{worst['type'].text()}"))
        )
        return min(0, _penalty(worst) + sum(map(_penalty, held)) + relief)

    def _ability_at(self, node: Node) -> str:
        if node.text() not in _ABILITIES:
            raise node.unexpected(f"one of {', '.join(_ABILITIES)}")
        return node.text()


def _is_weakened(ability: Node) -> bool:
    return any(ability[loss].whole(0) for loss in ("damage", "drain", "userPenalty"))


def _racial_adjustments(actor: Actor) -> Counter[str]:
    adjustments: Counter[str] = Counter()
    for species in actor.all("race"):  # asks no game
        for part in species.data["abilityMods.parts"].entries():
            if len(pair := part.entries()) != 2:
                raise part.unexpected("an amount and an ability")
            adjustments[pair[1].text()] += pair[0].whole(0)
    return adjustments


def _slug(character_class: Item) -> str:
    return character_class.data["slug"].text() or snake_case(character_class.english_name)


def _base_attack(character_class: Item) -> int:
    progression = character_class.data["bab"]
    if progression.text() not in _ATTACK_QUARTERS_PER_LEVEL:
        raise progression.unexpected("full, moderate or slow")
    return character_class.data["levels"].whole() * _ATTACK_QUARTERS_PER_LEVEL[progression.text()] // 4


def _penalty(armour: Node) -> int:
    # Stat blocks print a dash for none, and people copy it.
    return 0 if armour["acp"].text() in ("-", "–", "—") else -abs(armour["acp"].whole(0))
