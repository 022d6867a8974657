"""msgspec's complaints about a file, said again for someone who is editing it by hand."""

import difflib
import re

import msgspec
from msgspec import inspect

from ionwake_events.complaints import ID_RULE, Path, fault_in


class Mistake(Exception):
    def __init__(self, path: Path, problem: str) -> None:
        super().__init__(path, problem)
        self.path = path
        self.problem = problem


def explain(error: msgspec.ValidationError, document: object, kind: type) -> Mistake:
    """Where `document` fails to be a `kind`, and what was expected there."""
    path, missing = fault_in(error)
    value, expected = document, inspect.type_info(kind)
    for step in path:
        expected = _narrowed(expected, value)
        if isinstance(step, int) and isinstance(value, list) and isinstance(expected, inspect.VarTupleType):
            value, expected = value[step], expected.item_type
        elif isinstance(value, dict) and isinstance(expected, inspect.StructType | inspect.UnionType):
            value, expected = value[step], _fields(expected)[str(step)]
    expected = _narrowed(expected, value)

    if isinstance(value, dict) and (fields := _fields(expected)):
        if missing:
            return Mistake(path, f"{missing} is missing; expected {_described(fields[missing])}")
        if unknown := next((key for key in value if key not in fields), None):
            close = difflib.get_close_matches(unknown[:64], fields, n=1)
            advice = f"did you mean {close[0]}?" if close else f"expected one of {', '.join(fields)}"
            return Mistake((*path, unknown), f"there is no such field; {advice}")
    if isinstance(value, dict) and isinstance(expected, inspect.DictType):
        return _mistake_among(path, value, expected)
    return Mistake(path, f"expected {_described(expected)}, but found {_shown(value)}")


def _mistake_among(path: Path, entries: dict[str, object], expected: inspect.DictType) -> Mistake:
    """msgspec does not say which entry of a table it means."""
    fewest, most = expected.min_length or 0, expected.max_length or len(entries)
    if not fewest <= len(entries) <= most:
        return Mistake(path, f"expected {fewest} to {most} entries, but found {len(entries)}")
    for key, entry in entries.items():
        if not _fits(key, expected.key_type):
            return Mistake(path, f"expected {_described(expected.key_type)}, but found {_shown(key)}")
        if not _fits(entry, wanted := _narrowed(expected.value_type, entry)):
            return Mistake((*path, key), f"expected {_described(wanted)}, but found {_shown(entry)}")
    return Mistake(path, f"expected {_described(expected)}")


def _fits(value: object, expected: inspect.Type) -> bool:
    match expected:
        case inspect.IntType(ge=int(least), le=int(most)):
            return type(value) is int and least <= value <= most
        case inspect.StrType(pattern=str(pattern)):
            return isinstance(value, str) and re.search(pattern, value) is not None
    return True


def _narrowed(expected: inspect.Type, value: object) -> inspect.Type:
    """The member of a union that the value is meant to be, if that can be told."""
    if not isinstance(expected, inspect.UnionType):
        return expected
    members = [member for member in expected.types if not isinstance(member, inspect.NoneType)]
    if len(members) == 1:
        return members[0]
    for member in members:
        tagged = isinstance(member, inspect.StructType) and isinstance(value, dict)
        if tagged and value.get(member.tag_field) == member.tag:  # type: ignore[attr-defined]
            return member
    return expected


def _fields(expected: inspect.Type) -> dict[str, inspect.Type]:
    members = expected.types if isinstance(expected, inspect.UnionType) else (expected,)
    structs = [member for member in members if isinstance(member, inspect.StructType)]
    if not structs:
        return {}
    fields = {field.name: field.type for field in structs[0].fields} if len(structs) == 1 else {}
    if tag_field := structs[0].tag_field:
        fields[tag_field] = inspect.LiteralType(tuple(str(struct.tag) for struct in structs))
    return fields


def _described(expected: inspect.Type) -> str:
    match expected:
        case inspect.LiteralType(values=values):
            return "one of " + ", ".join(f'"{value}"' for value in values)
        case inspect.BoolType():
            return "true or false"
        case inspect.IntType(ge=least, le=most):
            return f"a whole number from {least} to {most}"
        case inspect.FloatType(ge=low, le=high):
            return f"a number from {low:g} to {high:g}"
        case inspect.StrType(max_length=None):
            return ID_RULE
        case inspect.StrType(min_length=shortest, max_length=longest):
            return f"text of {shortest or 0} to {longest} characters, in quotes"
        case inspect.VarTupleType(min_length=int(fewest), max_length=entries):
            return f"a list in [ ] of {fewest} to {entries}"
        case inspect.VarTupleType(max_length=entries):
            return f"a list in [ ] of at most {entries}"
        case inspect.DictType(value_type=values_type):
            return f"a table in {{ }} that gives each id {_described(values_type)}"
        case _:
            return "a table in { }"


def _shown(value: object) -> str:
    match value:
        case bool():
            return str(value).lower()
        case str():
            return f'"{value}"' if len(value) <= 40 else f"text of {len(value)} characters"
        case list():
            return f"a list of {len(value)}"
        case dict():
            return "a table that does not fit"
        case int() if abs(value) > 10**12:
            return "a huge number"
        case _:
            return str(value)
