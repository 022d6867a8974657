"""Exports that a release wrote. Never edit or regenerate one: a new format adds a folder of its own."""

import json
from pathlib import Path
from typing import get_args

import pytest

from ionwake_events.entry import FORMAT, Event
from tests.golden.facts import facts_of
from tests.server.tables import everything, import_file, pages, rename, table_from
from tests.support.pictures import fetched, opened

FOLDER = Path(__file__).parent
EXPORTS = sorted(FOLDER.glob("format-*/*.jsonl"))
MARKER = "Zarquon"
"""It is in each scene's notes, and in a card that is never shown."""


def lines_in(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def entries_in(export):
    return [line for line in lines_in(export) if "events" in line]


@pytest.fixture(scope="module", params=EXPORTS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def export(request):
    return request.param


@pytest.fixture
def imported(server, export):
    return table_from(server.url, import_file(server.url, export.read_bytes()))


def test_every_format_has_the_first_three_games():
    games = ("chase", "race", "combat")
    assert {FOLDER / f"format-{n + 1}/{game}.jsonl" for n in range(FORMAT) for game in games} <= set(EXPORTS)


def test_every_kind_of_event_is_in_some_export():
    stored = {event["type"] for path in EXPORTS for entry in entries_in(path) for event in entry["events"]}
    assert {kind.__struct_config__.tag for kind in get_args(Event)} - stored == set()


def test_every_moment_looks_as_it_did(imported, export):
    assert facts_of(imported) == lines_in(export.with_suffix(".facts"))


def test_the_journal_still_tells_each_roll_and_each_reason(imported, export):
    journal = {
        entry["seq"]: " ".join(entry["lines"]) for entry in pages(imported, "log", imported.token, "entries")
    }
    names, owed = {"vehicle": "Virtual Intelligence"}, []
    for entry in entries_in(export):
        for event in entry["events"]:
            match event:
                case {"type": "character_saved", "character": {"id": id, "name": name}}:
                    names[id] = name
                case {"type": "check_rolled", "check": {"side": "crew", "declaration": {"by": by}} as check}:
                    owed += [(entry["seq"], names[by]), (entry["seq"], str(abs(check["total"])))]
                case {"type": "counter_corrected", "reason": reason}:
                    owed.append((entry["seq"], reason))
    assert len(owed) > 10
    assert [(seq, words) for seq, words in owed if words not in journal[seq]] == []


@pytest.mark.slow
def test_every_route_answers_and_keeps_the_gms_secrets(imported):
    assert MARKER in json.dumps(everything(imported, imported.token))
    assert MARKER not in json.dumps(everything(imported, imported.watch_key))


def test_play_goes_on(imported, export):
    with imported.connect() as gm:
        assert gm.send(rename("Next week"))["seq"] == len(entries_in(export)) + 1
        gm.do("start_sample", game="chase")


def test_the_pictures_come_back(server):
    table = table_from(server.url, import_file(server.url, (FOLDER / "format-2/story.jsonl").read_bytes()))
    sheets = table.get("view", table.watch_key).json()["view"]["characters"]
    assert opened(fetched(table, sheets["wren"]["picture"], table.watch_key)).size == (64, 48)
