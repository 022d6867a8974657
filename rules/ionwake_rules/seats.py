"""Who is asking."""

from typing import Final

from msgspec import Struct

from ionwake_projections.views.types import Audience


class Seat(Struct, frozen=True):
    audience: Audience
    player: str | None = None

    @property
    def actor(self) -> str:
        """How the log names this seat."""
        return self.player or self.audience


GM: Final = Seat("gm")
SPECTATOR: Final = Seat("spectator")
