"""Whatever this release or an older one could store can be carried away and opened again."""

import json

import pytest

from ionwake_server import limits
from tests.rules.heavy import TICK, ambush, library, saves
from tests.rules.scenes import BRIDGE, crewed
from tests.server.tables import END, SKIFF, call, character, import_file, on, pages, play, sealed, table_from
from tests.support.client import create_table
from tests.support.processes import ionwake
from tests.support.stores import STORES

CHASE = {"type": "start_chase", "ship": SKIFF, "cr": 2}


def imported(url, entries):
    return table_from(url, import_file(url, b"".join(sealed(entries))))


def seen(table):
    return table.get("view").json(), pages(table, "log", table.token, "entries")


def fullest_log():
    """It ends with a roll that fills an entry, which is the most that any release stores."""
    start, tactics = ambush(2, TICK)
    table = crewed("combat", BRIDGE).send(start).send(tactics).do("roll_opponents")
    *log, roll = map(json.loads, table.log)
    note = {"type": "noted", "source": "T", "text": "x"}
    room = limits.ENTRY_BYTES - len(table.log[-1])
    roll["events"] += [note] * (room // len(json.dumps(note, separators=(",", ":")) + ","))
    assert len(roll["events"]) > 20_000
    return [*log, roll]


@pytest.mark.parametrize("details", [(58,), (88, TICK)])
def test_a_roll_of_thousands_of_events_can_be_imported(server, details):
    table = create_table(server.url)
    with table.connect() as gm:
        play(gm, [character("wren"), *ambush(*details), {"type": "roll_opponents"}])
    export = table.get("export").content
    assert len(json.loads(export.splitlines()[-1])["events"]) > 5500
    assert seen(table_from(server.url, import_file(server.url, export))) == seen(table)


@pytest.mark.slow
@pytest.mark.parametrize("store", STORES)
def test_the_fullest_entry_can_be_imported_forked_backed_up_and_restored(start_server, tmp_path, store):
    first = start_server("--store", store)
    log = fullest_log()
    table = imported(first.url, log)
    with table.connect() as gm:
        play(gm, [{"type": "undo"}, {"type": "redo"}])
    before = seen(table)
    assert len(before[1][len(log) - 1]["lines"]) > 20_000
    assert seen(table_from(first.url, call(table, "POST", "fork", json={"at": len(log) + 2}))) == before
    assert seen(table_from(first.url, import_file(first.url, table.get("export").content))) == before
    for command, folder in (("backup", first.data_dir), ("restore", tmp_path / "new")):
        done = ionwake(command, tmp_path / "tables.zip", "--store", store, "--data-dir", folder)
        assert done.returncode == 0, done.stderr
    assert seen(on(start_server("--store", store, data_dir=tmp_path / "new"), table)) == before


def test_an_old_library_of_any_size_starts_scenes(server):
    log = [json.loads(stored) for stored in crewed("chase", BRIDGE).log]
    wordy = [{"do": "grant", "bonus": -1, "text": "語" * 500}] * 8
    for save in saves(library(300, *wordy)):
        (event,) = json.loads(crewed("chase", {}).send(save).log[-1])["events"]
        log.append(log[-1] | {"format": 1, "seq": len(log) + 1, "events": [event]})
    table = imported(server.url, log)
    assert len(table.get("export").content) > 4 * limits.MB
    with table.connect() as gm:
        play(gm, [CHASE, END, CHASE, {"type": "present_obstacle", "obstacle": "c299"}])
        assert gm.view["encounter"]["obstacle"]["card"]["name"] == "C299"


def test_a_pack_of_260_cards_with_8_statuses_each_loads_and_plays(server):
    first, second = create_table(server.url), create_table(server.url)
    with first.connect() as gm:
        play(gm, saves(library(260)))
    pack = call(second, "POST", "pack", content=first.get("pack").content).json()
    with second.connect() as gm:
        play(gm, [*pack["parts"], character("wren"), CHASE])
        assert len(gm.view["library"]["cards"]) == 260


def test_a_page_of_long_entries_ends_early_and_says_where_to_go_on(server):
    *log, roll = fullest_log()
    roll["events"] = [{"type": "noted", "source": "T", "text": "x" * 500}] * 1800
    table = imported(server.url, [*log, *(roll | {"seq": roll["seq"] + more} for more in range(5))])
    (scene,) = table.get("scenes").json()["scenes"]
    for route, field in (("log", "entries"), (f"scenes/{scene['scene']}/frames", "frames")):
        assert table.get(route).json()["next"] == roll["seq"] + 2
        seqs = [item["seq"] for item in pages(table, route, table.token, field)]
        assert seqs == list(range(seqs[0], roll["seq"] + 5))


def test_an_entry_of_thousands_of_seats_is_still_refused(server):
    first = json.loads(crewed("chase", {}).log[0])
    crowd = [{"type": "player_named", "player": f"p{n}", "name": "A"} for n in range(5001)]
    answer = import_file(server.url, b"".join(sealed([first, first | {"seq": 2, "events": crowd}])))
    assert "more events than any command makes" in answer.json()["message"]
