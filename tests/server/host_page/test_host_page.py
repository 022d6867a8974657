"""What the host's page can do, and that nobody else can."""

import io
import socket
import zipfile
from contextlib import ExitStack

import pytest

from ionwake_server import limits
from ionwake_server.app import ROUTE_MODULES
from ionwake_server.wire.problems import CloseCode
from tests.server.host_page.hosts import SET_UPS, as_host, listed, try_sample
from tests.server.tables import (
    END,
    UNDO,
    call,
    character,
    chase,
    close_code,
    delayed_key,
    greeting_close_code,
    import_file,
    next_of,
    play,
    refusal,
    rename,
    table_from,
    try_join,
)
from tests.support.client import create_table, join, request
from tests.support.pictures import upload
from tests.support.releases import append_newer_entry
from tests.support.waiting import wait_for

NAME = 'Kit "Ace" O\'Hara <b>R&D</b> 🚀 سام'


def connected_to(server, table):
    everyone = as_host(server, "GET", "status").json()["connected"]
    return next((each for each in everyone if each["table"] == table.table), None)


def delete(server, table):
    assert as_host(server, "DELETE", f"tables/{table.table}").status_code == 204


def restore(server, content, **details):
    return as_host(server, "POST", "backup", content=content, **details)


def outcomes(answer):
    assert answer.status_code == 200, answer.text
    return {each["table"]: each["outcome"] for each in answer.json()["tables"]}


