"""Why a command was not accepted."""

from typing import Literal

RefusalCode = Literal["invalid", "forbidden", "illegal", "stale", "limit", "unavailable"]


class Refusal(Exception):
    """Nothing was written. The message says why, for a person."""

    def __init__(self, code: RefusalCode, message: str) -> None:
        super().__init__(code, message)
        self.code: RefusalCode = code
        self.message = message

    def __str__(self) -> str:
        return self.message


def invalid(message: str) -> Refusal:
    return Refusal("invalid", message)


def illegal(message: str) -> Refusal:
    return Refusal("illegal", message)


def forbidden(message: str) -> Refusal:
    return Refusal("forbidden", message)
