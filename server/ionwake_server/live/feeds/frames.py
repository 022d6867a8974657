"""One state as each seat is sent it. What seats have in common is worked out once, and only if asked for."""

from typing import Any

from msgspec import Raw, Struct, json

from ionwake_projections.fold import TableState
from ionwake_projections.journal.recent import RecentJournal
from ionwake_projections.views.audiences import View
from ionwake_projections.views.types import Audience, JournalEntry
from ionwake_projections.views.viewer import Viewer
from ionwake_rules.offers.build import OfferBuilder
from ionwake_rules.offers.memo import Memo
from ionwake_rules.offers.types import Offers
from ionwake_rules.seats import Seat
from ionwake_server.live.feeds.rolls import rolls_of
from ionwake_server.live.patches.changes import SharedChanges
from ionwake_server.live.patches.sent_parts import SentParts
from ionwake_server.wire.messages import Patch, Rolls, SeatInfo, ViewMessage


class Common:
    """What all the seats of one audience are sent."""

    __slots__ = ("_changes", "_encoded", "_patched", "journal", "rewound", "rolls", "seq", "view")

    def __init__(
        self,
        seq: int,
        view: View,
        journal: tuple[JournalEntry, ...],
        rolls: Rolls | None,
        rewound: int,
        changes: SharedChanges,
    ) -> None:
        self.seq, self.view, self.journal, self.rolls, self.rewound = seq, view, journal, rolls, rewound
        self._changes = changes
        self._encoded: tuple[Any, Any] | None = None
        self._patched: tuple[int, tuple[Any, ...]] = (-1, ())

    def encoded(self) -> tuple[Any, Any]:
        self._encoded = self._encoded or (Raw(json.encode(self.view)), Raw(json.encode(self.journal)))
        return self._encoded

    def changes_from(self, old: "Common") -> tuple[Any, ...]:
        if self._patched[0] != old.seq:
            between = self._changes.encoded
            view = between(old.view, self.view)
            journal = None if old.journal == self.journal else between(old.journal, self.journal)
            rolls = None if old.rolls == self.rolls else (self.rolls,)
            rewound = None if old.rewound == self.rewound else (self.rewound,)
            self._patched = old.seq, (view, journal, rolls, rewound)
        return self._patched[1]


class Shown(Struct, gc=False):
    common: Common
    offers: Offers | None

    def whole(self, seat: SeatInfo) -> ViewMessage:
        common = self.common
        return ViewMessage(common.seq, *common.encoded(), self.offers, seat, common.rolls, common.rewound)

    def patch_from(self, old: "Shown", sent: SentParts) -> Patch:
        patch = Patch(self.common.seq, old.common.seq, *self.common.changes_from(old.common))
        patch.kept, parts = sent.begin()
        if self.offers != old.offers:
            patch.offers, patch.parts = sent.between(old.offers, self.offers), parts
        return patch


class Frames:
    """For one table's states, in order."""

    def __init__(self, state: TableState) -> None:
        self._viewer, self._journal, self._memo = Viewer(), RecentJournal(), Memo()
        self.move_to(state)

    def move_to(self, state: TableState) -> None:
        self.state = state
        self._common: dict[Audience, Common] = {}
        self._changes = SharedChanges()
        self._offers: OfferBuilder | None = None
        self._rewound = 0
        for moment in state.recent:
            if moment.subject:
                self._rewound = moment.entry.seq

    def to(self, seat: Seat) -> Shown:
        state, audience = self.state, seat.audience
        if (common := self._common.get(audience)) is None:
            view, journal = self._viewer.view(state.game, audience), self._journal.of(state, audience)
            rolls = rolls_of(state) if audience == "spectator" else None
            common = Common(state.seq, view, journal, rolls, self._rewound, self._changes)
            self._common[audience] = common
        if audience == "spectator":
            return Shown(common, None)
        self._offers = self._offers or OfferBuilder(state, self._memo)
        return Shown(common, self._offers.to(seat))
