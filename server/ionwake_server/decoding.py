"""A client's JSON, as a struct or a refusal that says where it is wrong."""

import codecs
import re
from typing import TypeVar

import msgspec

from ionwake_events.nesting import MOST_LEVELS, nests_too_deeply
from ionwake_rules.refusal import invalid

T = TypeVar("T")
LONGEST_REASON = 300
# A player who types too long a name reads these too, so msgspec's words for bounds are replaced.
PLAIN_WORDS = {
    r"`str` matching regex '\^\[A-Za-z\].*?Z'": "an id: a letter, then up to 63 letters, digits, `_` or `-`",
    r"`str` (matching regex '\\\\S'|of length >= 1\b)": "some text",
    r"`str` of length <= (\d+)": r"at most \1 characters",
    r"`(?:array|object)` of length <= (\d+)": r"at most \1 items",
    r"`(?:array|object)` of length >= (\d+)": r"\1 or more items",
    r"`(?:int|float)` <= (-?\d+)(\.0\b)?": r"a number of at most \1",
    r"`(?:int|float)` >= (-?\d+)(\.0\b)?": r"a number of at least \1",
    r" - at `\$\.": " at `",
}


def decode(data: bytes | str, decoder: msgspec.json.Decoder[T]) -> T:
    json = data.removeprefix(codecs.BOM_UTF8) if isinstance(data, bytes) else data.encode()
    if nests_too_deeply(json):
        raise invalid(f"The JSON is nested more than {MOST_LEVELS} levels deep.")
    try:
        return decoder.decode(json)
    except msgspec.ValidationError as error:
        reason = str(error)
        if len(reason) > LONGEST_REASON:
            reason = f"{reason[: LONGEST_REASON // 2]}…{reason[-LONGEST_REASON // 2 :]}"
        for theirs, ours in PLAIN_WORDS.items():
            reason = re.sub(theirs, ours, reason)
        raise invalid(f"{reason}.") from None
    except msgspec.DecodeError as error:
        raise invalid(f"{error}.") from None
    except UnicodeError:
        raise invalid("Expected JSON in UTF-8.") from None
