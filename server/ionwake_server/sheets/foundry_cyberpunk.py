"""A Foundry VTT Cyberpunk RED character or mook, with their vehicles."""

from collections import Counter

from ionwake_server.sheets.document import Node
from ionwake_server.sheets.findings import Findings, snake_case
from ionwake_server.sheets.foundry_actor import Actor

RACE_SKILLS = (
    "drive_land_vehicle",
    "perception",
    "tactics",
    "local_expert",
    "electronics_security_tech",
    "handgun",
    "shoulder_arms",
    "heavy_weapons",
    "autofire",
    "land_vehicle_tech",
    "basic_tech",
)
_ARMOURED_STATS = ("ref", "dex")
_WOUNDED = ("seriouslyWounded", "mortallyWounded")


def read_edgerunner(actor: Actor, findings: Findings) -> None:
    luck = actor.data["stats.luck"]
    most = max(0, luck["max"].whole(luck["value"].whole(0)))
    findings.add_character(
        name=actor.name,
        skills=_skills(actor, findings),
        luck=max(0, min(luck["value"].whole(most), most)),
        max_luck=most,
    )
    for vehicle in actor.all("vehicle"):
        if (sdp := vehicle.data["sdp"].whole(0)) > 0:
            findings.add_vehicle(name=vehicle.name, sdp=sdp)
            findings.note("A vehicle's armour and upgrades are not read. An armoured chassis has SP 13.")
        else:
            findings.note(f"The vehicle {vehicle.name[:60]} has no SDP on the sheet, and is left out.")
    _note_passing_changes(actor, findings)


def _skills(actor: Actor, findings: Findings) -> dict[str, int]:
    stats = actor.data["stats"].fields()
    bonuses = _role_bonuses(actor, findings)
    worn = [armour.data for armour in actor.all("armor") if armour.data["equipped"].text() == "equipped"]
    penalty = max((abs(armour["penalty"].whole(0)) for armour in worn), default=0)
    totals: dict[str, int] = {}
    for item in actor.all("skill"):
        skill, stat = _skill_id(item.name), item.data["stat"].text()
        if stat not in stats:
            findings.note(f"{item.name[:60]} names no STAT of this sheet, and is left out.")
            continue
        level = item.data["level"].whole(0)
        # A sheet lists some seventy skills, most of them untrained and of no use in a race.
        if not skill or not (level or skill in RACE_SKILLS):
            continue
        total = level + stats[stat]["value"].whole() + bonuses[skill]
        total -= penalty if stat in _ARMOURED_STATS else 0
        if totals.setdefault(skill, total) != total:
            totals[skill] = max(totals[skill], total)
            findings.note(f"The sheet has more than one {_titled(skill)} skill. The highest is used.")
    if missing := [_titled(skill) for skill in RACE_SKILLS if skill not in totals]:
        findings.note_list("Not on the sheet, so +0 until you type a total", missing)
    return totals


def _role_bonuses(actor: Actor, findings: Findings) -> Counter[str]:
    bonuses: Counter[str] = Counter()
    for role in actor.all("role"):
        parts = [(part["name"].text(), part) for part in role.data["abilities"].entries()]
        for name, ability in [(role.name, role.data), *parts]:
            skills = {_skill_id(_bonus_name(bonus)) for bonus in ability["bonuses"].entries()}
            amount = int(ability["rank"].whole(0) // max(0.1, ability["bonusRatio"].number(1) or 1))
            if not skills or not amount:
                continue
            if ability["isSituational"].flag() and not ability["onByDefault"].flag():
                findings.note(f"{name[:60]} gives a situational {amount:+}, which is not in the totals.")
            else:
                bonuses.update(dict.fromkeys(skills, amount))
    return bonuses


def _note_passing_changes(actor: Actor, findings: Findings) -> None:
    owners = [("The character", actor.effects)] + [(item.name, item.effects) for item in actor.items]
    changing = {
        effect["name"].text() or effect["label"].text() or owner
        for owner, effects in owners
        for effect in effects.entries()
        # A compendium's file lists only the ids of its effects.
        if effect.is_object and not effect["disabled"].flag()
    }
    if changing:
        findings.note_list("Active effects are not in the totals; add any that applies", sorted(changing))
    if actor.data["derivedStats.currentWoundState"].text() in _WOUNDED:
        findings.note("The character is badly wounded. The penalty for that is not in the totals.")


def _bonus_name(bonus: Node) -> str:
    return bonus["name"].text() if bonus.is_object else bonus.text()


def _skill_id(name: str) -> str:
    skill = snake_case(name)
    # Each neighbourhood is a skill of its own on the sheet, such as "Local Expert (Your Home)".
    return "local_expert" if skill.startswith("local_expert") else skill


def _titled(skill: str) -> str:
    return skill.replace("_", " ").title()
