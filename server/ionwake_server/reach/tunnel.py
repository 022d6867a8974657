"""Keeping a Cloudflare quick tunnel open, and knowing what state it is in."""

import logging
import threading
import time
from pathlib import Path
from typing import NamedTuple

from ionwake_server.reach.tunnel_program import DOWNLOADS, find_cloudflared, how_to_install
from ionwake_server.reach.tunnel_run import BadHostname, Run, running
from ionwake_server.wire.reach import TunnelStatus

log = logging.getLogger(__name__)

SLOW = "Cloudflare has not answered yet. Some school, office and hotel networks block it."
NEVER_CONNECTED = (
    "cloudflared could not connect to Cloudflare. Try another network, such as a phone’s hotspot."
)
DISCONNECTED = "The connection to Cloudflare is lost. Check that this computer is online."
BAD_HOSTNAME = "cloudflared gave no usable address. Install its newest version."


class Timing(NamedTuple):
    """In seconds."""

    poll: float = 0.5
    slow_start: float = 20
    start: float = 120
    """Enough for cloudflared to give up on UDP and try TCP."""
    outage: float = 300
    """It reconnects by itself at the same address, which a restart would lose."""
    first_pause: float = 1
    longest_pause: float = 120
    steady: float = 60
    """A run that was up for this long was not one of a series of failures."""


class Tunnel:
    """Any thread may call it. It has a thread of its own from `start` to `stop`."""

    def __init__(self, port: int, timing: Timing = Timing()) -> None:  # noqa: B008
        self.status = TunnelStatus("off")
        self._port = port
        self._timing = timing
        self._switching = threading.Lock()
        self._stopping = threading.Event()
        self._keeper: threading.Thread | None = None

    def start(self) -> None:
        """Leaves a tunnel that is up or starting as it is. One that is down is tried again at once."""
        with self._switching:
            if self.status.state in ("starting", "up"):
                return
            self._end_keeper()
            if self._find():
                self._report(TunnelStatus("starting"))
                self._keeper = threading.Thread(target=self._keep_open, name="tunnel", daemon=True)
                self._keeper.start()

    def stop(self) -> None:
        """Returns once cloudflared has ended."""
        with self._switching:
            self._end_keeper()
            self._report(TunnelStatus("off"))

    def _end_keeper(self) -> None:
        if self._keeper:
            self._stopping.set()
            self._keeper.join()
            self._keeper = None
            self._stopping.clear()

    def _find(self) -> Path | None:
        if not (program := find_cloudflared()):
            self._report(TunnelStatus("missing", problem=how_to_install()))
        return program

    def _keep_open(self) -> None:
        pause = self._timing.first_pause
        while program := self._find():
            try:
                with running(program, self._port) as run:
                    problem, seconds_up = self._follow(run)
            except OSError as error:
                problem, seconds_up = f"{program} would not start: {error.strerror}.", 0
            if self._stopping.is_set():
                return
            self._report(TunnelStatus("down", problem=problem))
            if seconds_up >= self._timing.steady:
                pause = self._timing.first_pause
            if self._stopping.wait(pause):
                return
            pause = min(2 * pause, self._timing.longest_pause)

    def _follow(self, run: Run) -> tuple[str, float]:
        """Until the run is of no more use. Returns why, and for how long it was up."""
        timing, url, misses = self._timing, None, 0
        first_up = last_up = time.monotonic()
        while not self._stopping.wait(timing.poll):
            try:
                address = run.address()
            except BadHostname:
                return BAD_HOSTNAME, 0
            if run.ended():
                return run.why_it_ended(), last_up - first_up
            now = time.monotonic()
            misses = 0 if address else misses + 1
            if address:
                first_up = first_up if url else now
                url, last_up = address, now
                self._report(TunnelStatus("up", url))
            elif url:
                # Counted in polls, so that a laptop that wakes from sleep gets the whole time to reconnect.
                if misses * timing.poll > timing.outage:
                    return DISCONNECTED, last_up - first_up
                if misses > 1:  # One miss may only be a busy computer.
                    self._report(TunnelStatus("down", url, DISCONNECTED))
            elif now - last_up > timing.start:
                return NEVER_CONNECTED, 0
            elif now - last_up > timing.slow_start and self.status.state == "starting":
                self._report(TunnelStatus("starting", problem=SLOW))
        return "", 0

    def _report(self, status: TunnelStatus) -> None:
        if status == self.status:
            return
        had_address = self.status.url is not None
        self.status = status
        if status.state == "up":
            log.info("On the internet at %s", status.url)
        elif status.state == "off" and had_address:
            log.info("No longer on the internet.")
        elif status.state == "missing":
            log.warning("cloudflared is not installed. %s\n%s", status.problem, DOWNLOADS)
        elif status.problem:
            log.warning("Not on the internet: %s", status.problem)
