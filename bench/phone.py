"""What a phone downloads, from scanning the code to its first turn."""

import asyncio

from playwright.async_api import Request, async_playwright

from bench.games import PLAYERS, script
from bench.samples import Samples
from bench.servers import SPECTATOR, Ionwake, fresh
from bench.sizes import Sizes
from bench.wire import HOST, PATIENCE
from tests.support.programs import CHROMIUM_ARGS, chromium_path


async def measure(samples: Samples, sizes: Sizes) -> None:
    async with fresh(Ionwake) as server, async_playwright() as playwright:
        table = await (await Ionwake.create(server.port)).sit(SPECTATOR)
        await table.play_all(script(0, 20)[: 1 + PLAYERS])  # A chase starts, and each gets a character.
        browser = await playwright.chromium.launch(executable_path=chromium_path(), args=CHROMIUM_ARGS)
        page = await browser.new_page(viewport={"width": 360, "height": 740}, is_mobile=True)
        page.set_default_timeout(1000 * PATIENCE)
        requests: list[Request] = []
        page.on("request", lambda request: requests.append(request))
        home = f"http://{HOST}:{server.port}/"
        await page.goto(f"{home}#/join/{table.made['join_code']}", wait_until="networkidle")
        await page.goto(f"{home}#/play/{table.made['table']}?key={table.keys[1]}")
        await page.get_by_role("tablist").first.wait_for()
        await asyncio.sleep(1)  # For whatever the screen fetches once it is drawn.
        fetched = [await request.sizes() for request in requests if request.resource_type != "font"]
        total = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in fetched)
        samples.add("first load kB", "phone", total / 1000)
        await browser.close()
        table.close()
