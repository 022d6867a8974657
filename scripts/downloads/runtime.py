"""The parts of conda's packages that a download needs: Python, Redis, and whatever those link to."""

import os
import re
import shutil
from pathlib import Path

from scripts.downloads.binaries import PART_OF_THE_SYSTEM, is_binary, links
from scripts.downloads.conda_packages import Package
from scripts.downloads.failure import Unbuildable
from scripts.downloads.systems import PACKAGES, System

# Tests, desktop toolkits and terminal editing. Leaving out readline, crypt and nis leaves out the GPL too.
UNUSED_EXTENSIONS = re.compile(
    r"_test|_ctypes_test|_?xx|_tkinter|_curses|readline|_crypt|nis|ossaudiodev|_msi|winsound"
)


class Runtime:
    def __init__(self, system: System, packages: dict[str, Package], program: Path) -> None:
        self._system = system
        self._packages = packages
        self._program = program
        self.used: set[Package] = set()
        """Those of which a file was taken, and whose licences must therefore go along."""

    def add_python(self) -> None:
        """All but the standard library's Python files, which go in as bytecode."""
        python, layout = self._packages["python"], self._system.layout
        self._take(python, python.folder / layout.interpreter, self._program / layout.interpreter)
        for file in (python.folder / layout.conda_extensions).iterdir():
            if file.suffix in (".pyd", ".so") and not UNUSED_EXTENSIONS.match(file.name):
                self._take(python, file, self._program / layout.extensions / file.name)
        path_file = self._program / layout.path_file
        entries = (self._program / entry for entry in (layout.library_zip, layout.extensions, PACKAGES))
        path_file.write_text("".join(f"{os.path.relpath(entry, path_file.parent)}\n" for entry in entries))

    def add_redis(self) -> None:
        redis = self._packages["redis-server"]
        self._take(redis, redis.folder / "bin" / "redis-server", self._program / "bin" / "redis-server")
        # One program is both, and goes by the name that it is called by.
        (self._program / "bin" / "redis-check-aof").symlink_to("redis-server")

    def add_linked_libraries(self) -> None:
        """For every binary in the folder, a wheel's too. Fails on one that neither we nor the system have."""
        offered = self._libraries()
        waiting = sorted(filter(is_binary, self._program.rglob("*")))
        while waiting:
            binary = waiting.pop()
            for link in links(self._system, binary, self._program):
                if any(place.exists() for place in link.places):
                    continue
                if place := next((place for place in link.places if place in offered), None):
                    self._take(*offered[place], place)
                    waiting.append(place)
                elif not PART_OF_THE_SYSTEM[self._system.family].fullmatch(link.name):
                    raise Unbuildable(
                        f"{binary.relative_to(self._program)} needs {link.name}, "
                        "which is in no package and is not known to be part of the system."
                    )

    def _libraries(self) -> dict[Path, tuple[Package, Path]]:
        """By the place that each would have in the download."""
        if self._system.family == "windows":
            return {
                self._program / file.name.lower(): (package, file)
                for package in self._packages.values()
                for pattern in ("*.dll", "Library/bin/*.dll")
                for file in package.folder.glob(pattern)
            }
        return {
            self._program / "lib" / file.name: (package, file)
            for package in self._packages.values()
            for file in package.folder.glob("lib/lib*")
        }

    def _take(self, package: Package, file: Path, place: Path) -> None:
        place.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, place)
        self.used.add(package)
