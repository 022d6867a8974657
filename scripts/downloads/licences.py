"""The `Licences` folder. Whatever is in a download has its licence there, or the build fails."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from scripts.downloads.conda_packages import Package
from scripts.downloads.failure import Unbuildable

LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice|ogl", re.IGNORECASE)

# The Redis Source Available License asks that every copy comes with its terms, and that changes are declared.
REDIS_NOTICE = """\
program/bin/redis-server is Redis {version}, unmodified, as conda-forge built it.
It is not under Ionwake's licence. Redis Ltd. offers it under any of the three
licences in LICENSE.txt, and this copy is passed on under the first, the Redis
Source Available License 2.0. Ionwake uses it only as its own private store.

Its source, with the notices of the libraries that are compiled into it:
https://github.com/redis/redis/tree/{version}
"""


@dataclass(frozen=True)
class Part:
    name: str
    texts: dict[str, bytes]


def write(parts: Iterable[Part], folder: Path) -> None:
    for part in parts:
        if not any(text.strip() for text in part.texts.values()):
            raise Unbuildable(f"Found no licence for {part.name}.")
        (folder / part.name).mkdir(parents=True)
        for name, text in part.texts.items():
            opens_on_a_double_click = name.lower().endswith((".txt", ".rtf"))
            (folder / part.name / (name if opens_on_a_double_click else f"{name}.txt")).write_bytes(text)


def of_conda_package(package: Package) -> Part:
    folder = package.folder / "info" / "licenses"
    texts = _read(folder, (file for file in folder.rglob("*") if file.suffix != ".DOCX"))
    if texts and package.name == "redis-server":
        texts["NOTICE"] = REDIS_NOTICE.format(version=package.version).encode()
    if package.name == "libsqlite":
        # SQLite is in the public domain, and says so only at the top of its source.
        for header in package.folder.glob("**/include/sqlite3.h"):
            if found := re.search(rb"(?s)The author disclaims copyright.*?you give\.", header.read_bytes()):
                texts["BLESSING"] = found[0].replace(b"\n**", b"\n") + b"\n"
    return Part(f"{package.name} {package.version}", texts)


def of_wheels(packages: Path) -> Iterator[Part]:
    for folder in sorted(packages.glob("*.dist-info")):
        name, version = folder.stem.split("-")
        declared = folder / "licenses"
        texts = _read(folder, (file for file in folder.iterdir() if LICENCE_NAME.match(file.name)))
        yield Part(f"{name} {version}", texts | _read(declared, declared.rglob("*")))


def of_client(listing: Path, manifest: Path) -> Iterator[Part]:
    """The client's build lists what it bundled. A dependency that the list misses has no text, and fails."""
    sections = re.findall(
        r"^## (\S+)(?: - (\S+))?(?: \(.*\))?\n((?:(?!## \S+ (?:- \d|\()).*\n?)*)",
        listing.read_text("utf-8"),
        re.MULTILINE,
    )
    versions = json.loads(manifest.read_bytes())["dependencies"]
    versions |= {name: version for name, version, _ in sections if version}
    texts = {name: text for name, _, text in sections}
    for name, version in versions.items():
        text = texts.get(name, "").lstrip().encode()
        yield Part(f"{name.removeprefix('@').replace('/', '-')} {version}", {"LICENSE": text})


def _read(folder: Path, files: Iterable[Path]) -> dict[str, bytes]:
    """By file name, or by the whole path where a name comes twice."""
    texts: dict[str, bytes] = {}
    for file in sorted(filter(Path.is_file, files)):
        texts["-".join(file.relative_to(folder).parts) if file.name in texts else file.name] = (
            file.read_bytes()
        )
    return texts
