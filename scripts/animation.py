"""The README's animation: one round of the sample chase on the room screen."""

from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image

from tests.browser.devices import Devices
from tests.browser.room_screen import HeldRoom
from tests.browser.running import act, arrange

VIEWPORT = {"width": 832, "height": 468}
FRAME_MS = 80
CONTROLS_FADE_MS = 4000


class Film:
    """Each frame is taken while the page's clock stands still, so a slow machine makes the same film."""

    def __init__(self, room: Any) -> None:
        self.frames: list[Image.Image] = []
        self._room = room
        room.wait(CONTROLS_FADE_MS)

    def shoot(self, *commands: dict[str, object], seconds: float) -> None:
        self._room.play(*commands)
        self._room.page.evaluate("Promise.all([...document.images].map(image => image.decode()))")
        for _ in range(round(1000 * seconds / FRAME_MS)):
            self._room.wait(FRAME_MS)
            self.frames.append(Image.open(BytesIO(self._room.page.screenshot())).convert("RGB"))


def draw_round(devices: Devices, table: Any, path: Path) -> None:
    arrange(
        table,
        {"type": "start_sample", "game": "chase"},
        *act("vessa", 14, skill="piloting"),
        *act("brannoch", 12, action="covering_fire", skill="piloting"),
    )
    film = Film(HeldRoom(devices, table, viewport=VIEWPORT, reduced_motion="no-preference"))
    dodge, dodge_roll = act("vessa", 2, skill="piloting")
    trap, trap_roll = act("quill", 20, action="create_obstacle", skill="computers")
    film.shoot({"type": "present_obstacle", "obstacle": "rogue_meteoroid"}, seconds=3.2)
    film.shoot(dodge, seconds=1.4)
    film.shoot(dodge_roll, seconds=6)
    film.shoot(trap, seconds=1.4)
    film.shoot(trap_roll, seconds=6.5)
    first, *rest = film.frames
    first.save(
        path, save_all=True, append_images=rest, duration=FRAME_MS, quality=50, method=5, minimize_size=True
    )
