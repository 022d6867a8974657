"""One run of `cloudflared`, which is one address: how it is started, and what it says of itself."""

import http.client
import os
import re
import socket
import subprocess
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import msgspec

from ionwake_server.reach.tunnel_tether import tethered

CONFIG = Path(__file__).with_name("cloudflared.yml")
ANSWER_SECONDS = 3
LONGEST_LINE = 2000
HOSTNAME = re.compile(r"(?=.{,253}$)([a-z0-9]([a-z0-9-]{,61}[a-z0-9])?\.)+[a-z]{2,63}")

OFFLINE = "Cloudflare cannot be reached. Check that this computer is online."
TOO_OFTEN = "Cloudflare has been asked for too many addresses from this network, and wants a pause."


class BadHostname(Exception):
    pass


class _QuickTunnel(msgspec.Struct):
    hostname: str


class Run:
    def __init__(self, process: subprocess.Popen[bytes], metrics_port: int) -> None:
        self._process = process
        self._metrics_port = metrics_port
        self._last_lines: deque[str] = deque(maxlen=5)
        self._reader = threading.Thread(target=self._read_log, name="cloudflared's log", daemon=True)
        self._reader.start()

    def ended(self) -> bool:
        return self._process.poll() is not None

    def address(self) -> str | None:
        """Its URL, while it is connected to Cloudflare."""
        if self._ask("/ready") is None or (said := self._ask("/quicktunnel")) is None:
            return None
        try:
            hostname = msgspec.json.decode(said, type=_QuickTunnel).hostname.lower().removeprefix("https://")
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise BadHostname from None
        # Links that hold keys are built on it.
        if not HOSTNAME.fullmatch(hostname):
            raise BadHostname
        return f"https://{hostname}"

    def why_it_ended(self) -> str:
        self._reader.join(1)
        lines = list(self._last_lines)
        said = "\n".join(lines)
        if "429 Too Many Requests" in said or "status 429" in said:
            return TOO_OFTEN
        if "failed to request quick Tunnel" in said:
            return OFFLINE
        status = self._process.returncode
        # After a signal, its last line is about something else.
        if lines and status > 0 and " INF " not in lines[-1]:
            return f"cloudflared stopped, and said: “{lines[-1][:200]}”"
        return "cloudflared stopped."

    def _ask(self, path: str) -> bytes | None:
        link = http.client.HTTPConnection("127.0.0.1", self._metrics_port, timeout=ANSWER_SECONDS)
        with suppress(OSError, http.client.HTTPException), closing(link):
            link.request("GET", path)
            with link.getresponse() as response:
                if response.status == 200:
                    return response.read(LONGEST_LINE)
        return None

    def _read_log(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            while line := output.readline(LONGEST_LINE):
                if text := "".join(filter(str.isprintable, line.decode(errors="replace"))).strip():
                    self._last_lines.append(text)


@contextmanager
def running(program: Path, port: int) -> Iterator[Run]:
    """A quick tunnel to this loopback port."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        metrics_port = probe.getsockname()[1]
    command = [str(program), "tunnel", "--config", str(CONFIG), "--no-autoupdate"]
    # Some releases would otherwise try nothing but UDP, which many networks block.
    command += ["--protocol", "auto"]
    command += ["--url", f"http://127.0.0.1:{port}", "--metrics", f"127.0.0.1:{metrics_port}"]
    # TUNNEL_ variables are cloudflared's flags, and ours may hold a password.
    environment = {
        name: value for name, value in os.environ.items() if not name.startswith(("TUNNEL_", "IONWAKE_"))
    }
    with tethered(command, environment) as process:
        yield Run(process, metrics_port)
