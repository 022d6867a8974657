import json
import random

import msgspec
import pytest

from ionwake_server.sheets.document import SheetError
from ionwake_server.sheets.formats import read_sheets
from ionwake_server.wire.prep import Sheets
from tests.sheets.samples import (
    every_format,
    foundry_character,
    hephaistos_character,
    modifier,
    read,
    starbuilder,
)
from tests.support.mutation import damaged, mutated

WHOLE = json.dumps(hephaistos_character(name="Zoë"), indent=2, ensure_ascii=False)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_byte_order_mark_and_windows_line_ends_change_nothing(encoding):
    assert read_sheets(WHOLE.replace("\n", "\r\n").encode(encoding)) == read_sheets(WHOLE.encode())


def test_a_sheet_pasted_from_a_chat_may_keep_its_code_block():
    assert read_sheets(f"```json\n{WHOLE}\n```\n".encode()) == read_sheets(WHOLE.encode())


def test_a_file_cut_off_anywhere_says_so():
    file = WHOLE.encode()
    for length in range(1, len(file)):
        with pytest.raises(SheetError, match="cut off"):
            read_sheets(file[:length])


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (b" \n", "empty"),
        (b"%PDF-1.7\n\xe2\xe3", "This is a PDF"),
        (b"PK\x03\x04rest", "zip archive"),
        (b"<!doctype html>", "not a sheet's JSON"),
        (WHOLE.encode("cp1252"), "not UTF-8"),
        (WHOLE.replace('"type"', "“type”").encode(), "line 6, column 3: JSON needs straight"),
        (WHOLE.replace("  ", "\u00a0 ").encode(), "line 2, column 1: there is a no-break"),
        (f"// Level 4\n{WHOLE}".encode(), "line 1, column 1: JSON allows no comments"),
        (b'{"name": "Oru",\n}', "a comma follows the last entry"),
        (b'{"name" "Oru"}', "damaged at line 1, column 9, near"),
        ((WHOLE + WHOLE).encode(), "one sheet at a time"),
        (b"[" * 100_000, "nested"),
        (b"[" + b"0," * 150_001, "more than 150,000 values"),
        (b"[" + b"[[[[]]]]," * 40_000, "more than 150,000 values"),
        (b"[1, 2]", "not one sheet"),
        (b'{"name": "Shopping list"}', "not a sheet that Ionwake knows"),
        (b'{"success": true, "build": {"level": 1}}', "For the proficiencies of the build"),
        (b'{"success": false, "error": "Invalid ID."}', "the export failed.*choose Export JSON"),
        (b" 123456\r\n", "a Pathbuilder id or link"),
        (b"https://pathbuilder2e.com/json.php?id=123456", "a Pathbuilder id or link"),
        (b'{"type": "npc", "system": {}, "_stats": {"systemId": "sf2e"}}', "second edition.*Pathbuilder"),
        (b'{"type": "character", "system": {}, "items": [{"type": "ancestry"}]}', "from Pathbuilder"),
        (b'{"type": "character", "system": {"abilities": {}}}', "not for Starfinder"),
        (b'{"type": "drone", "system": {}}', "“drone”"),
        (b'{"type": "starshipFrame", "system": {}}', "“starshipFrame”. If it is one item, export the actor"),
        (b'{"type": "vehicle", "system": {"sdp": 0}}', "has no SDP"),
        (b'{"data": {"characters": []}}', "holds 0 sheets"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_gets_a_plain_reason(file, reason):
    with pytest.raises(SheetError, match=reason):
        read_sheets(file)


@pytest.mark.parametrize(
    ("document", "reason"),
    [
        (foundry_character(pil={"ranks": "lots"}), "For the ranks of Piloting, .* a number, but has “lots”"),
        (hephaistos_character(piloting=float("nan")), "For the total of “Piloting”,"),
        (hephaistos_character(piloting=400), "skills must be at most 99"),
        (starbuilder(tierId="1_5"), "For the tier, .* a tier such as 3 or 1/2"),
        (starbuilder(shieldsId="shiny"), "For the shields,"),
        (foundry_character(modifiers=[modifier(0)] * 1001), "more than 1,000 modifiers"),
        (foundry_character(*[{}] * 2000), "For the items, .* at most 2,000 entries"),
    ],
)
def test_a_value_that_cannot_be_used_is_refused_with_its_place(document, reason):
    with pytest.raises(SheetError, match=reason):
        read(document)


@pytest.mark.parametrize("document", every_format())
def test_whatever_is_done_to_a_sheet_it_gives_valid_sheets_or_a_reason(document):
    chance = random.Random(1)
    files = [json.dumps(mutated(document, chance)).encode() for _ in range(300)]
    files += [damaged(json.dumps(document).encode(), chance) for _ in range(100)]
    reasons = []
    for file in files:
        try:
            sheets = read_sheets(file)
        except SheetError as error:
            reasons.append(str(error).encode())
        else:
            assert msgspec.json.decode(msgspec.json.encode(sheets), type=Sheets) == sheets
    assert 0 < len(reasons) < len(files)
    assert max(map(len, reasons)) < 600
