"""A client's JSON, as a struct with its text tidied, or a refusal that says what is wrong."""

import codecs
from typing import TypeVar

import msgspec

from ionwake_events.complaints import Complaint, complaint_of, json_fault
from ionwake_events.nesting import MOST_LEVELS, nests_too_deeply
from ionwake_events.typed_text import tidied
from ionwake_rules.refusal import Refusal, invalid

T = TypeVar("T")
# The message around a command has these too.
_AMBIGUOUS = {("id",), ("type",), ("seq",)}


def decode(data: bytes | str, decoder: msgspec.json.Decoder[T]) -> T:
    json = data.removeprefix(codecs.BOM_UTF8) if isinstance(data, bytes) else data.encode()
    if nests_too_deeply(json):
        raise invalid(f"The JSON is nested more than {MOST_LEVELS} levels deep.")
    try:
        return tidied(decoder.decode(json))
    except Complaint as complaint:
        raise _refusal(complaint) from None
    except msgspec.ValidationError as error:
        raise _refusal(complaint_of(error)) from None
    except msgspec.DecodeError as error:
        raise invalid(f"The message is not valid JSON: {json_fault(error)}.") from None
    except UnicodeError:
        raise invalid("The message must be JSON in UTF-8.") from None


def _refusal(complaint: Complaint) -> Refusal:
    """Someone who fills in a form knows of no command, so that is named only where it must be."""
    match complaint.path:
        case ("command", *inside) if inside and tuple(inside) not in _AMBIGUOUS:
            complaint = Complaint(tuple(inside), complaint.problem)
    return invalid(complaint.sentence("message"))
