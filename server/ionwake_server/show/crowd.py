"""Telling every live socket something that changes all the time."""

import asyncio
from collections.abc import Collection

from ionwake_server.live.broadcast import SLICE
from ionwake_server.live.frame_socket import FrameSocket

PAUSE = 0.4
WRITES_A_SECOND = 5000
"""A larger crowd is told less often, so that it never takes more of a process than this."""


async def tell_then_pause(sockets: Collection[FrameSocket], frame: bytes) -> None:
    crowd = list(sockets)
    for start in range(0, len(crowd), SLICE):
        FrameSocket.put_to_each(crowd[start : start + SLICE], frame)
        await asyncio.sleep(0)
    await asyncio.sleep(max(PAUSE, len(crowd) / WRITES_A_SECOND))
