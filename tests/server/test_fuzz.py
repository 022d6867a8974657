"""Damaged input gets a refusal or is played. It never gets a server error, and a refusal writes nothing."""

import json
from random import Random

import pytest

from ionwake_server.live.commands import FAULT
from tests.rules.games.pursuit.courses import leg
from tests.server.tables import END, chase, import_file, play, sealed, table_from
from tests.support.client import request
from tests.support.mutation import damaged, mutated

pytestmark = pytest.mark.slow

STORABLE = [None, True, 0, -1, 3, 10**12, 2.5, "", "x", "wren", "vehicle", [], [[]], ["x"], {}, {"x": 1}]
STUNT = {
    "id": "dive",
    "name": "Dive",
    "game": "chase",
    "kind": "action",
    "roles": ["pilot"],
    "skills": ["piloting"],
    "success": [{"do": "score"}, {"do": "grant", "on": {"roles": ["pilot"]}, "uses": 1, "bonus": 2}],
}


def test_damaged_messages(table, gm):
    chance, accepted = Random(1), 0
    for number, command in enumerate([*chase(), END] * 60):
        message = {"type": "command", "id": f"whole{number}", "command": command}
        spoilt = message | {"id": f"spoilt{number}"}
        for data in (
            json.dumps(mutated(spoilt, chance)),
            damaged(json.dumps(spoilt).encode(), chance),
            json.dumps(message),
        ):
            gm.socket.send(data)
            while (answer := gm.receive())["type"] not in ("accepted", "refused"):
                pass
            assert answer.get("message") != FAULT, data
            accepted = max(accepted, answer.get("seq", 0))
    assert table.get("view").json()["seq"] == accepted > 60


def test_damaged_bodies(server, table):
    chance = Random(2)
    bodies = {
        "/api/tables": {"name": "Friday"},
        "/api/join": {"join_code": table.join_code, "name": "Sam"},
        "/api/qr": {"text": "http://localhost"},
        f"/api/tables/{table.table}/fork": {"at": 1},
        f"/api/tables/{table.table}/links": {"delay": 5},
        f"/api/tables/{table.table}/appraisal": chase()[2],
        f"/api/tables/{table.table}/builder/pursuit": {"size": 4, "level": 3, "refit": [leg(0)]},
        "/api/cards/preview": STUNT,
        f"/api/tables/{table.table}/cards/previews": {"cards": [STUNT], "tracks": [{"id": "a", "name": "A"}]},
    }
    for path, body in [*bodies.items()] * 30:
        for content in (json.dumps(mutated(body, chance)), damaged(json.dumps(body).encode(), chance)):
            answer = request("POST", server.url + path, table.token, content=content)
            assert answer.is_success or (answer.is_client_error and answer.json()["message"]), content


def test_a_damaged_export_is_refused_or_is_the_same_log(server, table, gm):
    play(gm, [*chase(), END])
    export, chance = table.get("export").content, Random(3)
    for _ in range(100):
        answer = import_file(server.url, damaged(export, chance))
        assert answer.status_code == 400 or table_from(server.url, answer).get("export").content == export


def test_a_forged_export_is_refused_or_can_be_shown(server, table, gm):
    play(gm, [*chase(), END])
    entries, chance = [json.loads(line) for line in table.get("export").content.splitlines()[1:]], Random(4)
    statuses = set()
    for _ in range(150):
        index = chance.randrange(len(entries))
        forged = [*entries[:index], mutated(entries[index], chance, STORABLE), *entries[index + 1 :]]
        answer = import_file(server.url, b"".join(sealed(forged)))
        statuses.add(answer.status_code)
        if answer.is_success:
            copy = table_from(server.url, answer)
            for route in ("log", "scenes", "scenes/4/frames", "scenes/4/recap"):
                assert copy.get(route, copy.watch_key).status_code < 500, (route, forged[index])
    assert statuses == {201, 400}
