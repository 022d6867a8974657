"""A later release of Ionwake: a copy of this one that writes the next format and has a rebuilt client."""

import re
import shutil
import time
from importlib.resources import files

import redis

from ionwake_events.entry import FORMAT, Entry, encode_entry
from ionwake_events.table_events import TableNamed
from ionwake_server.store.redis.keys import log_key, record_key
from tests.support.processes import IONWAKE

PACKAGES = ("ionwake_events", "ionwake_projections", "ionwake_rules", "ionwake_server")
NEXT = "next-"
"""What the name of each script and style sheet starts with in the later release."""


def copy_this_release(folder):
    for package in PACKAGES:
        shutil.copytree(str(files(package)), folder / package)
    return folder


def make_next_release(folder):
    copy_this_release(folder)
    entry = folder / "ionwake_events/entry.py"
    source, raised = re.subn(r"(?m)^(FORMAT\b.* = )\d+", rf"\g<1>{FORMAT + 1}", entry.read_text())
    assert raised == 1
    entry.write_text(source)
    static = folder / "ionwake_server/static"
    assets = [path for path in static.glob("assets/*") if path.suffix in (".js", ".css")]
    names = re.compile("|".join(re.escape(path.name) for path in assets))
    for path in (*assets, *static.glob("*.html")):
        path.write_text(names.sub(rf"{NEXT}\g<0>", path.read_text()))
    for path in assets:
        path.rename(path.with_name(NEXT + path.name))
    return folder


def running(release):
    """The arguments that make a `Server` run a copy. A forked one would have this release imported."""
    return {"program": IONWAKE, "PYTHONPATH": str(release)}


def restart_as(server, release):
    """On the same port, as an upgrade does."""
    server.command[: server.command.index("serve")] = IONWAKE
    server.variables["PYTHONPATH"] = str(release)
    server.restart()


def append_newer_entry(redis_url, table, *, announce=True):
    """Renames the table as the later release would, and returns the seq."""
    with redis.Redis.from_url(redis_url) as client:
        seq, at, events = client.xlen(log_key(table)) + 1, int(time.time() * 1000), (TableNamed("Later"),)
        entry = Entry(format=FORMAT + 1, seq=seq, at=at, actor="gm", command_id=None, events=events)
        client.xadd(log_key(table), {"entry": encode_entry(entry)}, id=f"{seq}-0")
        if announce:
            client.publish(log_key(table), f"{seq} {int(client.hget(record_key(table), 'version'))}")
    return seq
