"""A Discord that is slow, down, strict or gone."""

import socket
import subprocess
import sys

import pytest
from msgspec.structs import replace

from ionwake_server.discord.address import read_address
from ionwake_server.discord.answers import LOST, UNREACHABLE, read_answer
from ionwake_server.discord.backlog import MOST_WAITING
from ionwake_server.discord.embeds import message_body
from ionwake_server.discord.hook import GAPS_KEPT, Cursor, Hook, Lease
from ionwake_server.discord.posts import GAP
from ionwake_server.discord.sender import Sender, trusted_authorities
from tests.server.discord.marks import gaps, mark, marks, start, status, told
from tests.server.tables import call, refusal
from tests.support.client import create_table
from tests.support.discord import DELETED, HANG_UP, Reply, limited
from tests.support.waiting import wait_for


@pytest.fixture
def channel(discord, table, gm):
    start(gm)
    return discord.channel().connect(table)


def test_play_goes_on_while_discord_is_slow_and_what_waited_shares_a_message(channel, gm):
    channel.answering.clear()
    mark(gm, 1)
    marks(channel, until=1)
    mark(gm, *range(2, 14))
    assert marks(channel) == [1]
    channel.answering.set()
    assert marks(channel, until=13) == [*range(1, 14)]
    assert [len(message["embeds"]) for message in channel.messages] == [1, 10, 2]


def test_an_empty_bucket_and_a_429_are_both_waited_out(discord, table, gm):
    start(gm)
    channel = discord.channel(bucket=(1, 0.3)).connect(table)
    for number in range(3):
        mark(gm, number)
        marks(channel, until=number)
    channel.replies.append(limited(1.5))
    mark(gm, 3, 4)
    assert marks(channel, until=4) == [0, 1, 2, 3, 4] and channel.faults == []


def test_a_long_pause_is_told_and_holds_the_test_button_too(channel, table, gm):
    channel.replies.append(limited(600))
    mark(gm, 1)
    assert "pause" in told(gm, table, "waiting")["problem"]
    assert refusal(call(table, "POST", "discord/test")) == (429, "limit") and channel.requests == 1


def test_a_global_429_holds_every_table_of_the_process(discord, start_server):
    url = start_server(*discord.flags).url
    one, other = create_table(url), create_table(url)
    discord.channel().connect(one).replies.append(limited(600, everywhere=True))
    channel = discord.channel().connect(other)
    call(one, "POST", "discord/test")
    assert refusal(call(other, "POST", "discord/test")) == (429, "limit")
    with other.connect() as gm:
        start(gm)
        assert "pause" in told(gm, other, "waiting")["problem"] and channel.requests == 0


@pytest.mark.parametrize("trouble", ["down", "redirect"])
def test_an_outage_is_told_and_made_good(discord, channel, table, gm, trouble):
    elsewhere = Reply(307, headers=(("Location", f"{discord.url}/elsewhere"),))
    channel.outage = Reply(502, b"<html>" * 50_000) if trouble == "down" else elsewhere
    mark(gm, 1, 2)
    assert told(gm, table, "waiting")["problem"]
    mark(gm, 3)
    channel.outage = None
    assert told(gm, table, "working")["gaps"] is None
    assert marks(channel, until=3) == [1, 2, 3] and discord.strays == []


def test_a_full_backlog_skips_its_oldest_moves_and_says_so(channel, table, gm):
    channel.answering.clear()
    mark(gm, 0)
    marks(channel, until=0)
    last = MOST_WAITING + 7
    mark(gm, *range(1, last + 1))
    channel.answering.set()
    assert marks(channel, until=last) == [0, *range(8, last + 1)]
    assert "left out" in channel.embeds[1] and channel.text.count("left out") == 1
    assert gaps(table) == {"skipped": 7}


