import json
from pathlib import Path

import pytest

from ionwake_events.cards import Card
from ionwake_events.effects import Grant, Match, Note
from ionwake_events.sheets import Ship
from ionwake_rules.commands import SaveContent
from ionwake_rules.packs.write import write_pack
from tests.sheets.samples import every_format, hephaistos_character
from tests.support.client import create_table, join, request

GOLDEN = (Path(__file__).parents[2] / "golden/format-1/pack.toml").read_bytes()
STUNT = {"id": "dive", "name": "Dive", "game": "chase", "kind": "action"}


def post(server, route, **body):
    return request("POST", f"{server.url}/api/{route}", **body)


def test_whatever_a_sheet_holds_is_accepted_by_the_commands_that_save_it(server):
    with create_table(server.url).connect() as gm:
        for document in every_format():
            sheets = post(server, "sheets?filename=sheet.json", json=document).json()
            for character in sheets["characters"]:
                saved = gm.do("save_character", character=character)["characters"][character["id"]]
                assert saved["skills"] == character["skills"]
            if sheets["ships"] or sheets["vehicles"]:
                gm.do("save_content", **{part: sheets[part] for part in ("ships", "enemies", "vehicles")})
        assert len(gm.view["characters"]) == 4
        assert [len(gm.view["library"][part]) for part in ("ships", "enemies", "vehicles")] == [3, 3, 1]


