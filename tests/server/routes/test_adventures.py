import base64
from pathlib import Path

import pytest

from tests.support.client import create_table, join, request
from tests.support.pictures import fetched, opened, plain, upload

GOLDEN = Path(__file__).parents[2] / "golden"
ADVENTURE = (GOLDEN / "format-2/adventure.toml").read_text("utf-8")
CHASE = {"type": "start_chase", "ship": {"name": "Wren", "size": "medium"}, "cr": 3}
CHOICE = {"title": "Ice", "scenes": ["one"]}


def post(table, route, key=None, **body):
    return request("POST", f"{table.url}/api/tables/{table.table}/{route}", key or table.token, **body)


def seen(table):
    return table.get("view").json()


def with_picture(data):
    text = ADVENTURE.partition("[pictures]")[0]
    return f"{text}[pictures]\nthe_leviathan = '{base64.b64encode(data).decode()}'"


@pytest.fixture
def backdrop(table, gm):
    picture = upload(table, "teal")
    gm.do("prepare_scene", id="one", setup=CHASE | {"title": "Thin Ice", "story": {"backdrop": picture}})
    return picture


@pytest.mark.parametrize("way", ["file", "copy"])
def test_a_scene_and_its_picture_reach_a_second_table_and_stay_secret_there(server, table, backdrop, way):
    second = create_table(server.url)
    for _ in range(2):
        if way == "file":
            file = post(table, "adventure/download", json=CHOICE).content
            assert b'backdrop = "thin_ice_backdrop"' in file
            answer = post(second, "adventure", content=b"\xef\xbb\xbf" + file.replace(b"\n", b"\r\n"))
        else:
            answer = post(table, "adventure/copy", json=CHOICE | {"to": second.table, "key": second.token})
        assert answer.json() == {"seq": seen(second)["seq"]}
    [scene] = seen(second)["view"]["library"]["scenes"]
    assert (scene["adventure"], scene["setup"]["story"]["backdrop"]) == ("Ice", backdrop)
    assert fetched(second, backdrop) == fetched(table, backdrop)
    assert fetched(second, backdrop, join(second, "Sam")["token"]) is None


def test_each_route_needs_the_gms_key_and_a_copy_needs_both(server, table, backdrop):
    second = create_table(server.url)
    copy = CHOICE | {"to": second.table, "key": second.token}
    for key in (join(table, "Sam")["token"], table.watch_key):
        for route in ("", "/outline", "/download", "/copy", "s/cold-chain"):
            assert post(table, f"adventure{route}", key, json=copy).status_code == 403
        assert table.get("adventures", key).status_code == 403
    wrong = [{"key": key} for key in (join(second, "Sam")["token"], second.watch_key, table.token)]
    for other in (*wrong, {"to": "gone"}):
        assert post(table, "adventure/copy", json=copy | other).status_code == 403
    assert seen(second)["view"]["library"]["scenes"] == []


def test_a_picture_that_was_added_by_hand_is_cleaned(table):
    post(table, "adventure", content=with_picture(plain("red", (4000, 100))))
    stored = seen(table)["view"]["library"]["scenes"][0]["setup"]["opponent"]["picture"]
    assert (opened(fetched(table, stored)).format, opened(fetched(table, stored)).width) == ("WEBP", 1920)


def wordy():
    cards = "".join(f'[[scenes.cards]]\nid = "c{n}"\nname = "C"\nkind = "obstacle"\n' for n in range(60))
    scene = 'game = "chase"\ncr = 1\nship = { name = "W", size = "tiny" }\n' + cards
    return 'format = 2\ntitle = "Long"\n' + "".join(f'[[scenes]]\nid = "s{n}"\n{scene}' for n in range(50))


@pytest.mark.parametrize(
    ("file", "status", "reason"),
    [
        (lambda: with_picture(b"<svg/>"), 400, "“the_leviathan”: This is an SVG drawing"),
        (lambda: ADVENTURE.replace("tier = 3", "tier = 31"), 400, "scene “In the Belly”, enemy “Hull Lice”"),
        (lambda: ADVENTURE.encode("utf-16"), 400, "not UTF-8"),
        (lambda: "format = 2", 400, "empty"),
        (lambda: b"#" * (64 * 2**20 + 1), 413, "64 MB"),
        (lambda: b"#" * (4 * 2**20 + 1), 413, "4 MB"),
        (wordy, 413, "Split it"),
        (lambda: wordy().replace('"C"', f'"C"\ntext = "{"x" * 500}"'), 413, "more than a table holds"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_or_oversized_file_is_refused_whole(table, file, status, reason):
    before = seen(table)
    answer = post(table, "adventure", content=file())
    assert (answer.status_code, seen(table)) == (status, before)
    assert reason in answer.json()["message"]


def test_a_table_with_no_room_for_the_last_scene_takes_nothing_not_even_a_picture(server, table, gm):
    gm.do("save_content", enemies=[{"id": f"e{n}", "name": "Eel", "tier": 1} for n in range(299)])
    before, roomy = seen(table), create_table(server.url)
    assert "holds 300 items" in post(table, "adventure", content=ADVENTURE).json()["message"]
    post(roomy, "adventure", content=ADVENTURE)
    picture = seen(roomy)["view"]["library"]["scenes"][0]["setup"]["opponent"]["picture"]
    assert (seen(table), fetched(table, picture)) == (before, None)


def test_an_outline_stores_nothing_and_says_what_is_here_already(table):
    before = seen(table)
    first = post(table, "adventure/outline", content=ADVENTURE).json()
    assert seen(table) == before
    assert first["scenes"][1] == {"title": "In the Belly", "game": "combat", "here": False}
    post(table, "adventure?characters=none", content=ADVENTURE)
    second = post(table, "adventure/outline", content=ADVENTURE).json()
    assert [each["here"] for each in (*second["scenes"], *second["characters"])] == [True, True, False]


def test_a_pack_of_format_1_loads_as_an_adventure_does_but_not_the_other_way_round(table):
    pack = (GOLDEN / "format-1/pack.toml").read_bytes()
    post(table, "adventure", content=pack)
    assert table.get("pack").content == pack
    assert "Load an adventure" in post(table, "pack", content=ADVENTURE).json()["message"]


def test_a_pack_carries_its_pictures(server, table, gm):
    picture, second = upload(table, "teal"), create_table(server.url)
    gm.do("save_content", enemies=[{"id": "eel", "name": "Eel", "tier": 1, "picture": picture}])
    file = table.get("pack").content
    assert post(second, "pack", content=file).json()["command"]["enemies"][0]["picture"] == picture
    assert fetched(second, picture) == fetched(table, picture)
    tableless = request("POST", f"{server.url}/api/packs", content=file).json()
    assert "picture" not in tableless["command"]["enemies"][0] and "pictures" in tableless["notes"][0]


def test_every_shipped_adventure_has_a_cover_and_loads_beside_the_others(server, table):
    shelf = table.get("adventures").json()
    assert len(shelf) == 4
    for id, outline in shelf.items():
        assert opened(request("GET", f"{server.url}/{outline['cover']}").content).format == "WEBP"
        assert post(table, f"adventures/{id}").status_code == 200
    titles = [scene["setup"]["title"] for scene in seen(table)["view"]["library"]["scenes"]]
    assert titles == [scene["title"] for outline in shelf.values() for scene in outline["scenes"]]
    assert post(table, "adventures/none").status_code == 404
