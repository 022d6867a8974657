"""Who may upload a picture, and who may fetch one."""

import hashlib

import pytest

from ionwake_server import limits
from ionwake_server.pictures.mentions import pictures_in
from tests.server.tables import (
    END,
    SKIFF,
    UNDO,
    call,
    character,
    chase,
    delayed_key,
    on,
    pages,
    play,
    refusal,
    role,
)
from tests.support.client import create_table, join, request
from tests.support.pictures import fetched, opened, plain, try_upload, upload
from tests.support.waiting import wait_for

UNKNOWN = "0" * 32


@pytest.fixture
def player(table):
    return join(table, "Sam")["token"]


def answered(table, id, key):
    answer = table.get(f"pictures/{id}", key)
    return answer.status_code, answer.content, {**answer.headers, "date": ""}


def test_an_id_is_the_hash_of_what_is_served(table):
    id = upload(table, "teal")
    answer = table.get(f"pictures/{id}")
    assert id == hashlib.sha256(answer.content).hexdigest()[:32] == upload(table, "teal")
    assert answer.headers["content-type"] == "image/webp"
    assert answer.headers["cache-control"].startswith("private, max-age=")
    assert "Authorization" in answer.headers["vary"]


def test_a_picture_needs_a_key_of_its_own_table(server, table, gm):
    id, other = upload(table, "teal"), create_table(server.url)
    gm.do("show", picture=id)
    assert request("GET", f"{table.url}/api/tables/{table.table}/pictures/{id}").status_code == 401
    assert table.get(f"pictures/{id}", other.token).status_code == 401
    assert fetched(other, id) is None


@pytest.mark.parametrize("name", ["uploads", "version"])
def test_nothing_but_a_picture_is_served(table, name):
    upload(table, "teal")
    assert fetched(table, name) is None


def test_a_picture_that_was_not_shown_is_answered_as_a_missing_one(table, gm, player):
    loose, opening, later, ending, handout = (upload(table, (40 * n, 0, 0)) for n in range(5))
    story = {
        "opening": {"picture": opening},
        "rounds": [{"round": 5, "picture": later}],
        "endings": [{"when": "disaster", "picture": ending}],
        "handouts": [{"picture": handout}],
    }
    play(gm, [*chase(story=story), END])
    gm.do("show", text=f'"picture":"{loose}"')
    for key in player, table.watch_key:
        assert fetched(table, opening, key)
        for id in loose, later, ending, handout:
            assert answered(table, id, key) == answered(table, UNKNOWN, key)
    assert answered(table, loose, player)[0] == 404
    assert answered(table, loose, player)[2]["cache-control"] == "no-store"


def test_what_was_shown_stays_for_the_replays(table, gm, player):
    backdrop, held_up, undone = (upload(table, colour) for colour in ("navy", "teal", "red"))
    play(gm, chase(story={"backdrop": backdrop, "endings": [{"when": "failure", "picture": undone}]}))
    play(gm, [END | {"result": "failure"}, UNDO, END])
    play(gm, [{"type": "show", "picture": held_up}, {"type": "put_away"}])
    gm.do("start_chase", ship=SKIFF, cr=1)
    first = table.get("scenes").json()["scenes"][0]["scene"]
    for key in player, table.watch_key:
        assert backdrop not in table.get("view", key).text
        frames = pages(table, f"scenes/{first}/frames", key, "frames")
        assert pictures_in(frames) == {backdrop, undone}
        assert all(fetched(table, id, key) for id in (backdrop, held_up, undone))


def test_a_card_that_a_player_is_offered_shows_them_its_picture(table, gm, player):
    id = upload(table, "teal")
    card = {"id": "dive", "name": "Dive", "game": "chase", "kind": "action", "roles": ["pilot"]}
    gm.do(
        "save_content", cards=[card | {"skills": ["piloting"], "success": [{"do": "score"}], "picture": id}]
    )
    assert fetched(table, id, player) is None
    with table.connect(player) as phone:
        play(phone, [character("wren")])
        play(gm, [{"type": "start_chase", "ship": SKIFF, "cr": 1}, role("wren", "pilot")])
        gm.do("present_obstacle", obstacle=None)
        phone.reach(gm.seq)
        assert id in str(phone.offers)
    assert fetched(table, id, player)
    assert fetched(table, id, table.watch_key) is None


@pytest.mark.slow
def test_a_delayed_link_gets_a_picture_only_when_its_view_does(table, gm):
    id, soon, late = upload(table, "teal"), delayed_key(table, 1), delayed_key(table, 3600)
    play(gm, [{"type": "show", "picture": id}, {"type": "put_away"}])
    assert fetched(table, id, table.watch_key)
    wait_for(lambda: fetched(table, id, soon), "the delay to pass")
    assert answered(table, id, late) == answered(table, UNKNOWN, late)


def test_a_player_uploads_a_portrait_which_others_get_once_it_is_on_a_sheet(table, player):
    other = join(table, "Ro")["token"]
    id = try_upload(table, plain("teal", (2000, 1000)), player).json()["picture"]
    assert opened(fetched(table, id, player)).size == (512, 256)
    assert fetched(table, id, other) is None
    with table.connect(player) as phone:
        play(phone, [character("wren", picture=id)])
    assert fetched(table, id, other) == fetched(table, id, table.watch_key) == fetched(table, id)


def test_a_player_cannot_have_a_secret_picture_shown_by_naming_it(table, player):
    secret = upload(table, "teal")
    with table.connect(player) as phone:
        answers = [phone.send(character("wren", picture=id), id="same") for id in (secret, UNKNOWN)]
    assert answers[0] == answers[1]
    assert "no such picture" in answers[0]["message"]
    assert fetched(table, secret, player) is None


def test_a_missing_picture_that_the_gm_names_does_no_harm(table, gm, player):
    assert gm.do("show", text="Look", picture=UNKNOWN)["showing"]["text"] == "Look"
    assert fetched(table, UNKNOWN, player) is None
    assert b'"pictures"' not in table.get("export").content


def test_an_upload_is_refused_with_the_reason(table, player):
    assert refusal(try_upload(table, plain("teal"), table.watch_key)) == (403, "forbidden")
    assert refusal(call(table, "DELETE", "past-pictures", player)) == (403, "forbidden")
    assert "This is a PDF." in try_upload(table, b"%PDF-1.7").json()["message"]
    too_large = try_upload(table, plain("teal").ljust(limits.PICTURE_UPLOAD_BYTES + 1))
    assert (too_large.status_code, too_large.json()["message"][-7:]) == (413, " 20 MB.")


def test_a_second_server_serves_what_the_first_took_and_showed(start_server, redis_url):
    one, two = (start_server("--redis-url", redis_url) for _ in range(2))
    table = create_table(one.url)
    there, id = on(two, table), upload(table, "teal")
    assert fetched(there, id, table.watch_key) is None
    with table.connect() as gm:
        play(gm, [{"type": "show", "picture": id}, {"type": "put_away"}])
    assert fetched(there, id, table.watch_key) == fetched(table, id) is not None