def zipped_again(backup, *folders):
    """As the Finder does it, once Safari has unpacked the download."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(backup)) as old, zipfile.ZipFile(file, "w") as new:
        for folder in folders:
            new.mkdir(folder)
            new.writestr(f"__MACOSX/{folder}/._ionwake-backup.json", b"\0\5\26\7")
            for name in old.namelist():
                new.writestr(f"{folder}/{name}", old.read(name))
    return file.getvalue()


def with_log(backup, table, log):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(backup)) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, log if name == f"{table.table}/log.jsonl" else old.read(name))
    return file.getvalue()


def test_every_host_route_refuses_loopback_a_gm_and_a_wrong_key(server, table):
    routes = [r for module in ROUTE_MODULES for r in module.ROUTES if r.path.startswith("/api/host/")]
    assert len(routes) >= 11
    for route in routes:
        url = server.url + route.path.format(table=table.table)
        for method in route.methods - {"HEAD"}:
            for headers in ({}, {"Ionwake-Host-Key": table.token}, {"Ionwake-Host-Key": ""}):
                answer = request(method, url, table.token, headers, json={})
                assert refusal(answer) == (401, "forbidden"), (method, route.path)
    assert table.get("view").is_success
    assert table.get("view", server.host_key()).status_code == 401


def test_only_its_gm_deletes_a_table_and_every_way_in_then_says_that_it_is_gone(server, table):
    url, sam = f"{server.url}/api/tables/{table.table}", join(table, "Sam")["token"]
    others = (sam, table.watch_key, create_table(server.url).token)
    assert [request("DELETE", url, key).status_code for key in others] == [403, 403, 401]
    with table.connect(sam) as phone:
        assert request("DELETE", url, table.token).status_code == 204
        assert close_code(phone.socket) == CloseCode.TRY_LATER
    assert greeting_close_code(table, sam) == CloseCode.UNKNOWN_TABLE
    assert try_join(server.url, table.join_code).status_code == 404
    assert request("DELETE", url, table.token).status_code == 404
    assert table.table not in listed(server)
    assert server.log().count(f"Deleted table {table.table}") == 1


def test_the_list_follows_a_table_forwards_and_back_to_a_backup(server, table, gm):
    def row():
        return [listed(server)[table.table][field] for field in ("name", "players", "scenes", "entries")]

    join(table, "Sam")
    backup = as_host(server, "GET", "backup").content
    assert row() == ["Friday", ["Sam"], 0, 2]
    gone = join(table, "Ro")["player"]
    play(gm, [*chase(), rename(NAME), {"type": "remove_player", "player": gone}])
    assert row() == [NAME, ["Sam"], 1, gm.seq]
    assert next(iter(listed(server))) == table.table
    delete(server, table)
    assert outcomes(restore(server, backup))[table.table] == "restored"
    assert row() == ["Friday", ["Sam"], 0, 2]


def test_the_host_opens_a_table_beside_its_gm_until_a_new_link_ends_both(server, table, gm):
    def opened(key):
        return as_host(server, "POST", f"tables/{table.table}/open", json={"key": key}).json()["token"]

    sam = join(table, "Sam")
    spare = opened(None)
    assert [opened(key) for key in (table.token, spare)] == [table.token, spare]
    assert opened(sam["token"]) not in (sam["token"], spare, table.token)
    with table.connect(spare) as host, table.connect(sam["token"]):
        next_of(host, "presence", players=[sam["player"]], gms=2)
        host.do(**rename("Ours"))
        gm.do(**rename("Still mine"))

        sync, own = f"{server.url}/api/keyring/sync", {"Ionwake-Origin": server.url}
        kept = request("POST", sync, headers=own, json={"keep": [{"table": table.table, "key": spare}]})
        cookie = {"Cookie": kept.headers["set-cookie"].partition(";")[0]}
        [seat] = request("POST", sync, headers=own | cookie, json={"keep": []}).json()["recovered"]
        assert (seat["key"], seat["player"]) == (spare, None)

        new = as_host(server, "POST", f"tables/{table.table}/gm-link").json()["token"]
        assert {close_code(each.socket) for each in (gm, host)} == {CloseCode.KEY_REVOKED}
    assert [table.get("view", key).status_code for key in (new, sam["token"], spare)] == [200, 200, 401]


def test_the_host_sees_who_is_connected_to_any_worker(server, table):
    players = [join(table, name) for name in ("Sam", "Ro", "Ash")]
    with ExitStack() as sockets:
        for key in [table.token, *(each["token"] for each in players * 2), *[table.watch_key] * 8]:
            sockets.enter_context(table.connect(key))
        for _ in range(3):
            seen = connected_to(server, table)
            assert (sorted(seen["players"].values()), seen["gms"], seen["spectators"]) == (
                ["Ash", "Ro", "Sam"],
                1,
                8,
            )
    wait_for(lambda: not connected_to(server, table), "everybody to have left")
    assert as_host(server, "GET", "status").json()["kept_in"] == str(server.data_dir)


def test_only_samples_that_were_shown_and_are_still_untouched_are_cleared(server):
    tried = [try_sample(server, game) for game in ("chase", "combat", "pursuit")]
    tried.append(try_sample(server, "chase", {"type": "pass"}, UNDO, END))
    join(tried[0], "Me")
    own = [
        try_sample(server, "chase", *commands)
        for commands in (
            [rename("Ours"), rename("Sample chase")],
            [character("kit")],
            [{"type": "edit_notes", "notes": "The mole is Ixi."}],
            [END, {"type": "start_sample", "game": "chase"}],
        )
    ]
    party, pictured, streamed, played_on, left_open, unshown = (try_sample(server) for _ in range(6))
    for name in "Sam", "Ro":
        join(party, name)
    upload(pictured, "teal")
    delayed_key(streamed, 30)
    copy = table_from(server.url, call(tried[1], "POST", "fork", json={"at": 2}))
    namesake = create_table(server.url, "Sample chase")
    with namesake.connect() as gm:
        play(gm, chase())
    own += [party, pictured, streamed, copy, namesake]

    before = listed(server)
    assert [before[each.table]["sample"] for each in tried + own] == [True] * 4 + [False] * 9
    with played_on.connect() as gm:
        gm.do("pass")
    wait_for(lambda: not any(connected_to(server, each) for each in tried), "the GMs to have left")
    shown = {each.table: before[each.table]["entries"] for each in (*tried, *own, played_on, left_open)}
    with left_open.connect(left_open.watch_key):
        cleared = as_host(server, "POST", "samples/clear", json={"entries": shown | {"no such": 1}}).json()
    assert cleared["deleted"] == [each.table for each in tried]
    assert cleared["kept"] == [each.table for each in (*own, played_on, left_open)]
    assert listed(server).keys() == before.keys() - set(cleared["deleted"]) >= {unshown.table}


def test_a_backup_comes_back_as_downloaded_or_zipped_again_and_an_export_as_a_new_table(server, table, gm):
    gm.do("show", picture=upload(table, "teal"))
    other, export = create_table(server.url), table.get("export").content
    backup = as_host(server, "GET", "backup").content
    log = zipfile.ZipFile(io.BytesIO(backup)).read(f"{table.table}/log.jsonl")
    resaved = with_log(backup, table, log.replace(b"\n", b"\r\n") + b"\r\n")
    for file in backup, zipped_again(backup, "Zoë's backup 2"), resaved:
        delete(server, table)
        told = outcomes(restore(server, file))
        assert (told[table.table], told[other.table]) == ("restored", "kept")
        assert table.get("export").content == export

    once = {"Ionwake-Intent": "the-same-file-sent-twice"}
    [(made, outcome)] = outcomes(restore(server, b"\xef\xbb\xbf" + export, headers=once)).items()
    assert (outcome, listed(server)[made]["origin"]["kind"]) == ("imported", "import")
    assert outcomes(restore(server, export, headers=once)) == {made: "imported"}

    delete(server, table)
    before = listed(server)
    for file, said in (
        (b"", "That file is not an Ionwake backup"),
        (b"%PDF-1.7", "That file is not an Ionwake backup"),
        (backup[:-40], "cut off"),
        (zipped_again(backup, "March", "April"), "2 backups"),
        (with_log(backup, table, b" " * 3 * limits.MB), "too large"),
        (export[:-40], "Nothing was imported"),
    ):
        answer = restore(server, file)
        assert refusal(answer) == (400, "invalid")
        assert said in answer.json()["message"] and "/" not in answer.json()["message"]
    assert "restore it on the host's page" in import_file(server.url, backup).json()["message"]
    assert listed(server) == before


def test_one_backup_moves_at_a_time_and_none_past_the_limit(server):
    def start_upload(size):
        link = socket.create_connection(("127.0.0.1", server.port))
        head = f"Host: x\r\nIonwake-Host-Key: {server.host_key()}\r\nContent-Length: {size}"
        link.sendall(f"POST /api/host/backup HTTP/1.1\r\n{head}\r\nExpect: 100-continue\r\n\r\n".encode())
        return link

    with start_upload(limits.BACKUP_BYTES + 1) as link:
        assert link.recv(12) == b"HTTP/1.1 413"
    with start_upload(1000) as link:
        assert link.recv(12) == b"HTTP/1.1 100"
        for method in ("GET", "POST") * 3:
            assert refusal(as_host(server, method, "backup")) == (409, "illegal")
    wait_for(lambda: as_host(server, "GET", "backup").is_success, "the abandoned upload to give up its turn")


def test_tables_that_cannot_be_read_are_listed_and_deleted(start_server, start_redis):
    redis = start_redis()
    server = start_server("--redis-url", redis.url)
    newer, torn, keyless = (create_table(server.url, name) for name in ("Newer", "Torn", "Keyless"))
    append_newer_entry(redis.url, newer.table)
    redis.call("XADD", f"ionwake:{{{torn.table}}}:log", "2-0", "entry", b"\xff{")
    redis.call("HSET", f"ionwake:{{{keyless.table}}}:record", "access", b"\xff{")
    faults = {each["name"]: each["fault"] for each in listed(server).values()}
    assert faults == {"Newer": "newer", "Torn": "damaged", "Keyless": "damaged"}
    assert "“Keyless” is damaged" in as_host(server, "GET", "backup").json()["message"]
    for table, status in (newer, 503), (torn, 409), (keyless, 409):
        assert as_host(server, "POST", f"tables/{table.table}/open", json={}).status_code == status
        delete(server, table)
    assert listed(server) == {}
    assert "Traceback" not in server.log()


@pytest.mark.parametrize("flags", SET_UPS.values(), ids=SET_UPS)
def test_stop_is_answered_and_then_ends_the_server(start_server, flags):
    server = start_server(*flags)
    gone = as_host(server, "PUT", "address", json={"url": "http://192.0.2.1:8000/"})
    assert refusal(gone) == (409, "illegal")
    with create_table(server.url).connect():
        assert as_host(server, "POST", "stop").status_code == 204
        wait_for(lambda: server.process.poll() is not None, "the server to stop")
    assert server.process.returncode == 0
    assert "Traceback" not in server.log()
