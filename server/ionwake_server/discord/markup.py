"""Text as Discord's markdown, so that it shows as it was typed and does nothing."""

import re
import textwrap
from unicodedata import bidirectional

from ionwake_projections.wording.words import isolated

LONGEST_LINE = 1000
"""Before escaping, after which it still fits an embed, whatever its characters."""

# A colon before a word opens a link, an emoji or a timestamp, and a slash makes an invitation a link.
_ACTIVE = re.compile(r"[\\*_~`|<>\[\]#/]|:(?=\S)|^[-+]")
_NUMBERED = re.compile(r"^(\d+)([.)])(?=\s)")
# Typed text has none of these, but an imported log may.
_OVERRIDES = re.compile("[\x00-\x08\x0e-\x1f\u202a-\u202e\u2066\u2067]")
_ISOLATE = re.compile("(\u2068[^\u2069]*\u2069)")
_DIRECTIONS = {"R": "R", "AL": "R", "NSM": "m", "L": "L"}


def sentence(text: str) -> list[str]:
    """The lines of an English sentence, which may have names of either direction in it."""
    return [_escaped(_with_names_isolated(line)) for line in _lines(text)]


def quoted(prose: str) -> list[str]:
    """The lines of a text that someone wrote, each in its own direction."""
    return [f"> {_escaped(isolated(line))}" for line in _lines(prose)]


def heading(emoji: str, text: str) -> str:
    return f"### {emoji} {_phrase(text)}"


def bold(text: str) -> str:
    return f"**{_phrase(text)}**"


def _phrase(text: str) -> str:
    return "".join(sentence(" ".join(text.split()))[:1])


def _lines(text: str) -> list[str]:
    paragraphs = _OVERRIDES.sub("", text).splitlines()
    return [line for each in paragraphs for line in textwrap.wrap(each.strip(), LONGEST_LINE)]


def _escaped(line: str) -> str:
    # A backslash does not stop @everyone, but a space of no width does.
    return _NUMBERED.sub(r"\1\\\2", _ACTIVE.sub(r"\\\g<0>", line)).replace("@", "@\u200b")


def _with_names_isolated(line: str) -> str:
    """The journal isolates people's names, but not every card's."""
    if line.isascii():
        return line
    return "".join(
        part if index % 2 else _runs_isolated(part) for index, part in enumerate(_ISOLATE.split(line))
    )


def _runs_isolated(text: str) -> str:
    directions = "".join(_DIRECTIONS.get(bidirectional(character), " ") for character in text)
    for run in reversed([*re.finditer(r"R(?:[^L]*R)?m*", directions)]):
        text = text[: run.start()] + isolated(text[run.start() : run.end()]) + text[run.end() :]
    return text
