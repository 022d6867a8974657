"""The built client and the legal texts."""

import hashlib
import os
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import Match, Mount
from starlette.staticfiles import NotModifiedResponse, PathLike, StaticFiles
from starlette.types import Scope

from ionwake_server.build import build_id
from ionwake_server.web import policy

PACKAGE = Path(__file__).parent.parent
PAGES = {".": "index.html", "overlay": "overlay.html"}
# Python's own table asks the machine, and some Windows registries call a script plain text.
MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
}


class Files(StaticFiles):
    def get_path(self, scope: Scope) -> str:
        return super().get_path(scope).replace("\\", "/")

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        """Only names that their folder lists. To Windows, `CON` is a device and `a|b` an error."""
        found = Path(self.all_directories[0])
        for name in path.split("/"):
            if not (found.is_dir() and any(name == listed.name for listed in found.iterdir())):
                return "", None
            found /= name
        return super().lookup_path(path)

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["path"].endswith("/overlay/"):
            # Relative, as every address is, so that a proxy's prefix is kept.
            return Response(
                status_code=308, headers={"Location": f"../overlay?{scope['query_string'].decode()}"}
            )
        page = PAGES.get(path, path)
        response = await super().get_response(page, scope)
        # An asset's name holds a hash of its content.
        forever = path.startswith("assets/")
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable" if forever else "no-cache"
        # On a 304 too, whose headers replace those that the browser has kept.
        if page == "overlay.html":
            response.headers[policy.HEADER] = policy.OVERLAY
        elif page == "index.html":
            response.headers[policy.HEADER] = scope["app"].state.page_policy
        return response

    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        if (path := Path(full_path)).suffix == ".html":
            response = _page(path, status_code)
        else:
            media_type = MEDIA_TYPES.get(path.suffix, "application/octet-stream")
            response = FileResponse(path, status_code, media_type=media_type, stat_result=stat_result)
        unchanged = self.is_not_modified(response.headers, Headers(scope=scope))
        return NotModifiedResponse(response.headers) if unchanged else response

    async def check_config(self) -> None:
        """The API works without a built client."""


def _page(path: Path, status_code: int) -> Response:
    """A page is told which build served it, to compare with the one that its socket names."""
    tag = f'<meta name="ionwake-build" content="{build_id()}" />'
    page = path.read_bytes().replace(b"</head>", f"{tag}</head>".encode(), 1)
    return HTMLResponse(page, status_code, {"ETag": f'"{hashlib.sha256(page).hexdigest()[:32]}"'})


class Pages(Mount):
    """Leaves /api alone, so that a wrong method there is told apart from a wrong address."""

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        if scope["type"] != "http" or scope["path"].startswith("/api/"):
            return Match.NONE, {}
        return super().matches(scope)


ROUTES = [
    Pages("/legal", Files(directory=PACKAGE / "legal", check_dir=False)),
    Pages("", Files(directory=PACKAGE / "static", check_dir=False)),
]
