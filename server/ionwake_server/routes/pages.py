"""The built client and the legal texts."""

import hashlib
import os
from pathlib import Path

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, Response
from starlette.routing import Match, Mount
from starlette.staticfiles import NotModifiedResponse, PathLike, StaticFiles
from starlette.types import Scope

from ionwake_server.build import build_id

PACKAGE = Path(__file__).parent.parent
PAGES = {".": "index.html", "overlay": "overlay.html"}


class Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["path"].endswith("/overlay/"):
            # Relative, as every address is, so that a proxy's prefix is kept.
            return Response(
                status_code=308, headers={"Location": f"../overlay?{scope['query_string'].decode()}"}
            )
        try:
            response = await super().get_response(PAGES.get(path, path), scope)
        except ValueError:
            raise HTTPException(404) from None
        # An asset's name holds a hash of its content.
        forever = path.startswith("assets/")
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable" if forever else "no-cache"
        return response

    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        """A page is told which build served it, to compare with the one that its socket names."""
        if (path := Path(full_path)).suffix != ".html":
            return super().file_response(full_path, stat_result, scope, status_code)
        tag = f'<meta name="ionwake-build" content="{build_id()}" />'
        page = path.read_bytes().replace(b"</head>", f"{tag}</head>".encode(), 1)
        response = HTMLResponse(page, status_code, {"ETag": f'"{hashlib.sha256(page).hexdigest()[:32]}"'})
        unchanged = self.is_not_modified(response.headers, Headers(scope=scope))
        return NotModifiedResponse(response.headers) if unchanged else response

    async def check_config(self) -> None:
        """The API works without a built client."""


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
