"""Making a request count once, however often it is sent.

A client names each thing that it means to do with a random secret, and sends that with every try. A token
that the request makes is derived from the secret, so a repeat can be given it again though none is stored.
"""

import base64
import hmac
import re

from ionwake_rules.refusal import invalid
from ionwake_server.access.keys import new_key

HEADER = "Ionwake-Intent"


class Intent:
    """`scope` keeps a secret that is sent to two routes from standing for one request."""

    def __init__(self, secret: str | None = None, scope: str = "") -> None:
        if secret is not None and not re.fullmatch(r"[\w-]{21,128}", secret, re.ASCII):
            raise invalid(f"`{HEADER}` must be 21 to 128 random letters, digits, `_` or `-`.")
        self.repeatable = secret is not None
        self._secret = (secret or new_key()).encode()
        self._scope = scope
        self.id = self._derive("id")[:12].hex()

    def token(self, purpose: str) -> str:
        return base64.urlsafe_b64encode(self._derive(f"token {purpose}")[:24]).decode()

    def _derive(self, what: str) -> bytes:
        return hmac.digest(self._secret, f"{self._scope} {what}".encode(), "sha256")
