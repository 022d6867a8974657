"""What is in each archive, macOS's too, and that the build refuses what would fail on a user's computer."""

import os
import shutil
import subprocess
from dataclasses import replace

import pytest

from scripts.downloads import checks, conda_packages, licences
from scripts.downloads.archives import CHECKSUMS
from scripts.downloads.failure import Unbuildable
from scripts.downloads.runtime import Runtime
from scripts.downloads.systems import LAUNCHERS, SYSTEMS
from tests.downloads.computers import DIST, archive, unpack

pytestmark = pytest.mark.downloads

NEEDED = {
    "windows": "vcruntime140.dll",
    "macos-apple-silicon": "lib/libsqlite3*.dylib",
    "macos-intel": "packages/PIL/.dylibs/libsharpyuv*.dylib",
    "linux": "lib/libssl.so.*",
}
OTHER = {
    "windows": "linux",
    "macos-apple-silicon": "macos-intel",
    "macos-intel": "macos-apple-silicon",
    "linux": "windows",
}


@pytest.mark.parametrize("name", SYSTEMS)
def test_an_archive_is_plain_licensed_and_complete(name, tmp_path):
    system, top = SYSTEMS[name], unpack(name, tmp_path)
    launcher, program = top / LAUNCHERS[system.family], top / "program"
    assert {path.name for path in top.iterdir()} == {launcher.name, "Read me.txt", "Licences", "program"}
    if name == "windows":
        assert archive(name).stat().st_size < 30_000_000
        assert launcher.read_bytes().count(b"\n") == launcher.read_bytes().count(b"\r\n")
    else:
        assert os.access(launcher, os.X_OK) and os.access(program / system.layout.interpreter, os.X_OK)

    licensed = {folder.name.split()[0]: folder for folder in (top / "Licences").iterdir()}
    wheels = {folder.name.split("-")[0] for folder in program.glob("packages/*.dist-info")}
    assert {"ionwake", "pillow"} < wheels and ("uvloop" in wheels) == (name != "windows")
    assert wheels | {"python", "openssl", "libsqlite", "preact", "fontsource-variable-inter"} < set(licensed)
    assert ("vc14_runtime" in licensed, "redis-server" in licensed) == (name == "windows", name == "linux")
    assert not {"readline", "py_rattler"} & set(licensed)
    assert (licensed["ionwake"] / "OGL.txt").exists()

    # With no packages to take from, this only checks.
    Runtime(system, {}, program).add_linked_libraries()
    with pytest.raises(Unbuildable, match=f"is not built for {OTHER[name]}"):
        Runtime(SYSTEMS[OTHER[name]], {}, program).add_linked_libraries()
    [library] = program.glob(NEEDED[name])
    library.unlink()
    with pytest.raises(Unbuildable, match=f"needs .*{library.name}"):
        Runtime(system, {}, program).add_linked_libraries()


def test_every_archive_has_its_checksum():
    checked = subprocess.run(
        ["sha256sum", "-c", CHECKSUMS], cwd=DIST, capture_output=True, text=True, check=True
    )
    assert checked.stdout.splitlines() == [f"{archive(name).name}: OK" for name in SYSTEMS]


def test_a_system_without_its_packages_is_refused_by_name():
    with pytest.raises(Unbuildable, match=r"redis-server .* for win-64"):
        conda_packages.fetch(replace(SYSTEMS["windows"], has_redis=True))


@pytest.mark.parametrize(
    ("names", "fault"), [(["Lib", "lib"], "differ only by case"), (["x" * 140], "longer than 140")]
)
def test_names_that_windows_could_not_unpack_are_refused(tmp_path, names, fault):
    for name in names:
        (tmp_path / name).mkdir()
    with pytest.raises(Unbuildable, match=fault):
        checks.check_names(tmp_path)


def test_a_private_path_an_unknown_binary_and_a_large_zip_are_refused(tmp_path):
    (tmp_path / "note").write_text(f"Built in {tmp_path}/scratch/x")
    with pytest.raises(Unbuildable, match="note names this machine's"):
        checks.check_no_mention(tmp_path, [tmp_path / "scratch"])
    shutil.copy(shutil.which("sh"), tmp_path / "sh")
    with pytest.raises(Unbuildable, match="sh is not as its package published it"):
        checks.check_unaltered(tmp_path, set())
    os.truncate(tmp_path / "note", 30_000_000)
    with pytest.raises(Unbuildable, match="must stay under 30,000,000"):
        checks.check_windows_size(tmp_path / "note")


def test_a_part_without_a_licence_is_refused(tmp_path):
    (tmp_path / "wheel-1.0.dist-info").mkdir()
    manifest, listing = tmp_path / "package.json", tmp_path / "licenses.txt"
    manifest.write_text('{"dependencies": {"listed": "1.0", "@a/font": "2.0"}}')
    listing.write_text("# Licenses\n\n## listed - 1.0 (MIT)\n\n## Terms\nAny.\n\n## indirect - 3.0 (MIT)\n\n")
    listed, font, indirect = licences.of_client(listing, manifest)
    assert listed.texts == {"LICENSE": b"## Terms\nAny.\n\n"}
    package = licences.of_conda_package(conda_packages.Package("redis-server", "8.8", tmp_path))
    for part in font, indirect, package, *licences.of_wheels(tmp_path):
        with pytest.raises(Unbuildable, match=f"no licence for {part.name}"):
            licences.write([part], tmp_path / "Licences")
