"""A Redis user with just the rights that the manual gives, and with fewer."""

import re
from pathlib import Path

import pytest

from ionwake_server.host.redis.rights import EVERY_RIGHT
from ionwake_server.wire.problems import CloseCode
from tests.server.discord.marks import mark, marks
from tests.server.show.audience import open_poll, send, vote
from tests.server.tables import call, close_code, everything, import_file, next_of, on, rename, table_from
from tests.support.client import create_table, join
from tests.support.cluster import Cluster
from tests.support.discord import Discord
from tests.support.pictures import fetched, upload
from tests.support.processes import ionwake
from tests.support.replicated import Replicated
from tests.support.waiting import wait_for

pytestmark = pytest.mark.posix

MANUAL = (Path(__file__).parents[2] / "docs/hosting.md").read_text("utf-8")
[ACL_LINE] = re.findall(r"^ACL SETUSER .*", MANUAL, re.MULTILINE)
OPTIONAL = {"config|get", "client|setinfo"}
"""Asked for, and done without."""


def url_for(nodes, *changes):
    for node in nodes:
        node.call(*ACL_LINE.split(), *changes)
    return nodes[0].url.replace("//", "//ionwake:PASSWORD@")


def succeeds(*command):
    result = ionwake(*command)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.fixture(params=["replicated", pytest.param("clustered", marks=pytest.mark.cluster)])
def guarded(request, tmp_path, cleanup):
    """The nodes, and the flags for the manual's user."""
    if request.param == "clustered":
        nodes = cleanup.enter_context(Cluster(tmp_path)).nodes
        return nodes, ("--redis-url", url_for(nodes), "--redis-cluster")
    pair = cleanup.enter_context(Replicated(tmp_path))
    return [pair.master], ("--redis-url", f"{url_for([pair.master])}/3?client_name=ionwake")


def test_the_manual_and_the_messages_name_the_same_rights():
    assert f"ACL SETUSER ionwake on >PASSWORD {EVERY_RIGHT}" == ACL_LINE


@pytest.mark.slow
def test_the_manuals_rights_are_enough_for_everything(guarded, start_server, cleanup, tmp_path):
    nodes, flags = guarded
    discord = cleanup.enter_context(Discord())
    one, other = (start_server(*flags, *discord.flags, IONWAKE_IDLE_SECONDS="0.3") for _ in range(2))
    table = create_table(one.url)
    picture = upload(table, "teal")
    join(table, "Sam")
    with table.connect() as gm, on(other, table).connect(table.watch_key) as spectator:
        open_poll(gm)
        spectator.reach(gm.seq)
        assert vote(spectator, "ann", "geyser") == "geyser"
        assert gm.do("close_poll")["encounter"]["poll"]["votes"]["geyser"] == 1
        send(spectator, "react", reaction="cheer")
        channel = discord.channel().connect(table)
        mark(gm, 1)
        assert marks(channel, until=1) == [1]
        assert call(table, "DELETE", "discord").json()["state"] == "off"
        gm.do("save_character", character={"id": "kit", "name": "Kit", "picture": picture})
        assert spectator.reach(gm.seq)["characters"]["kit"]["picture"] == picture
    copy = table_from(other.url, import_file(other.url, table.get("export").content))
    assert fetched(copy, picture)
    before = everything(table, table.watch_key)

    assert table.table in succeeds("tables", *flags)
    succeeds("backup", tmp_path / "club.zip", *flags)
    succeeds("delete", table.table, "--yes", *flags)
    assert table.get("view").status_code == 404
    succeeds("restore", tmp_path / "club.zip", *flags)
    assert everything(table, table.watch_key) == before
    token = succeeds("recover", table.table, *flags).strip().rpartition("=")[2]
    assert fetched(table, picture, token)

    assert {entry["object"] for node in nodes for entry in node.call("ACL LOG")} <= OPTIONAL
    [warning] = [line for line in one.log().splitlines() if "WARNING" in line]
    assert "hides its settings" in warning


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ("resetchannels", "may not use PUBLISH, SUBSCRIBE on"),
        ("-xadd", "may not use XADD on"),
        ("-eval", "'eval'"),
        ("-info", "'info'"),
    ],
)
def test_a_server_whose_user_could_not_play_says_so_and_does_not_start(start_redis, change, named):
    result = ionwake(
        "serve", "--host", "127.0.0.1", "--port", 0, "--redis-url", url_for([start_redis()], change)
    )
    [line] = result.stderr.splitlines()
    assert (result.returncode, named in line, line.endswith(EVERY_RIGHT)) == (1, True, True), line
    assert "PASSWORD" not in line


def test_a_user_who_can_play_but_lacks_another_right_gets_a_warning(start_redis, start_server):
    server = start_server("--redis-url", url_for([start_redis()], "-sadd", "-scan"))
    assert "may not use SADD, SCAN on" in server.log()


@pytest.mark.parametrize("change", ["resetchannels", "-publish"])
def test_play_goes_on_across_servers_when_the_right_to_publish_is_withdrawn(
    start_redis, start_server, change
):
    redis = start_redis()
    one, other = (start_server("--redis-url", url_for([redis])) for _ in range(2))
    table = create_table(one.url)
    with table.connect() as gm, on(other, table).connect(table.watch_key) as spectator:
        url_for([redis], change)
        assert gm.send(rename("Unannounced")).get("seq") == 2
        assert spectator.reach(2)["name"] == "Unannounced"
        wait_for(lambda: "does not let this user publish" in one.log(), "a warning")
    assert one.health() == 200


def test_when_the_right_to_write_is_withdrawn_every_screen_is_told(start_redis, start_server):
    redis = start_redis()
    server = start_server("--redis-url", url_for([redis]))
    with create_table(server.url).connect() as gm:
        url_for([redis], "-xadd")
        next_of(gm, "status", available=False)
        assert server.health() == 503
        url_for([redis])
        next_of(gm, "status", available=True)


@pytest.mark.slow
def test_a_host_who_may_not_publish_recovers_and_deletes_and_servers_notice(start_redis, start_server):
    redis = start_redis()
    table = create_table(start_server("--redis-url", redis.url).url)
    flags = "--redis-url", url_for([redis], "resetchannels")
    with table.connect() as gm, table.connect(table.watch_key) as spectator:
        token = succeeds("recover", table.table, *flags).strip().rpartition("=")[2]
        assert close_code(gm.socket) == CloseCode.KEY_REVOKED
        assert table.get("view", token).status_code == 200
        succeeds("delete", table.table, "--yes", *flags)
        assert close_code(spectator.socket) == CloseCode.TRY_LATER
    assert redis.call("KEYS", f"*{table.join_code}") == []
