"""What every Foundry VTT actor shares: a name, its own data and its items."""

from dataclasses import dataclass

from ionwake_server.sheets.document import Node
from ionwake_server.sheets.findings import snake_case


@dataclass(frozen=True, slots=True)
class Item:
    id: str
    name: str
    type: str
    data: Node
    effects: Node


@dataclass(frozen=True, slots=True)
class Actor:
    name: str
    type: str
    data: Node
    effects: Node
    items: list[Item]

    def all(self, type: str) -> list[Item]:
        return [item for item in self.items if item.type == type]

    def first(self, type: str) -> Item | None:
        return next(iter(self.all(type)), None)


def data_of(document: Node) -> Node:
    """Foundry renamed `data` to `system` in October 2022, on actors and items alike."""
    return document["system"] if document["system"].present else document["data"]


def read_actor(document: Node) -> Actor:
    items = [
        Item(item["_id"].text(), item["name"].text(), _type_of(item), data_of(item), item["effects"])
        for item in document["items"].entries()
    ]
    return Actor(document["name"].text(), _type_of(document), data_of(document), document["effects"], items)


def _type_of(document: Node) -> str:
    """In lower case, so that an item from a file edited by hand is not passed over."""
    return snake_case(document["type"].text())
