"""What every Foundry VTT actor shares: a name, its own data and its items."""

from dataclasses import dataclass

from ionwake_server.sheets.collector import snake_case
from ionwake_server.sheets.document import Node


@dataclass(frozen=True, slots=True)
class Item:
    id: str
    name: str
    type: str
    data: Node
    effects: Node
    original_name: str = ""
    """Its name before it was translated, if it was."""

    @property
    def english_name(self) -> str:
        return self.original_name or self.name


@dataclass(frozen=True, slots=True)
class Actor:
    name: str
    type: str
    data: Node
    effects: Node
    items: list[Item]
    id: str = ""

    def all(self, type: str) -> list[Item]:
        return [item for item in self.items if item.type == type]

    def first(self, type: str) -> Item | None:
        return next(iter(self.all(type)), None)


def data_of(document: Node) -> Node:
    """Foundry renamed `data` to `system` in October 2022, on actors and items alike."""
    return document["system"] if document["system"].present else document["data"]


def read_actor(document: Node) -> Actor:
    own, items = read_item(document), [read_item(item) for item in document["items"].entries()]
    return Actor(own.name, own.type, own.data, own.effects, items, own.id)


def read_item(document: Node) -> Item:
    # Export Data drops `_id`, and newer versions keep it as the end of this address.
    own_id = document["_id"].text() or document["_stats.exportSource.uuid"].text().rpartition(".")[2]
    name, kind = document["name"].text(), _type_of(document)
    return Item(own_id, name, kind, data_of(document), document["effects"], original_name(document))


def original_name(document: Node) -> str:
    """What Babele, the module that translates compendiums, keeps of a name that it replaced."""
    return document["flags.babele.originalName"].text() or document["originalName"].text()


def _type_of(document: Node) -> str:
    """In lower case, so that an item from a file edited by hand is not passed over."""
    return snake_case(document["type"].text())
