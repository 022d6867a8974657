import json

import pytest
import redis

from ionwake_server.wire.problems import CloseCode
from tests.server.tables import call, character, close_code, delayed_key, everything, refusal, try_join
from tests.support.client import create_table, join, request

GM_ROUTES = [
    ("GET", "export"),
    ("GET", "invite"),
    ("POST", "fork"),
    ("POST", "appraisal"),
    ("POST", "builder/pursuit"),
    ("GET", "discord"),
    ("PUT", "discord"),
    ("DELETE", "discord"),
    ("POST", "discord/test"),
    ("POST", "join-code"),
    ("POST", "links"),
    ("DELETE", "links/watch"),
    ("POST", "players/p2/handover"),
]


def hand_over(table, player):
    return call(table, "POST", f"players/{player['player']}/handover").json()["code"]


@pytest.mark.parametrize(("method", "route"), GM_ROUTES)
def test_the_gms_routes_are_hers_alone(table, method, route):
    for key in (join(table, "Sam")["token"], table.watch_key):
        assert refusal(call(table, method, route, key)) == (403, "forbidden")


def test_a_route_needs_a_key_of_its_own_table(server, table):
    assert refusal(request("GET", f"{server.url}/api/tables/{table.table}/view")) == (401, "forbidden")
    assert refusal(table.get("view", create_table(server.url).token)) == (401, "forbidden")
    assert refusal(table.get("view", table.join_code)) == (401, "forbidden")
    assert refusal(request("GET", f"{server.url}/api/tables/%7Bx%7D/view", table.token)) == (404, "invalid")


def test_a_join_code_may_be_typed_loosely(table):
    typed = f" {table.join_code[:3]}-{table.join_code[3:]} ".lower()
    assert try_join(table.url, typed).json()["table"] == table.table


def test_two_players_of_one_name_get_two_seats(table):
    assert join(table, "Sam")["player"] != join(table, "Sam")["player"]


@pytest.mark.parametrize("name", [None, "", "  ", "x" * 121])
def test_a_join_without_a_usable_name_writes_nothing(table, name):
    assert refusal(try_join(table.url, table.join_code, name)) == (400, "invalid")
    assert table.get("view").json()["seq"] == 1


def test_changing_the_join_code_keeps_those_who_are_in(table):
    player = join(table, "Sam")
    code = call(table, "POST", "join-code").json()["join_code"]
    assert refusal(try_join(table.url, table.join_code)) == (404, "invalid")
    assert try_join(table.url, code).status_code == 201
    assert table.get("invite").json()["join_code"] == code
    assert table.get("view", player["token"]).status_code == 200


def test_a_hand_over_moves_the_seat_once_even_at_a_locked_table(table, gm):
    player = join(table, "Sam")
    with table.connect(player["token"]) as old_phone:
        old_phone.do(**character("wren"))
        gm.do("lock_table", locked=True)
        assert try_join(table.url, table.join_code).is_client_error
        code = hand_over(table, player)
        moved = try_join(table.url, code, None).json()
        assert close_code(old_phone.socket) == CloseCode.KEY_REVOKED
    with table.connect(moved["token"]) as new_phone:
        assert new_phone.view["characters"]["wren"]["player"] == moved["player"] == player["player"]
        assert new_phone.seq == gm.seq
    assert table.get("view", player["token"]).status_code == 401
    assert try_join(table.url, code).status_code == 404


def test_a_newer_hand_over_code_cancels_the_older(table):
    player = join(table, "Sam")
    older, newer = hand_over(table, player), hand_over(table, player)
    assert [try_join(table.url, code).status_code for code in (older, newer)] == [404, 201]


def test_a_removed_player_is_shut_out_for_good(table, gm):
    player = join(table, "Sam")
    code = hand_over(table, player)
    with table.connect(player["token"]) as phone:
        gm.do("remove_player", player=player["player"])
        assert close_code(phone.socket) == CloseCode.KEY_REVOKED
    assert join(table, "Sam")["player"] != player["player"]
    assert table.get("view", player["token"]).status_code == 401
    assert try_join(table.url, code).status_code == 404


def test_revoking_the_watch_link_leaves_the_overlay_alone(table, gm):
    before = table.get("invite").json()
    with table.connect(table.watch_key) as spectator, table.connect(before["overlay_key"]) as overlay:
        after = call(table, "DELETE", "links/watch").json()
        assert close_code(spectator.socket) == CloseCode.KEY_REVOKED
        gm.do(**character("wren"))
        assert "wren" in overlay.reach(gm.seq)["characters"]
    assert after["overlay_key"] == before["overlay_key"]
    assert [table.get("view", invite["watch_key"]).status_code for invite in (before, after)] == [401, 200]


def test_a_revoked_delayed_link_is_gone(table):
    key = delayed_key(table, 30)
    (link,) = table.get("invite").json()["delayed"]
    assert call(table, "DELETE", f"links/{link['id']}").json()["delayed"] == []
    assert table.get("view", key).status_code == 401
    assert refusal(call(table, "DELETE", f"links/{link['id']}")) == (404, "invalid")


def test_no_key_or_code_reaches_a_spectator_or_an_export(table):
    player = join(table, "Sam")
    with table.connect(table.watch_key) as spectator:
        shown = json.dumps([spectator.messages, everything(table, table.watch_key), table.get("export").text])
    keys = [table.token, table.join_code, table.watch_key, player["token"]]
    assert [key for key in keys if key in shown] == []


def test_no_token_is_in_redis_and_no_key_in_the_servers_log(start_server, redis_url):
    server = start_server("--redis-url", redis_url)
    table = create_table(server.url)
    player = join(table, "Sam")
    with table.connect(player["token"]) as phone, redis.Redis.from_url(redis_url) as store:
        phone.do(**character("wren"))
        record = store.hgetall(f"ionwake:{{{table.table}}}:record")
        stored = repr([record, store.xrange(f"ionwake:{{{table.table}}}:log")])
    assert "wren" in stored
    assert [token for token in (table.token, player["token"]) if token in stored] == []
    keys = [table.token, table.join_code, table.watch_key, player["token"]]
    assert [key for key in keys if key in server.log()] == []
