"""The `play` command."""

import signal
import sys
import threading
from contextlib import suppress
from socket import socket
from typing import Annotated

import typer

from pyramid_solitaire.cli import options as opt
from pyramid_solitaire.cli.commands.records import data_folder, open_database
from pyramid_solitaire.cli.console import tell
from pyramid_solitaire.records.database.file import Database
from pyramid_solitaire.server.lan import lan_addresses, lan_key
from pyramid_solitaire.server.listening import listen


def play(
    port: Annotated[
        int | None,
        typer.Option(
            min=0, max=65535, metavar="N", help="The port. If not given, 8013 or any free one."
        ),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Do not open a browser.")
    ] = False,
    data_dir: opt.DataDir = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Serve your home network too, behind a key.")
    ] = False,
) -> None:
    """Play in your browser. This is what runs when no command is given."""
    _stop_as_for_ctrl_c()
    with suppress(KeyboardInterrupt):
        database = open_database(data_folder(data_dir))
        key = lan_key(database.folder) if lan else None
        with listen(port, lan) as listener:
            # The browser opens while the server loads; the socket holds its request meanwhile.
            _announce(listener.getsockname()[1], key, open_browser=not no_browser)
            _serve(database, listener, key)


def _stop_as_for_ctrl_c() -> None:
    """End in good order when asked to, or when the terminal closes."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # `nohup` has it ignored, and so it stays.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def _announce(port: int, key: str | None, open_browser: bool) -> None:
    path = f":{port}/" + (f"?key={key}" if key else "")
    tell(f"Pyramid Solitaire is at http://127.0.0.1{path}")
    if key:
        from pyramid_solitaire.cli.invitation import invite

        invite([f"http://{address}{path}" for address in lan_addresses()])
    tell("Every move is saved. Press Ctrl-C to stop.")
    if open_browser:
        _open_in_browser(f"http://127.0.0.1{path}")


def _serve(database: Database, listener: socket, key: str | None) -> None:
    from pyramid_solitaire.play.app import App
    from pyramid_solitaire.server.app import create_app
    from pyramid_solitaire.server.serving import serve
    from pyramid_solitaire.server.solver_process import SolverProcess

    solver = SolverProcess()
    try:
        solver.start()
        serve(create_app(App(database, solver), key), listener, solver.stop)
    finally:
        solver.stop()


def _open_in_browser(link: str) -> None:
    import webbrowser

    # With some browsers, this returns only when they close.
    threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
