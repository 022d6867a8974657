"""Listing, recovering, deleting, backing up and restoring."""

import json
import os
import zipfile

import pytest

from ionwake_server.wire.problems import CloseCode
from tests.host.running import fails, succeeds
from tests.server.tables import close_code
from tests.support.client import Table, create_table, join, request
from tests.support.cluster import Cluster
from tests.support.pictures import fetched, upload
from tests.support.processes import ionwake
from tests.support.stores import STORES

NAME = 'Kit "Ace" O\'Hara <b>R&D</b> 🚀 سام'
KIT = {"type": "save_character", "character": {"id": "kit", "name": NAME}}


def moved(table, server):
    return Table(server.url, table.table, table.token, table.join_code, table.watch_key)


@pytest.fixture(scope="module")
def saved(server, tmp_path_factory):
    """A table longer than one page, a player's token, its export, and a backup made while it was open."""
    file = tmp_path_factory.mktemp("backup") / "club.zip"
    table = create_table(server.url, NAME)
    player = join(table, "Sam")["token"]
    with table.connect() as gm:
        assert gm.send(KIT, id="once")["seq"] == 3
        gm.do("show", picture=upload(table, "teal"))
        for number in range(149):
            gm.do("rename_table", name=f"Night {number}")
        succeeds("backup", file, "--data-dir", server.data_dir)
    return table, player, table.get("export").text, file


def check_restored(saved, server):
    original, player, export, _ = saved
    table = moved(original, server)
    assert table.get("export").text == export
    assert fetched(table, table.get("view").json()["view"]["showing"]["picture"], player)
    for key in player, table.watch_key:
        assert table.get("view", key).json()["view"]["characters"]["kit"]["name"] == NAME
    with table.connect() as gm:
        assert gm.send(KIT, id="once")["seq"] == 3
    assert join(table, "Ro")["table"] == table.table


def test_tables_are_listed_by_their_present_name_with_the_last_played_first(start_server):
    server = start_server()
    first, second = create_table(server.url, "Old name"), create_table(server.url, "Other")
    with first.connect() as gm:
        gm.do("rename_table", name=NAME)
    while_running = succeeds("tables", "--data-dir", server.data_dir)
    rows = [line.split(maxsplit=4) for line in while_running.splitlines()[1:]]
    assert [(row[0], *row[3:]) for row in rows] == [(first.table, "2", NAME), (second.table, "1", "Other")]
    server.stop()
    assert succeeds("tables", "--data-dir", server.data_dir) == while_running


def test_a_recovered_link_replaces_the_gms_key_and_no_other(server):
    table = create_table(server.url)
    player = join(table, "Sam")["token"]
    link = succeeds(
        "recover", table.table, "--url", "https://club.example/chase", "--data-dir", server.data_dir
    )
    page, _, key = link.strip().partition("?key=")
    assert page == f"https://club.example/chase/#/gm/{table.table}"
    assert table.get("export", key).is_success
    assert table.get("view").is_client_error
    assert table.get("view", player).is_success


def test_a_deleted_table_leaves_nothing_in_redis(start_server, start_redis):
    redis = start_redis()
    table = create_table(start_server("--redis-url", redis.url).url)
    join(table, "Sam")
    upload(table, "teal")
    assert ionwake("delete", table.table, "--redis-url", redis.url).returncode == 1
    assert table.get("view").is_success
    succeeds("delete", table.table, "--yes", "--redis-url", redis.url)
    assert table.get("view").status_code == 404
    assert redis.call("DBSIZE") == 0


@pytest.mark.parametrize("command", ["recover", "delete"])
def test_an_unknown_table_is_named(server, command):
    assert "There is no table t0" in fails(command, "t0", "--data-dir", server.data_dir)


def test_a_mistyped_data_directory_gives_no_empty_backup(tmp_path):
    assert "has kept nothing" in fails("backup", tmp_path / "out.zip", "--data-dir", tmp_path / "typo")
    assert list(tmp_path.iterdir()) == []


def test_a_backup_that_cannot_be_written_says_so(server, tmp_path):
    assert "Cannot write" in fails("backup", tmp_path / "no" / "out.zip", "--data-dir", server.data_dir)


@pytest.mark.posix
def test_a_backup_is_written_through_a_link(server, tmp_path):
    link, file = tmp_path / "latest.zip", tmp_path / "on-the-stick.zip"
    link.symlink_to(file)
    succeeds("backup", link, "--data-dir", server.data_dir)
    assert link.is_symlink()
    assert zipfile.is_zipfile(file)


