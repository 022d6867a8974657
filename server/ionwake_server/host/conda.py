"""Programs from conda-forge, fetched once into the user's cache. The build hook loads this file alone."""

import asyncio
import sys
from pathlib import Path

import platformdirs
from filelock import FileLock


def environment(package: str, version: str) -> Path:
    """Returns the prefix that holds the package. Raises `ConnectionError` if it cannot be fetched."""
    cache = platformdirs.user_cache_path("ionwake", appauthor=False, ensure_exists=True)
    prefix = cache / f"{package}-{version}"
    complete = prefix / ".complete"
    with FileLock(cache / f"{package}.lock"):
        if not complete.exists():
            print(f"Fetching {package} {version} from conda-forge, once.", file=sys.stderr)
            try:
                asyncio.run(_install(f"{package} {version}.*", prefix))
            except Exception as error:  # rattler's errors share no narrower base.
                reason = str(error).partition("\n")[0]
                raise ConnectionError(f"Could not fetch {package} from conda-forge ({reason}).") from error
            complete.touch()
    return prefix


async def _install(spec: str, prefix: Path) -> None:
    import rattler  # Large, and needed only the first time.

    records = await rattler.solve(["conda-forge"], [spec], virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, prefix, show_progress=True)
