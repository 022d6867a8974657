"""Telling apart players, characters or opponents who have the same name."""

import unicodedata
from collections.abc import Iterable
from itertools import count


def told_apart(name: str, others: Iterable[str]) -> str:
    """`name`, with a number after it if it would read as one of the others."""
    taken = set(map(_as_read, others))
    numbered = (f"{name} ({number})" if number > 1 else name for number in count(1))
    return next(each for each in numbered if _as_read(each) not in taken)


def _as_read(name: str) -> str:
    drawn = (each for each in unicodedata.normalize("NFKC", name) if unicodedata.category(each) != "Cf")
    return " ".join("".join(drawn).casefold().split())
