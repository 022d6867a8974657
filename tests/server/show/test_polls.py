"""Votes and reactions, on one server and across two."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count

import pytest

from ionwake_server import limits, rates
from ionwake_server.show.crowd import PAUSE
from tests.server.show.audience import CHOICES, answer, open_poll, send, settled, vote
from tests.server.tables import call, delayed_key, next_of, on
from tests.support.client import create_table, join
from tests.support.processes import RedisServer, Server


def tally(*votes):
    return dict(zip(CHOICES, votes, strict=True))


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as running:
        yield running


@pytest.fixture(scope="module")
def servers(tmp_path_factory, redis):
    with ExitStack() as stack:
        yield [
            stack.enter_context(Server(tmp_path_factory.mktemp(name), "--redis-url", redis.url))
            for name in "ab"
        ]


@pytest.fixture
def here(servers):
    return create_table(servers[0].url)


@pytest.fixture
def there(servers, here):
    return on(servers[1], here)


def test_a_voters_last_vote_counts_on_any_server_and_only_the_result_is_logged(here, there):
    with here.connect() as gm, here.connect(here.watch_key) as near, there.connect(here.watch_key) as far:
        poll = open_poll(gm)
        for client, voter, choice in [
            (far, "ann", "stall"),
            (near, "bo", "stall"),
            (near, "cy", "turbulence"),
            (near, "ann", "geyser"),
            (far, "bo", "geyser"),
            (far, "bo", "geyser"),
        ]:
            assert vote(client, voter, choice) == choice
        for client in gm, near, far:
            if tally(0, 2, 1) not in [message["votes"] for message in settled(client, "tally")]:
                next_of(client, "tally", poll=poll, votes=tally(0, 2, 1))
        with there.connect(here.watch_key) as latecomer:
            assert next_of(latecomer, "tally")["votes"] == tally(0, 2, 1)
        # Neither of these has reached a tally when the poll closes.
        assert vote(far, "di", "turbulence") == vote(far, "ed", "turbulence") == "turbulence"
        scene = gm.do("close_poll")["encounter"]
        assert (scene["obstacle"]["card"]["id"], scene["poll"]["votes"]) == ("turbulence", tally(0, 2, 3))
        assert gm.seq == poll + 1
        assert vote(far, "flo", "stall") == "illegal"
    assert '"ann"' not in here.get("export").text


def test_an_address_has_one_share_of_voters_on_all_servers_and_they_may_still_change_their_minds(here, there):
    with here.connect() as gm, here.connect(here.watch_key) as near, there.connect(here.watch_key) as far:
        open_poll(gm)
        for number in range(limits.VOTERS_AT_AN_ADDRESS):
            assert vote((near, far)[number % 2], f"v{number}", "stall") == "stall"
        assert vote(near, "more", "geyser") == vote(far, "more", "geyser") == "limit"
        assert vote(far, "v0", "geyser") == "geyser"
        assert gm.do("close_poll")["encounter"]["poll"]["votes"] == tally(
            limits.VOTERS_AT_AN_ADDRESS - 1, 1, 0
        )


def assert_the_result_is_what_was_answered(gms_table, crowds_table):
    def vote_until_it_closes(name):
        with crowds_table.connect(crowds_table.watch_key) as client:
            return next(n for n in count() if vote(client, f"{name}{n}", "geyser") != "geyser")

    with gms_table.connect() as gm, ThreadPoolExecutor(6) as crowd:
        open_poll(gm)
        answered = crowd.map(vote_until_it_closes, "abcdef")
        while next_of(gm, "tally")["votes"]["geyser"] < 30:
            pass
        assert gm.do("close_poll")["encounter"]["poll"]["votes"] == tally(0, sum(answered), 0)


def test_a_vote_at_the_last_instant_is_in_the_result_or_refused(table):
    assert_the_result_is_what_was_answered(table, table)


def test_so_is_one_that_reaches_another_server(redis, start_server):
    one, other = (start_server("--redis-url", redis.url, "--no-rate-limit") for _ in range(2))
    table = create_table(one.url)
    assert_the_result_is_what_was_answered(table, on(other, table))


def test_a_deleted_table_leaves_no_votes(redis, here):
    with here.connect() as gm, here.connect(here.watch_key) as crowd:
        open_poll(gm)
        vote(crowd, "ann", "stall")
    assert redis.call("EXISTS", f"ionwake:{{{here.table}}}:votes")
    call(here, "DELETE", "../" + here.table)
    assert not redis.call("KEYS", f"*{here.table}*")


def test_reactions_are_added_up_across_servers_within_a_rate(here, there):
    with here.connect(join(here, "Sam")["token"]) as player, there.connect(here.watch_key) as far:
        for _ in range(60):
            send(far, "react", reaction="gasp")
        settled(far, "reactions")
        send(far, "ping")
        send(player, "react", reaction="cheer")
        for client in player, far:
            while not any("cheer" in each["counts"] for each in client.messages if "counts" in each):
                client.receive()
            while (
                sum(each["counts"].get("gasp", 0) for each in client.messages if "counts" in each)
                < rates.REACTIONS.burst
            ):
                client.receive()
        assert sum(each["counts"].get("gasp", 0) for each in settled(player, "reactions")) < 60


def test_reactions_that_are_off_or_delayed_reach_nobody(table, gm):
    with table.connect(table.watch_key) as crowd, table.connect(delayed_key(table, 1)) as late:
        send(late, "react", reaction="doom")
        settled(late, "reactions")
        assert gm.do("allow_reactions", allowed=False)["reactions"] is False
        send(crowd, "react", reaction="laugh")
        settled(crowd, "reactions")
        gm.do("allow_reactions", allowed=True)
        send(crowd, "react", reaction="love")
        assert next_of(crowd, "reactions")["counts"] == {"love": 1}
        assert settled(late, "reactions") == []
        send(crowd, "react", reaction="<b>")
        assert answer(crowd)["code"] == "invalid"


def test_only_a_live_spectator_votes_and_only_for_a_listed_choice(table, gm):
    player, late = join(table, "Sam")["token"], delayed_key(table, 1)
    with table.connect(table.watch_key) as crowd:
        assert vote(crowd, "ann", "stall") == "illegal"
        open_poll(gm)
        assert vote(crowd, "ann", "geyser") == "geyser"
        assert vote(crowd, "ann", "emplacement") == vote(crowd, "", "stall") == "invalid"
        for key in table.token, player, late:
            with table.connect(key) as other:
                assert vote(other, "bo", "stall") == "forbidden"
        with table.connect(late) as other:
            other.reach(gm.seq)
            assert settled(other, "tally") == []
    assert gm.do("close_poll")["encounter"]["poll"]["votes"] == tally(0, 1, 0)


def test_an_undone_result_keeps_its_votes_and_a_new_poll_starts_with_none(table, gm):
    open_poll(gm)
    with table.connect(table.watch_key) as crowd:
        vote(crowd, "ann", "geyser")
        gm.do("close_poll")
        gm.do("undo")
        vote(crowd, "bo", "geyser")
        assert gm.do("close_poll")["encounter"]["poll"]["votes"] == tally(0, 2, 0)
        gm.do("undo")
        gm.do("cancel_poll")
        gm.do("open_poll", obstacles=CHOICES)
        assert gm.do("close_poll")["encounter"]["poll"]["votes"] == tally(0, 0, 0)


def test_a_closing_that_is_sent_again_counts_once_and_a_late_one_spares_the_next_poll(table, gm):
    first = open_poll(gm)
    closed = gm.send({"type": "close_poll"}, id="close")
    gm.do("undo")
    gm.do("cancel_poll")
    gm.do("open_poll", obstacles=CHOICES)
    assert gm.send({"type": "close_poll"}, id="close") == closed
    assert gm.send({"type": "close_poll"}, seen=first)["code"] == "stale"


def test_thousands_of_votes_are_all_counted_and_share_a_few_tallies(table, gm, cleanup):
    open_poll(gm)
    began = time.monotonic()
    crowd = [cleanup.enter_context(table.connect(table.watch_key)) for _ in range(20)]
    for number in range(2000):
        send(crowd[number % 20], "vote", voter=f"v{number}", choice=CHOICES[number % 4 % 3])
    for client in crowd:
        assert len(settled(client, "voted")) == 100
    assert gm.do("close_poll")["encounter"]["poll"]["votes"] == tally(1000, 500, 500)
    # A slower machine only raises this bound.
    assert len(settled(gm, "tally")) <= 2 + (time.monotonic() - began) / (0.9 * PAUSE)
