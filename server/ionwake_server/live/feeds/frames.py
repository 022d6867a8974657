"""One state as each seat is sent it. What seats have in common is worked out once, and only if asked for."""

from typing import Any

import msgspec

from ionwake_projections.fold import TableState
from ionwake_projections.journal.entries import recent_journal
from ionwake_projections.views.build import hides_numbers, known_to, scene_view, view_around
from ionwake_projections.views.types import Audience
from ionwake_rules.offers.build import OfferBuilder
from ionwake_rules.offers.memo import Memo
from ionwake_rules.seats import Seat
from ionwake_server.live.feeds.rolls import rolls_of
from ionwake_server.live.frame_socket import frame_of
from ionwake_server.wire.messages import SeatInfo, ViewMessage


class Frames:
    def __init__(self, state: TableState, delay: int, memo: Memo) -> None:
        self._state, self._delay, self._memo = state, delay, memo
        self._scenes: dict[tuple[bool, bool], Any] = {}
        """Encoded, by whether secret numbers are hidden, and whether secret tracks are."""
        self._encoded: dict[Audience, tuple[Any, Any]] = {}
        self._offers: OfferBuilder | None = None
        self._rewound = next((moment.entry.seq for moment in reversed(state.recent) if moment.subject), 0)

    def to(self, seat: Seat) -> bytes:
        state, audience = self._state, seat.audience
        if audience not in self._encoded:
            self._encoded[audience] = (_raw(self._view(audience)), _raw(recent_journal(state, audience)))
        offers = rolls = None
        if audience == "spectator":
            rolls = rolls_of(state)
        else:
            self._offers = self._offers or OfferBuilder(state, self._memo)
            offers = self._offers.to(seat)
        info = SeatInfo(audience, seat.player, self._delay)
        return frame_of(ViewMessage(state.seq, *self._encoded[audience], offers, info, rolls, self._rewound))

    def _view(self, audience: Audience) -> object:
        game = self._state.game
        known, hidden = known_to(game, audience), hides_numbers(game, audience)
        if (secrets := (hidden, known is not game)) not in self._scenes:
            self._scenes[secrets] = _raw(scene_view(known, hidden))
        return view_around(self._scenes[secrets], game, audience)


def _raw(value: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))
