"""Python's garbage collector, which stops every table while it runs."""

import gc
from itertools import count

SOCKETS_BETWEEN_COLLECTIONS = 400
_sockets = count(1)


def tune() -> None:
    """Once the server has started. Views and offers are many short-lived objects without cycles."""
    gc.freeze()
    gc.set_threshold(10_000, 0, 100)


def note_socket() -> None:
    """An arrival frees about as much as it makes, so a crowd would be left for one long collection."""
    if next(_sockets) % SOCKETS_BETWEEN_COLLECTIONS == 0:
        gc.collect(1)
