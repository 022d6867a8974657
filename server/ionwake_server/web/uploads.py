"""Reading and writing sheets, packs and adventures away from the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from tempfile import SpooledTemporaryFile
from typing import TypeVar

from starlette.requests import Request

from ionwake_server import limits
from ionwake_server.rates import Rate
from ionwake_server.web.requests import body_chunks, throttle

T = TypeVar("T")
UPLOADS = Rate("sheets, packs and adventures", per_second=2, burst=200)
# One thread, because each more would take its share of the interpreter from the live tables.
_READER = ThreadPoolExecutor(1, "files")


async def in_background(work: Callable[[], T]) -> T:
    return await asyncio.wrap_future(_READER.submit(work))


async def read_upload(request: Request, limit: int, read: Callable[[bytes], T]) -> T:
    throttle(request, UPLOADS)
    # Large files wait for the reader on disk, so that many at once cannot fill the memory.
    with SpooledTemporaryFile(limits.BODY_BYTES) as file:
        async for chunk in body_chunks(request, limit):
            file.write(chunk)
        file.seek(0)
        return await in_background(lambda: read(file.read()))
