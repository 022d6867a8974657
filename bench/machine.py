"""What the figures were measured on."""

import platform
import re
import subprocess
from pathlib import Path

import msgspec
import psutil

from bench.processes import PEERS, node
from ionwake_server.host.redis.program import find_redis


def machine() -> str:
    cpu_info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpu_info.read_text("utf-8")) if cpu_info.exists() else None
    redis = subprocess.check_output([find_redis(), "--version"], text=True).partition("v=")[2].split()[0]
    peers = msgspec.json.decode((PEERS / "package.json").read_bytes())["dependencies"]
    return ", ".join(
        [
            f"{psutil.cpu_count()} cores of {model[1] if model else platform.machine()}",
            f"{psutil.virtual_memory().total / 2**30:.0f} GB",
            f"{platform.system()} {platform.release()}",
            f"Python {platform.python_version()}",
            f"Redis {redis}",
            f"Node.js {subprocess.check_output([node(), '--version'], text=True).strip().lstrip('v')}",
            *(f"{name} {version}" for name, version in peers.items()),
        ]
    )
