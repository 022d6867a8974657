"""A file's text as a TOML document, or the line on which it stops being one."""

import re
import tomllib
from typing import Any

from ionwake_rules.refusal import Refusal, invalid

TEXT_BYTES = 4 * 2**20
"""Of a file without its pictures. It is room for the download of a full library."""
_OVER_THE_LIMIT = f"The file's text, apart from its pictures, is over the limit of {TEXT_BYTES // 2**20} MB."
# tomllib's work grows with the square of the parts in a dotted key.
_LONG_KEY = re.compile(r"""(?:^|[\[{,])\s*+(?:(?:[\w-]++|"(?:[^"\\]|\\.)*+"|'[^']*+')\s*+\.\s*+){20}""")
_PICTURES_HEADING = re.compile(r"^[ \t]*+\[[ \t]*+pictures[ \t]*+\]", re.MULTILINE)
_ENCODED = re.compile(
    r"""^([ \t]*+["']?[\w-]++["']?[ \t]*+=[ \t]*+)(\"""|'''|"|')([A-Za-z0-9+/ \t\n]++[= \t\n]*+)(\2|\Z)""",
    re.MULTILINE,
)
_PASTING_MARKS = {
    "[“”‘’„]": ' Use straight quotes (") around text.',
    "\u00a0": " It has a no-break space; use a plain one.",
    "[−–][0-9]": " Write a minus as a plain hyphen (-).",
    "^```": " Remove the lines of backticks around it all.",
}


class TooMuchText(Refusal):
    def __init__(self, message: str = _OVER_THE_LIMIT) -> None:
        super().__init__("limit", message)


def plain_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parsed(text: str) -> dict[str, Any]:
    lines = _quick_to_parse(text).split("\n")
    for number, line in enumerate(lines, 1):
        if "." in line and _LONG_KEY.search(line):
            raise invalid(f"Line {number} has a key of more than 20 parts, which is the limit.")
    try:
        return tomllib.loads("\n".join(lines))
    except tomllib.TOMLDecodeError as error:
        problem, _, place = str(error).rpartition(" (at ")
        if not (found := re.match(r"line (\d+)", place)):
            raise invalid(
                f"The file stops short, on line {len(lines)}. "
                "It is cut off, or a quote or a bracket is left open."
            ) from None
        line = text.split("\n", int(found[1]))[int(found[1]) - 1].strip()
        hint = "".join(advice for marks, advice in _PASTING_MARKS.items() if re.search(marks, line))
        quoted = f": {line[:60]}" if line else ""
        raise invalid(f"Line {found[1]} is not valid TOML ({problem[:100].lower()}){quoted}.{hint}") from None
    except (RecursionError, ValueError):
        raise invalid("The file has a value nested too deeply, or a number far too long.") from None


def _quick_to_parse(text: str) -> str:
    """With its base64 in literal quotes, which mean the same: tomllib reads others a character at a time."""
    heading = _PICTURES_HEADING.search(text)
    start = heading.end() if heading else len(text)
    if start > TEXT_BYTES or text.count("\n") > TEXT_BYTES:
        raise TooMuchText
    pieces, end, other = [], 0, len(text)
    for number, found in enumerate(_ENCODED.finditer(text, start)):
        if number > 10_000:
            break
        key, opening, encoded, closing = found.groups()
        pieces += [text[end : found.start()], key, "'" * len(opening), encoded, "'" * len(closing)]
        end, other = found.end(), other - len(encoded)
    if other > TEXT_BYTES:
        raise TooMuchText
    return "".join((*pieces, text[end:]))
