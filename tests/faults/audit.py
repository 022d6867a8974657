"""Compares what each client was told with the log."""

from collections import Counter

import msgspec

from ionwake_events.export import ExportReader
from ionwake_events.play_events import CheckRolled, EncounterEnded
from ionwake_events.table_events import EncounterStarted
from ionwake_projections.fold import EMPTY, fold
from ionwake_projections.views.build import view_of
from tests.faults.policy import SCENES
from tests.faults.seats import fingerprint


def entries_of(table):
    reader = ExportReader()
    entries = [read[0] for read in map(reader.read, table.get("export").content.splitlines()) if read]
    reader.finish()
    return entries


def scene_name(game, has_crews):
    return f"{game} with rival crews" if has_crews else game


def play_in(entries):
    """How many scenes ended, and how many checks were rolled, by the kind of scene."""
    ended, rolled, scene = Counter(), Counter(), None
    for event in (event for entry in entries for event in entry.events):
        if isinstance(event, EncounterStarted):
            scene = scene_name(event.kind, len(event.crews) > 1)
        elif isinstance(event, CheckRolled):
            rolled[scene] += 1
        elif isinstance(event, EncounterEnded):
            ended[scene] += 1
    return ended, rolled


def unplayed(ended, rolled):
    names = (scene_name(*scene) for scene in SCENES)
    return [f"no {name} was played to its end" for name in names if not (ended[name] and rolled[name])]


def audit(entries, seats):
    """Yields a line for each broken promise."""
    times = Counter(entry.command_id for entry in entries if entry.command_id)
    seq_of = {entry.command_id: entry.seq for entry in entries}
    yield from (f"{id} is in the log {count} times" for id, count in times.items() if count > 1)
    for seat in seats:
        yield from seat.problems
        for id, seq in seat.accepted.items():
            if seq_of.get(id) != seq:
                yield f"{id} was acknowledged as entry {seq}, and the log has it as {seq_of.get(id)}"
        yield from (f"{id} was refused, and is in the log" for id in seat.refused & times.keys())
        if seat.seq != len(entries):
            yield f"{seat.name} ended at {seat.seq}, and the log at {len(entries)}"
        if seat.warned:
            yield f"{seat.name} was never told that the store is back"
    state = EMPTY
    for entry in entries:
        state = fold(state, entry)
        viewers = [seat for seat in seats if seat.views.get(entry.seq)]
        audiences = {seat.audience for seat in viewers}
        views = {audience: msgspec.json.encode(view_of(state.game, audience)) for audience in audiences}
        for seat in viewers:
            read = msgspec.json.decode if seat.patches else msgspec.Raw
            if seat.views[entry.seq] != {fingerprint(read(views[seat.audience]))}:
                yield f"{seat.name} was shown a view at {entry.seq} that is not the fold of the log"
