"""How many pictures a table holds, and which give way when it is full."""

from collections.abc import Callable, Container
from typing import NamedTuple

from ionwake_server import limits
from ionwake_server.errors import HttpRefusal
from ionwake_server.store.album import Upload

FULL_STATUS = 409
FORM_MS = 15 * 60 * 1000
"""For this long a picture that nothing uses may be in a form that has not been saved."""


class Needs(NamedTuple):
    present: set[str]
    """On a sheet, in the library, in the scene or on show."""
    past: set[str]
    """Shown at some time, and so in a replay."""
    named: Container[str]
    """Saved at some time, and so no longer waiting in a form."""


class Excess(NamedTuple):
    reason: str
    counts: Callable[[Upload], bool]


def share_used(uploads: list[Upload]) -> float:
    size = sum(each.size for each in uploads)
    return max(size / limits.TABLE_PICTURE_BYTES, len(uploads) / limits.TABLE_PICTURES)


def excess(older: list[Upload], new: list[Upload]) -> Excess | None:
    """The first limit that the new uploads would pass, which are all by one seat."""
    by, uploads = new[0].by, older + new
    if by != "gm":
        if sum(each.by == by for each in uploads) > limits.PLAYER_PICTURES:
            reason = (
                f"A player can have {limits.PLAYER_PICTURES} pictures in use. Ask the GM to add this one."
            )
            return Excess(reason, lambda each: each.by == by)
        if sum(each.by != "gm" for each in uploads) > limits.ALL_PLAYERS_PICTURES:
            reason = "The players' share of this table's pictures is full. Ask the GM to add this one."
            return Excess(reason, lambda each: each.by != "gm")
    # A player's copy of a picture counts again, or a full table would tell which ones the GM has.
    if len(uploads) > limits.TABLE_PICTURES:
        most = f"{limits.TABLE_PICTURES:,} pictures"
    elif sum(each.size for each in uploads) > limits.TABLE_PICTURE_BYTES:
        most = f"{limits.TABLE_PICTURE_BYTES // limits.MB} MB of pictures"
    else:
        return None
    advice = (
        "Remove some from the library or the sheets, or choose “Make room for pictures” in the history."
        if by == "gm"
        else "Ask the GM to make room."
    )
    return Excess(f"This table is full: it holds at most {most}. {advice}", lambda each: True)


def make_room(older: list[Upload], new: list[Upload], needs: Needs, now: int) -> list[Upload]:
    """`older` without as few as will do, the oldest going first. Raises a `Refusal` if that is not enough."""
    by, kept = new[0].by, list(older)
    unused = [each for each in older if each.picture not in needs.present]
    unseen = [each for each in unused if each.picture not in needs.past]
    spare = [each for each in unseen if each.picture in needs.named or now - each.at > FORM_MS]
    if by != "gm":
        spare += [each for each in unseen + unused if each.by == by]
    spare = list(dict.fromkeys(spare))
    while over := excess(kept, new):
        going = next(filter(over.counts, spare), None)
        if going is None:
            raise HttpRefusal(FULL_STATUS, "limit", over.reason)
        spare.remove(going)
        kept.remove(going)
    return kept
