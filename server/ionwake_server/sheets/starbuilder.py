"""A ship from Starbuilder, which stores only the ids of its parts."""

import re

from ionwake_server.sheets.collector import SheetCollector, snake_case
from ionwake_server.sheets.document import Node
from ionwake_server.sheets.starships import add_starship, hull_points, size_at, tier_at

# Size, base Hull Points and their increment. Open Game Content.
_FRAMES = {
    "racer": ("tiny", 20, 5),
    "interceptor": ("tiny", 30, 5),
    "fighter": ("tiny", 35, 5),
    "shuttle": ("small", 35, 5),
    "light-freighter": ("small", 40, 10),
    "explorer": ("medium", 55, 10),
    "transport": ("medium", 70, 15),
    "destroyer": ("large", 150, 20),
    "heavy-freighter": ("large", 120, 20),
    "bulk-freighter": ("huge", 160, 20),
    "cruiser": ("huge", 180, 25),
    "carrier": ("gargantuan", 240, 30),
    "battleship": ("gargantuan", 280, 40),
    "dreadnought": ("colossal", 400, 50),
    "base-ship": ("supercolossal", 450, 75),
    "ultranought": ("supercolossal", 550, 100),
}


def read_starbuilder(document: Node, collector: SheetCollector) -> None:
    tier = tier_at(document["tierId"])
    frame_id = snake_case(document["frameId"].text()).replace("_", "-")
    size = hull = None
    if frame_id == "custom":
        frame = document["customFrame"]
        size = size_at(frame["size"])
        hull = hull_points(frame["hp"].whole(), frame["hpIncrement"].whole(0), tier)
    elif frame_id in _FRAMES:
        listed_size, base, increment = _FRAMES[frame_id]
        size, hull = size_at(Node(listed_size)), hull_points(base, increment, tier)
    else:
        collector.note(f"The frame “{document['frameId'].text()[:40]}” is not one that Ionwake knows.")

    deflects = document["shieldType"].text() == "deflector-shield"
    shield = document["deflectorShieldId" if deflects else "shieldsId"]
    fitted = shield.text() not in ("", "none")
    add_starship(
        collector,
        name=document["shipName"].text(),
        tier=tier,
        size=size,
        hull=hull,
        shield_name=shield.text() if fitted else None,
        shield_points=_shield_points(shield) if fitted and not deflects else 0,
    )


def _shield_points(shield: Node) -> int:
    if points := re.search(r"(?<!\d)\d{1,5}$", shield.text()):
        return int(points[0])
    raise shield.unexpected("a shield such as “basic-10”, or “none”")
