"""Who may talk to the server, and how much they may send."""

import re
import secrets
import socket
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pyramid_solitaire.core.wording import tr
from pyramid_solitaire.locales import translated_page
from pyramid_solitaire.pictures.limits import WORKING_PIXELS
from pyramid_solitaire.records.exchange.importing import MAX_IMPORT_BYTES

MAX_REQUEST_BYTES = 512 * 1024
_LARGER_REQUESTS = {
    "/api/import_records": MAX_IMPORT_BYTES,
    "/api/records/import": MAX_IMPORT_BYTES,
    "/api/read_picture": 2 * WORKING_PIXELS,
}

_YEAR = 365 * 24 * 3600
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


def refusal(status: int, message: str, **extra: object) -> JSONResponse:
    return JSONResponse({"error": message, **extra}, status)


class Guard:
    """Checks Host, Origin and size; and with a `key`, that the device has been given the link."""

    def __init__(self, app: ASGIApp, key: str | None) -> None:
        self._app = app
        self._key = key
        machine = socket.gethostname().lower()
        self._names = {"localhost", machine, f"{machine}.local"} if key else {"localhost"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        request = Request(scope)
        answer = self._check_source(request) or self._check_key(request) or _check_size(request)
        await (answer or self._app)(scope, receive, send_with_headers)

    def _is_ours(self, host: str) -> bool:
        """Another site's name can be made to point here, but a bare address cannot be theirs."""
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or ip_address(name).is_loopback or self._key is not None
        return False

    def _check_source(self, request: Request) -> Response | None:
        host = request.headers.get("host", "")
        if not self._is_ours(host):
            return refusal(403, "This Host is not the game's own address")
        foreign = request.headers.get("origin", f"http://{host}") != f"http://{host}"
        if request.scope["path"].startswith("/api/"):
            foreign |= request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
        return refusal(403, "This Origin is not the game's own page") if foreign else None

    def _check_key(self, request: Request) -> Response | None:
        if self._key is None:
            return None
        # Cookies ignore ports, so two games on one machine need different names.
        cookie = f"pyramid-key-{(request.scope.get('server') or ('', 0))[1]}"
        if request.scope["path"] == "/" and self._matches(request.query_params.get("key")):
            rest = urlencode(
                [item for item in request.query_params.multi_items() if item[0] != "key"]
            )
            response = RedirectResponse(f"/?{rest}" if rest else "/", 303)
            response.set_cookie(cookie, self._key, _YEAR, httponly=True, samesite="lax")
            return response
        if self._matches(request.cookies.get(cookie)):
            return None
        if request.scope["path"].startswith("/api/"):
            return refusal(
                403, tr("Open the link, or scan the code, that the game printed when it started")
            )
        return _keyless_page(request)

    def _matches(self, given: str | None) -> bool:
        return secrets.compare_digest((given or "").encode(), (self._key or "").encode())


def _keyless_page(request: Request) -> Response:
    """For a person who typed the address. It stands alone, as no other file is served to them."""
    html = Path(__file__).with_name("keyless.html").read_text(encoding="utf-8")
    wanted = f"{request.query_params.get('lang')},{request.headers.get('accept-language')}"
    html = translated_page(html, re.findall(r"(?:^|,) *([\w-]+)", wanted))
    policy = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
    return HTMLResponse(html, 403, {"Content-Security-Policy": policy})


def _check_size(request: Request) -> Response | None:
    """The HTTP parser holds a body to its declared length, so the header is all we need."""
    if "transfer-encoding" in request.headers:
        return refusal(411, "A request must state its Content-Length")
    limit = _LARGER_REQUESTS.get(request.scope["path"], MAX_REQUEST_BYTES)
    if int(request.headers.get("content-length", 0)) > limit:
        return refusal(413, tr("This request is over the limit of {limit} bytes", limit=limit))
    return None
