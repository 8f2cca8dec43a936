"""The app's calls over HTTP: `POST /api/NAME`, and the routes that older tabs use."""

import json
from functools import partial

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pyramid_solitaire.play.api import calls
from pyramid_solitaire.play.app import App

#: A tab that was opened before an upgrade still uses these. Its other routes are calls as they are.
_OLDER_ROUTES = {
    "GET game": "game",
    "GET setup": "setup",
    "POST play-on": "play_on",
    "POST peek/verdict": "peek_verdict",
    "POST peek/move": "peek_move",
    "POST peek/solution": "peek_solution",
    "POST peek/rewind": "peek_rewind",
    "PATCH settings": "change_settings",
    "GET entry": "entry",
    "PUT entry": "edit_entry",
    "POST records/import": "import_records",
}

#: The header of a page that translates. Any other caller is answered in English.
_PHRASES = "X-Phrases"


def _response(answer: calls.Answer, phrases: bool = False) -> Response:
    return Response(answer.body(phrases), answer.status, media_type="application/json")


def api_routes(app: App) -> list[Route]:
    async def ask(name: str, body: bytes) -> calls.Answer:
        return await calls.answer(app, name, body, run_in_threadpool)

    async def call(name: str, request: Request) -> Response:
        return _response(await ask(name, await request.body()), _PHRASES in request.headers)

    async def calendar(request: Request) -> Response:
        asked = {"name": name} if (name := request.query_params.get("name")) else {}
        return _response(await ask("calendar", json.dumps(asked).encode()))

    async def records(request: Request) -> Response:
        rules = dict(request.query_params)
        asked = {field: rules.pop(field) for field in ("source", "skip") if field in rules}
        return _response(await ask("records", json.dumps({**asked, "rules": rules}).encode()))

    async def download(_: Request) -> Response:
        answer = await ask("export_records", b"")
        if answer.status != calls.OK:
            return _response(answer)
        export = json.loads(answer.body())
        headers = {"Content-Disposition": f'attachment; filename="{export["file_name"]}"'}
        return Response(export["text"], media_type="application/json", headers=headers)

    named = {f"POST {name}": name for name in calls.CALLS} | _OLDER_ROUTES
    endpoints = {route: partial(call, name) for route, name in named.items()}
    return [
        Route(f"/api/{route.split()[1]}", endpoint, methods=route.split()[:1], name=route)
        for route, endpoint in endpoints.items()
    ] + [
        Route("/api/calendar", calendar),
        Route("/api/records", records),
        Route("/api/records/export", download),
    ]
