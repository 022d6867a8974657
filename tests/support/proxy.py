"""A TCP proxy that misbehaves on request. It has its own thread, so any test can drive it."""

import asyncio
import threading
from contextlib import suppress

from tests.support.processes import WINDOWS, free_port

if WINDOWS:
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop


class Proxy:
    def __init__(self, target_port):
        self.target_port = target_port
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._delay = 0
        self._swallowing = set()
        self._links = set()
        self._loop = new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        self._server = self._run(asyncio.start_server(self._link, "127.0.0.1", self.port))
        return self

    def __exit__(self, *_):
        self._run(self._close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def drop(self):
        """Cuts every open link. New ones are accepted."""
        self._run(self._drop())

    def delay(self, seconds):
        """Holds everything back by this long, in each direction."""
        self._delay = seconds

    def black_hole(self, *, requests=True, answers=True):
        """Swallows traffic without closing anything. A link that has lost a byte stays silent for good."""
        self._swallowing = {way for way, on in [("requests", requests), ("answers", answers)] if on}

    def heal(self):
        self._delay = 0
        self._swallowing = set()

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _close(self):
        self._server.close()
        while others := asyncio.all_tasks() - {asyncio.current_task()}:
            await self._drop()
            await asyncio.wait(others, timeout=0.1)
        await asyncio.sleep(0)

    async def _drop(self):
        links = list(self._links)
        for link in links:
            link.cancel()
        await asyncio.gather(*links, return_exceptions=True)

    async def _link(self, from_client, to_client):
        self._links.add(asyncio.current_task())
        writers = [to_client]
        try:
            with suppress(OSError, ExceptionGroup, asyncio.CancelledError):
                from_target, to_target = await asyncio.open_connection("127.0.0.1", self.target_port)
                writers.append(to_target)
                async with asyncio.TaskGroup() as group:
                    ways = [("requests", from_client, to_target), ("answers", from_target, to_client)]
                    for way, reader, writer in ways:
                        in_flight = asyncio.Queue(64)
                        group.create_task(self._take(way, reader, in_flight))
                        group.create_task(self._give(in_flight, writer))
        finally:
            self._links.discard(asyncio.current_task())
            for writer in writers:
                writer.transport.abort()

    async def _take(self, way, reader, in_flight):
        silent = False
        while data := await reader.read(65536):
            silent = silent or way in self._swallowing
            if not silent:
                await in_flight.put((self._loop.time() + self._delay, data))
        if not (silent or way in self._swallowing):
            await in_flight.put((self._loop.time() + self._delay, b""))

    async def _give(self, in_flight, writer):
        while True:
            due, data = await in_flight.get()
            if (early := due - self._loop.time()) > 0:
                await asyncio.sleep(early)
            if not data:
                return writer.write_eof()
            writer.write(data)
            await writer.drain()
