"""A browser's keys as one cookie, which outlasts the storage that scripts can write.

A cookie goes to every port of its host, so it holds no key as such. Each is masked by a pad that is derived
from the key's own digest, which only its table's record has: a key that no longer works cannot be read back.
"""

import hashlib
import re
from collections.abc import Iterable
from contextlib import suppress

from ionwake_rules.refusal import Refusal
from ionwake_server import limits
from ionwake_server.access.code_lookup import origin_of
from ionwake_server.access.keys import digest
from ionwake_server.live.tables import Tables
from ionwake_server.wire.seats import HeldKey, RecoveredSeat

ITEM = re.compile(r"[A-Za-z0-9]{1,24}\.[0-9a-f]{64}")


def items_of(keys: Iterable[HeldKey]) -> list[str]:
    items = (f"{held.table}.{_mask(held.key.encode(), digest(held.key)).hex()}" for held in keys)
    return [*filter(ITEM.fullmatch, items)]


def read_cookie(value: str) -> list[str]:
    return [*filter(ITEM.fullmatch, value.split("|"))][: limits.KEYRING_SEATS]


def write_cookie(items: Iterable[str]) -> str:
    """Those that come first are kept."""
    return "|".join([*dict.fromkeys(items)][: limits.KEYRING_SEATS])


async def recover(tables: Tables, item: str) -> RecoveredSeat | None:
    id, masked = item.split(".")
    # A table that is gone, or that this release cannot read, must not keep the others from coming back.
    with suppress(Refusal):
        access, _ = await tables.read_access(id)
        for held in (*access.gm_keys(), *access.players.values()):
            key = _mask(bytes.fromhex(masked), held).decode(errors="replace")
            if digest(key) == held:
                table = (await tables.open(id, held)).table
                origin = await origin_of(table)
                player, game = table.require(held).seat.player, table.state.game
                return RecoveredSeat(id, key, game.name, origin, player, game.players.get(player or ""))
    return None


def _mask(data: bytes, held: str) -> bytes:
    pad = hashlib.shake_256(f"keyring {held}".encode()).digest(len(data))
    return bytes(a ^ b for a, b in zip(data, pad, strict=True))
