"""One system's archive, from its parts."""

import shutil
import sys
from pathlib import Path

from scripts.downloads import archives, bytecode, checks, conda_packages, licences, wheels
from scripts.downloads.runtime import Runtime
from scripts.downloads.systems import LAUNCHERS, PACKAGES, System

CHECKOUT = Path(__file__).resolve().parents[2]
SHIPPED = Path(__file__).with_name("shipped")


def archive_name(system: System, version: str) -> str:
    return f"ionwake-{version}-{system.name}{system.suffix}"


def build(system: System, version: str, ionwake: Path, scratch: Path) -> Path:
    """Returns the archive, in `scratch`, or raises `Unbuildable`."""
    top = scratch / system.name / f"ionwake-{version}"
    program = top / "program"
    packages = conda_packages.fetch(system)
    published = wheels.install(system, CHECKOUT, ionwake, program / PACKAGES)

    runtime = Runtime(system, packages, program)
    runtime.add_python()
    if system.has_redis:
        runtime.add_redis()
    runtime.add_linked_libraries()

    bytecode.compile_packages(program / PACKAGES)
    bytecode.zip_standard_library(
        packages["python"].folder / system.layout.conda_library,
        top.with_name("library"),
        program / system.layout.library_zip,
    )
    _add_launcher(system, version, top)
    _add_licences(runtime, top)

    checks.check_names(top)
    checks.check_unaltered(top, published.union(*(package.digests() for package in runtime.used)))
    checkouts = [CHECKOUT / "server", CHECKOUT / "web-client", Path(sys.prefix)]
    checks.check_no_mention(top, [scratch, conda_packages.CACHE.parent, *checkouts])
    archive = scratch / archive_name(system, version)
    archives.pack(top, archive)
    if system.family == "windows":
        checks.check_windows_size(archive)
    return archive


def _add_launcher(system: System, version: str, top: Path) -> None:
    script, newline = ("launcher.bat", "\r\n") if system.family == "windows" else ("launcher.sh", "\n")
    launcher = top / LAUNCHERS[system.family]
    text = (SHIPPED / script).read_text().replace("@INTERPRETER@", system.layout.interpreter)
    launcher.write_text(text, newline=newline)
    launcher.chmod(0o755)
    shutil.copyfile(SHIPPED / "start.py", top / "program" / "start.py")
    steps = (SHIPPED / f"starting-{system.family}.txt").read_text().strip()
    read_me = (SHIPPED / "read-me.txt").read_text().format(version=version, starting=steps)
    (top / "Read me.txt").write_text(read_me, newline=newline)


def _add_licences(runtime: Runtime, top: Path) -> None:
    packages = top / "program" / PACKAGES
    listing = packages / "ionwake_server" / "static" / "licenses.txt"
    parts = [
        *map(licences.of_conda_package, runtime.used),
        *licences.of_wheels(packages),
        *licences.of_client(listing, CHECKOUT / "web-client" / "package.json"),
    ]
    licences.write(parts, top / "Licences")
