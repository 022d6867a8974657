"""Ways back to a seat: looking up a code, “That's me”, and the cookie."""

import json
from http.cookies import SimpleCookie

import pytest
import redis

from ionwake_server import limits
from ionwake_server.wire.problems import CloseCode
from tests.server.tables import call, character, close_code, import_file, next_of, on, refusal, table_from
from tests.support.client import create_table, join, request

PAGE = "http://table.test:8000"


def door(table, code, *keys):
    return request("POST", f"{table.url}/api/join/door", json={"join_code": code, "keys": keys}).json()


def ask(table, player, **details):
    body = {"join_code": table.join_code, "player": player["player"]}
    return request("POST", f"{table.url}/api/join/requests", json=body, **details)


def verdict(table, asked, method="GET"):
    return request(method, f"{table.url}/api/join/requests/{table.table}", asked["token"]).json()["state"]


def waiting(table):
    return table.get("invite").json()["requests"]


def decide(table, waiter, approve):
    return call(table, "POST", f"requests/{waiter['id']}", json={"approve": approve})


def sync(url, cookie="", headers=None, **body):
    sent = {"Ionwake-Origin": PAGE, "Origin": PAGE} | ({"Cookie": cookie} if cookie else {}) | (headers or {})
    return request("POST", f"{url}/api/keyring/sync", headers=sent, json=body)


def cookie_of(answer):
    return answer.headers["set-cookie"].split(";")[0]


def held(table, key=None):
    return {"table": table.table, "key": key or table.token}


def recovered(table, cookie, **details):
    return [seat["key"] for seat in sync(table.url, cookie, **details).json()["recovered"]]


def test_the_door_names_the_table_and_its_players_and_knows_a_working_key(server, table):
    sam, stranger = join(table, "Sam"), join(create_table(server.url), "Ann")
    with table.connect(sam["token"]) as phone:
        phone.do(**character("wren"))
    seen = door(table, table.join_code.lower(), stranger["token"], sam["token"], table.watch_key)
    assert seen["seated"] == {sam["token"]: sam["player"]}
    assert (seen["open"]["kind"], seen["open"]["name"]) == ("join", "Friday")
    assert seen["open"]["players"] == [{"player": sam["player"], "name": "Sam", "characters": ["Wren"]}]


def test_a_changed_code_leads_a_key_to_its_table_and_shows_nothing_else(table):
    sam = join(table, "Sam")
    call(table, "POST", "join-code")
    seated = {sam["token"]: sam["player"]}
    assert door(table, table.join_code, sam["token"]) == {
        "table": table.table,
        "seated": seated,
        "open": None,
    }
    assert refusal(ask(table, sam)) == (404, "invalid")


def test_the_gm_can_look_up_a_hand_over_code_until_it_is_used(table):
    sam, _ = join(table, "Sam"), join(table, "Kit")
    handover = call(table, "POST", f"players/{sam['player']}/handover").json()
    assert table.get("invite").json()["handovers"] == {sam["player"]: handover}
    assert [each["name"] for each in door(table, handover["code"])["open"]["players"]] == ["Sam"]
    request("POST", f"{table.url}/api/join", json={"join_code": handover["code"]})
    assert table.get("invite").json()["handovers"] == {}
    assert door(table, handover["code"])["open"] is None


def test_an_approved_request_moves_the_seat_at_a_locked_table_across_processes(start_server, redis_url):
    one, two = (start_server("--redis-url", redis_url) for _ in range(2))
    table = create_table(one.url)
    sam, there = join(table, "Sam"), on(two, table)
    with table.connect() as gm, table.connect(sam["token"]) as old_phone:
        version = next_of(gm, "presence", players=[sam["player"]])["access"]
        gm.do("lock_table", locked=True)
        impostor, asked = ask(there, sam).json(), ask(there, sam).json()
        next_of(gm, "presence", access=version + 2)
        assert [each["mark"] for each in waiting(table)] == [impostor["mark"], asked["mark"]]
        assert (verdict(there, asked), there.get("view", asked["token"]).status_code) == ("waiting", 401)
        assert decide(table, waiting(table)[1], approve=True).json()["requests"] == []
        assert close_code(old_phone.socket) == CloseCode.KEY_REVOKED
    assert (verdict(there, asked), verdict(there, impostor)) == ("approved", "lapsed")
    with there.connect(asked["token"]) as new_phone:
        assert new_phone.messages[0]["seat"]["player"] == sam["player"]


