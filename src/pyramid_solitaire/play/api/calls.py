"""`App` by name and JSON, which is all that a host has to carry.

Refusals are numbered as in HTTP, in every host, so that the page need not know which it is in.
"""

from collections.abc import Awaitable, Callable
from functools import cache, partial
from inspect import iscoroutinefunction
from typing import Any, NamedTuple

import msgspec

from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.wording import as_call, plain, quoted, tr
from pyramid_solitaire.play.api.errors import NotReadyError, StaleError, UnknownGameError
from pyramid_solitaire.play.app import App
from pyramid_solitaire.records.faults import in_plain_words
from pyramid_solitaire.records.storage import StorageError

OK = 200
UNKNOWN = 404
STALE = 409
REFUSED = 422
NOT_READY = 429
NOT_STORED = 507

_STATUSES: dict[type[Exception], int] = {
    UnknownGameError: UNKNOWN,
    PyramidError: REFUSED,
    NotReadyError: NOT_READY,
    StorageError: NOT_STORED,
}

#: Runs work that needs no solver somewhere else, such as in a thread.
Offload = Callable[[Callable[[], Any]], Awaitable[Any]]


class Call(NamedTuple):
    method: Callable[..., Any]
    request: Any  #: its type: None if there is none, and `bytes` for a file
    answer: Any


class Answer(NamedTuple):
    status: int
    content: object

    def body(self, phrases: bool = False) -> bytes:
        """As JSON: in English, or with `phrases` for the page to put in its own language."""
        return msgspec.json.encode(self.content, enc_hook=as_call if phrases else plain)


def _call(method: Callable[..., Any]) -> Call:
    *request, answer = method.__annotations__.values()
    return Call(method, request[0] if request else None, answer)


@cache
def calls_of(kind: type[App]) -> dict[str, Call]:
    """Those of the app, and any that a host's own kind of app adds."""
    methods = vars(App) | vars(kind)
    return {name: _call(method) for name, method in methods.items() if not name.startswith("_")}


CALLS = calls_of(App)


def refusal(status: int, message: object, **more: object) -> Answer:
    text = str(message)
    # A lone surrogate, as from a file's name, has no UTF-8.
    writable = text.encode(errors="replace").decode()
    return Answer(status, {"error": text if text == writable else writable, **more})


def _arguments(call: Call, body: bytes) -> list[object]:
    if call.request is None:
        return []
    if call.request is bytes:
        return [body]
    try:
        return [msgspec.json.decode(body or b"{}", type=call.request, strict=False)]
    except msgspec.ValidationError as error:
        raise PyramidError(f"Bad request: {in_plain_words(error)}") from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise PyramidError("Bad request: it is not JSON") from None


async def answer(app: App, name: str, body: bytes, offload: Offload | None = None) -> Answer:
    """Make a call. Whatever a request or the storage can get wrong comes back as a refusal."""
    kind: type = type(app)
    call = calls_of(kind).get(name)
    if call is None:
        return refusal(UNKNOWN, f"There is no call {quoted(name)}")
    try:
        work = partial(call.method, app, *_arguments(call, body))
        try:
            if iscoroutinefunction(call.method):
                result = await work()
            else:
                result = await offload(work) if offload else work()
        except StaleError:
            view = await app.game()
            return refusal(
                STALE, tr("The game has moved on since this page last saw it"), view=view
            )
    except tuple(_STATUSES) as error:
        return refusal(next(n for kind, n in _STATUSES.items() if isinstance(error, kind)), error)
    return Answer(OK, result)
