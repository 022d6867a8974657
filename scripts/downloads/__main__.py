"""`make downloads`."""

import shutil
import tempfile
import tomllib
from pathlib import Path

import click

from scripts.downloads import archives, wheels
from scripts.downloads.assembly import CHECKOUT, archive_name, build
from scripts.downloads.failure import Unbuildable
from scripts.downloads.systems import SYSTEMS

DIST = CHECKOUT / "dist"


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(SYSTEMS)))
def main(names: tuple[str, ...]) -> None:
    """Builds the archives for the named systems, or for all, into dist/."""
    version = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    targets = {name: DIST / archive_name(system, version) for name, system in SYSTEMS.items()}
    DIST.mkdir(exist_ok=True)
    failed = []
    with tempfile.TemporaryDirectory(prefix="ionwake-downloads-") as folder:
        scratch = Path(folder)
        ionwake = wheels.build_ionwake(CHECKOUT, scratch)
        for name in dict.fromkeys(names or SYSTEMS):
            target = targets[name]
            target.unlink(missing_ok=True)  # An earlier one must not pass for the one that failed.
            try:
                shutil.move(build(SYSTEMS[name], version, ionwake, scratch), target)
            except Unbuildable as error:
                failed.append(name)
                click.echo(f"{target.name} was not built. {error}", err=True)
            else:
                click.echo(f"{target.relative_to(CHECKOUT)}  {target.stat().st_size / 1e6:.1f} MB")
    archives.write_checksums([target for target in targets.values() if target.exists()], DIST)
    if failed:
        raise click.ClickException(f"There is no archive for {', '.join(failed)}.")


if __name__ == "__main__":
    main(prog_name="python -m scripts.downloads")
