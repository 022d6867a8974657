import time

import pytest

from tests.server.tables import (
    END,
    REDO,
    SKIFF,
    UNDO,
    call,
    character,
    chase,
    check,
    delayed_key,
    everything,
    obstacle,
    pages,
    play,
    refusal,
    rename,
    role,
    table_from,
    try_join,
)
from tests.support.client import join

SECOND_CHASE = [{"type": "start_chase", "ship": SKIFF, "cr": 1, "title": "Again"}, role("wren", "pilot")]


def test_every_past_view_is_what_was_seen_live(table, gm):
    dithering = [
        *check("wren", [3], action="environmental_cover", skill="piloting"),
        rename("Midway"),
        UNDO,
        UNDO,
    ]
    correcting = [
        {"type": "correct", "owner": "vehicle", "counter": "hits", "value": n % 2 + 1} for n in range(70)
    ]
    seen = play(gm, [*chase(), *dithering * 12, *correcting, *[UNDO] * 30, *[REDO] * 10, END, *SECOND_CHASE])
    seen |= play(gm, [obstacle(None), UNDO] * 20)
    assert {seq: table.get("view", at=seq).json()["view"] for seq in seen} == seen


@pytest.mark.parametrize("query", [{"at": 2}, {"at": -1}, {"at": "x"}, {"at": "9" * 5000}, {"at": "²"}])
def test_a_seq_that_the_table_has_not_reached_is_refused(table, query):
    assert refusal(table.get("view", **query)) == (400, "invalid")


def test_the_log_comes_in_pages_and_marks_what_stands_undone(table, gm):
    play(gm, [*chase(), UNDO])
    entries = pages(table, "log", table.watch_key, "entries", limit=4)
    assert entries == table.get("log", table.watch_key).json()["entries"]
    assert [entry["seq"] for entry in entries] == list(range(1, gm.seq + 1))
    assert [entry["seq"] for entry in entries if entry["undone"]] == [gm.seq - 1]
    assert table.get("log", after=gm.seq + 5).json() == {"entries": [], "next": None}
    assert refusal(table.get("log", limit=0)) == (400, "invalid")


def test_scenes_are_listed_with_their_result_and_crew(table, gm):
    play(gm, [*chase(), END])
    ended = gm.seq
    play(gm, [character("late"), *SECOND_CHASE])
    first, second = table.get("scenes", table.watch_key).json()["scenes"]
    assert (first["scene"], first["last"], first["result"]) == (4, ended, "success")
    assert (first["crew"], second["crew"]) == (["Wren", "Oslo"], ["Wren", "Oslo", "Late"])
    assert (second["title"], second["last"], second["result"]) == ("Again", gm.seq, None)
    assert refusal(table.get("scenes/5/frames")) == (404, "invalid")


def test_frames_are_what_that_audience_saw(table, gm):
    with table.connect(table.watch_key) as spectator:
        play(gm, [*chase(), *[UNDO, REDO] * 60, UNDO, END])
        spectator.reach(gm.seq)
    live = {m["seq"]: m["view"] for m in spectator.messages if m["type"] == "view" and m["seq"] >= 4}
    frames = pages(table, "scenes/4/frames", table.watch_key, "frames")
    assert {frame["seq"]: frame["view"] for frame in frames} == live
    assert [frame["kind"] for frame in frames[-3:]] == ["redo", "undo", "play"]
    assert [frame["seq"] for frame in frames if frame["undone"]] == [14]
    assert pages(table, "scenes/4/frames", table.token, "frames", audience="spectator") == frames


def test_revealing_a_scene_opens_its_replay(table, gm):
    def dcs():
        frames = pages(table, "scenes/4/frames", table.watch_key, "frames")
        return {frame["view"]["encounter"]["dc"] for frame in frames}

    dc = play(gm, [*chase(options=["secret_numbers"]), END])[4]["encounter"]["dc"]
    assert dcs() == {None}
    gm.do("reveal_secrets", scene=4)
    assert dcs() == {dc}


def test_a_fork_starts_from_that_moment_and_leaves_the_original_alone(table, gm):
    seen = play(gm, chase())
    fork = table_from(table.url, call(table, "POST", "fork", json={"at": 8}))
    with fork.connect() as other:
        assert (other.seq, other.view) == (8, seen[8])
        assert other.do("roll", by="oslo", dice=[1])["encounter"]["last_check"]["success"] is False
    assert table.get("view").json() == {"seq": gm.seq, "view": gm.view}
    assert fork.get("view", table.token).status_code == 401
    assert refusal(call(table, "POST", "fork", json={"at": gm.seq + 1})) == (400, "invalid")


def test_at_a_fork_a_newcomer_can_claim_the_character_of_a_player_without_a_key(table):
    with table.connect(join(table, "Sam")["token"]) as phone:
        phone.do(**character("wren"))
    fork = table_from(table.url, call(table, "POST", "fork", json={"at": phone.seq}))
    newcomer = try_join(fork.url, fork.join_code, "Sam").json()
    with fork.connect(newcomer["token"]) as phone:
        assert (
            phone.do("claim_character", character="wren")["characters"]["wren"]["player"]
            == newcomer["player"]
        )


def test_a_delayed_link_learns_nothing_of_the_present_by_any_route(table, gm):
    key = delayed_key(table, 3600)
    before = everything(table, key)
    with table.connect(key) as late:
        play(gm, [*chase(), END])
        late.socket.send('{"type": "ping"}')
        while late.receive()["type"] != "pong":
            pass
    assert late.seq == 1
    assert everything(table, key) == before
    assert (
        table.get("scenes/4/frames", key).status_code == table.get("scenes/4/recap", key).status_code == 404
    )


def test_a_delayed_socket_gets_each_view_no_sooner_than_its_delay(table, gm):
    with table.connect(delayed_key(table, 1)) as late:
        for command in chase()[:3]:
            sent = time.time()
            gm.do(**command)
            assert late.reach(gm.seq) == table.get("view", table.watch_key).json()["view"]
            assert time.time() - sent >= 0.999
