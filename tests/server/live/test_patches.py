"""A socket that asks for patches is shown exactly what it would be shown whole."""

import asyncio
import json
from collections import Counter
from random import Random

import msgspec
import pytest

from ionwake_projections.journal.entries import recent_journal
from ionwake_projections.views.build import view_of
from ionwake_rules.offers.build import offers_for
from ionwake_rules.seats import GM, SPECTATOR
from ionwake_server.live.feeds import feed as feeds
from ionwake_server.live.patches import sent_parts
from tests.rules.chosen_play import for_any_game, replay
from tests.rules.random_play import interruptions, pick_command
from tests.rules.scenes import own_card
from tests.server.tables import raw_socket
from tests.support.client import join
from tests.support.patches import Patched
from tests.support.waiting import PATIENCE


class Screen:
    """Stands where a socket would, and keeps the view that a browser would make of its frames."""

    def __init__(self, seat, patches):
        self.seat, self.patches, self.patched, self.seq = seat, patches, False, -1
        self.stall = self.on_catching_up = self.message = None
        self.received = Counter()
        self._patched = Patched()

    def put(self, frame):
        message = json.loads(frame[{126: 4, 127: 10}.get(frame[1], 2) :])
        self.received[message["type"]] += 1
        self.message = self._patched.read(message)

    def catch_up(self):
        waiting, self.stall, self.on_catching_up = self.on_catching_up, None, None
        if waiting:
            waiting(self)


def upsets(table, random):
    game = table.state.game
    card = own_card(game.encounter.kind, f"own{random.randint(1, 3)}", text=f"At {table.state.seq}")
    return [
        *interruptions(table, random),
        *[{"type": "undo"}, {"type": "redo"}] * 3,
        {"type": "save_content", "cards": [card]},
        *({"type": "remove_content", "key": key} for key in game.library),
        {"type": "reveal_secrets", "scene": game.encounter.scene},
        {"type": "remove_character", "character": random.choice(list(game.characters))},
        {"type": "rename_table", "name": f"At {table.state.seq}"},
    ]


def assert_shows(screen, twin, state):
    """As text, so that the order of fields counts, as it does on a screen."""
    seat = screen.seat
    built_afresh = {
        "view": view_of(state.game, seat.audience),
        "journal": recent_journal(state, seat.audience),
        "offers": None if seat == SPECTATOR else offers_for(state, seat),
    }
    assert json.dumps(screen.message) == json.dumps(twin.message)
    assert twin.message["seq"] == state.seq
    for field, value in built_afresh.items():
        assert json.dumps(twin.message[field]) == json.dumps(json.loads(msgspec.json.encode(value)))


async def watch(steps):
    random, feed, received = Random(len(steps)), None, Counter()
    for table in replay(steps):
        if feed is None:
            feed, seats = feeds.Feed(table.state, 0, None), (GM, table.player, SPECTATOR)
            twins = {seat: Screen(seat, patches=False) for seat in seats}
            screens = [Screen(seat, patches=True) for seat in seats * 2]
            for screen in (*twins.values(), *screens):
                feed.add(screen, screen.seat)
        if random.random() < 0.1:
            continue  # Another process wrote several entries at once.
        feed.show(table.state)
        for place, screen in enumerate(screens):
            if (luck := random.random()) < 0.03:
                feed.remove(screen, screen.seat)
                received += screen.received
                screen = screens[place] = Screen(screen.seat, patches=True)
                feed.add(screen, screen.seat)
            elif luck < 0.06:
                screen.stall = True
            elif luck < 0.5:
                screen.catch_up()
            if not screen.stall:
                assert_shows(screen, twins[screen.seat], table.state)
    assert not any(twin.received["patch"] for twin in twins.values())
    received = sum((screen.received for screen in screens), received)
    assert len(steps) < 30 or received["patch"] > received["view"]


@for_any_game(5, upsets=upsets, scenes=2)
def test_patched_views_equal_whole_ones_through_skips_undo_and_reconnects(steps):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(feeds, "TURN_SECONDS", float("inf"))
        patch.setattr(sent_parts, "MOST_PARTS", 150)
        asyncio.run(watch(steps))


class Reader:
    def __init__(self, link, key, **hello):
        self.link, self.bytes, self.types, self._patched = link, 0, Counter(), Patched()
        link.send(json.dumps({"type": "hello", "token": key, **hello}))
        self.message = {"seq": 0}

    def reach(self, seq):
        while self.message["seq"] < seq:
            message = json.loads(text := self.link.recv(PATIENCE))
            if message["type"] in ("view", "patch"):
                self.bytes += len(text)
                self.types[message["type"]] += 1
                self.message = self._patched.read(message)
        return self.message


@pytest.mark.parametrize("audience", ["gm", "player", "spectator"])
def test_only_a_socket_that_asks_gets_patches_and_they_are_far_smaller(table, gm, audience):
    sam, random = join(table, "Sam"), Random(0)
    crew = gm.do("start_sample", game="chase")["characters"]
    gm.do("assign_character", character=next(iter(crew)), player=sam["player"])
    key = {"gm": table.token, "player": sam["token"], "spectator": table.watch_key}[audience]
    with raw_socket(table) as one, raw_socket(table) as other:
        patched, whole = Reader(one, key, patches=True), Reader(other, key)
        for _ in range(30):
            assert patched.reach(gm.seq) == whole.reach(gm.seq)
            gm.do(**(pick_command(gm.offers, random) or {"type": "undo"}))
    assert (patched.types, whole.types) == ({"view": 1, "patch": 29}, {"view": 30})
    assert patched.bytes < whole.bytes / 3
