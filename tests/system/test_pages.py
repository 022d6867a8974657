"""The client's files are served alike on every system."""

import mimetypes
from urllib.parse import quote

import httpx
import pytest
from starlette.applications import Starlette

from ionwake_server.routes import pages
from ionwake_server.web import policy

STATIC = pages.PACKAGE / "static"
EXPECTED = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".woff2": "font/woff2",
}


@pytest.fixture
async def browser_of_pages():
    app = Starlette(routes=pages.ROUTES)
    app.state.page_policy = policy.STRICT
    transport = httpx.ASGITransport(app)
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost", verify=False) as client:
        yield client


async def test_every_file_has_its_type_whatever_the_machine_calls_it(browser_of_pages, monkeypatch):
    mimetypes.init()
    for suffix in EXPECTED:
        monkeypatch.setitem(mimetypes.types_map, suffix, "application/x-from-the-registry")
    served = set()
    for prefix, folder in ("", STATIC), ("/legal", pages.PACKAGE / "legal"):
        for file in folder.rglob("*.*"):
            answer = await browser_of_pages.head(f"{prefix}/{file.relative_to(folder).as_posix()}")
            served.add((file.suffix, answer.headers["content-type"]))
    assert served == set(EXPECTED.items())


@pytest.mark.parametrize("separator", ["/", "%5C"])
async def test_an_asset_is_kept_whichever_way_its_path_leans(browser_of_pages, separator):
    script = next(STATIC.glob("assets/*.js"))
    answer = await browser_of_pages.get(f"/assets{separator}{script.name}")
    assert (answer.content, answer.headers["cache-control"]) == (
        script.read_bytes(),
        "public, max-age=31536000, immutable",
    )


async def test_a_name_that_means_something_else_to_windows_is_not_found(browser_of_pages):
    devices = ["CON", "nul", "assets/COM1.js", "CONIN$", "C:", "C:/index.html", "index.html::$DATA"]
    aliases = ["INDEX.HTML", "index.html.", "index.html ", "INDEX~1.HTM", "..\\app.py", "legal/..\\app.py"]
    errors = ["a|b", "a*", "a?", 'a"b', "<a>", "a\0", "a" * 300, "index.html/a"]
    names = devices + aliases + errors
    answers = {name: (await browser_of_pages.get(f"/{quote(name)}")).status_code for name in names}
    assert answers == dict.fromkeys(names, 404)
