"""The built client and the legal texts."""

from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.routing import Match, Mount
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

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
