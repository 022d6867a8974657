"""Why a command was not accepted."""

from typing import Literal

from ionwake_events.complaints import Path

RefusalCode = Literal["invalid", "forbidden", "illegal", "stale", "limit", "unavailable"]


class Refusal(Exception):
    """Nothing was written. The message says why, for a person."""

    def __init__(self, code: RefusalCode, message: str) -> None:
        super().__init__(code, message)
        self.code: RefusalCode = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class SetupMistake(Refusal):
    """In one field of a scene's set-up. A file's reader says where `path` is, in place of `owner`."""

    def __init__(self, owner: str, path: Path, problem: str) -> None:
        super().__init__("invalid", f"{owner}: {problem}.")
        self.path = path
        self.problem = problem


def invalid(message: str) -> Refusal:
    return Refusal("invalid", message)


def illegal(message: str) -> Refusal:
    return Refusal("illegal", message)


def forbidden(message: str) -> Refusal:
    return Refusal("forbidden", message)
