"""The limit on open files, of which each socket takes one."""

import errno
import logging
import os
import sys
import time
from contextlib import suppress

log = logging.getLogger(__name__)

WANTED = 65536
REPEAT_AFTER = 60.0
NONE_LEFT = (
    "New connections are being turned away: %s. This process may open %d. "
    "Raise that with `ulimit -n`, or with LimitNOFILE under systemd."
)


def allow_many() -> None:
    """The usual soft limit, 256 or 1,024, is less than one audience."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = WANTED if hard == resource.RLIM_INFINITY else min(hard, WANTED)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):  # macOS has a ceiling of its own.
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


class Lookout:
    """With no file left, libuv accepts each new connection only to close it, and tells nobody."""

    def __init__(self) -> None:
        self._quiet_until = 0.0

    def look(self) -> None:
        if sys.platform != "win32" and time.monotonic() >= self._quiet_until:
            import resource

            try:
                os.close(os.open(os.devnull, os.O_RDONLY))
            except OSError as error:
                if error.errno in (errno.EMFILE, errno.ENFILE):
                    self._quiet_until = time.monotonic() + REPEAT_AFTER
                    log.warning(NONE_LEFT, error.strerror, resource.getrlimit(resource.RLIMIT_NOFILE)[0])
