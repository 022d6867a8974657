"""What is wrong with data from outside, and where, as a person would say it."""

import re

import msgspec

Path = tuple[str | int, ...]
"""Field names and list indexes, from the outside in."""
EACH_VALUE, EACH_KEY = "each of", "each key of"
"""The last step into a mapping, since msgspec does not say which entry it means."""

NOTHING_VISIBLE = "needs at least one visible character"
ID_RULE = "an id: a letter, then up to 63 letters, digits, _ or -"

_MISSING = "must be given"
_LONGEST_QUOTE = 40
_MOST_OWNERS = 4
_PLACE = re.compile(r" - at `(key` in `)?\$([\w.\[\]]{0,2000})`\Z")
_TYPES = {
    "str": "text",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "array": "a list",
    "object": "a group of named fields",
}
_BOUNDS = {
    r"`str` matching regex '\^\[A-Za-z\]\[.*": f"must be {ID_RULE}",
    r"`str` (matching regex '\\\\S'|of length >= 1)": NOTHING_VISIBLE,
    r"`str` of length <= (\d+)": r"can have at most \1 characters",
    r"`(?:array|object)` of length >= 1": "must have at least one entry",
    r"`(?:array|object)` of length >= (\d+)": r"must have at least \1 entries",
    r"`(?:array|object)` of length <= (\d+)": r"can have at most \1 entries",
    r"`(?:int|float)` >= (\S+?)(?:\.0)?": r"must be at least \1",
    r"`(?:int|float)` <= (\S+?)(?:\.0)?": r"must be at most \1",
}
_INITIALS = {"cr", "dc", "dv", "hp", "sdp", "sp", "xp"}
_NOT_NOUNS = {
    *("aboard", "against", "at", "by", "do", "first", "great", "hard", "last", "lasts", "locked", "must"),
    *("on", "once_a", "preferred", "seen", "shown", "to", "twice", "unable", "when", "wrecked"),
}
_ENTRY_OF = {
    "crew": "crew member",
    "critical_failure": "critical failure effect",
    "critical_success": "critical success effect",
    "dice": "die",
    "enemies": "enemy",
    "failure": "failure effect",
    "success": "success effect",
}


class Complaint(Exception):
    """`problem` finishes a sentence about the field at `path`: "must be at most 20"."""

    def __init__(self, path: Path, problem: str) -> None:
        super().__init__(path, problem)
        self.path = path
        self.problem = problem

    def sentence(self, whole: str) -> str:
        """`whole` is what to call the data when no one field is at fault, such as "message"."""
        said = f"{field_in_words(self.path or (whole,))} {self.problem}."
        return said[0].upper() + said[1:]


def missing_field(field: str) -> ValueError:
    """For a field that is required only sometimes. It reads as msgspec's own, and so gets the same words."""
    return ValueError(f"Object missing required field `{field}`")


def complaint_of(error: msgspec.ValidationError) -> Complaint:
    """msgspec gives only prose, and only this module reads it."""
    prose = str(error)
    path: Path = ()
    if place := _PLACE.search(prose):
        prose, path = prose[: place.start()], path_of(place[2])
        if place[1] or "[...]" in place[2]:
            path = (*path, EACH_KEY if place[1] else EACH_VALUE)
    if missing := re.fullmatch(r"Object missing required field `(\w+)`", prose):
        return Complaint((*path, missing[1]), _MISSING)
    return Complaint(path, _problem(prose))


def fault_in(error: msgspec.ValidationError) -> tuple[Path, str | None]:
    """The path of the value at fault, and the field that it lacks, if that is the fault."""
    complaint = complaint_of(error)
    path = tuple(step for step in complaint.path if step not in (EACH_VALUE, EACH_KEY))
    return (path[:-1], str(path[-1])) if complaint.problem == _MISSING else (path, None)


def json_fault(error: msgspec.DecodeError) -> str:
    """Why some text is not JSON."""
    return str(error).partition("JSON is malformed: ")[2] or "it is empty or cut off"


def path_of(written: str) -> Path:
    """`.cards[2].name` as ("cards", 2, "name"). It stops at a mapping's entry, written `[...]`."""
    steps = re.findall(r"(\w+)|\[(\d+)\]", written.partition("[...]")[0])
    return tuple(key or int(index) for key, index in steps)


def field_in_words(path: Path) -> str:
    """("enemies", 1, "hp") as "the 2nd enemy's HP"."""
    nouns: list[str] = []
    each = ""
    for before, step in zip(("", *path), path, strict=False):
        if isinstance(step, int):
            nouns[-1:] = [f"{_ordinal(step + 1)} {_entry_of(str(before))}"]
        elif step in (EACH_VALUE, EACH_KEY):
            each = f"{step} "
        else:
            nouns.append(_noun(step))
    owners = "'s ".join(nouns[:-2][:_MOST_OWNERS])
    field = "'s ".join(nouns[-2:])
    return f"in the {owners}, {each}the {field}" if owners else f"{each}the {field}"


def _problem(prose: str) -> str:
    if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", prose, re.DOTALL):
        return f"has no field called {_quoted(unknown[1])}"
    if choice := re.fullmatch(r"Invalid (?:enum )?value (['\"]?)(.*)\1", prose, re.DOTALL):
        return f"cannot be {_quoted(choice[2])}"
    if types := re.fullmatch(r"Expected `([\w |]+)`(?:, got `\w+`)?", prose):
        wanted = [_TYPES[name] for name in types[1].split(" | ") if name in _TYPES]
        return f"must be {' or '.join(wanted) or 'left out'}"
    for theirs, ours in _BOUNDS.items():
        if bound := re.fullmatch(f"Expected {theirs}", prose):
            return bound.expand(ours)
    return "is out of range" if prose.endswith("out of range") else "has a value that is not allowed"


def _quoted(text: str) -> str:
    shown = "".join(filter(str.isprintable, text[:_LONGEST_QUOTE]))
    return f"“{shown}…”" if len(text) > _LONGEST_QUOTE else f"“{shown}”"


def _noun(field: str) -> str:
    if field in _NOT_NOUNS:
        return f"“{field}” field"
    return " ".join(word.upper() if word in _INITIALS else word for word in field[:_LONGEST_QUOTE].split("_"))


def _entry_of(field: str) -> str:
    if field in _ENTRY_OF:
        return _ENTRY_OF[field]
    return _noun(field).removesuffix("s") if field.endswith("s") else f"{field} entry".strip()


def _ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"
