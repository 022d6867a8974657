"""The drawings of the built-in obstacles, and of those in the shipped adventures."""

import re
from pathlib import Path
from xml.etree import ElementTree

from ionwake_projections.games import kind_of
from ionwake_rules.games.pursuit.builder import patterns
from ionwake_rules.games.ruleset import every_ruleset, read_toml
from ionwake_server.adventures.catalogue import shipped


def obstacles_of(adventure):
    setups = [scene.setup for scene in adventure.scenes]
    cards = [*adventure.content.cards, *(card for setup in setups for card in setup.cards)]
    courses = [setup.obstacles for setup in setups if kind_of(setup) == "pursuit"]
    return [*(card for card in cards if card.kind == "obstacle"), *(each for its in courses for each in its)]


FILES = sorted((Path(__file__).parents[3] / "web-client/public/drawings").iterdir())
STOCK = [pattern for its in patterns().values() for pattern in its]
OBSTACLES = [*STOCK, *(card for rules in every_ruleset() for card in rules.cards if card.kind == "obstacle")]
UNPICTURED = [
    each for contents in shipped().values() for each in obstacles_of(contents.adventure) if not each.picture
]
SVG = "{http://www.w3.org/2000/svg}"
SHAPES = {"path", "rect", "circle", "ellipse", "line", "polygon", "polyline"}
PAINTS = {"linearGradient", "radialGradient", "stop", "pattern", "mask", "clipPath"}
INERT = {SVG + tag for tag in ("svg", "title", "defs", "g", "use", "symbol", *SHAPES, *PAINTS)}


def test_every_built_in_obstacle_has_a_drawing_named_after_it():
    assert [each.drawing for each in OBSTACLES] == [each.id for each in OBSTACLES]


def test_an_obstacle_of_a_shipped_adventure_has_a_picture_or_a_drawing():
    assert UNPICTURED
    assert [each.name for each in UNPICTURED if not each.drawing] == []


def test_each_drawing_belongs_to_one_obstacle_and_none_is_missing():
    named = [f"{each.drawing}.svg" for each in (*OBSTACLES, *UNPICTURED)]
    assert sorted(named) == sorted(file.name for file in FILES)


def test_the_sample_chase_shows_the_drawings_of_the_obstacles_that_it_borrows():
    borrowed = {
        (each["name"], each["drawing"]) for each in read_toml("pursuit/sample.toml")["setup"]["obstacles"]
    }
    assert borrowed <= {(each.name, each.drawing) for each in STOCK}


def test_a_drawing_fills_a_television_and_holds_only_shapes():
    for file in FILES:
        root = ElementTree.parse(file).getroot()
        assert (root.tag, root.get("viewBox")) == (f"{SVG}svg", "0 0 1600 900"), file.name
        assert {element.tag for element in root.iter()} <= INERT, file.name
        attributes = {name for element in root.iter() for name in element.attrib}
        assert not {name for name in attributes if re.fullmatch("on.*|style|filter", name)}, file.name
        assert not re.search(r"<[?!](?!--)", file.read_text("utf-8")), file.name


def test_a_drawing_refers_only_to_its_own_parts():
    for file in FILES:
        elements = list(ElementTree.parse(file).iter())
        own = {f"#{element.get('id')}" for element in elements if "id" in element.attrib}
        for name, value in (pair for element in elements for pair in element.attrib.items()):
            targets = [value] if name.endswith("href") else re.findall(r"url\((.*?)\)", value)
            assert set(targets) <= own, file.name


def test_no_two_drawings_differ_only_in_title_or_colour():
    def outlines(file):
        return tuple(path.get("d") for path in ElementTree.parse(file).iter(f"{SVG}path"))

    assert len(set(map(outlines, FILES))) == len(FILES)
