"""Only the room screen's key is ever told the join code, and only while the GM allows."""

import json

from ionwake_server.wire.problems import CloseCode
from tests.server.show.audience import open_poll, set_up_show, settled
from tests.server.tables import call, close_code, delayed_key, everything, next_of, refusal
from tests.support.client import join


def test_no_watch_overlay_or_delayed_link_is_told_the_join_code(table, gm, cleanup):
    invite = set_up_show(table, room=True, join_code=True, watch_code=True)
    keys = [table.watch_key, invite["overlay_key"], delayed_key(table, 1)]
    others = [cleanup.enter_context(table.connect(key)) for key in keys]
    room = cleanup.enter_context(table.connect(invite["room_key"]))
    assert next_of(room, "codes")["join_code"] == table.join_code
    open_poll(gm)
    changed = call(table, "POST", "join-code").json()["join_code"]
    assert next_of(room, "codes")["join_code"] == changed
    for key, client in zip(keys, others, strict=True):
        client.reach(gm.seq)
        settled(client, "codes")
        seen = json.dumps([client.messages, everything(table, key)])
        assert [secret for secret in (table.join_code, changed, invite["room_key"]) if secret in seen] == []
        assert refusal(call(table, "PUT", "show", key, json={"room": True})) == (403, "forbidden")
    assert invite["room_key"] not in table.get("export").text


def test_only_the_room_screen_is_told_who_has_joined(table, gm):
    invite = set_up_show(table, room=True)
    with table.connect(invite["room_key"]) as room, table.connect(invite["overlay_key"]) as overlay:
        player = join(table, "Priyanka")["player"]
        next_of(room, "codes", players=[{"name": "Priyanka", "characters": []}])
        gm.do("save_character", character={"id": "zed", "name": "Zed"})
        gm.do("assign_character", character="zed", player=player)
        assert next_of(room, "codes")["players"] == [{"name": "Priyanka", "characters": ["zed"]}]
        overlay.reach(gm.seq)
        assert "players" not in json.dumps([m for m in overlay.messages if m["type"] == "codes"])


def test_the_room_screen_shows_the_code_only_while_the_gm_allows(table, gm):
    key = set_up_show(table, room=True)["room_key"]
    with table.connect(key) as room:
        assert next_of(room, "codes") == {"type": "codes", "join_code": None, "watch_key": None}
        assert set_up_show(table, room=True, join_code=True)["room_key"] == key
        assert next_of(room, "codes")["join_code"] == table.join_code
        gm.do("lock_table", locked=True)
        assert next_of(room, "codes")["join_code"] is None
        gm.do("lock_table", locked=False)
        assert next_of(room, "codes")["join_code"] == table.join_code
        set_up_show(table, join_code=False)
        assert next_of(room, "codes")["join_code"] is None
        assert table.join_code not in json.dumps(everything(table, key))
        assert call(table, "DELETE", "links/room").json()["room_key"] not in (key, None)
        assert close_code(room.socket) == CloseCode.KEY_REVOKED


def test_the_overlay_follows_the_watch_link_while_the_gm_wants_its_qr_code(table):
    with table.connect(table.get("invite").json()["overlay_key"]) as overlay:
        assert next_of(overlay, "codes")["watch_key"] is None
        set_up_show(table, watch_code=True)
        assert next_of(overlay, "codes")["watch_key"] == table.watch_key
        replaced = call(table, "DELETE", "links/watch").json()["watch_key"]
        assert next_of(overlay, "codes")["watch_key"] == replaced


def test_phones_are_told_while_a_room_screen_is_connected(table):
    token = join(table, "Sam")["token"]
    with table.connect(token) as phone:
        with table.connect(set_up_show(table, room=True)["room_key"]):
            assert next_of(phone, "room_screen")["present"] is True
            with table.connect(table.watch_key) as latecomer:
                assert next_of(latecomer, "room_screen")["present"] is True
        assert next_of(phone, "room_screen")["present"] is False
