"""Windows programs, run under Wine in a prefix of their own."""

import os
import subprocess
from pathlib import Path, PureWindowsPath

from tests.support.programs import wine_path

# Python aborts in Wine's WMI. The others would offer downloads, and add entries to the desktop's menu.
LEFT_OUT = "mscoree,mshtml,wbemprox,winemenubuilder.exe="
# Wine's services would hold the output of whichever program woke them, so they are woken first and linger.
LINGER_SECONDS = 600
PATIENCE = 300


class Wine:
    """A Windows 10 in `folder`. Leaving the `with` ends every process in it, and no other."""

    def __init__(self, folder):
        self.folder = Path(folder).absolute()
        self.drive_c = self.folder / "prefix" / "drive_c"
        self.variables = {
            "WINEPREFIX": str(self.drive_c.parent),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": LEFT_OUT,
            "HOME": str(self.folder),  # Or Documents and Desktop would be the developer's own.
            "LC_ALL": "C.UTF-8",  # For file names. Programs see code pages 1252 and 437.
            "DISPLAY": "",
        }

    def __enter__(self):
        self.drive_c.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._server(f"-p{LINGER_SECONDS}")
            self._quietly(self.command("winecfg", "-v", "win10")).check_returncode()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self._server("-k")  # Not -k9, which would kill the server and leave its processes.
        self._server("-w")

    def kill(self):
        """Ends every process at once, as a power cut would. The prefix can then be used again."""
        self.__exit__()
        self.__enter__()

    def command(self, program, *arguments):
        """To be run with `variables`, and with pipes: Python does not start under Wine on a Linux file.

        Each `Path` in it is given as Windows sees it.
        """
        parts = (program, *arguments)
        return [wine_path(), *(self.path(part) if isinstance(part, Path) else str(part) for part in parts)]

    def environment(self, **variables):
        """Without the developer's settings for Ionwake and Python, which Wine would pass on."""
        kept = {
            name: text for name, text in os.environ.items() if not name.startswith(("IONWAKE_", "PYTHON"))
        }
        return kept | self.variables | variables

    def run(self, program, *arguments, cwd=None, **variables):
        """Runs one program to its end. Its output is in bytes."""
        return subprocess.run(
            self.command(program, *arguments),
            cwd=cwd or self.drive_c,
            env=self.environment(**variables),
            input=b"",
            capture_output=True,
            timeout=PATIENCE,
            check=False,
        )

    def path(self, path):
        path = Path(path).absolute()
        if path.is_relative_to(self.drive_c):
            return str(PureWindowsPath("C:/", path.relative_to(self.drive_c)))
        return str(PureWindowsPath("Z:", path))

    def host_path(self, windows_path):
        drive, *parts = PureWindowsPath(windows_path).parts
        return {"C": self.drive_c, "Z": Path("/")}[drive[0].upper()].joinpath(*parts)

    def _server(self, option):
        self._quietly([Path(wine_path()).with_name("wineserver"), option])

    def _quietly(self, command):
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        return subprocess.run(command, env=self.environment(), timeout=PATIENCE, check=False, **nowhere)
