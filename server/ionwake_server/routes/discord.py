"""The GM's routes for her Discord webhook. None answers with its URL."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ionwake_server import rates
from ionwake_server.discord import connecting
from ionwake_server.discord.address import read_address
from ionwake_server.web.requests import TABLE, answer, authenticate, read_json, throttle
from ionwake_server.web.services import services
from ionwake_server.wire.show.discord import DiscordTest, NewWebhook


async def webhook(request: Request) -> Response:
    table, _, _ = await authenticate(request, gm_only=True)
    courier = services(request).courier
    if request.method == "PUT":
        address = read_address((await read_json(request, NewWebhook)).url)
        throttle(request, rates.WEBHOOKS)
        await connecting.connect(courier.records, table, address)
        courier.wake(table.id)
    elif request.method == "DELETE":
        await connecting.disconnect(courier.records, table)
    return answer(await connecting.status_of(courier.records, table))


async def send_test(request: Request) -> Response:
    table, _, _ = await authenticate(request, gm_only=True)
    services(request).throttle.take(rates.WEBHOOK_TESTS, table.id)
    return answer(DiscordTest((await services(request).courier.test(table)).problem))


ROUTES = [
    Route(f"{TABLE}/discord", webhook, methods=["GET", "PUT", "DELETE"]),
    Route(f"{TABLE}/discord/test", send_test, methods=["POST"]),
]
