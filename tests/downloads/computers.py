"""A GM's computer, with only an unpacked download, a browser and some other program's Python settings."""

import shutil
import subprocess
from contextlib import suppress
from importlib.metadata import version

import httpx

from scripts.downloads.assembly import CHECKOUT, archive_name
from scripts.downloads.systems import LAUNCHERS, SYSTEMS
from tests.support.client import request
from tests.support.processes import Process, environment, free_port, spawn
from tests.support.waiting import PATIENCE, wait_for

DIST = CHECKOUT / "dist"
VERSION = version("ionwake")
AWKWARD = "Zoë's Games (1) & co"
# What the launcher and the repair of Redis's log may expect of any Unix.
TOOLS = ("awk", "cp", "date", "dd", "dirname", "readlink", "rm", "sed", "sync", "tail", "tr", "wc")


def archive(name):
    return DIST / archive_name(SYSTEMS[name], VERSION)


def unpack(name, folder):
    """Returns the archive's top folder."""
    folder.mkdir(parents=True, exist_ok=True)
    if name == "windows":
        shutil.unpack_archive(archive(name), folder)
    else:
        subprocess.run(["tar", "-xf", archive(name), "-C", folder], check=True)
    [top] = folder.iterdir()
    return top


class Computer:
    name = None

    def __init__(self, home):
        self.home = home
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.desk = home / "desk"
        self.desk.mkdir(parents=True)
        for module in "anyio", "click", "sitecustomize":
            (self.desk / f"{module}.py").write_text("raise SystemExit('Imported from outside the download')")
        self._links = home / "links"
        self._links.touch()
        self.browser = home / "browser"
        self.browser.write_text(f'#!/bin/sh\nprintf "%s\\n" "$1" >> "{self._links}"\n')
        self.browser.chmod(0o755)
        self.variables = {
            "IONWAKE_HOST": "127.0.0.1",
            "IONWAKE_PORT": str(self.port),
            "PYTHONHOME": "nowhere",
            "PYTHONPATH": ".",
            "PYTHONIOENCODING": "no-such-encoding",
        }

    def unpack(self, folder):
        self.top = unpack(self.name, self.home / folder)
        self.launcher = self.top / LAUNCHERS[self.name]

    def command(self, launcher, *arguments, **variables):
        raise NotImplementedError

    def run(self, *arguments, launcher=None, **variables):
        return subprocess.run(
            self.command(launcher or self.launcher, *arguments, **variables),
            cwd=self.desk,
            env=environment(),
            input=b"",
            capture_output=True,
            timeout=PATIENCE,
            check=False,
        )

    def started(self, *arguments):
        """With no arguments, this is a double-click."""
        return Started(self, arguments)

    def opened_links(self, count):
        wait_for(lambda: self._links.read_text().count("\n") >= count, "the browser to be opened")
        return self._links.read_text().splitlines()

    def kill(self, started):
        started.kill()


class Linux(Computer):
    name = "linux"

    def __init__(self, home):
        super().__init__(home)
        self.data_dir = home / ".local" / "share" / "ionwake"
        tools = home / "tools"
        tools.mkdir()
        for tool in TOOLS:
            (tools / tool).symlink_to(shutil.which(tool))
        self.variables |= {"HOME": home, "PATH": tools, "BROWSER": self.browser}

    def command(self, launcher, *arguments, **variables):
        return ["env", "-i", *_assignments(self.variables | variables), launcher, *arguments]


class Windows(Computer):
    name = "windows"

    def __init__(self, wine, home):
        super().__init__(home)
        self.wine = wine
        # Wine hands a link that is opened to the program that this names.
        setting = [r"HKCU\Software\Wine\WineBrowser", "/v", "Browsers", "/d", str(self.browser), "/f"]
        wine.run("reg", "add", *setting).check_returncode()
        local = wine.run("cmd", "/c", "echo %LOCALAPPDATA%").stdout.decode("cp437").strip()
        self.data_dir = wine.host_path(local) / "ionwake"

    def command(self, launcher, *arguments, **variables):
        assignments = _assignments(self.wine.variables | self.variables | variables)
        return ["env", *assignments, *self.wine.command(launcher, *arguments)]

    def kill(self, started):
        self.wine.kill()
        started.kill()


class Started(Process):
    def __init__(self, computer, arguments):
        super().__init__(computer.command(computer.launcher, *arguments), computer.desk)
        self.computer = computer

    def launch(self, command):
        # Python does not start under Wine with a Linux file for its output, so that goes through a pipe.
        with (self.folder / "output.log").open("ab") as output:
            self._copier = subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=output)
        with self._copier.stdin as pipe:
            self.process = spawn(command, cwd=self.folder, env=environment(), stdout=pipe, stderr=pipe)

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.computer.kill(self)
        self._copier.wait(PATIENCE)

    def answers(self):
        with suppress(httpx.TransportError):
            return request("GET", f"{self.computer.url}/healthz").status_code == 200
        return False

    def log(self):
        return (self.folder / "output.log").read_text("utf-8", "replace")


def _assignments(variables):
    return [f"{name}={value}" for name, value in variables.items()]
