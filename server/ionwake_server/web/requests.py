"""What routes share: reading a request, checking its key, and answering."""

import asyncio
import ipaddress
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple, TypeVar

import msgspec
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from ionwake_projections.fold import TableState
from ionwake_projections.views.types import Audience
from ionwake_rules.refusal import forbidden, invalid
from ionwake_rules.seats import Seat
from ionwake_server import limits
from ionwake_server.access import intents
from ionwake_server.access.keys import digest
from ionwake_server.decoding import decode
from ionwake_server.errors import HttpRefusal, too_large
from ionwake_server.live.table import LiveTable
from ionwake_server.rates import READS, Rate
from ionwake_server.web.services import services

T = TypeVar("T")
TABLE = "/api/tables/{table}"


class Caller(NamedTuple):
    table: LiveTable
    seat: Seat
    state: TableState
    """The newest that this key may see. Nothing in an answer may depend on a later one."""

    @property
    def audience(self) -> Audience:
        return self.seat.audience


async def authenticate(request: Request, *, gm_only: bool = False) -> Caller:
    throttle(request, READS)
    held = bearer_digest(request)
    table = (await services(request).tables.open(request.path_params["table"], held)).table
    seat, delay, _ = table.require(held)
    if gm_only and seat.audience != "gm":
        raise forbidden("Only the GM can do that.")
    return Caller(table, seat, await table.state_before(delay))


def bearer_digest(request: Request) -> str:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not key.strip():
        raise HttpRefusal(401, "forbidden", "Send a key of this table, as `Authorization: Bearer KEY`.")
    return digest(key.strip())


def intent_of(request: Request) -> intents.Intent:
    return intents.Intent(request.headers.get(intents.HEADER), request.scope["path"])


def address_of(connection: HTTPConnection) -> str:
    """Whom a rate counts against. One IPv6 user has a whole /64."""
    host = connection.client.host if connection.client else ""
    if ":" in host:
        with suppress(ValueError):
            mapped = ipaddress.IPv6Address(host).ipv4_mapped
            return str(mapped or ipaddress.IPv6Network((host, 64), strict=False))
    return host


def throttle(request: Request, rate: Rate) -> None:
    services(request).throttle.take(rate, address_of(request))


async def body_chunks(request: Request, limit: int) -> AsyncIterator[bytes]:
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large("The upload", limit)
    size, chunks = 0, request.stream()
    while chunk := await _next_chunk(chunks):
        size += len(chunk)
        if size > limit:
            raise too_large("The upload", limit)
        yield chunk


async def _next_chunk(chunks: AsyncIterator[bytes]) -> bytes:
    try:
        async with asyncio.timeout(limits.BODY_SILENCE_SECONDS):
            return await anext(chunks, b"")
    except TimeoutError:
        raise HttpRefusal(408, "invalid", "The upload stopped midway. Try again.") from None


async def read_body(request: Request, limit: int) -> bytes:
    return b"".join([chunk async for chunk in body_chunks(request, limit)])


async def read_json(request: Request, shape: type[T], limit: int = limits.BODY_BYTES) -> T:
    body: T = decode(await read_body(request, limit), _decoder(shape))  # type: ignore[arg-type]
    return body


def read_number(request: Request, name: str, default: int, *, least: int = 0) -> int:
    text = request.query_params.get(name)
    if not text:
        return default
    if not (text.isascii() and text.isdigit() and len(text) < 19 and int(text) >= least):
        raise invalid(f"`{name}` must be a whole number, {least} or more.")
    return int(text)


def answer(body: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(body), status, media_type="application/json")


@cache
def _decoder(shape: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(shape)
