"""The command's output, and the window that shows it."""

import ctypes
import io
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import click


class Program(click.Group):
    """A command that can print any name, and takes its arguments as they were typed."""

    def main(self, *args: Any, **details: Any) -> Any:
        for stream in sys.stdout, sys.stderr:
            if isinstance(stream, io.TextIOWrapper):
                # Windows gives a file or a pipe a code page, which has neither the QR code nor most scripts.
                encoding = stream.encoding if stream.isatty() else "utf-8"
                stream.reconfigure(encoding=encoding, errors="backslashreplace")
        # Or a password with a `*`, a `%` or a `$` could be replaced by a file's name or a variable.
        return super().main(*args, windows_expand_args=False, **details)


if sys.platform == "win32":
    from ctypes import wintypes

    STANDARD_INPUT, STANDARD_OUTPUT = -10, -11
    MOUSE_INPUT, QUICK_EDIT, EXTENDED_FLAGS = 0x10, 0x40, 0x80
    ESCAPE_SEQUENCES = 0x4
    BREAK_EVENT, CLOSE_EVENT = 1, 2
    CLOSING_SECONDS = 5  # All that Windows allows.

    _kernel = ctypes.WinDLL("kernel32")
    _kernel.GetStdHandle.restype = wintypes.HANDLE

    @contextmanager
    def server_window() -> Iterator[None]:
        """Lets a console show the QR code, be clicked in, and be closed."""
        with ExitStack() as stack:
            # A click starts a selection, and whoever next writes to the window waits until that ends.
            # Windows Terminal selects without that, as long as the program does not ask for the mouse.
            _change_mode(stack, STANDARD_INPUT, on=EXTENDED_FLAGS, off=QUICK_EDIT | MOUSE_INPUT)
            _change_mode(stack, STANDARD_OUTPUT, on=ESCAPE_SEQUENCES, off=0)
            _kernel.SetConsoleCtrlHandler(_stop_in_good_order, True)
            stack.callback(_kernel.SetConsoleCtrlHandler, _stop_in_good_order, False)
            yield

    def _change_mode(stack: ExitStack, standard: int, on: int, off: int) -> None:
        handle, mode = wintypes.HANDLE(_kernel.GetStdHandle(standard)), wintypes.DWORD()
        if _kernel.GetConsoleMode(handle, ctypes.byref(mode)):  # A file or a pipe has none.
            _kernel.SetConsoleMode(handle, mode.value & ~off | on)
            stack.callback(_kernel.SetConsoleMode, handle, mode.value)

    @ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)  # type: ignore[untyped-decorator]
    def _stop_in_good_order(event: int) -> bool:
        """Runs in a thread of its own. Python sees to Ctrl-C."""
        if event not in (BREAK_EVENT, CLOSE_EVENT):
            return False
        signal.raise_signal(signal.SIGTERM)
        if event == CLOSE_EVENT:
            time.sleep(CLOSING_SECONDS)  # Windows ends the process as soon as this returns.
        return True

else:

    @contextmanager
    def server_window() -> Iterator[None]:
        yield
