"""What a program or library links to, read from its own tables, and what each system has of its own."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

import lief

from scripts.downloads.failure import Unbuildable
from scripts.downloads.systems import System

lief.disable_leak_warning()  # It would list its own types as leaks at exit.

MAGIC = (b"MZ\x90\x00", b"MZx\x00", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")

# Listed, because Wine and a developer's machine both have libraries that a user's computer lacks,
# such as vcruntime140.dll. Linux's are among those that the manylinux standard promises.
PART_OF_THE_SYSTEM = {
    "windows": re.compile(
        r"(advapi32|bcrypt|crypt32|gdi32|iphlpapi|kernel32|ole32|oleaut32|propsys|psapi|rpcrt4|user32|version"
        r"|ws2_32|api-ms-win-crt-[a-z]+-l1-1-0|api-ms-win-core-path-l1-1-0)\.dll"
    ),
    "macos": re.compile(r"/usr/lib/lib(System\.B|bz2\.1\.0|z\.1)\.dylib|/System/Library/Frameworks/.+"),
    "linux": re.compile(r"(ld-linux-x86-64|lib(c|dl|m|pthread|rt|util|z))\.so\.\d"),
}


@dataclass(frozen=True)
class Link:
    name: str
    places: list[Path]
    """Where in the download the system's loader will look for it."""


def is_binary(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) in MAGIC or path.suffix in (".dll", ".exe", ".pyd")


def links(system: System, path: Path, program: Path) -> list[Link]:
    """Raises `Unbuildable` if the system could not load this binary whatever lay beside it."""
    if system.family == "windows":
        found = _windows_links(path, program)
    elif system.family == "macos":
        found = _macos_links(path, system.processor)
    else:
        found = _linux_links(path)
    if found is None:
        raise Unbuildable(f"{path.relative_to(program)} is not built for {system.name}.")
    return found


def _windows_links(path: Path, program: Path) -> list[Link] | None:
    binary = lief.PE.parse(path) if lief.is_pe(str(path)) else None
    if binary is None or binary.header.machine != lief.PE.Header.MACHINE_TYPES.AMD64:
        return None
    names = [str(entry.name).lower() for entry in binary.imports]
    names += [str(entry.name).lower() for entry in binary.delay_imports]
    # Windows 10 loads its own C runtime even if a program brings one.
    brought = (name for name in names if not PART_OF_THE_SYSTEM["windows"].fullmatch(name))
    return [Link(name, [path.parent / name, program / name]) for name in brought]


def _macos_links(path: Path, processor: str) -> list[Link] | None:
    kinds = lief.MachO.Header.CPU_TYPE
    slices = lief.MachO.parse(path, lief.MachO.ParserConfig.quick) if lief.is_macho(str(path)) else None
    binary = slices.take(kinds.ARM64 if processor == "arm64" else kinds.X86_64) if slices else None
    if binary is None:
        return None
    if processor == "arm64" and not binary.has_code_signature:
        raise Unbuildable(f"{path.name} has no signature, and Apple silicon runs nothing without one.")
    found = []
    for library in binary.libraries:
        if library.command != lief.MachO.LoadCommand.TYPE.ID_DYLIB:
            name = str(library.name)
            spellings = [name, *(name.replace("@rpath", rpath.path) for rpath in binary.rpaths)]
            found.append(Link(name, _beside(path, "@loader_path", spellings)))
    return found


def _linux_links(path: Path) -> list[Link] | None:
    binary = lief.ELF.parse(path) if lief.is_elf(str(path)) else None
    if binary is None or binary.header.machine_type != lief.ELF.ARCH.X86_64:
        return None
    folders = [
        folder
        for entry in binary.dynamic_entries
        if isinstance(entry, lief.ELF.DynamicEntryRpath | lief.ELF.DynamicEntryRunPath)
        for folder in entry.paths
    ]
    return [
        Link(name, _beside(path, "$ORIGIN", [f"{folder}/{name}" for folder in folders]))
        for name in map(str, binary.libraries)
    ]


def _beside(path: Path, own_folder: str, spellings: list[str]) -> list[Path]:
    return [
        Path(os.path.normpath(f"{path.parent}/{spelling.removeprefix(own_folder)}"))
        for spelling in spellings
        if spelling.startswith(own_folder)
    ]
