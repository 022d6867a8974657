"""An adventure arrives as one entry, or not at all."""

from tests.rules.scenes import chase, own_card
from tests.rules.serverless import Table

SETUP = {"type": "start_chase", "title": "The Reef", "ship": {"name": "Gull", "size": "small"}, "cr": 1}
ADVENTURE = {
    "content": {"cards": [own_card("chase", "reef", kind="obstacle")]},
    "characters": [{"id": "ana", "name": "Another"}, {"id": "zed", "name": "Zed"}],
    "scenes": [{"id": "one", "adventure": "Tides", "setup": SETUP | {"course": ["reef"], "crew": ["zed"]}}],
}


def test_it_leaves_the_sheets_and_the_running_scene_as_they_were():
    table = chase()
    before = table.scene
    view = table.do("load_adventure", **ADVENTURE).view()
    assert (view.encounter, view.characters["ana"].name, view.characters["zed"].name) == (
        before,
        "Ana",
        "Zed",
    )
    assert table.lines("player") == (
        "Zed is at the table, but not in this scene. The GM can bring them aboard.",
    )
    assert table.lines()[0] == "Saved to your library: Reef and The Reef."


def test_an_edited_scene_stays_in_its_adventure():
    table = Table().do("load_adventure", **ADVENTURE).do("prepare_scene", id="one", setup=SETUP)
    assert [scene.adventure for scene in table.view().library.scenes] == ["Tides"]


def test_a_scene_that_cannot_start_refuses_it_all_by_name():
    refusal = Table().refusal("load_adventure", **ADVENTURE | {"content": {}})
    assert refusal.message == "In the scene The Reef: There is no obstacle “reef” for a chase."
