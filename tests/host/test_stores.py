"""Choosing a store, and refusing a data directory that it cannot be trusted with."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from ionwake_server.host.redis import program
from ionwake_server.host.storage import choose_store
from tests.host.running import fails, succeeds
from tests.support.client import create_table
from tests.support.processes import Server

SERVE = ("serve", "--host", "127.0.0.1", "--port", 0)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A stopped server's SQLite directory, and a backup of it."""
    folder = tmp_path_factory.mktemp("played")
    with Server(folder, "--store", "sqlite") as server:
        create_table(server.url)
    succeeds("backup", folder / "club.zip", "--store", "sqlite", "--data-dir", server.data_dir)
    return server.data_dir, folder / "club.zip"


@pytest.fixture
def data_dir(played, tmp_path):
    return shutil.copytree(played[0], tmp_path / "data")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".lock"}


@pytest.mark.parametrize(
    ("system", "machine", "libc", "rattler", "default"),
    [
        ("linux", "x86_64", "glibc", True, "redis"),
        ("darwin", "arm64", "", True, "redis"),
        ("win32", "AMD64", "", True, "sqlite"),
        ("linux", "armv7l", "glibc", True, "sqlite"),
        ("linux", "x86_64", "", True, "sqlite"),
        ("darwin", "arm64", "", None, "sqlite"),
    ],
)
def test_sqlite_is_the_default_only_where_redis_cannot_be_embedded(
    monkeypatch, system, machine, libc, rattler, default
):
    with monkeypatch.context() as patch:
        patch.setattr(program.platform, "machine", lambda: machine)
        patch.setattr(program.platform, "libc_ver", lambda: (libc, ""))
        patch.setattr(program, "find_spec", lambda _: rattler)
        patch.setattr(sys, "platform", system)
        chosen = [choose_store(None, {"--redis-url": url}) for url in (None, "redis://127.0.0.1")]
    assert chosen == [default, "redis"]


def test_sqlite_goes_with_no_redis_flag_and_no_second_worker(tmp_path):
    for flag, *value in ("--redis-url", "redis://127.0.0.1:1"), ("--redis-server", "x"), ("--redis-cluster",):
        line = fails("tables", "--data-dir", tmp_path, flag, *value, IONWAKE_STORE="sqlite")
        assert f"{flag} is for Redis" in line
    assert "one process" in fails(*SERVE, "--data-dir", tmp_path, "--store", "sqlite", "--workers", 2)
    assert contents(tmp_path) == {}


@pytest.mark.parametrize(("kept", "asked"), [("SQLite", "redis"), ("Redis", "sqlite"), ("Valkey", "sqlite")])
def test_every_command_refuses_a_directory_of_the_other_store(played, tmp_path, kept, asked):
    (tmp_path / "written-by.json").write_text(json.dumps({"kind": kept, "version": [8, 1]}), "utf-8")
    before = contents(tmp_path)
    others = ("recover", "t1"), ("delete", "t1"), ("backup", tmp_path / "out.zip"), ("restore", played[1])
    for command in (SERVE, ("tables",), *others) if kept != "Valkey" else [SERVE]:
        line = fails(*command, "--data-dir", tmp_path, "--store", asked)
        assert f"keeps its tables in {kept.replace('Valkey', 'Redis')}" in line
        assert f"`ionwake restore FILE --store {asked}`" in line
    assert contents(tmp_path) == before


def test_the_record_is_one_that_a_release_with_only_redis_refuses(data_dir):
    with pytest.raises(program.Failure, match="was written by SQLite 3"):
        program.claim_files(data_dir, program.Build("Redis", (8, 8)))


def test_a_file_that_was_copied_without_its_record_is_still_known(data_dir):
    (data_dir / "written-by.json").unlink()
    assert "Use --store sqlite" in fails(*SERVE, "--data-dir", data_dir, "--store", "redis")
    assert "Friday" in succeeds("tables", "--data-dir", data_dir, "--store", "sqlite")
    assert (data_dir / "written-by.json").exists()


def newer(file):
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA user_version = 2")


def foreign(file):
    file.unlink()
    with closing(sqlite3.connect(file)) as db:
        db.execute("CREATE TABLE recipes (name)")


def overwrite(start, end):
    def damage(file):
        data = bytearray(file.read_bytes())
        data[start:end] = b"\xff" * len(data[start:end])
        file.write_bytes(data)

    return damage


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (newer, "a newer Ionwake. Its schema is version 2, and this one reads 1"),
        (foreign, "is damaged (it is not Ionwake's)"),
        (overwrite(0, 100), "is damaged"),
        (overwrite(5 * 4096, 8 * 4096), "is damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:9000]), "is damaged"),
        (lambda file: file.write_bytes(b""), "is damaged (it is empty)"),
        (lambda file: file.unlink(), "is missing"),
    ],
    ids=["newer", "foreign", "header", "pages", "cut off", "emptied", "missing"],
)
def test_a_file_that_cannot_be_trusted_is_named_and_left_as_it_is(data_dir, harm, cause):
    harm(data_dir / "tables.sqlite")
    before = contents(data_dir)
    for command in SERVE, ("tables",):
        line = fails(*command, "--data-dir", data_dir, "--store", "sqlite")
        assert "tables.sqlite" in line and cause in line
    assert contents(data_dir) == before


def test_an_sqlite_directory_with_any_name_serves_one_server_and_its_commands(start_server, tmp_path):
    name = "Zoë's #1 (100%41) & co" + ("" if sys.platform == "win32" else "?mode=ro")
    server = start_server("--store", "sqlite", data_dir=tmp_path / name)
    create_table(server.url)
    flags = ("--store", "sqlite", "--data-dir", server.data_dir)
    assert "Another Ionwake is using" in fails(*SERVE, *flags)
    assert "Friday" in succeeds("tables", *flags)
    assert {path.name for path in tmp_path.iterdir()} == {name, server.folder.name}
