"""A second-edition chase and its pictures, from one table to another."""

import pytest

from tests.server.tables import call, import_file, table_from
from tests.support.client import create_table
from tests.support.pictures import fetched, upload

MOTT = {"id": "mott", "name": "Mott", "hero_points": 2, "skills": {"lore_sailing": 6}}


def scene_of(table):
    [scene] = table.get("view").json()["view"]["library"]["scenes"]
    return scene["setup"]


@pytest.fixture
def pictures(table, gm):
    """The opponent's, the first obstacle's and the second's, in a prepared scene."""
    foe, first, second = (upload(table, colour) for colour in ("teal", "navy", "red"))
    leg = {"name": "Eel Tubs", "points": 1, "checks": {"lore_sailing": 14}, "text": 'Say "eels".\nSlowly.'}
    setup = {
        "type": "start_pursuit",
        "mode": "competitive",
        "pace": 0.75,
        "terrain": "wilds",
        "opponent": {"name": "The Watch", "look": "swarm", "picture": foe},
        "tracks": [{"id": "alarm", "name": "Alarm", "secret": True}],
        "story": {"stakes": "The eels.", "endings": [{"when": "success", "text": "Supper.", "xp": 80}]},
        "obstacles": [
            leg
            | {"id": "one", "picture": first, "failure": [{"do": "track", "track": "alarm", "amount": 1}]},
            leg | {"id": "two", "picture": second, "critical_success": [{"do": "end", "result": "success"}]},
        ],
    }
    gm.do("save_character", character=MOTT)
    gm.do("prepare_scene", id="eels", setup=setup | {"library": []})
    return foe, first, second


def by_adventure(server, table):
    choice = {"title": "Eels", "scenes": ["eels"], "characters": ["mott"]}
    file, other = call(table, "POST", "adventure/download", json=choice).content, create_table(server.url)
    assert call(other, "POST", "adventure", content=file).status_code == 200
    return other


def by_export(server, table):
    return table_from(server.url, import_file(server.url, table.get("export").content))


@pytest.mark.parametrize("carried", [by_adventure, by_export])
def test_a_course_arrives_whole_and_shows_each_picture_only_when_it_is_reached(
    server, table, pictures, carried
):
    other = carried(server, table)
    assert scene_of(other) == scene_of(table)
    assert other.get("view").json()["view"]["characters"]["mott"]["hero_points"] == 2
    assert [fetched(other, id) for id in pictures] == [fetched(table, id) for id in pictures]

    def watched():
        return [fetched(other, id, other.watch_key) is not None for id in pictures]

    assert watched() == [False, False, False]
    with other.connect() as gm:
        gm.do(**scene_of(other))
        assert watched() == [True, True, False]
        gm.do("clear_obstacle")
        assert watched() == [True, True, True]
