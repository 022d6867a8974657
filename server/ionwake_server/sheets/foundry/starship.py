"""A Foundry VTT Starfinder starship. Its size and hull come from the frame, not from `details`."""

from ionwake_server.sheets.collector import SheetCollector
from ionwake_server.sheets.foundry.actor import Actor
from ionwake_server.sheets.foundry.modifiers import Modifiers
from ionwake_server.sheets.starships import add_starship, hull_points, size_at, tier_at


def read_starship(actor: Actor, collector: SheetCollector) -> None:
    tier = tier_at(actor.data["details.tier"])
    size = hull = None
    if frame := actor.first("starshipframe"):
        size = size_at(frame.data["size"])
        hull = hull_points(
            frame.data["hitpoints.base"].whole(), frame.data["hitpoints.increment"].whole(0), tier
        )
    if changing := Modifiers(actor, collector).sources_about("hull"):
        collector.note_list("These change Hull Points, and are not counted", changing)
    shield = actor.first("starshipshield")
    has_points = shield is not None and not shield.data["isDeflector"].flag()
    add_starship(
        collector,
        name=actor.name,
        source=actor.id,
        tier=tier,
        size=size,
        hull=hull,
        shield_name=shield.english_name if shield else None,
        shield_points=shield.data["shieldPoints"].whole(0) if shield and has_points else 0,
    )
