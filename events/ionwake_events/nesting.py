"""How deeply JSON from outside may nest.

A decoder stops only where Python's stack does, which is at about 1,000 levels in 3.11 and past 100,000 in
3.14. What one server accepts, every other must be able to read.
"""

from itertools import accumulate

MOST_LEVELS = 100

_STEPS = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_OTHERS = bytes(set(range(256)) - _STEPS.keys() - {ord('"')})


def nests_too_deeply(json: bytes) -> bool:
    if json.count(b"[") + json.count(b"{") <= MOST_LEVELS:
        return False
    unescaped = json.replace(b"\\\\", b"").replace(b'\\"', b"")
    # Most strings hold no bracket, so dropping them first leaves little to split.
    marks = unescaped.translate(None, _OTHERS).replace(b'""', b"")
    levels = accumulate(map(_STEPS.__getitem__, b"".join(marks.split(b'"')[::2])))
    return MOST_LEVELS + 1 in levels
