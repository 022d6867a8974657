"""Reads what format 1 stored in another way, or not at all. Later formats need nothing added here."""

from typing import Literal

from ionwake_events.cards import Card
from ionwake_events.checks import Check
from ionwake_events.effects import Grant

# Format 1 has no emblems: each of these obstacles, and a GM's rewording of it, had its picture by its id.
_EMBLEMS = {
    "arcane_warp": "orbit",
    "debris_cloud": "hail",
    "electromagnetic_interference": "magnet",
    "emplacement": "crosshair",
    "energy_spike": "lightning",
    "false_alarm": "bell",
    "geyser": "droplets",
    "hangers_on": "bug",
    "local_intervention": "siren",
    "magical_anomaly": "sparkles",
    "misdirection": "crossroads",
    "narrow_pass": "squeeze",
    "offensive_spell": "wand",
    "rogue_meteoroid": "flame",
    "stall": "power_off",
    "turbulence": "wind",
    "blown_tire": "wheel",
    "detour": "signpost",
    "gang_ambush": "swords",
    "hairpin": "u_turn",
    "oil_slick": "droplets",
    "overheating": "heat",
    "police_drone": "robot",
    "roadblock": "barrier",
    "signal_jammer": "antenna",
    "smoke_screen": "fog",
}


def emblem_of(card: Card) -> str | None:
    return card.emblem or (_EMBLEMS.get(card.id) if card.kind == "obstacle" else None)


def drawing_of(card: Card) -> str | None:
    return card.drawing or (card.id if emblem_of(card) != card.emblem else None)


def card_dice(card: Card) -> Literal["best", "worst", "both"] | None:
    return "both" if card.twice else card.dice


def extra_hits(grant: Grant) -> int:
    return grant.extra_hits or int(grant.extra_hit)


def foil_of(check: Check, hidden: bool) -> str | None:
    """Format 1 names no foil. It shows only as a failure with a total that would do, which may be secret."""
    unnamed = not check.success and check.margin >= 0 and not hidden and not check.degree
    return check.foiled_by or ("a chance to miss" if unnamed else None)
