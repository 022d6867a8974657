"""Fails if code outside a game's folder asks which game is running, a folder has grown too wide, or an
import in the client would find another file where names have no case.
"""

import ast
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from ionwake_events.basics import GameKind

PACKAGES = ("events", "projections", "rules", "server")
MOST_MODULES = 15
GAMES = get_args(GameKind)
EXEMPT = "# asks no game"
"""Ends a line on which a game's name decides nothing, or means something else."""

_OF_A_GAME = re.compile(rf"(?:start_|Start)?({'|'.join(GAMES)})(?:View)?", re.IGNORECASE)
_GAME_FOLDER = re.compile(r"\.games\.(\w+)\b")


def problems(root: Path) -> Iterator[str]:
    paths = [
        path.relative_to(root) for package in PACKAGES for path in sorted(root.glob(f"{package}/**/*.py"))
    ]
    for folder, count in Counter(path.parent for path in paths).items():
        if count > MOST_MODULES:
            yield f"{folder}: {count} modules side by side, and the most is {MOST_MODULES}"
    yield from _namesakes(root)
    shared = {path.parent.name for path in paths if path.parent.parent.name == "games"} - set(GAMES)
    for path in paths:
        # The stored types name every game, and so does each table of games.
        if path.parts[0] != "events" and path.parts[-2:] != ("games", "table.py"):
            source = (root / path).read_text("utf-8")
            home = next((folder.name for folder in path.parents if folder.parent.name == "games"), None)
            for line, what in sorted(set(_mentions(ast.parse(source), home, shared))):
                if not source.splitlines()[line - 1].endswith(EXEMPT):
                    at = f"{path.as_posix()}:{line}"
                    yield f"{at}: {what} belongs to one game. Ask that game's rules or projection."


def _namesakes(root: Path) -> Iterator[str]:
    """On Windows and macOS, an import of `./Tracks` finds `tracks.ts` before `Tracks.tsx`."""
    first: dict[str, Path] = {}
    for path in sorted(root.glob("web-client/src/**/*.ts*")):
        imported = (path.parent if path.stem == "index" else path.with_suffix("")).relative_to(root)
        if str(other := first.setdefault(str(imported).lower(), imported)) != str(imported):
            yield f"{imported.as_posix()}: only case tells it from {other.name}. Rename one."


def _mentions(tree: ast.AST, home: str | None, shared: set[str]) -> Iterator[tuple[int, str]]:
    """A game may import from the folders that games share, and from its own."""
    for node in ast.walk(tree):
        match node:
            case ast.Import(names) | ast.ImportFrom(names=names):
                for name in (f"{getattr(node, 'module', '')}.{alias.name}".lstrip(".") for alias in names):
                    folder = found[1] if (found := _GAME_FOLDER.search(name)) else None
                    if folder != home and (folder in GAMES or (folder in shared and home is None)):
                        yield node.lineno, name
            case ast.Constant(str(word)) | ast.Name(word) | ast.Attribute(attr=word) if home is None:
                if _OF_A_GAME.fullmatch(word):
                    yield node.lineno, word


if __name__ == "__main__":
    sys.exit("\n".join(problems(Path(__file__).parents[1])) or None)
