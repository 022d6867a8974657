"""conda-forge's packages for any system, only unpacked: an install rewrites binaries, voiding signatures."""

import asyncio
import json
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

import platformdirs
import rattler
from filelock import FileLock
from rattler.package_streaming import download_and_extract

from ionwake_server.host.redis.program import FETCHED_VERSION
from scripts.downloads.failure import Unbuildable
from scripts.downloads.systems import OLDEST, PYTHON, System

CACHE = platformdirs.user_cache_path("ionwake") / "downloads"


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    folder: Path

    def digests(self) -> set[str]:
        """The SHA-256 of each file, as it was published."""
        paths = json.loads((self.folder / "info" / "paths.json").read_bytes())["paths"]
        return {path["sha256"] for path in paths if "sha256" in path}


def fetch(system: System) -> dict[str, Package]:
    specs = [f"python {PYTHON}.*", *([f"redis-server {FETCHED_VERSION}.*"] if system.has_redis else [])]
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(CACHE / "lock"):
        try:
            return asyncio.run(_fetch(system, specs))
        except Exception as error:  # rattler's errors share no narrower base.
            wanted = f"{' and '.join(specs)} for {system.conda_platform}"
            raise Unbuildable(f"Could not fetch {wanted} from conda-forge: {str(error).strip()}") from error


async def _fetch(system: System, specs: list[str]) -> dict[str, Package]:
    oldest = [
        rattler.GenericVirtualPackage(
            rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0")
        )
        for name, version in OLDEST[system.family].items()
    ]
    platforms = [rattler.Platform(system.conda_platform), rattler.Platform("noarch")]
    records = await rattler.solve(["conda-forge"], specs, platforms=platforms, virtual_packages=oldest)
    client = rattler.Client()
    packages = [await _unpacked(client, record) for record in records]
    return {package.name: package for package in packages}


async def _unpacked(client: rattler.Client, record: rattler.RepoDataRecord) -> Package:
    folder = CACHE / f"{record.subdir}-{record.file_name}"
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            partial = Path(scratch, "package")
            digest, _ = await download_and_extract(client, record.url, partial, record.sha256)
            if digest != record.sha256:
                raise ValueError(f"{record.file_name} does not match its checksum.")
            shutil.move(partial, folder)
    return Package(record.name.normalized, str(record.version), folder)
