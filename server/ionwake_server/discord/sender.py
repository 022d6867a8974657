"""One request to Discord. The courier imports this when it first has something to post."""

import asyncio
import ssl
from contextlib import aclosing, suppress
from importlib.metadata import version

import certifi
import httpx

from ionwake_server.discord.address import Address
from ionwake_server.discord.answers import LOST, UNREACHABLE, Answer, read_answer

ANSWER_BYTES = 64 * 1024


def trusted_authorities() -> ssl.SSLContext:
    """The system's, which know a network's own, and Mozilla's, since a download's Python may find none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


class Sender:
    """It uses httpx's transport alone. The client above that logs each URL, and can follow redirects."""

    def __init__(self, origin: str) -> None:
        self._origin = origin
        self._headers = {
            "Content-Type": "application/json",
            "User-Agent": f"DiscordBot (Ionwake, {version('ionwake')})",
        }
        # A kept connection that has died would lose a message. A new one fails before anything is sent.
        unpooled = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        self._transport = httpx.AsyncHTTPTransport(verify=trusted_authorities(), limits=unpooled)

    async def send(self, address: Address, message: bytes, seconds: float) -> Answer:
        sent, response, body = False, None, b""

        async def trace(step: str, _details: object) -> None:
            nonlocal sent
            sent = sent or step.endswith("send_request_body.started")

        request = httpx.Request(
            "POST",
            self._origin + address.path,
            headers=self._headers,
            content=message,
            extensions={"trace": trace, "timeout": {"connect": seconds / 2}},
        )
        with suppress(httpx.TransportError, OSError):  # That includes a timeout, and a failure of TLS.
            async with asyncio.timeout(seconds):
                response = await self._transport.handle_async_request(request)
                async with aclosing(response):
                    async for chunk in response.aiter_raw():
                        body += chunk
                        if len(body) > ANSWER_BYTES:
                            break
        if response is None:
            return LOST if sent else UNREACHABLE
        return read_answer(response.status_code, response.headers, body)

    async def close(self) -> None:
        await self._transport.aclose()
