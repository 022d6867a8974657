"""A Foundry VTT Cyberpunk RED character or mook, with their vehicles."""

from ionwake_projections.wording.words import label
from ionwake_server.sheets.collector import SheetCollector
from ionwake_server.sheets.foundry.actor import Actor, Item
from ionwake_server.sheets.foundry.roles import SkillNames, role_bonuses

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


def read_edgerunner(actor: Actor, collector: SheetCollector) -> None:
    luck = actor.data["stats.luck"]
    most = max(0, luck["max"].whole(luck["value"].whole(0)))
    collector.add_character(
        name=actor.name,
        source=actor.id,
        assumed=[] if luck["value"].present else ["luck"] if luck["max"].present else ["luck", "max_luck"],
        skills=_skills(actor, collector),
        luck=max(0, min(luck["value"].whole(most), most)),
        max_luck=most,
    )
    read_vehicles(actor.all("vehicle"), collector)
    _note_passing_changes(actor, collector)


def read_vehicles(vehicles: list[Item], collector: SheetCollector) -> None:
    for vehicle in vehicles:
        if (sdp := vehicle.data["sdp"].whole(0)) > 0:
            collector.add_vehicle(name=vehicle.name, sdp=sdp, source=vehicle.id)
            collector.note("A vehicle's armour and upgrades are not read. An armoured chassis has SP 13.")
        else:
            collector.note(f"The vehicle {vehicle.name[:60]} has no SDP on the sheet, and is left out.")


def _skills(actor: Actor, collector: SheetCollector) -> dict[str, int]:
    stats, names = actor.data["stats"].fields(), SkillNames(actor)
    bonuses = role_bonuses(actor, names, collector)
    worn = [armour.data for armour in actor.all("armor") if armour.data["equipped"].text() == "equipped"]
    penalty = max((abs(armour["penalty"].whole(0)) for armour in worn), default=0)
    totals: dict[str, int] = {}
    unread = []
    for item in actor.all("skill"):
        skill, stat = names.id_of(item.name, item.original_name), item.data["stat"].text()
        if stat not in stats:
            collector.note(f"{item.name[:60]} names no STAT of this sheet, and is left out.")
            continue
        level = item.data["level"].whole(0)
        if level and not skill:
            unread.append(item.name)
        # A sheet lists some seventy skills, most of them untrained and of no use in a race.
        if not skill or not (level or skill in RACE_SKILLS):
            continue
        total = level + stats[stat]["value"].whole() + bonuses[skill]
        total -= penalty if stat in _ARMOURED_STATS else 0
        if totals.setdefault(skill, total) != total:
            totals[skill] = max(totals[skill], total)
            collector.note(f"The sheet has more than one {label(skill)} skill. The highest is used.")
    if missing := [label(skill) for skill in RACE_SKILLS if skill not in totals]:
        collector.note_list("Not on the sheet in English, so +0 until you type a total", missing)
    if unread:
        collector.note_list("These skills have no English name on the sheet, and are left out", unread)
    return totals


def _note_passing_changes(actor: Actor, collector: SheetCollector) -> None:
    owners = [("The character", actor.effects)] + [(item.name, item.effects) for item in actor.items]
    changing = {
        effect["name"].text() or effect["label"].text() or owner
        for owner, effects in owners
        for effect in effects.entries()
        # A compendium's file lists only the ids of its effects.
        if effect.is_object and not effect["disabled"].flag()
    }
    if changing:
        collector.note_list("Active effects are not in the totals; add any that applies", sorted(changing))
    if actor.data["derivedStats.currentWoundState"].text() in _WOUNDED:
        collector.note("The character is badly wounded. The penalty for that is not in the totals.")
