"""Refusals that name their own HTTP status."""

from ionwake_rules.refusal import Refusal, RefusalCode


class HttpRefusal(Refusal):
    def __init__(self, status: int, code: RefusalCode, message: str) -> None:
        super().__init__(code, message)
        self.status = status


class ServerOutdated(HttpRefusal):
    """A table's log has an entry in a format that this release cannot read."""

    def __init__(self, reason: str) -> None:
        message = f"This table was played on a newer Ionwake than this server runs. Tell the host: “{reason}”"
        super().__init__(503, "unavailable", message)


class WrongPassword(Exception):
    pass


def not_found(message: str) -> HttpRefusal:
    return HttpRefusal(404, "invalid", message)


def unknown_table() -> HttpRefusal:
    return not_found("There is no such table on this server. Check the link, or ask the GM for a new one.")


def unknown_key() -> HttpRefusal:
    return HttpRefusal(
        401, "forbidden", "This link does not open this table any more. Ask the GM for a new one."
    )


def too_large(what: str, limit: int) -> HttpRefusal:
    size = f"{limit / 2**20:g} MB" if limit >= 2**20 else f"{limit / 2**10:g} kB"
    return HttpRefusal(413, "limit", f"{what} is larger than the limit of {size}.")


STORAGE_UNAVAILABLE = "The server cannot reach or write to its storage just now. Try again in a moment."
