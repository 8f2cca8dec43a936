"""The page, its files and its manifest."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Route

from pyramid_solitaire.locales import catalogues, for_the_page, with_languages
from pyramid_solitaire.records.storage import StorageError

PAGE = Path(__file__).parents[1] / "page"

# The system's own table is not used: Windows may call a script plain text, and browsers refuse it.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
}


def page_routes(theme: Callable[[], str], key: str | None) -> list[BaseRoute]:
    """Every route outside /api. `theme` gives the player's, so that the first paint has it."""
    files = {
        path.relative_to(PAGE).as_posix(): path for path in PAGE.rglob("*") if path.suffix in _TYPES
    }

    async def index(_: Request) -> Response:
        html = with_languages((PAGE / "index.html").read_text(encoding="utf-8"), "locales/")
        # A storage fault is for the page to report.
        with suppress(StorageError):
            html = html.replace('data-theme="dark"', f'data-theme="{theme()}"')
        return HTMLResponse(html)

    async def manifest(_: Request) -> Response:
        return JSONResponse(_manifest(key), media_type="application/manifest+json")

    async def static(request: Request) -> Response:
        if path := files.get(request.path_params["name"]):
            # Read at once: these are small, and Starlette's own way goes to a thread four times.
            return _tagged(path.read_bytes(), _TYPES[path.suffix], request)
        raise HTTPException(404)

    async def catalogue(request: Request) -> Response:
        if path := catalogues().get(request.path_params["tag"]):
            return _tagged(_compiled(path, path.stat().st_mtime), "application/json", request)
        raise HTTPException(404)

    return [
        Route("/", index),
        Route("/manifest.webmanifest", manifest),
        Route("/static/{name:path}", static),
        Route("/locales/{tag}.json", catalogue),
    ]


@lru_cache
def _compiled(catalogue: Path, _saved_at: float) -> bytes:
    """Afresh once it is saved, so that a translator need only reload the page."""
    return for_the_page(catalogue)


def _tagged(content: bytes, media_type: str, request: Request) -> Response:
    headers = {"ETag": f'W/"{zlib.crc32(content):x}"'}
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(content, headers=headers, media_type=media_type)


def _manifest(key: str | None) -> dict[str, object]:
    icons = [
        {
            "src": f"/static/icons/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return {
        "id": "/",
        "name": "Pyramid Solitaire",
        "short_name": "Pyramid",
        # A home-screen app may have its own cookies, so it needs the key once more.
        "start_url": f"/?key={key}" if key else "/",
        "display": "standalone",
        "background_color": "#10283c",
        "theme_color": "#10283c",
        "icons": icons,
    }
