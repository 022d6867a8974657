"""Running a program that ends when this process does, even if this one is killed outright."""

import ctypes
import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

if sys.platform == "win32":
    from ctypes import wintypes

    EXTENDED_LIMITS = 9
    KILL_ON_JOB_CLOSE = 0x2000
    SET_QUOTA_AND_TERMINATE = 0x0101

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, as 64-bit Windows lays it out."""

        _fields_ = (("times", ctypes.c_int64 * 2), ("flags", wintypes.DWORD), ("rest", ctypes.c_byte * 124))

    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE

    def _checked(result: int | None) -> int:
        if not result:
            raise ctypes.WinError(ctypes.get_last_error())
        return result

    @contextmanager
    def _closing(opened: int | None) -> Iterator[wintypes.HANDLE]:
        handle = wintypes.HANDLE(_checked(opened))
        try:
            yield handle
        finally:
            _kernel.CloseHandle(handle)

    @contextmanager
    def tethered(command: Sequence[str], environment: Mapping[str, str]) -> Iterator[subprocess.Popen[bytes]]:
        """Windows ends a job's processes when its last handle closes, and only this process has one."""
        with _closing(_kernel.CreateJobObjectW(None, None)) as job:
            limits = _Limits(flags=KILL_ON_JOB_CLOSE)
            size = ctypes.sizeof(limits)
            _checked(_kernel.SetInformationJobObject(job, EXTENDED_LIMITS, ctypes.byref(limits), size))
            process = subprocess.Popen(
                command,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                creationflags=subprocess.CREATE_NO_WINDOW,
            )
            try:
                with _closing(_kernel.OpenProcess(SET_QUOTA_AND_TERMINATE, False, process.pid)) as handle:
                    _checked(_kernel.AssignProcessToJobObject(job, handle))
                yield process
            finally:
                process.kill()
                process.wait()

else:
    # The kernel closes the program's standard input when we end. A gentler signal would leave the tunnel
    # open for as long as a socket lasts.
    TETHER = 'exec 3<&0; (read -r _ <&3; kill -KILL 0) >/dev/null 2>&1 & exec "$@"'

    @contextmanager
    def tethered(command: Sequence[str], environment: Mapping[str, str]) -> Iterator[subprocess.Popen[bytes]]:
        process = subprocess.Popen(
            ["/bin/sh", "-c", TETHER, "sh", *command],
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        assert process.stdin
        try:
            yield process
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            process.stdin.close()
            process.wait()
