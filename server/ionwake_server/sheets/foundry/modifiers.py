"""The modifiers of a Foundry VTT Starfinder actor: which are in force, and how they stack."""

from dataclasses import dataclass

from ionwake_server.sheets.collector import SheetCollector
from ionwake_server.sheets.document import Node, SheetError
from ionwake_server.sheets.foundry.actor import Actor, Item
from ionwake_server.sheets.foundry.formulas import FormulaError, evaluate

MAX_MODIFIERS = 1_000
_STACKING = ("untyped", "circumstance", "")
_HOLDERS = {"upgrade": "equipment", "fusion": "weapon", "weaponaccessory": "weapon"}
_SKILL_EFFECTS = ("skill", "all-skills", "ability-skills")
_PASSING_ITEMS = ("effect", "spell", "consumable")
_PASSING_TABS = ("temporary", "conditions")


@dataclass(frozen=True, slots=True, eq=False)
class _Modifier:
    source: str
    effect: str
    target: str
    bonus_type: str
    formula: str
    in_force: bool
    passing: bool


class Modifiers:
    """Sums modifiers. Formulas see `references`, which the caller fills as it works values out."""

    def __init__(self, actor: Actor, collector: SheetCollector) -> None:
        self.references: dict[str, int] = {}
        self.passing: set[str] = set()
        """The conditions and temporary effects that would have changed a total so far."""
        self._findings = collector
        self._values: dict[_Modifier, int | None] = {}
        self._modifiers = _gather(actor)

    def total(self, *wanted: tuple[str, str | None]) -> int:
        """Stack the modifiers of each (effect, target); a target of None matches any."""
        by_type: dict[str, list[int]] = {}
        for modifier in self._modifiers:
            matches = (modifier.effect, modifier.target) in wanted or (modifier.effect, None) in wanted
            if not (matches and modifier.in_force):
                continue
            if modifier.passing:
                self.passing.add(modifier.source)
            elif (value := self._value(modifier)) is not None:
                by_type.setdefault(modifier.bonus_type, []).append(value)
        return sum(sum(values) if kind in _STACKING else max(values) for kind, values in by_type.items())

    def idle_skill_bonuses(self) -> list[str]:
        """What would change a skill if it were rolled, switched on or equipped."""
        idle = (each for each in self._modifiers if each.effect in _SKILL_EFFECTS and not each.in_force)
        return sorted({modifier.source for modifier in idle})

    def sources_about(self, word: str) -> list[str]:
        return sorted({each.source for each in self._modifiers if each.in_force and word in each.effect})

    def _value(self, modifier: _Modifier) -> int | None:
        if modifier not in self._values:
            try:
                self._values[modifier] = evaluate(modifier.formula, self.references)
            except FormulaError:
                self._values[modifier] = None
                self._findings.note(
                    f"{modifier.source} is not counted: its formula “{modifier.formula[:80]}” "
                    "could not be worked out. Add it by hand."
                )
        return self._values[modifier]


def _gather(actor: Actor) -> list[_Modifier]:
    slotted = {
        (holder.type, content["id"].text())
        for holder in actor.items
        if holder.type in _HOLDERS.values() and holder.data["equipped"].flag()
        for content in holder.data["container.contents"].entries()
    }
    owners = [("", actor.data, True, False)]
    owners += [(item.name, item.data, _in_use(item, slotted), _item_passes(item)) for item in actor.items]
    modifiers = []
    for owner, data, in_use, passes in owners:
        for node in data["modifiers"].entries():
            constant = node["modifierType"].text() == "constant"
            modifiers.append(
                _Modifier(
                    source=(owner or node["name"].text() or "A modifier")[:60],
                    effect=node["effectType"].text(),
                    target=node["valueAffected"].text(),
                    bonus_type=node["type"].text(),
                    formula=node["modifier"].text() or "0",
                    in_force=in_use and constant and node["enabled"].flag(),
                    passing=passes or _modifier_passes(node, on_actor=data is actor.data),
                )
            )
        if len(modifiers) > MAX_MODIFIERS:
            raise SheetError(f"The sheet has more than {MAX_MODIFIERS:,} modifiers, which is the limit.")
    return modifiers


def _item_passes(item: Item) -> bool:
    # A condition was a feat before it was an effect, and negative levels are a resource.
    return (
        item.type in _PASSING_ITEMS
        or (item.type == "feat" and item.data["requirements"].text().lower() == "condition")
        or (item.type == "actorresource" and item.data["type"].text().lower() == "negativelevels")
    )


def _modifier_passes(modifier: Node, on_actor: bool) -> bool:
    """Only an actor's own modifiers are shown under tabs, so an item's tab means nothing."""
    filed_as_passing = on_actor and modifier["subtab"].text() in _PASSING_TABS
    return filed_as_passing or modifier["source"].text().lower() == "condition"


def _in_use(item: Item, slotted: set[tuple[str, str]]) -> bool:
    data = item.data
    if item.type == "feat":
        return not data["activation.type"].present or data["isActive"].flag()
    if item.type in _HOLDERS:
        return (_HOLDERS[item.type], item.id) in slotted
    if item.type in ("effect", "actorresource"):
        return not data["enabled"].present or data["enabled"].flag()
    if item.type in ("equipment", "shield", "weapon") or data["equippable"].flag():
        return data["equipped"].flag()
    return True
