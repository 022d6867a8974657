"""Discord's embeds, and how many go in a message. It counts characters as Python does, by code point."""

from collections.abc import Iterable, Sequence
from typing import Literal

import msgspec

MOST_EMBEDS = 10
EMBED_CHARACTERS = 4096
MESSAGE_CHARACTERS = 6000
MESSAGE_BYTES = 8000
"""Not documented: people report a 500 for an embed of about 10 kB, though it has few enough characters."""

Colour = Literal["scene", "obstacle", "good", "bad", "plain", "special"]
_COLOURS: dict[Colour, int] = {
    "scene": 0x4FDCFF,
    "obstacle": 0xFFC24D,
    "good": 0x5CE8A4,
    "bad": 0xFF8090,
    "plain": 0x7D8AA3,
    "special": 0xC3A2FF,
}


class Embed(msgspec.Struct, frozen=True):
    """Only a description, since titles and fields each read markdown in a way of their own."""

    description: str
    color: int


def embeds_of(colour: Colour, lines: Iterable[str]) -> list[Embed]:
    """One, or as many as the lines need."""
    texts: list[str] = []
    for line in lines:
        joined = f"{texts[-1]}\n{line}" if texts else ""
        if texts and len(joined) <= EMBED_CHARACTERS and len(joined.encode()) <= MESSAGE_BYTES:
            texts[-1] = joined
        else:
            texts.append(line)
    return [Embed(text, _COLOURS[colour]) for text in texts]


def fit_one_message(embeds: Sequence[Embed]) -> bool:
    text = "".join(embed.description for embed in embeds)
    return (
        len(embeds) <= MOST_EMBEDS and len(text) <= MESSAGE_CHARACTERS and len(text.encode()) <= MESSAGE_BYTES
    )


def message_body(embeds: Sequence[Embed]) -> bytes:
    return msgspec.json.encode({"embeds": embeds, "allowed_mentions": {"parse": []}})