@pytest.mark.posix
def test_a_backup_does_not_take_the_place_of_a_pipe_or_a_device(server, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    assert "not an ordinary file" in fails("backup", pipe, "--data-dir", server.data_dir)
    assert pipe.is_fifo()


@pytest.mark.posix
def test_a_data_directory_in_the_home_of_nobody_is_named():
    assert "~no-such-user" in fails("tables", "--data-dir", "~no-such-user/club")


@pytest.mark.posix
def test_only_its_owner_can_read_a_backup(saved):
    assert saved[-1].stat().st_mode & 0o777 == 0o600


def test_a_backup_restores_to_a_new_data_directory(saved, start_server, tmp_path):
    succeeds("restore", saved[-1], "--data-dir", tmp_path / "new")
    check_restored(saved, start_server(data_dir=tmp_path / "new"))


def test_a_backup_moves_tables_into_sqlite_and_out_again(saved, start_server, start_redis, tmp_path):
    sqlite, redis = ("--store", "sqlite", "--data-dir", tmp_path / "new"), ("--redis-url", start_redis().url)
    succeeds("restore", saved[-1], *sqlite)
    succeeds("backup", tmp_path / "back.zip", *sqlite)
    succeeds("restore", tmp_path / "back.zip", *redis)
    assert members(tmp_path / "back.zip") == members(saved[-1])
    check_restored(saved, start_server("--store", "sqlite", data_dir=tmp_path / "new"))
    check_restored(saved, start_server(*redis))


def members(file):
    with zipfile.ZipFile(file) as archive:
        read = {name: archive.read(name) for name in archive.namelist()}
    return {name: json.loads(data) if name.endswith(".json") else data for name, data in read.items()}


@pytest.mark.parametrize("store", STORES)
def test_a_running_server_notices_a_restore_a_recover_and_a_delete(saved, start_server, tmp_path, store):
    server = start_server("--store", store)
    flags, table = ("--store", store, "--data-dir", server.data_dir), moved(saved[0], server)
    first_format = {"format": 1, "tables": {table.table: 153}}
    repacked(saved[-1], tmp_path / "old.zip", "backup.json", lambda _: json.dumps(first_format))
    succeeds("restore", tmp_path / "old.zip", *flags)
    with table.connect() as gm, table.connect(table.watch_key) as spectator:
        assert gm.send(KIT, id="once")["seq"] == 3
        key = succeeds("recover", table.table, *flags).strip().partition("?key=")[2]
        assert close_code(gm.socket) == CloseCode.KEY_REVOKED
        assert table.get("view", key).is_success
        succeeds("delete", table.table, "--yes", *flags)
        assert close_code(spectator.socket) == CloseCode.TRY_LATER
    assert table.get("view", key).status_code == 404
    succeeds("restore", saved[-1], *flags)
    check_restored(saved, server)


@pytest.mark.cluster
def test_a_backup_moves_tables_into_a_running_cluster_and_out_again(saved, start_server, cleanup, tmp_path):
    cluster = cleanup.enter_context(Cluster(tmp_path))
    clustered, single = start_server(*cluster.flags), start_server()
    succeeds("restore", saved[-1], *cluster.flags)
    succeeds("backup", tmp_path / "back.zip", *cluster.flags)
    succeeds("restore", tmp_path / "back.zip", "--data-dir", single.data_dir)
    check_restored(saved, clustered)
    check_restored(saved, single)


def test_restoring_never_overwrites_later_play(saved, server):
    table, *_, file = saved
    with table.connect() as gm:
        gm.do("rename_table", name="After the backup")
    assert f"Kept {table.table}" in succeeds("restore", file, "--data-dir", server.data_dir)
    assert table.get("view").json()["view"]["name"] == "After the backup"


def test_a_restore_that_was_cut_short_shows_no_table_and_can_be_run_again(saved, start_server, start_redis):
    table, *_, file = saved
    redis = start_redis()
    server = start_server("--redis-url", redis.url)
    redis.call("ACL", "SETUSER", "default", "-hset")
    assert "answered" in fails("restore", file, "--redis-url", redis.url)
    redis.call("ACL", "SETUSER", "default", "+hset")
    assert moved(table, server).get("view").status_code == 404
    succeeds("restore", file, "--redis-url", redis.url)
    check_restored(saved, server)


def test_a_join_code_is_not_taken_from_another_table(saved, start_redis):
    table, *_, file = saved
    redis = start_redis()
    redis.call("SET", f"ionwake:code:{table.join_code}", "tother")
    assert "must change the code" in succeeds("restore", file, "--redis-url", redis.url)
    assert redis.call("GET", f"ionwake:code:{table.join_code}") == "tother"
    succeeds("delete", table.table, "--yes", "--redis-url", redis.url)
    assert redis.call("GET", f"ionwake:code:{table.join_code}") == "tother"


def repacked(file, out, suffix, edit):
    with zipfile.ZipFile(file) as before, zipfile.ZipFile(out, "w") as after:
        for name in before.namelist():
            after.writestr(name, edit(before.read(name)) if name.endswith(suffix) else before.read(name))


def test_a_file_that_is_not_a_whole_backup_restores_nothing(saved, start_redis, tmp_path):
    table, _, export, file = saved
    redis, bad, whole = start_redis(), tmp_path / "bad.zip", file.read_bytes()
    log = f"{table.table}/log.jsonl"
    inside = whole.index(log.encode()) + 200
    for content, cause in [
        (whole[:-40], "cut off"),
        (export.encode(), "not an Ionwake backup"),
        (whole[:inside] + b"\0" * 8 + whole[inside + 8 :], "is damaged"),
    ]:
        bad.write_bytes(content)
        assert cause in fails("restore", bad, "--redis-url", redis.url)
    for suffix, edit, cause in [
        ("backup.json", lambda _: json.dumps({"format": 9}), "comes from a newer Ionwake"),
        (log, lambda text: text.replace(b'"format":', b'"format":9'), "comes from a newer Ionwake"),
        (log, lambda text: b"".join(text.splitlines(True)[:-1]), "has 152 of its 153 entries"),
        ("record.json", lambda text: text.replace(b'"3"', b'"-3"'), "has a bad number"),
        (".webp", lambda data: data[:-1], "was changed"),
    ]:
        repacked(file, bad, suffix, edit)
        assert cause in fails("restore", bad, "--redis-url", redis.url)
    assert redis.call("DBSIZE") == 0


def test_the_create_password_comes_from_the_environment(start_server):
    url = f"{start_server(IONWAKE_CREATE_PASSWORD='open sesame').url}/api/tables"
    assert request("POST", url, json={"name": "A"}).is_client_error
    assert request("POST", url, json={"name": "A"}, headers={"Ionwake-Password": "open sesame"}).is_success
