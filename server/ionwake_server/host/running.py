"""The note by which a second start finds the server that is running on a data directory."""

import http.client
import threading
import time
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import msgspec

from ionwake_server.host.failure import InUse
from ionwake_server.host.files import replacing
from ionwake_server.host.storage import Storage
from ionwake_server.settings import Settings
from ionwake_server.web.host_key import HEADER

NOTE = "running.json"
PATIENCE_SECONDS = 20


class Running(msgspec.Struct, frozen=True):
    url: str
    host_key: str

    def open_in_browser(self) -> threading.Thread:
        """In a thread, since a browser that was not running yet may not return until it is closed."""
        link = f"{self.url}#/?host={self.host_key}"
        opening = threading.Thread(target=webbrowser.open, args=[link], daemon=True)
        opening.start()
        return opening

    def answers(self) -> bool:
        """A killed server leaves its note behind, and another program may have its port by now."""
        connection = http.client.HTTPConnection(urlsplit(self.url).netloc, timeout=PATIENCE_SECONDS)
        with suppress(OSError, http.client.HTTPException), closing(connection):
            connection.request("GET", "/api/host/key", headers={HEADER: self.host_key})
            return connection.getresponse().status == http.client.NO_CONTENT
        return False


@contextmanager
def noted(data_dir: Path, running: Running) -> Iterator[None]:
    # A server must start on a full disk too.
    with suppress(OSError), replacing(data_dir / NOTE) as file:
        file.write(msgspec.json.encode(running))
    try:
        yield
    finally:
        with suppress(OSError):
            (data_dir / NOTE).unlink()


def own_or_find(stack: ExitStack, storage: Storage, workers: int, *, may_find: bool) -> Settings | Running:
    """Takes the storage, or finds the server that has it. That one may still be starting, or be stopping."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return stack.enter_context(storage.owned(workers))
        except InUse:
            if not may_find or time.monotonic() > deadline:
                raise
        if (running := _read(storage.data_dir)) and running.answers():
            return running
        time.sleep(0.2)


def _read(data_dir: Path) -> Running | None:
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode((data_dir / NOTE).read_bytes(), type=Running)
    return None
