"""The systems that have a download, and where the parts of its `program` folder go."""

from dataclasses import dataclass
from typing import Literal

PYTHON = "3.12"
TAG = PYTHON.replace(".", "")
PACKAGES = "packages"
OLDEST_MACOS = "11.0"
OLDEST_GLIBC = "2.28"

Family = Literal["windows", "macos", "linux"]


@dataclass(frozen=True)
class Layout:
    interpreter: str
    path_file: str
    """Python takes its whole import path from this file, and then reads no registry or site-packages."""
    library_zip: str
    extensions: str
    conda_library: str
    conda_extensions: str


# On Windows the DLLs lie beside python.exe, where the loader looks. Elsewhere each binary names its libraries
# by a relative path, so conda's folders are kept.
WINDOWS_LAYOUT = Layout("python.exe", f"python{TAG}._pth", f"python{TAG}.zip", ".", "Lib", "DLLs")
UNIX_LAYOUT = Layout(
    f"bin/python{PYTHON}",
    f"bin/python{PYTHON}._pth",
    f"lib/python{TAG}.zip",
    f"lib/python{PYTHON}/lib-dynload",
    f"lib/python{PYTHON}",
    f"lib/python{PYTHON}/lib-dynload",
)

LAUNCHERS = {"windows": "Start Ionwake.bat", "macos": "Start Ionwake.command", "linux": "Start Ionwake.sh"}
OLDEST = {
    "windows": {"__win": "10"},
    "macos": {"__unix": "0", "__osx": OLDEST_MACOS},
    "linux": {"__unix": "0", "__linux": "4.18", "__glibc": OLDEST_GLIBC},
}
"""The oldest release of each family that a download must run on, as conda's virtual packages."""


@dataclass(frozen=True)
class System:
    name: str
    family: Family
    processor: Literal["x86_64", "arm64"]
    conda_platform: str
    uv_platform: str
    has_redis: bool = False
    """Without it, the tables are kept in SQLite."""

    @property
    def layout(self) -> Layout:
        return WINDOWS_LAYOUT if self.family == "windows" else UNIX_LAYOUT

    @property
    def suffix(self) -> str:
        return ".zip" if self.family == "windows" else ".tar.gz"


SYSTEMS = {
    system.name: system
    for system in (
        System("windows", "windows", "x86_64", "win-64", "x86_64-pc-windows-msvc"),
        System("macos-apple-silicon", "macos", "arm64", "osx-arm64", "aarch64-apple-darwin"),
        System("macos-intel", "macos", "x86_64", "osx-64", "x86_64-apple-darwin"),
        System(
            "linux",
            "linux",
            "x86_64",
            "linux-64",
            f"x86_64-manylinux_{OLDEST_GLIBC.replace('.', '_')}",
            has_redis=True,
        ),
    )
}
