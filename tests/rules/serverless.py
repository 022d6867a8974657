"""A table with no server: commands go in as JSON would, and everything passes through the stored format."""

import random

import msgspec
import pytest

from ionwake_events.entry import Entry, decode_entry, encode_entry
from ionwake_projections.fold import EMPTY, fold
from ionwake_projections.journal.entries import lines_of
from ionwake_projections.views.build import view_of
from ionwake_rules.commands import Command
from ionwake_rules.decide import create_table, decide, join
from ionwake_rules.offers.build import offers_for
from ionwake_rules.refusal import Refusal
from ionwake_rules.seats import GM, Seat


class Table:
    def __init__(self, seed=0):
        self.state = EMPTY
        self.log = []
        self.random = random.Random(seed)
        self.loaded_dice = []
        self.votes = {}
        self._append(GM, create_table("Test"))

    def _append(self, seat, events):
        entry = Entry(seq=self.state.seq + 1, at=0, actor=seat.actor, command_id=None, events=events)
        self.log.append(encode_entry(entry))
        self.state = fold(self.state, decode_entry(self.log[-1]))

    def die(self, sides):
        return self.loaded_dice.pop(0) if self.loaded_dice else self.random.randint(1, sides)

    def join(self, name):
        player, events = join(self.state, name)
        self._append(Seat("player", player), events)
        return Seat("player", player)

    def send(self, command, seat=GM):
        decoded = msgspec.json.decode(msgspec.json.encode(command), type=Command)
        self._append(seat, decide(self.state, seat, decoded, self.die, self.votes))
        return self

    def do(self, type, seat=GM, **fields):
        return self.send({"type": type, **fields}, seat)

    def refusal(self, type, seat=GM, **fields):
        with pytest.raises(Refusal) as refused:
            self.do(type, seat, **fields)
        return refused.value

    def check(self, by, action, skill, *dice, **picks):
        """Declares and rolls, and gives the check as the GM sees it."""
        self.do("declare", by=by, action=action, skill=skill, **picks).do("roll", by=by, dice=dice)
        return self.scene.last_check

    def view(self, audience="gm"):
        return view_of(self.state.game, audience)

    def offers(self, seat=GM):
        return offers_for(self.state, seat)

    def turn(self, by, seat=GM):
        return next(turn for turn in self.offers(seat).turns if turn.by == by)

    def lines(self, audience="gm"):
        return lines_of(self.state.recent[-1], audience)

    @property
    def scene(self):
        return self.view().encounter
