"""docs/limits.md gives every named limit, with the number that the code has."""

import re
from importlib import import_module
from pathlib import Path

import pytest

from ionwake_server import rates
from ionwake_server.web import uploads

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs/limits.md").read_text(encoding="utf-8")

# For each constant, words of the page, with its number as it is, or in kB, in MB, in GB or in millions.
WORDS = {
    "MESSAGE_BYTES": "a socket message | {kB} kB",
    "FRAME_BYTES": "past {MB} MB it is not read",
    "BODY_BYTES": "a JSON request body | {kB} kB",
    "BODY_SILENCE_SECONDS": "stopped sending is refused | {n} s",
    "ENTRY_BYTES": "one entry of the log | {MB} MB",
    "TABLE_ENTRIES": "a table's log | {n} entries",
    "TABLE_BYTES": "entries or {MB} MB",
    "IMPORT_BYTES": "an import | {MB} MB",
    "BACKUP_BYTES": "| {GB} GB, and one at a time",
    "PICTURE_UPLOAD_BYTES": "that is uploaded | {MB} MB",
    "PICTURE_UPLOAD_SIDE": "MB, {n} pixels on a side",
    "PICTURE_PIXELS": "and {million} megapixels",
    "PHOTO_PIXELS": "; {million} for a JPEG",
    "PICTURE_SIDE": "as it is stored | {n} pixels",
    "PICTURE_BYTES": "on a side and {MB} MB",
    "PORTRAIT_SIDE": "a player's, {n} and",
    "PORTRAIT_BYTES": "and {kB} kB |",
    "TABLE_PICTURES": "a table's pictures | {n} or",
    "TABLE_PICTURE_BYTES": "or {MB} MB, of which",
    "PLAYER_PICTURES": "which {n} by each player",
    "ALL_PLAYERS_PICTURES": "and {n} by all players",
    "MOST_SCANS": "| {n} scans",
    "MOST_READS": "and {n} reads",
    "ADVENTURE_BYTES": "| {MB} MB, of which",
    "ADVENTURE_PICTURES": "and {n} pictures",
    "PLAYERS": "| players | {n} |",
    "SOCKETS_PER_SEAT": "sockets for one seat | {n} ",
    "SPECTATORS": "| spectators | {n} ",
    "POLL_VOTERS": "voters in a poll | {n}, ",
    "VOTERS_AT_AN_ADDRESS": "and {n} from one address",
    "DELAYED_LINKS": "delayed links | {n},",
    "DELAYS": "overlays ask for | {n} ",
    "SEAT_REQUESTS": "waiting for the GM | {n} |",
    "SPARE_GM_KEYS": "on the host's page | {n};",
    "REMEMBERED_INTENTS": "is remembered | the latest {n} |",
    "KEYRING_SEATS": "the last {n} seats",
    "HELLO_SECONDS": "`hello` is closed | {n} s",
    "STALL_SECONDS": "queued for it | {n} s",
    "BACKLOG_BYTES": "or {MB} MB of answers",
    "LOG_PAGE": "a page of the log | {n} entries",
    "FRAME_PAGE": "a page of a replay | {n} frames",
    "HISTORY_PAGE_BYTES": "the entry that takes it to {MB} MB",
    "RECAP_ENTRIES": "with a recap | {n} entries",
    "MOST_LEVELS": "nesting | {n} levels",
    "MOST_EVENTS": "hold {n} events that are not play",
    "MOST_LINES": "and {n} lines",
    "MAX_HERO_POINTS": "Hero Points | 0 to {n} |",
    "MAX_ENEMIES": "enemies in a combat | {n} at a time",
    "MAX_OPPONENTS_EVER": "and {n} in all",
    "MAX_OWN_CARDS": "a scene's own cards | {n} |",
    "MAX_CREWS": "crews in a chase or a race | {n} |",
    "MAX_OBSTACLES": "second-edition chase | {n}, each",
    "MAX_APPROACHES": "with {n} approaches",
    "MAX_CHARACTERS": "| characters | {n},",
    "MAX_SKILLS": "each with {n} skills",
    "MAX_STATUSES": "statuses in a scene | {n} |",
    "MAX_IMPROVISED": "improvised cards in a round | {n} |",
    "MAX_DRY_RUN_EFFECTS": "opening may set off {n}",
    "MAX_EFFECTS": "about {n} plain effects",
    "MAX_ITEMS": "the GM's library | {n} |",
    "MAX_DECK_BYTES": "cards for one game | {MB} MB",
    "MAX_WRITING_BYTES": "prepared scenes | {MB} MB",
    "MAX_WAITING": "one table has waiting | {n} ",
}


def named_limits():
    """All of limits.py, and each MAX_ or MOST_ of the stored types or of a module that refuses by a limit."""
    for file in sorted(ROOT.glob("*/ionwake_*/**/*.py")):
        source, (_, *parts) = file.read_text(encoding="utf-8"), file.relative_to(ROOT).with_suffix("").parts
        if parts == ["ionwake_server", "limits"]:
            names = re.findall(r"^([A-Z_]{3,}) =", source, re.MULTILINE)
        elif parts[0] == "ionwake_events" or '"limit"' in source:
            names = re.findall(r"^((?:MAX|MOST)_\w+)(?:: Final)? =", source, re.MULTILINE)
        else:
            continue
        yield from ((name, getattr(import_module(".".join(parts)), name)) for name in names)


def test_every_named_limit_has_its_words():
    assert {name for name, _ in named_limits()} == set(WORDS)


@pytest.mark.parametrize(("name", "value"), list(named_limits()))
def test_the_page_gives_the_number_that_the_code_has(name, value):
    units = {"n": 1, "kB": 2**10, "MB": 2**20, "GB": 2**30, "million": 10**6}
    assert WORDS[name].format(**{unit: f"{value / size:,.10g}" for unit, size in units.items()}) in PAGE


def test_the_page_has_a_row_for_every_rate():
    def cells(rate):
        refill = (
            f"{rate.per_second:g} a second" if rate.per_second >= 1 else f"1 in {1 / rate.per_second:g} s"
        )
        return f"{rate.burst:,}", refill

    known = {
        each for module in (rates, uploads) for each in vars(module).values() if type(each) is rates.Rate
    }
    rows = re.findall(r"\| ([\d,]+) \| (\d+ a second|1 in \d+ s) \|$", PAGE, re.MULTILINE)
    assert sorted(rows) == sorted(map(cells, known))
