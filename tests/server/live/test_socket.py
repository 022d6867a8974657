import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from ionwake_server import limits
from ionwake_server.wire.problems import CloseCode
from tests.server.tables import (
    UNDO,
    character,
    chase,
    close_code,
    greeting_close_code,
    next_of,
    play,
    raw_socket,
    rename,
)
from tests.support.client import Table, create_table, join


def test_the_first_message_is_the_view_for_that_key(table):
    player = join(table, "Sam")
    keys = {"gm": table.token, "player": player["token"], "spectator": table.watch_key}
    for audience, key in keys.items():
        with table.connect(key) as client:
            first = client.messages[0]
        assert (first["type"], first["seq"], first["seat"]["audience"]) == ("view", 2, audience)
        assert first["view"] == table.get("view", key).json()["view"]
        assert (first["offers"] is None) == (audience == "spectator")


def test_a_client_that_keeps_up_gets_a_view_for_every_command(table, gm):
    with table.connect(table.watch_key) as spectator:
        play(gm, chase())
        spectator.reach(gm.seq)
    assert [m["seq"] for m in spectator.messages if m["type"] == "view"] == list(range(1, gm.seq + 1))


def test_a_repeat_gets_its_first_seq_even_when_it_would_now_be_illegal_or_stale(table, gm):
    *before, roll = chase()[:8]
    play(gm, before)
    at = gm.seq
    first = gm.send(roll, id="once", seq=at)
    assert first["seq"] == at + 1
    assert gm.send(roll)["code"] == "illegal"
    assert gm.send(roll, id="once") == first
    gm.do(**UNDO)
    with table.connect() as other:
        assert other.send(roll, id="once") == other.send(roll, id="once", seq=at) == first
    assert table.get("view").json()["seq"] == at + 2


def test_two_seats_may_use_the_same_id(table, gm):
    with table.connect(join(table, "Sam")["token"]) as player:
        assert gm.send(character("wren"), id="1")["seq"] == 3
        assert player.send(character("oslo"), id="1")["seq"] == 4


def test_a_refused_id_can_be_used_again(gm):
    assert gm.send(UNDO, id="1")["type"] == "refused"
    assert gm.send(rename("Again"), id="1")["seq"] == 2


def test_commands_sent_without_waiting_apply_in_order(gm):
    for number in range(50):
        gm.socket.send(json.dumps({"type": "command", "id": str(number), "command": rename(f"No. {number}")}))
    answers = [next_of(gm, "accepted") for _ in range(50)]
    assert [(a["id"], a["seq"]) for a in answers] == [(str(number), number + 2) for number in range(50)]


def test_of_commands_made_for_the_same_seq_only_one_applies(table):
    def attempt(name):
        with table.connect() as client:
            return client.send(rename(name), seq=1).get("code", "accepted")

    with ThreadPoolExecutor() as pool:
        assert sorted(pool.map(attempt, "abcd")) == ["accepted", "stale", "stale", "stale"]


def test_a_spectator_may_send_no_command(table):
    with table.connect(table.watch_key) as spectator:
        assert spectator.send(character("wren"))["code"] == "forbidden"


@pytest.mark.parametrize(
    ("message", "id", "says"),
    [
        ("{", None, "cut off"),
        ("[]", None, "The message must be a group of named fields."),
        (b"\xff\xfe", None, "not valid JSON"),
        ('{"type": "command", "id": "a"}', "a", "The command must be given."),
        ('{"type": "command", "id": 7, "command": {"type": "undo"}}', None, "The id must be text."),
        ('{"type": "command", "id": "a", "command": {"type": "fly"}}', "a", "type cannot be “fly”"),
        ('{"type": "command", "id": "a", "command": {"type": "roll", "by": "w", "die": 3}}', "a", "“die”"),
        ('{"type": "command", "id": "a", "command": {"type": "roll", "by": "9 w"}}', "a", "must be an id"),
        (
            '{"type": "command", "id": "a", "command": {"type": "rename_table", "name": " "}}',
            "a",
            "The name needs at least one visible character.",
        ),
        (json.dumps({"type": "command", "id": "x" * 65, "command": UNDO}), "x" * 65, "64"),
        ('{"type": "hello", "token": "again"}', None, "already"),
        pytest.param('{"deep": ' + "[" * 100_000, None, "nested", id="deep"),
    ],
)
def test_a_malformed_message_is_refused_with_its_cause_and_play_goes_on(gm, message, id, says):
    gm.socket.send(message)
    refused = next_of(gm, "refused")
    assert (refused["id"], refused["code"]) == (id, "invalid")
    assert says in refused["message"]
    assert gm.send(rename("Still here"))["seq"] == 2


def test_nesting_is_limited_to_100_levels_and_brackets_in_text_are_text(gm):
    def answer_to(id, extra):
        gm.socket.send(json.dumps({"type": "command", "id": id, "command": rename(id), "extra": extra}))
        return next_of(gm, "accepted" if id.startswith("fits") else "refused")

    deepest = json.loads("[" * 98 + "{}" + "]" * 98)
    assert answer_to("fits", deepest)["seq"] == 2
    assert answer_to("fits in text", ["\\", '"' + "[{" * 200, *[[]] * 200])["seq"] == 3
    refused = answer_to("deep", ["]" * 200, deepest])
    assert (refused["id"], refused["message"]) == ("deep", "The JSON is nested more than 100 levels deep.")


def test_a_long_message_is_refused_and_a_huge_one_closes_the_socket(gm):
    assert gm.send(rename("x" * limits.MESSAGE_BYTES))["code"] == "limit"
    with pytest.raises(ConnectionClosed):
        gm.send(rename("x" * limits.FRAME_BYTES))


def test_a_ping_is_answered_with_the_servers_time(gm):
    before = int(time.time() * 1000)
    gm.socket.send('{"type": "ping"}')
    assert before <= next_of(gm, "pong")["now"] <= time.time() * 1000


def test_a_socket_is_closed_with_a_code_that_says_why(server, table):
    assert greeting_close_code(table, "guess") == CloseCode.UNKNOWN_KEY
    assert greeting_close_code(table, create_table(server.url).token) == CloseCode.UNKNOWN_KEY
    assert (
        greeting_close_code(Table(server.url, "nowhere", "", "", ""), table.token) == CloseCode.UNKNOWN_TABLE
    )
    with raw_socket(table) as socket:
        socket.send('{"type": "ping"}')
        assert close_code(socket) == CloseCode.BAD_HELLO


@pytest.mark.slow
def test_a_socket_that_never_says_hello_is_closed(table):
    with raw_socket(table) as socket:
        assert close_code(socket) == CloseCode.NO_HELLO


def test_only_the_gm_is_told_who_is_connected(table, gm):
    player = join(table, "Sam")
    with table.connect(player["token"]) as phone, table.connect(table.watch_key) as spectator:
        next_of(gm, "presence", players=[player["player"]], gms=1, spectators=1)
        gm.do(**rename("Later"))
        for client in (phone, spectator):
            client.reach(gm.seq)
            assert "presence" not in {message["type"] for message in client.messages}
    next_of(gm, "presence", players=[], spectators=0)
    assert table.get("view").json()["seq"] == 3
