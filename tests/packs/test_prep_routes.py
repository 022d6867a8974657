import json
from pathlib import Path

import pytest

from tests.sheets.samples import every_format, hephaistos_character
from tests.support.client import create_table, join, request

GOLDEN = (Path(__file__).parent / "format-1.toml").read_bytes()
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
        assert len(gm.view["characters"]) == 3
        assert [len(gm.view["library"][part]) for part in ("ships", "enemies", "vehicles")] == [3, 3, 1]


@pytest.mark.parametrize(
    ("route", "file", "status", "reason"),
    [
        ("sheets", json.dumps(hephaistos_character()).encode()[:99], 400, "cut off"),
        ("sheets", b" " * (4 * 2**20 + 1), 413, "4 MB"),
        ("packs", b"%PDF-1.7\n\xe2\xe3", 400, "not UTF-8"),
        ("packs", b"format = 1", 400, "empty"),
        ("packs", b"#" * (2**18 + 1), 413, "256 kB"),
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


@pytest.mark.parametrize(
    ("depth", "says"), [(2, "cannot grant"), (32, "cannot grant"), (33, "100 levels"), (450, "100 levels")]
)
def test_a_draft_nested_however_deeply_gets_a_reason(server, depth, says):
    triggers = '{"do":"grant","trigger":{"on":"failure","effects":[' * depth + '{"do":"hit"}' + "]}}" * depth
    card = json.dumps(STUNT | {"success": ["HERE"]}).replace('"HERE"', triggers)
    said = post(server, "cards/preview", content=card).json()
    assert says in (said.get("problem") or said["message"])
