"""Small games, and ways to look at a table from outside."""

import json
from dataclasses import replace

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from ionwake_events.export import ExportWriter
from tests.support.client import Table, request, socket_url
from tests.support.waiting import PATIENCE

SKILLS = {"piloting": 9, "engineering": 9, "ranged_attack": 9, "drive_land_vehicle": 11}
SKIFF = {"name": "Skiff", "size": "small", "tier": 2, "hull_points": 40}


def character(id, **numbers):
    return {"type": "save_character", "character": {"id": id, "name": id.title(), "skills": SKILLS} | numbers}


def rename(name):
    return {"type": "rename_table", "name": name}


def check(by, dice, **declaration):
    return [{"type": "declare", "by": by, **declaration}, {"type": "roll", "by": by, "dice": dice}]


def role(who, role):
    return {"type": "take_role", "character": who, "role": role}


def obstacle(id):
    return {"type": "present_obstacle", "obstacle": id}


UNDO, REDO = {"type": "undo"}, {"type": "redo"}
END = {"type": "end_encounter", "result": "success"}


def chase(cr=2, **setup):
    """A first round and a half, left running."""
    return [
        character("wren"),
        character("oslo"),
        {"type": "start_chase", "ship": SKIFF, "cr": cr, **setup},
        role("wren", "pilot"),
        role("oslo", "engineer"),
        obstacle("stall"),
        *check("oslo", [19], skill="engineering"),
        *check("wren", [20], action="outmaneuver", skill="piloting"),
        UNDO,
        REDO,
        obstacle(None),
    ]


def play(client, commands):
    """Returns the view after each command, by seq."""
    views = {}
    for command in commands:
        client.do(**command)
        views[client.seq] = client.view
    return views


def call(table, method, route, key=None, **details):
    return request(method, f"{table.url}/api/tables/{table.table}/{route}", key or table.token, **details)


def on(server, table):
    """The same table through another server."""
    return replace(table, url=server.url)


def table_from(url, answer):
    assert answer.status_code == 201, answer.text
    return Table(url, **answer.json())


def import_file(url, content, **details):
    return request("POST", f"{url}/api/tables/import", content=content, **details)


def sealed(entries):
    """The lines of an export, from someone who edits entries and works the checksums out again."""
    writer = ExportWriter()
    stored = (json.dumps({k: v for k, v in entry.items() if k != "check"}).encode() for entry in entries)
    return [writer.header(len(entries)), *map(writer.entry, stored)]


def try_join(url, code, name="Late"):
    return request("POST", f"{url}/api/join", json={"join_code": code, "name": name})


def delayed_key(table, seconds):
    return call(table, "POST", "links", json={"delay": seconds}).json()["delayed"][-1]["key"]


def pages(table, route, key, field, **params):
    items, after = [], 0
    while after is not None:
        page = table.get(route, key, after=after, **params).json()
        items, after = items + page[field], page["next"]
    return items


def everything(table, key):
    """What every route of a table answers to a key, the refusals too."""
    seen = {"view": table.get("view", key).json(), "log": pages(table, "log", key, "entries")}
    for seq in range(seen["view"]["seq"] + 2):
        seen[f"view at {seq}"] = table.get("view", key, at=seq).json()
    seen["scenes"] = table.get("scenes", key).json()["scenes"]
    for scene in (f"scenes/{summary['scene']}" for summary in seen["scenes"]):
        seen[f"{scene}/frames"] = pages(table, f"{scene}/frames", key, "frames")
        seen[f"{scene}/frames as GM"] = table.get(f"{scene}/frames", key, audience="gm").json()
        seen[f"{scene}/recap"] = table.get(f"{scene}/recap", key).json()
        seen[f"{scene}/meter"] = table.get(f"{scene}/meter", key).json()
    for route in ("forecast", "export", "invite", "pack"):
        answer = table.get(route, key)
        seen[route] = answer.text
    return seen


def next_of(client, type, **fields):
    while True:
        message = client.receive()
        if message["type"] == type and fields.items() <= message.items():
            return message


def raw_socket(table, **options):
    return connect(socket_url(table.url, table.table), proxy=None, close_timeout=1, **options)


def close_code(socket):
    """Reads to the end. The goodbye must agree with the close frame."""
    messages = []
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        while True:
            messages.append(json.loads(socket.recv(PATIENCE)))
    assert (messages[-1]["type"], messages[-1]["code"]) == ("goodbye", closed.value.rcvd.code)
    return messages[-1]["code"]


def greeting_close_code(table, key):
    with raw_socket(table) as socket:
        socket.send(json.dumps({"type": "hello", "token": key}))
        return close_code(socket)


def refusal(answer):
    assert answer.json()["message"]
    return answer.status_code, answer.json()["code"]
