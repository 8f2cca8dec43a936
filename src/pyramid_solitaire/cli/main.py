"""The command's entry point. It loads only the subcommand that is asked for."""

import os
import sys
from collections.abc import Iterable
from importlib import import_module
from typing import Annotated

import typer

from pyramid_solitaire import __version__
from pyramid_solitaire.cli.console import BAD_INPUT, INTERRUPTED, make_streams_safe, tell
from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.records.storage import StorageError

NAME = "pyramid-solitaire"

#: Examples for the help of each subcommand, which is the function `commands.NAME.NAME`.
_COMMANDS = {
    "play": ["--port 9000 --no-browser", "--lan"],
    "rules": [],
    "show": ['--deal 1 --moves "3c+Ts draw"', "--deal 1 --moves draw --position"],
    "solve": ["--deal 1 --shortest", "game.txt --rules microsoft --target A=3"],
    "hint": ['--deal 3 --moves "Ks draw"', "game.txt --rules microsoft --target A"],
    "review": ['--deal 2 --moves "Ks draw draw"'],
    "puzzle": ["--count 5 --seed 1 --json"],
    "read": ["screenshot.png", "screenshot.jpg --rules pyramid-21 --json"],
    "survey": ["--rules par --passes 2 --deals 50000"],
    "deal": ["--difficulty hard --count 5"],
    "records": ["", "export games.json"],
}
_PLAY_OPTIONS = ("--port", "--no-browser", "--data-dir", "--lan")


def _examples(*lines: str) -> str:
    return "\n\n".join(["Examples:", *(f"{NAME} {line}" for line in lines)]) if lines else ""


def _print_version(asked: bool) -> None:
    if asked:
        print(f"{NAME} {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def _app(names: Iterable[str]) -> typer.Typer:
    app = typer.Typer(
        callback=_options,
        help="Pyramid Solitaire in your browser, with an exact solver. With no command, it plays.",
        epilog=_examples("--lan", "solve --deal 1 --shortest", "survey --rules giza --deals 1000"),
        context_settings={"help_option_names": ["-h", "--help"]},
        pretty_exceptions_enable=False,
    )
    for name in names:
        command = getattr(import_module(f"{__package__}.commands.{name}"), name)
        examples = (f"{name} {example}" for example in _COMMANDS[name])
        app.command(epilog=_examples(*examples))(command)
    return app


def main() -> None:
    make_streams_safe()
    arguments = sys.argv[1:]
    # A shell that asks for completions gives no arguments, and needs every subcommand.
    is_completing = "_PYRAMID_SOLITAIRE_COMPLETE" in os.environ
    if not arguments or arguments[0].partition("=")[0] in _PLAY_OPTIONS:
        arguments.insert(0, "play")
    names = arguments[:1] if arguments[0] in _COMMANDS and not is_completing else _COMMANDS
    try:
        _app(names)(arguments, prog_name=NAME)
    except (PyramidError, StorageError) as error:
        tell(error)
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
