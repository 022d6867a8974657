"""Deciding a command cannot pause. The rare one that sets off thousands of effects is decided in a thread."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

from ionwake_events.entry import Event
from ionwake_rules.transaction import MAX_EFFECTS, Roller, TooMuch

QUICK_EFFECTS = 2000

Events = tuple[Event, ...]
_thread = ThreadPoolExecutor(1, "deciding")


def roll_die(sides: int) -> int:
    return 1 + secrets.randbelow(sides)


def decided(decide: Callable[[Roller, int], Events]) -> Events | Awaitable[Events]:
    """`decide` takes the dice, and the most effects that it may set off."""
    faces: list[int] = []

    def roll_and_note(sides: int) -> int:
        faces.append(roll_die(sides))
        return faces[-1]

    try:
        return decide(roll_and_note, QUICK_EFFECTS)
    except TooMuch:
        # With the same dice, or a result that sets off much would be rolled again, and so be rarer.
        again = iter(faces)
        return asyncio.get_running_loop().run_in_executor(
            _thread, decide, lambda sides: next(again, 0) or roll_die(sides), MAX_EFFECTS
        )
