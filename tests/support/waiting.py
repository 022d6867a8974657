"""Waiting for a condition, with patience enough for a loaded machine."""

import time

PATIENCE = 60


def wait_for(condition, what, patience=PATIENCE):
    """Returns the first true value of `condition()`."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {patience} s for {what}")
        time.sleep(0.03)
    return value
