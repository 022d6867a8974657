"""Packing a folder, and the checksums of what was packed."""

import hashlib
import tarfile
import zipfile
from pathlib import Path

CHECKSUMS = "SHA256SUMS.txt"


def pack(top: Path, archive: Path) -> None:
    if archive.suffix == ".zip":
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
            for file in sorted(filter(Path.is_file, top.rglob("*"))):
                packed.write(file, file.relative_to(top.parent))
    else:
        # Every unpacker of a tar keeps executable bits and links, which is not so of a zip.
        with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
            tar.add(top, top.name, filter=_impersonal)


def write_checksums(archives: list[Path], folder: Path) -> None:
    """In the form that `sha256sum --check` reads."""
    lines = (f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}\n" for archive in archives)
    (folder / CHECKSUMS).write_text("".join(lines))


def _impersonal(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.isdir() or member.mode & 0o100 else 0o644
    member.mtime = int(member.mtime)  # A fraction would cost each file a header of its own.
    return member
