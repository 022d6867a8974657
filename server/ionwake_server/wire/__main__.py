"""Print the JSON Schema from which the client's types are generated."""

import importlib
import pkgutil
import sys

import msgspec

from ionwake_server import wire


def wire_types() -> list[type[msgspec.Struct]]:
    """Every struct that a module of this package defines or imports."""
    names = (found.name for found in pkgutil.walk_packages(wire.__path__, f"{wire.__name__}."))
    modules = (importlib.import_module(name) for name in names if not name.endswith("__main__"))
    return [
        value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, msgspec.Struct) and value is not msgspec.Struct
    ]


if __name__ == "__main__":
    _, definitions = msgspec.json.schema_components(wire_types())
    sys.stdout.buffer.write(msgspec.json.format(msgspec.json.encode({"$defs": definitions})) + b"\n")