@pytest.mark.parametrize(
    ("reply", "arrived", "gap"),
    [
        (HANG_UP, [1, 2], "unsure"),
        (Reply(504), [2], "unsure"),
        (Reply(400, {"code": 200000, "message": "Blocked"}), [2], "refused"),
    ],
)
def test_a_message_that_is_unanswered_or_refused_is_not_sent_again(channel, table, gm, reply, arrived, gap):
    channel.replies.append(reply)
    mark(gm, 1)
    assert gaps(table) == {gap: 1}
    mark(gm, 2)
    assert marks(channel, until=2) == arrived


@pytest.mark.parametrize("reply", [DELETED, Reply(401), Reply(403), Reply(400, {"code": 220001})])
def test_a_hook_that_cannot_work_is_called_no_more(discord, channel, table, gm, reply):
    channel.outage = reply
    mark(gm, 1)
    assert told(gm, table, "stopped")["problem"]
    mark(gm, 2)
    assert refusal(call(table, "POST", "discord/test")) == (409, "illegal")
    new = discord.channel().connect(table)
    mark(gm, 3)
    assert marks(new, until=3) == [3] and channel.requests == 1


def test_connecting_again_loses_nothing_and_removing_ends_the_posts(discord, channel, table, gm):
    channel.answering.clear()
    mark(gm, 1)
    marks(channel, until=1)
    mark(gm, 2)
    channel.connect(table).answering.set()
    assert marks(channel, until=2) == [1, 2]
    assert call(table, "DELETE", "discord").json()["state"] == "off"
    mark(gm, 3)
    new = discord.channel().connect(table)
    mark(gm, 4)
    assert (marks(new, until=4), marks(channel)) == ([4], [1, 2])


def test_the_test_button_reports_a_failure_and_is_rate_limited(discord, start_server):
    table = create_table(start_server(*discord.flags).url)
    discord.channel().connect(table).replies.append(Reply(503))
    assert "503" in call(table, "POST", "discord/test").json()["problem"]
    assert (
        call(table, "POST", "discord/test").json()["problem"] is None and status(table)["state"] == "working"
    )
    wait_for(lambda: "Too many test messages" in call(table, "POST", "discord/test").text, "a refusal")


async def test_only_a_request_that_has_left_can_be_lost(discord):
    channel = discord.channel()
    channel.answering.clear()
    with socket.create_server(("127.0.0.1", 0)) as silent:
        never_shakes_hands = f"https://127.0.0.1:{silent.getsockname()[1]}"
        for origin, expected in (never_shakes_hands, UNREACHABLE), (discord.url, LOST):
            sender = Sender(origin)
            assert await sender.send(read_address(channel.url), message_body(GAP), 2) == expected
            await sender.close()


@pytest.mark.parametrize("body", [b"", b"\xff", b"[]", b'{"retry_after": "x"}', b'{"retry_after": -1}'])
def test_a_429_is_waited_out_whatever_its_body(body):
    assert read_answer(429, {"retry-after": "65"}, body).wait == 65
    assert 0 < read_answer(429, {"retry-after": "nan"}, body).wait < 65


def test_retries_thin_out_and_last_nights_gaps_are_forgotten(discord):
    hook, pauses = Hook(read_address(discord.channel().url), Cursor(1)), []
    for _ in range(2000):
        hook = replace(hook, lease=Lease("l", 0, Cursor(2))).answered(UNREACHABLE, 0)
        pauses.append(hook.retry_at // 1000)
    assert (pauses[:7], pauses[-1], hook.cursor) == ([1, 2, 4, 8, 16, 30, 30], 600, Cursor(1))
    hook = hook.with_gaps(GAPS_KEPT, unsure=1)
    assert hook.status(GAPS_KEPT + 1).gaps.unsure == 1 and hook.status(2 * GAPS_KEPT).gaps is None


def test_certificates_are_checked_on_a_system_that_has_none(monkeypatch, tmp_path):
    for variable in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(variable, str(tmp_path / "none"))
    context = trusted_authorities()
    assert context.check_hostname and context.cert_store_stats()["x509_ca"] > 50


def test_the_server_starts_without_importing_the_http_client():
    code = "import sys, ionwake_server.cli; sys.exit('httpx' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