def test_a_declined_or_withdrawn_request_cannot_be_approved_and_only_the_gm_decides(table):
    sam, headers = join(table, "Sam"), {"Ionwake-Intent": "a-secret-of-21-letters"}
    declined, withdrawn = ask(table, sam, headers=headers).json(), ask(table, sam).json()
    first, second = waiting(table)
    by_sam = call(table, "POST", f"requests/{first['id']}", sam["token"], json={"approve": True})
    assert refusal(by_sam) == (403, "forbidden")
    decide(table, first, approve=False)
    assert ask(table, sam, headers=headers).json() == declined
    assert (verdict(table, declined), verdict(table, withdrawn, "DELETE")) == ("declined", "lapsed")
    assert [decide(table, each, approve=True).status_code for each in (first, second)] == [404, 404]
    assert (waiting(table), table.get("view", sam["token"]).status_code) == ([], 200)


def test_requests_are_bounded_and_a_new_join_code_clears_them(table):
    sam = join(table, "Sam")
    statuses = [ask(table, sam).status_code for _ in range(limits.SEAT_REQUESTS + 1)]
    assert statuses == [201] * limits.SEAT_REQUESTS + [429]
    assert call(table, "POST", "join-code").json()["requests"] == []


def test_a_request_lapses_and_a_record_without_the_newer_fields_opens(start_server, redis_url):
    table = create_table(start_server("--redis-url", redis_url).url)
    asked = ask(table, join(table, "Sam")).json()
    (waiter,) = waiting(table)
    with redis.Redis.from_url(redis_url) as store:
        record = f"ionwake:{{{table.table}}}:record"
        access = json.loads(store.hget(record, "access"))
        access["requests"][waiter["id"]]["expires_at"] = 1
        del access["origin"], access["intents"]
        store.hset(record, "access", json.dumps(access))
        store.hincrby(record, "version")
    assert (verdict(table, asked), decide(table, waiter, approve=True).status_code) == ("lapsed", 404)
    first = table.get("log").json()["entries"][0]
    assert table.get("origin").json() == {"kind": "new", "at": first["at"]}


def test_a_newcomer_at_an_imported_table_does_not_unseat_one_who_is_asking(table):
    sam = join(table, "Sam")
    copy = table_from(table.url, import_file(table.url, table.get("export").content))
    asked = ask(copy, sam).json()
    join(copy, "Kit")
    decide(copy, waiting(copy)[0], approve=True)
    assert list(copy.get("view", asked["token"]).json()["view"]["players"].values()) == ["Sam", "Kit"]


def test_the_cookie_gives_back_working_keys_until_they_are_forgotten(table, gm):
    sam, kit = join(table, "Sam"), join(table, "Kit")
    cookie = cookie_of(sync(table.url, keep=[held(table, key) for key in (None, sam["token"], kit["token"])]))
    gm.do("remove_player", player=kit["player"])
    seats = sync(table.url, cookie).json()["recovered"]
    assert [(seat["key"], seat["name"], seat["player_name"]) for seat in seats] == [
        (table.token, "Friday", None),
        (sam["token"], "Friday", "Sam"),
    ]
    assert recovered(table, cookie_of(sync(table.url, cookie, forget=[held(table)]))) == [sam["token"]]


def test_the_cookie_is_hidden_from_scripts_holds_no_key_and_opens_no_route(table):
    answer = sync(table.url, keep=[held(table)])
    (morsel,) = SimpleCookie(answer.headers["set-cookie"]).values()
    assert (morsel["httponly"], morsel["samesite"], morsel["path"]) == (True, "strict", "")
    assert table.token not in morsel.value
    assert table.token.encode().hex() not in morsel.value
    view = request("GET", f"{table.url}/api/tables/{table.table}/view", headers={"Cookie": cookie_of(answer)})
    assert view.status_code == 401


@pytest.mark.parametrize(
    "headers", [{"Ionwake-Origin": ""}, {"Origin": "http://table.test:9000"}, {"Sec-Fetch-Site": "same-site"}]
)
def test_a_page_elsewhere_neither_reads_nor_sets_the_cookie(table, headers):
    answer = sync(table.url, cookie_of(sync(table.url, keep=[held(table)])), headers, keep=[held(table)])
    assert refusal(answer) == (403, "forbidden")
    assert "set-cookie" not in answer.headers


def test_each_port_has_its_own_cookie_and_a_damaged_one_gives_nothing(table):
    cookie = cookie_of(sync(table.url, keep=[held(table)]))
    other = dict.fromkeys(("Origin", "Ionwake-Origin"), "http://table.test:9000")
    assert recovered(table, cookie, headers=other) == []
    assert recovered(table, f"{cookie[:-8]}00000000|x|{'t' * 17}.{'0' * 64}") == []


def test_the_cookie_stays_small_and_keeps_the_latest_seats(table):
    others = [{"table": f"t{number:016}", "key": "k" * 32} for number in range(99)]
    answer = sync(table.url, keep=[held(table), *others])
    assert len(answer.headers["set-cookie"]) < 2200
    assert recovered(table, cookie_of(answer)) == [table.token]
