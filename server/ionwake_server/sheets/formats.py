"""Telling the formats apart by their content; a file's name decides nothing."""

import re

from ionwake_server.sheets.collector import SheetCollector
from ionwake_server.sheets.document import Node, SheetError, parse
from ionwake_server.sheets.foundry.actor import Actor, Item, data_of, read_actor, read_item
from ionwake_server.sheets.foundry.character import read_character
from ionwake_server.sheets.foundry.cyberpunk import read_edgerunner, read_vehicles
from ionwake_server.sheets.foundry.starship import read_starship
from ionwake_server.sheets.hephaistos import read_hephaistos, wrapped_documents
from ionwake_server.sheets.pathbuilder import is_build, read_build
from ionwake_server.sheets.starbuilder import read_starbuilder
from ionwake_server.wire.prep import Sheets

MAX_VALUES = 150_000
_WANTED = (
    "Ionwake reads JSON from Pathbuilder, Hephaistos, Starbuilder and Foundry VTT "
    "(Starfinder first edition or Cyberpunk RED)."
)
_FROM_PATHBUILDER = (
    "In Pathbuilder, choose Export JSON, open the link that it gives, and copy all of that page."
)
_PATHBUILDER_ID = re.compile(rb"\s*(\d{4,9}|(https?://)?(www\.)?pathbuilder2e\.com/\S*)\s*")
_OTHER_FILES = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a zip archive or an office document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}


def read_sheets(file: bytes) -> Sheets:
    """Everything in one file, or a `SheetError`; never a part of it."""
    for signature, kind in _OTHER_FILES.items():
        if file.startswith(signature):
            raise SheetError(f"This is {kind}, not a sheet's data. {_WANTED}")
    if _PATHBUILDER_ID.fullmatch(file):
        raise SheetError(
            f"This looks like a Pathbuilder id or link, and Ionwake fetches nothing. {_FROM_PATHBUILDER}"
        )
    # These marks count values before they are parsed, and so bound all the work that follows.
    if sum(map(file.count, b",[{")) > MAX_VALUES:
        raise SheetError(f"The file has more than {MAX_VALUES:,} values, which is the limit.")
    # Text that was shared in a chat comes back in a code block.
    fenced = file.lstrip().startswith(b"```")
    document = parse(file.strip().strip(b"`").removeprefix(b"json") if fenced else file)
    if not document.is_object:
        raise SheetError(f"This JSON is not one sheet. {_WANTED}")
    data = document["data"]
    collector = SheetCollector()
    if data.is_object and not {"characters", "starships"}.isdisjoint(data.fields()):
        for sheet in wrapped_documents(document):
            (_read if _is_second_edition(sheet) else read_hephaistos)(sheet, collector)
    else:
        _read(document, collector)
    return collector.sheets()


def _is_second_edition(document: Node) -> bool:
    return document["build"].is_object or is_build(document)


def _read(document: Node, collector: SheetCollector) -> None:
    if document["success"].present and not document["success"].flag():
        raise SheetError(f"This is an answer that the export failed, not a character. {_FROM_PATHBUILDER}")
    if _is_second_edition(document):
        read_build(document["build"] if document["build"].is_object else document, collector)
    elif document["frameId"].present or document["tierId"].present:
        read_starbuilder(document, collector)
    elif document["type"].present and data_of(document).is_object:
        _read_foundry(document, collector)
    elif document["type"].present and document["version"].present:
        read_hephaistos(document, collector)
    else:
        raise SheetError(f"This JSON is not a sheet that Ionwake knows. {_WANTED}")


def _read_foundry(document: Node, collector: SheetCollector) -> None:
    actor = read_actor(document)
    if _is_second_edition_actor(document, actor):
        raise SheetError(
            "This Foundry actor is for a second edition game, and only Foundry can work out its totals. "
            "Export the character as JSON from Pathbuilder, or from Hephaistos, instead."
        )
    if actor.type in ("character", "mook") and actor.data["stats.ref"].present:
        read_edgerunner(actor, collector)
    elif actor.type == "character" and actor.data["skills.pil"].present:
        read_character(actor, collector)
    elif actor.type == "starship":
        read_starship(actor, collector)
    elif actor.type == "vehicle" and actor.data["sdp"].present:
        _read_garage([read_item(document)], collector)
    elif actor.type == "container" and actor.all("vehicle"):
        _read_garage(actor.all("vehicle"), collector)
    elif actor.type == "character":
        raise SheetError("This Foundry character is not for Starfinder first edition or Cyberpunk RED.")
    else:
        # Only an actor has a list of items, even an empty one.
        alone = "" if document["items"].present else " If it is one item, export the actor that owns it."
        raise SheetError(
            f"This Foundry file is of the type “{document['type'].text()[:40]}”.{alone} Ionwake reads "
            "Starfinder player characters and starships, and Cyberpunk RED characters, mooks and vehicles."
        )


def _is_second_edition_actor(document: Node, actor: Actor) -> bool:
    system = document["_stats.systemId"].text() or document["flags.exportSource.system"].text()
    return system in ("pf2e", "sf2e") or (actor.type == "character" and bool(actor.all("ancestry")))


def _read_garage(vehicles: list[Item], collector: SheetCollector) -> None:
    read_vehicles(vehicles, collector)
    if not collector.sheets().vehicles:
        raise SheetError("This vehicle has no SDP. Give it some in Foundry, and export it again.")
