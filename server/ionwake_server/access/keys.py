"""Random keys, ids and codes, and the digest under which a key is stored."""

import hashlib
import secrets
from typing import Literal

from ionwake_server.wire.tables import Link

CODE_LETTERS = "ACDEFHJKMNPRTUVWXY34679"
"""None that looks like another."""


def digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def new_key() -> str:
    return secrets.token_urlsafe(24)


def new_id(initial: str) -> str:
    return initial + secrets.token_hex(8)


def new_link(kind: Literal["watch", "overlay", "delayed"], delay: int = 0) -> Link:
    return Link(new_id("d") if kind == "delayed" else kind, kind, new_key(), delay)


def new_code(length: int) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def normalise_code(typed: str) -> str:
    return "".join(filter(str.isalnum, typed)).upper()
