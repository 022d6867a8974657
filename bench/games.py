"""Real games, worked out ahead with the rules, so that the load generator need not read views to play.

They are the three sample scenes in turn. Dice are typed, so the server comes to the same states.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import chain
from random import Random
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from ionwake_events.basics import VEHICLE, GameKind
from ionwake_events.entry import Entry, Event, encode_entry
from ionwake_events.export import ExportWriter
from ionwake_projections.fold import EMPTY, fold
from ionwake_rules import commands as c
from ionwake_rules.decide import create_table, decide, join
from ionwake_rules.offers.build import offers_for
from ionwake_rules.offers.types import Offers
from ionwake_rules.refusal import Refusal
from ionwake_rules.seats import GM

GAMES: tuple[GameKind, ...] = ("chase", "race", "combat")
PLAYERS = 5


class Step(NamedTuple):
    seat: int
    """0 is the GM, and the players count from 1."""
    command: bytes


class NeedsDice(Exception):
    """The command leaves a die to the server, so its result cannot be known ahead."""


class Dice:
    def __init__(self, random: Random) -> None:
        self._random = random
        self.rolled: list[tuple[int, int]] = []
        """Each die's sides and face."""

    def roll(self, sides: int) -> int:
        self.rolled.append((sides, self._random.randint(1, sides)))
        return self.rolled[-1][1]


class Rehearsal:
    """A table that exists only in this process."""

    def __init__(self, players: int, seed: int = 0) -> None:
        self.state, self.random = EMPTY, Random(seed)
        self.seats: list[str | None] = [None]
        self._add(create_table("Benchmark"))
        for number in range(players):
            player, events = join(self.state, f"Player {number + 1}")
            self.seats.append(player)
            self._add(events)

    def play(self, command: c.Command) -> Step:
        actor = getattr(command, "by", None) or getattr(command, "character", "")
        seat = self.seats.index(self.state.game.holders.get(actor) if isinstance(actor, str) else None)
        before, dice = self.state, Dice(self.random)
        self._add(decide(before, GM, command, dice.roll))
        # The die that ends a chase changes nothing that follows.
        if dice.rolled and _running(self):
            self.state = before
            raise NeedsDice
        return Step(seat, msgspec.json.encode(command))

    def _add(self, events: tuple[Event, ...]) -> None:
        seq = self.state.seq + 1
        self.state = fold(self.state, Entry(seq=seq, at=seq, actor="gm", command_id=None, events=events))


@cache
def script(seed: int, length: int, players: int = PLAYERS, opening: tuple[c.Command, ...] = ()) -> list[Step]:
    """It leaves no scene running and every pool full, so it can be played again."""
    table = Rehearsal(players, seed)
    playing = chain(map(table.play, opening), _scenes(table, seed))
    steps = [next(playing) for _ in range(length - 2)]
    steps.append(table.play(c.EndEncounter("success") if _running(table) else c.RenameTable("Over")))
    steps.append(table.play(c.Restore("resolve") if _tired(table) else c.RenameTable("Rested")))
    return steps


def export(steps: list[Step], entries: int) -> bytes:
    """The file of a table that has played `steps` over and over, with no players."""
    table, writer = Rehearsal(0), ExportWriter()
    commands = [msgspec.json.decode(step.command, type=c.Command) for step in steps]
    lines = [writer.header(1 + entries), writer.entry(encode_entry(table.state.recent[-1].entry))]
    for command in commands * (entries // len(steps)):
        table.play(command)
        lines.append(writer.entry(encode_entry(table.state.recent[-1].entry)))
    return b"".join(lines)


def _scenes(table: Rehearsal, scene: int) -> Iterator[Step]:
    while True:
        yield table.play(c.StartSample(GAMES[scene % len(GAMES)]))
        game = table.state.game
        assert game.encounter
        for member, player in zip(game.encounter.crew, table.seats[1:], strict=False):
            if member not in game.holders:
                yield table.play(c.AssignCharacter(member, player))
        while _running(table):
            yield move_among(table, offers_for(table.state, GM))
        if _tired(table):
            yield table.play(c.Restore("resolve"))
        scene += 1


def _running(table: Rehearsal) -> bool:
    encounter = table.state.game.encounter
    return encounter is not None and encounter.outcome is None


def _tired(table: Rehearsal) -> bool:
    return any(sheet.resolve < sheet.max_resolve for sheet in table.state.game.characters.values())


def move_among(table: Rehearsal, offers: Offers) -> Step:
    for _ in range(50):
        with suppress(NeedsDice, Refusal):
            return table.play(_with_dice(table, _choose(offers, table.random)))
    return table.play(c.EndEncounter("failure"))


def _choose(offers: Offers, random: Random) -> c.Command:
    """Any legal move of the most pressing kind."""
    gm, turns = offers.gm, offers.turns
    assert gm
    resolve = [turn.resolve.command for turn in turns if turn.resolve and not turn.resolve.barred]
    kinds: list[list[c.Command]] = [
        [c.Roll(VEHICLE)] if offers.damage else [],
        [c.Roll(turn.by) for turn in turns if turn.pending and not turn.pending.barred],
        [*resolve] if random.random() < 0.2 else [],
        [move.command for turn in turns for move in turn.moves if move.command],
        [obstacle.command for obstacle in gm.obstacles if not obstacle.warning],
        [gm.tactics.suggested] if gm.tactics else [],
        [c.Foretell(t.enemy, t.tactic or "") for t in gm.foretell.suggested.tactics] if gm.foretell else [],
        [c.EndRound() if gm.end_round else c.Pass()],
    ]
    return random.choice(next(filter(None, kinds)))


def _with_dice(table: Rehearsal, command: c.Command) -> c.Command:
    if not isinstance(command, c.Roll):
        return command
    dice = Dice(table.random)
    decide(table.state, GM, command, dice.roll)
    return replace(command, dice=tuple(face for sides, face in dice.rolled if sides == dice.rolled[0][0]))
