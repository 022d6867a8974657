"""Finding the `cloudflared` that the host has installed, and what to tell her before it runs."""

import os
import shutil
import sys
from pathlib import Path

DOWNLOADS = "https://developers.cloudflare.com/cloudflare-one/connections/connect-networks/downloads/"
TERMS = "https://www.cloudflare.com/website-terms/"

MEANING = f"""\
--tunnel runs Cloudflare's program, cloudflared, to give this Ionwake an address on the internet.
  Anyone with the link reaches Ionwake on this computer, and needs a code or a key to get into a table.
  The game passes through Cloudflare, which can read it. Its terms apply: {TERMS}
  It offers this for testing, with no guarantee, and for 200 requests at a time.
  The address is new each time."""


def find_cloudflared() -> Path | None:
    """Looks afresh each time. A running process never sees the PATH that an installer has just changed."""
    folders = [*os.get_exec_path(), *map(str, _usual_folders())]
    # Cloudflare's bare Windows program keeps the name that it was downloaded under.
    names = (
        ["cloudflared.exe", "cloudflared-windows-amd64.exe"] if sys.platform == "win32" else ["cloudflared"]
    )
    found = (shutil.which(str(Path(folder, name))) for folder in folders if folder for name in names)
    return next((Path(program).absolute() for program in found if program), None)


def how_to_install() -> str:
    if sys.platform == "win32":
        return "Download the Windows installer (64-bit, .msi) from Cloudflare, and open it."
    if sys.platform == "darwin":
        return "Download it for macOS from Cloudflare. With Homebrew, run: brew install cloudflared"
    return "Install Cloudflare’s package for your Linux, or put its program in ~/.local/bin."


def _usual_folders() -> list[Path]:
    if sys.platform == "win32":
        folders = []
        under = {
            "PROGRAMFILES(X86)": "cloudflared",
            "PROGRAMFILES": "cloudflared",
            "LOCALAPPDATA": "Microsoft/WinGet/Links",
        }
    else:
        folders = [Path("/opt/homebrew/bin"), Path("/usr/local/bin")]
        under = {"HOME": ".local/bin"}
    folders += [Path(os.environ[root], folder) for root, folder in under.items() if root in os.environ]
    # A download keeps its Python in this folder, beside its launcher.
    return folders + [each.parent for each in Path(sys.executable).parents if each.name == "program"][:1]
