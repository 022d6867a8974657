"""What belongs to a server as a whole, however many workers it has. It lives in the first process."""

import logging
import signal
import threading
import time
from contextlib import suppress
from ipaddress import ip_address
from multiprocessing.managers import BaseManager
from pathlib import Path

import msgspec

from ionwake_server.host.files import replacing
from ionwake_server.reach.addresses import reachable_at
from ionwake_server.reach.tunnel import Tunnel
from ionwake_server.wire.reach import LanAddress, Reach

log = logging.getLogger(__name__)

CHOICE = "address.json"
ADDRESSES_FRESH_SECONDS = 5
"""A laptop changes networks while the server runs."""


class Station:
    """Any thread may call a method. Arguments and results must pickle, since workers call them too."""

    def __init__(
        self, bound: str, port: int, data_dir: Path, public_url: str | None = None, tunnel_port: int = 0
    ) -> None:
        self._tunnel = Tunnel(tunnel_port)
        self._bound, self._port, self._public_url = bound, port, public_url
        self._choice_file = data_dir / CHOICE
        self._lock = threading.Lock()
        self._addresses: tuple[LanAddress, ...] = ()
        self._addresses_stale_at = 0.0
        self._visited_at: int | None = None
        self._choice: LanAddress | None = None
        with suppress(OSError, msgspec.DecodeError):
            self._choice = msgspec.json.decode(self._choice_file.read_bytes(), type=LanAddress)

    def reach(self, visited_at: int | None = None) -> Reach:
        """A worker says when it last saw another device, so that one call both tells and asks."""
        with self._lock:
            if visited_at:
                self._visited_at = max(visited_at, self._visited_at or 0)
            if time.monotonic() >= self._addresses_stale_at:
                self._addresses = reachable_at(self._bound, self._port)
                self._addresses_stale_at = time.monotonic() + ADDRESSES_FRESH_SECONDS
            tunnel = self._tunnel.status
            return Reach(
                loopback_only=ip_address(self._bound).is_loopback,
                addresses=self._addresses,
                lan_url=address_in_use(self._addresses, self._choice),
                public_url=self._public_url or (tunnel.url if tunnel.state == "up" else None),
                tunnel=tunnel,
                visited_at=self._visited_at,
            )

    def choose_address(self, url: str) -> bool:
        """False if this machine has no such address now. The choice outlasts a restart."""
        with self._lock:
            choice = next((address for address in self._addresses if address.url == url), None)
            if choice is None:
                return False
            self._choice = choice
            try:
                with replacing(self._choice_file) as file:
                    file.write(msgspec.json.encode(choice))
            except OSError as error:
                log.warning("The choice of address lasts only until the server stops: %s.", error.strerror)
            return True

    def start_tunnel(self) -> None:
        self._tunnel.start()

    def stop_tunnel(self) -> None:
        self._tunnel.stop()

    def stop_server(self) -> None:
        signal.raise_signal(signal.SIGTERM)


def address_in_use(addresses: tuple[LanAddress, ...], choice: LanAddress | None) -> str | None:
    """A router may give the chosen adapter a new address."""
    if choice:
        addresses = tuple(
            sorted(addresses, key=lambda each: (each.url != choice.url, each.adapter != choice.adapter))
        )
    return addresses[0].url if addresses else None


def shared_with_workers(station: Station) -> Station:
    """A stand-in that can be handed to other processes, and forwards their calls to this one."""

    class Manager(BaseManager):
        pass

    Manager.register("station", lambda: station)
    server = Manager().get_server()
    threading.Thread(target=server.serve_forever, daemon=True).start()
    client = Manager(server.address)
    client.connect()
    proxy: Station = client.station()  # type: ignore[attr-defined]
    return proxy
