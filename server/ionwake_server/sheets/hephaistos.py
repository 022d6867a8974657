"""A character or starship from Hephaistos, which stores its totals."""

from ionwake_server.sheets.collector import SheetCollector, snake_case
from ionwake_server.sheets.document import Node, SheetError, parse
from ionwake_server.sheets.starfinder import SheetSkill, add_starfinder_character
from ionwake_server.sheets.starships import add_starship, size_at, tier_at

_MAX_WRAPPED = 20


def wrapped_documents(answer: Node) -> list[Node]:
    """The documents that the site's query API wraps as strings."""
    wrappers = answer["data.characters"].entries() + answer["data.starships"].entries()
    if not 1 <= len(wrappers) <= _MAX_WRAPPED:
        raise SheetError(
            f"This answer from Hephaistos holds {len(wrappers)} sheets, and 1 to {_MAX_WRAPPED} are needed. "
            "Check the query, or download the sheet as JSON."
        )
    documents = []
    for wrapper in wrappers:
        if not isinstance(text := wrapper["json"].value, str):
            raise wrapper["json"].unexpected("the sheet's JSON as text")
        documents.append(parse(text))
    return documents


def read_hephaistos(document: Node, collector: SheetCollector) -> None:
    kind = document["type"].text().lower()
    if kind == "character":
        _read_character(document, collector)
    elif kind == "starship":
        _read_starship(document, collector)
    else:
        raise SheetError(f"This Hephaistos file is of the type “{kind[:40]}”, not a character or a starship.")


def _read_character(document: Node, collector: SheetCollector) -> None:
    if not document["skills"].entries():
        raise document["skills"].unexpected("a list of skills")
    skills = [
        SheetSkill(
            snake_case(skill["skill"].text()),
            skill["name"].text(),
            skill["total"].whole(),
            skill["ranks"].whole(0),
        )
        for skill in document["skills"].entries()
    ]
    resolve = document["vitals.resolve"]
    for skill in document["skills"].entries():
        _note_override(skill["skill"].text(), skill, "total", collector)
    _note_override("Ranged attack", document["attackBonuses.ranged"], "total", collector)
    _note_override("Maximum Resolve", resolve, "max", collector)
    _note_conditions(document, collector)
    add_starfinder_character(
        collector,
        name=document["name"].text(),
        level=sum(each["levels"].whole() for each in document["classes"].entries()),
        skills=skills,
        base_attack=document["attackBonuses.bab.total"].whole(),
        ranged_attack=document["attackBonuses.ranged.total"].whole(),
        resolve=resolve["max"].whole() - resolve["damage"].whole(0),
        max_resolve=resolve["max"].whole(),
    )


def _note_conditions(document: Node, collector: SheetCollector) -> None:
    """The file has only the totals, so what a condition did to them cannot be taken back out."""
    conditions = document["conditions"].fields()
    active = [name.capitalize() for name, each in conditions.items() if each["active"].flag()]
    if document["negativeLevels.temporary"].whole(0):
        active.append("Negative levels")
    if active:
        collector.note_list("The totals may count these conditions; switch them off and export again", active)


def _note_override(name: str, stored: Node, field: str, collector: SheetCollector) -> None:
    """A player can type a number over a total, and the file does not say which of the two is meant."""
    typed, total = stored["override"].value, stored[field].whole()
    if isinstance(typed, int) and typed != total:
        collector.note(f"{name[:60]} has a total of {total} and an override of {typed}. {total} is used.")


def _read_starship(document: Node, collector: SheetCollector) -> None:
    shield, hull = document["shield"], document["hullPoints.total"]
    points: int | None = 0
    if shield["type"].text().lower() == "normal":
        points = shield["totalSp"].whole()
    elif shield.present and not shield["type"].present:
        collector.note("The shield's type is not on the sheet, so Shield Points are not read. Check them.")
        points = None
    add_starship(
        collector,
        name=document["name"].text(),
        tier=tier_at(document["tier"]),
        size=size_at(document["baseFrame.size"]),
        hull=hull.whole() if hull.present else None,
        shield_name=shield["name"].text() if shield.present else None,
        shield_points=points,
    )