@pytest.mark.parametrize(
    ("route", "file", "status", "reason"),
    [
        ("sheets", json.dumps(hephaistos_character()).encode()[:99], 400, "cut off"),
        ("sheets", b" " * (4 * 2**20 + 1), 413, "4 MB"),
        ("packs", b"%PDF-1.7\n\xe2\xe3", 400, "not UTF-8"),
        ("packs", b"format = 1", 400, "empty"),
        ("packs", b"#" * (4 * 2**20 + 1), 413, "4 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_gets_its_reason(server, route, file, status, reason):
    answer = post(server, route, content=file)
    assert answer.status_code == status
    assert reason in answer.json()["message"]


def test_a_pack_saved_on_windows_comes_back_out_of_a_table_as_it_went_in(server):
    table = create_table(server.url)
    pack = post(server, "packs", content=b"\xef\xbb\xbf" + GOLDEN.replace(b"\n", b"\r\n")).json()
    with table.connect() as gm:
        library = gm.do(**pack["command"])["library"]
    assert [shelved["key"] for shelved in library["cards"]] == pack["keys"][:5]
    assert table.get("pack").content == GOLDEN


def test_only_the_gm_can_download_the_pack(server):
    table = create_table(server.url)
    keys = [table.token, join(table, "Sam")["token"], table.watch_key]
    assert [table.get("pack", key).status_code for key in keys] == [200, 403, 403]


def test_a_draft_card_is_put_into_words_with_any_problem(server):
    sound = post(server, "cards/preview", json=STUNT | {"success": [{"do": "score"}, {"do": "bar"}]}).json()
    assert (sound["effects"]["success"], sound["problem"]) == (["1 success", "Not usable again"], None)
    unsound = post(server, "cards/preview", json=STUNT | {"success": [{"do": "regain"}]}).json()
    assert unsound["problem"] == "A chase has no such effect."


def test_a_draft_and_the_shelf_call_the_gms_own_action_by_name_and_only_for_her(server):
    table = create_table(server.url)
    draft = STUNT | {"success": [{"do": "grant", "bonus": 2, "on": {"cards": ["card_1x"]}}]}
    with table.connect() as gm:
        gm.do("save_content", cards=[draft, STUNT | {"id": "card_1x", "name": "Таран"}])
        shelved = gm.view["library"]["cards"][0]["view"]
    url = f"{server.url}/api/tables/{table.table}/cards/preview"
    preview = request("POST", url, table.token, json=draft).json()
    assert (preview["effects"]["success"], preview["view"]) == (["+2 on every check for Таран"], shelved)
    assert request("POST", url, table.watch_key, json=draft).status_code == 403


def test_a_scenes_cards_name_its_tracks_and_each_other_and_only_for_the_gm(server):
    table = create_table(server.url)
    effects = [
        {"do": "track", "track": "t1", "amount": 2},
        {"do": "grant", "bonus": 2, "on": {"cards": ["c1"]}},
    ]
    cards = [STUNT | {"success": effects}, STUNT | {"id": "c1", "name": "Ram", "success": [{"do": "regain"}]}]
    scene = {"cards": cards, "tracks": [{"id": "t1", "name": "Data"}]}
    url = f"{server.url}/api/tables/{table.table}/cards/previews"
    sound, unsound = request("POST", url, table.token, json=scene).json()
    assert (sound["effects"]["success"], sound["problem"]) == (["+2 Data", "+2 on every check for Ram"], None)
    assert unsound["problem"] == "A chase has no such effect."
    assert request("POST", url, table.token, json={"cards": [STUNT] * 61}).status_code == 400
    assert request("POST", url, table.watch_key, json=scene).status_code == 403


@pytest.mark.parametrize(
    ("depth", "says"), [(2, "cannot grant"), (32, "cannot grant"), (33, "100 levels"), (450, "100 levels")]
)
def test_a_draft_nested_however_deeply_gets_a_reason(server, depth, says):
    triggers = '{"do":"grant","trigger":{"on":"failure","effects":[' * depth + '{"do":"hit"}' + "]}}" * depth
    card = json.dumps(STUNT | {"success": ["HERE"]}).replace('"HERE"', triggers)
    said = post(server, "cards/preview", content=card).json()
    assert says in (said.get("problem") or said["message"])


def upload(table, file, query=""):
    headers = {"Authorization": f"Bearer {table.token}"}
    answer = request(
        "POST", f"{table.url}/api/tables/{table.table}/pack{query}", content=file, headers=headers
    )
    assert answer.status_code == 200, answer.text
    return answer.json()


def save(table, pack):
    with table.connect() as gm:
        for part in pack["parts"]:
            gm.do(**part)
        return gm.view["library"]


def written(*cards, ships=()):
    return write_pack(SaveContent(cards=cards, ships=ships)).encode()


def test_two_packs_whose_cards_share_an_id_both_survive_unless_the_gm_replaces(server):
    def pack_of(name):
        forced = (Grant(to="opponents", must="card", on=Match(cards=("card",))),)
        return written(
            Card(id="card", name=name, game="combat", kind="tactic"),
            Card(id="omen", name="Omen", game="combat", kind="effect", effects=forced),
        )

    table, storm, belt = create_table(server.url), pack_of("Ионный шторм"), pack_of("Пояс астероидов")
    save(table, upload(table, storm))
    assert upload(table, belt, "?clashes=replace")["replaces"] == ["Ионный шторм", "Omen"]
    pack = upload(table, belt)
    assert (pack["clashes"], pack["replaces"]) == ([["Пояс астероидов", "Ионный шторм"]], [None, "Omen"])
    save(table, pack)
    cards = {each["card"]["name"]: each["card"] for each in save(table, upload(table, belt))["cards"]}
    assert list(cards) == ["Ионный шторм", "Omen", "Пояс астероидов"]
    [grant] = cards["Omen"]["effects"]
    assert [grant["must"]] == grant["on"]["cards"] == [cards["Пояс астероидов"]["id"]]


def test_a_download_that_names_lost_cards_opens_and_says_what_it_lacks(server):
    omen = Card(id="omen", name="Omen", game="combat", kind="effect", effects=(Grant(must="lost"),))
    table = create_table(server.url)
    pack = upload(table, written(omen, ships=(Ship("Wren", upgrades=("gone", "tractor_beam")),)))
    assert [note.split(":")[0] for note in pack["notes"]] == ["Omen", "Wren"]
    library = save(table, pack)
    assert library["ships"][0]["upgrades"] == ["tractor_beam"]
    assert library["cards"][0]["card"]["effects"] == [{"do": "note", "text": "The enemy must use Lost"}]


def test_a_full_library_can_be_downloaded_and_uploaded_again(server):
    wordy = {"game": "combat", "text": "a" * 500, "success": (Note("b" * 400),) * 3}
    goad = Card(id="goad", name="Goad", game="combat", kind="effect", effects=(Grant(must="c298"),))
    file = written(goad, *(Card(id=f"c{n}", name=f"Card {n}", kind="tactic", **wordy) for n in range(299)))
    first, second = create_table(server.url), create_table(server.url)
    save(first, upload(first, file))
    download = first.get("pack").content
    assert len(download) > 2**19
    assert len(save(second, upload(second, download))["cards"]) == 300
    assert second.get("pack").content == download
