import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from ionwake_rules.refusal import Refusal
from ionwake_server import limits
from ionwake_server.lifecycle.admin import open_tables
from ionwake_server.pictures.keeping import keep_pictures
from ionwake_server.pictures.quota import FORM_MS, Needs, make_room
from ionwake_server.settings import Settings
from ionwake_server.store.album import Picture, Upload, id_of
from tests.server.tables import SKIFF, call, character, on, play, refusal
from tests.support.client import create_table, join
from tests.support.pictures import fetched, fill, plain, try_upload, upload, uploads_of
from tests.support.processes import RedisServer, Server

QUARTER = limits.TABLE_PICTURE_BYTES // 4
NOW = 10 * FORM_MS


def kept(older, new, present=(), past=(), named=()):
    return [each.picture for each in make_room(older, new, Needs({*present}, {*past}, {*named}), NOW)]


def quarters(*names, at=0):
    return [Upload(name, QUARTER, "gm", at) for name in names]


def test_the_oldest_unused_picture_gives_way_and_no_more():
    older = quarters("used", "replayed", "old", "newer")
    assert kept(older, quarters("new"), present=["used"], past=["replayed"]) == ["used", "replayed", "newer"]


def test_a_picture_in_an_open_form_does_not_give_way_until_it_was_saved_and_removed():
    older = quarters("a", "b", "c", "d", at=NOW)
    with pytest.raises(Refusal, match="at most 100 MB of pictures"):
        kept(older, quarters("new"))
    assert kept(older, quarters("new"), named=["c"]) == ["a", "b", "d"]


def test_tiny_pictures_are_counted_too():
    older = [Upload(str(number), 1, "gm", NOW) for number in range(limits.TABLE_PICTURES)]
    with pytest.raises(Refusal, match="at most 2,000 pictures"):
        kept(older, quarters("new"))


def test_players_together_cannot_fill_the_table():
    older = [Upload(str(n), 1, f"p{n}", NOW) for n in range(limits.ALL_PLAYERS_PICTURES)]
    with pytest.raises(Refusal, match="players' share"):
        kept([*quarters("old"), *older], [Upload("new", 1, "late", NOW)])
    assert len(kept(older, quarters("new"))) == len(older)


def test_a_players_own_unused_portraits_make_room_for_the_next(table):
    player = join(table, "Sam")["token"]
    worn = upload(table, "white", player)
    with table.connect(player) as phone:
        play(phone, [character("wren", picture=worn)])
    tried = [upload(table, (20 * n, 0, 0), player) for n in range(limits.PLAYER_PICTURES)]
    assert [id for id in (worn, *tried) if not fetched(table, id)] == [tried[0]]


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, redis):
    with Server(tmp_path_factory.mktemp("server"), "--redis-url", redis.url, "--no-rate-limit") as running:
        yield running


def test_a_gm_has_two_ways_out_of_a_full_table(redis, table, gm):
    prepared, replayed, worn = (upload(table, colour) for colour in ("navy", "teal", "red"))
    setup = {"type": "start_chase", "ship": SKIFF, "cr": 1, "story": {"backdrop": prepared}}
    gm.do("prepare_scene", id="night", setup=setup)
    play(gm, [{"type": "show", "picture": replayed}, {"type": "put_away"}, character("wren", picture=worn)])
    fill(redis, table)
    full = try_upload(table, plain("olive"))
    assert refusal(full) == (409, "limit")
    assert "100 MB" in full.json()["message"]

    gm.do("remove_content", key="scene:night")
    in_a_form = upload(table, "olive")
    assert fetched(table, prepared) is None
    assert fetched(table, replayed, table.watch_key)

    fill(redis, table)
    assert refusal(try_upload(table, plain("gold"))) == (409, "limit")
    assert table.get("past-pictures").json() == {"pictures": 1, "full": pytest.approx(1)}
    assert call(table, "DELETE", "past-pictures").status_code == 204
    assert fetched(table, replayed) is None
    assert all(fetched(table, id) for id in (worn, in_a_form, upload(table, "gold")))


def test_a_full_table_keeps_an_obstacles_picture_until_its_course_is_deleted(redis, table, gm):
    picture = upload(table, "navy")
    leg = {"id": "tubs", "name": "Eel Tubs", "points": 1, "checks": {"reflex": 14}, "picture": picture}
    gm.do(
        "prepare_scene",
        id="eels",
        setup={"type": "start_pursuit", "mode": "beat_the_clock", "obstacles": [leg]},
    )
    fill(redis, table)
    assert refusal(try_upload(table, plain("olive"))) == (409, "limit")
    gm.do("remove_content", key="scene:eels")
    upload(table, "olive")
    assert fetched(table, picture) is None


def test_a_full_table_does_not_tell_a_player_which_pictures_it_has(redis, table):
    player = join(table, "Sam")["token"]
    upload(table, "navy")
    fill(redis, table)
    known, other = (try_upload(table, plain(colour), player) for colour in ("navy", "teal"))
    assert (known.status_code, known.text) == (409, other.text)


def test_several_pictures_are_kept_all_or_none(redis, table):
    upload(table, "navy")
    fill(redis, table, spare=25)
    pictures = [Picture(id_of(data), data) for data in (b"a" * 10, b"b" * 10, b"c" * 10)]

    async def keep(pictures):
        async with open_tables(Settings(redis_url=redis.url)) as tables:
            await keep_pictures(tables.store, (await tables.open(table.table)).table, pictures)

    with pytest.raises(Refusal, match="full"):
        asyncio.run(keep(pictures))
    assert [fetched(table, id) for id, _ in pictures] == [None] * 3
    asyncio.run(keep(pictures[:2] * 2))
    assert [fetched(table, id) for id, _ in pictures] == [b"a" * 10, b"b" * 10, None]


def test_uploads_through_two_servers_at_once_are_all_counted(redis, server, start_server):
    table = create_table(server.url)
    doors = [table, on(start_server("--redis-url", redis.url), table)]
    with ThreadPoolExecutor(8) as threads:
        ids = list(threads.map(lambda n: upload(doors[n % 2], (10 * n, 0, 0)), range(24)))
    assert sorted(each.picture for each in uploads_of(redis, table)) == sorted(ids)
