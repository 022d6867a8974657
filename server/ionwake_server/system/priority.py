"""Giving way to other programs."""

import ctypes
import os
import sys

# The lowest class would get next to nothing beside a video call or a stream's encoder.
BELOW_NORMAL = 0x4000


def yield_processor() -> None:
    """For the rest of this process's life."""
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.WinDLL("kernel32").SetPriorityClass(this_process, BELOW_NORMAL)
    else:
        os.nice(19)
