"""Running the application on a socket."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp


def serve(app: ASGIApp, listener: socket.socket, on_stop: Callable[[], None]) -> None:
    """Serve until Ctrl-C. `on_stop` comes first, to end any work that requests are waiting on."""

    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            on_stop()
            await super().shutdown(sockets)

    config = uvicorn.Config(
        app,
        log_level="error",
        access_log=False,
        lifespan="off",
        ws="none",
        proxy_headers=False,
        timeout_graceful_shutdown=5,
    )
    # Windows' default loop stops listening for good after one aborted connection (cpython#93821).
    with (
        suppress(KeyboardInterrupt),
        asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as loop,
    ):
        loop.run(Server(config).serve([listener]))
