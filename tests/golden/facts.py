"""What an export must go on showing. To record it for a new one: python -m tests.golden.facts FILE.jsonl."""

import json
import re
import sys
import tempfile
from pathlib import Path

from tests.server.tables import import_file, pages, table_from
from tests.support.processes import Server

# No sentence is among these, and no field that a later release may add.
KEPT = re.compile(
    r"name|characters\.\w+\.(name|resolve|luck)"
    r"|encounter\.(kind|title|round|phase|dc|cr|successes|hits|max_hits|sdp|sp|hp|roles\.\w+)"
    r"|encounter\.(cleared|points|foe|last_check\.degree)"
    r"|encounter\.tracks\.\w+\.value|conditions\.\w+\.(\w+_lost|wrecked\.\d+)"
    r"|encounter\.crews\.\w+\.(craft|phase|successes|hits|sdp|sp|place|result|members\.\d+)"
    r"|encounter\.series\.standings\.\d+\.(name|points)"
    r"|encounter\.statuses\.\d+\.id"
    r"|encounter\.last_check\.(by|total|dc|success|typed|dice\.\d+)"
    r"|encounter\.(rivals|enemies)\.\w+\.(name|successes|hp|threshold|status)"
    r"|encounter\.outcome\.(result|\w+_lost|wrecked\.\d+|xp|place)"
)


def leaves(value, path=""):
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, f"{path}.{key}" if path else key)
    elif value is not None:
        yield path, value


def facts_of(table):
    """For each entry, whether it stands, and what it changed in the GM's view and a spectator's."""
    facts = [
        {"seq": entry["seq"], "at": entry["at"], "undone": entry["undone"]}
        for entry in pages(table, "log", table.token, "entries")
    ]
    for audience, key in ("gm", table.token), ("spectator", table.watch_key):
        before = {}
        for fact in facts:
            view = table.get("view", key, at=fact["seq"]).json()["view"]
            after = {path: value for path, value in leaves(view) if KEPT.fullmatch(path)}
            changed = [path for path in sorted(before | after) if before.get(path) != after.get(path)]
            fact[audience] = {path: after.get(path) for path in changed}
            before = after
    return facts


def record(export):
    with tempfile.TemporaryDirectory() as folder, Server(folder, "--no-rate-limit") as server:
        facts = facts_of(table_from(server.url, import_file(server.url, export.read_bytes())))
    with export.with_suffix(".facts").open("x", encoding="utf-8") as file:
        file.writelines(json.dumps(fact, ensure_ascii=False) + "\n" for fact in facts)


if __name__ == "__main__":
    record(Path(sys.argv[1]))
