"""A request that is sent again with the same intent counts once."""

import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.tables import call, refusal, table_from
from tests.support.client import join, request


def intent():
    return {"Ionwake-Intent": secrets.token_urlsafe(16)}


def repeated(send):
    """The one answer to three tries at once and a later one."""
    headers = intent()
    with ThreadPoolExecutor(3) as pool:
        answers = [*pool.map(send, [headers] * 3), send(headers)]
    assert answers[0].is_success, answers[0].text
    assert {(each.status_code, each.text) for each in answers} == {(answers[0].status_code, answers[0].text)}
    return answers[0]


def joining(table, code, name=None):
    body = {"join_code": code, "name": name}
    return lambda headers: request("POST", f"{table.url}/api/join", headers=headers, json=body)


def test_a_repeated_join_makes_one_player_even_once_the_door_has_shut(table, gm):
    send, headers = joining(table, table.join_code, "Sam"), intent()
    kit, sam = repeated(joining(table, table.join_code, "Kit")).json(), send(headers).json()
    gm.do("lock_table", locked=True)
    call(table, "POST", "join-code")
    assert send(headers).json() == sam
    assert table.get("view", sam["token"]).json()["view"]["players"] == {
        kit["player"]: "Kit",
        sam["player"]: "Sam",
    }


def test_a_hand_over_code_is_made_once_and_spent_only_for_other_devices(table):
    route = f"players/{join(table, 'Sam')['player']}/handover"
    code = repeated(lambda headers: call(table, "POST", route, headers=headers)).json()["code"]
    moved = repeated(joining(table, code)).json()
    assert table.get("view", moved["token"]).status_code == 200
    assert refusal(joining(table, code)(intent())) == (404, "invalid")


def test_a_repeated_join_does_not_take_back_a_seat_that_has_moved_on(table):
    route = f"players/{join(table, 'Sam')['player']}/handover"
    send, headers = joining(table, call(table, "POST", route).json()["code"]), intent()
    send(headers)
    holder = joining(table, call(table, "POST", route).json()["code"])(intent()).json()
    assert refusal(send(headers)) == (404, "invalid")
    assert table.get("view", holder["token"]).status_code == 200


def test_a_repeated_change_to_codes_and_links_is_one_change(table):
    def change(method, route, **details):
        return repeated(lambda headers: call(table, method, route, headers=headers, **details)).json()

    (link,) = change("POST", "links", json={"delay": 30})["delayed"]
    assert change("DELETE", f"links/{link['id']}")["delayed"] == []
    assert change("DELETE", "links/watch")["watch_key"] != table.watch_key
    code = change("POST", "join-code")["join_code"]
    assert code != table.join_code
    assert joining(table, code, "Sam")({}).status_code == 201


@pytest.mark.parametrize("kind", ["new", "import", "fork"])
def test_a_repeated_founding_makes_one_table_which_knows_its_origin(table, kind):
    path, details = {
        "new": ("", {"json": {"name": "Friday"}}),
        "import": ("/import", {"content": table.get("export").content}),
        "fork": (f"/{table.table}/fork", {"json": {"at": 1}}),
    }[kind]
    url = f"{table.url}/api/tables{path}"
    made = table_from(table.url, repeated(lambda sent: request("POST", url, table.token, sent, **details)))
    origin = made.get("origin").json()
    assert (origin["kind"], made.get("view").json()["seq"]) == (kind, 1)
    assert origin["at"] >= table.get("origin").json()["at"]
    assert join(made, "Sam")["table"] == made.table != table.table


def test_one_secret_sent_to_two_routes_gives_unrelated_tokens(table):
    headers = intent()
    made = request("POST", f"{table.url}/api/tables", headers=headers, json={"name": "Other"}).json()
    fork = call(table, "POST", "fork", headers=headers, json={"at": 1}).json()
    assert made["table"] != fork["table"]
    assert made["token"] != fork["token"]


def test_a_secret_short_enough_to_guess_is_refused(table):
    assert refusal(joining(table, table.join_code, "Sam")({"Ionwake-Intent": "1"})) == (400, "invalid")
    assert table.get("view").json()["seq"] == 1
