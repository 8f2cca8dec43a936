"""The command's entry point."""

import sys
from typing import Annotated

import typer

from pyramid_solitaire import __version__
from pyramid_solitaire.cli import deals, games, playing, records
from pyramid_solitaire.cli.console import BAD_INPUT, INTERRUPTED, make_streams_safe, tell
from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.records.database import StorageError

NAME = "pyramid-solitaire"

_PLAY_OPTIONS = ("--port", "--no-browser", "--data-dir", "--lan")


def _examples(*lines: str) -> str:
    return "\n\n".join(["Examples:", *(f"{NAME} {line}" for line in lines)])


app = typer.Typer(
    help="Pyramid Solitaire in your browser, with an exact solver. With no command, it plays.",
    epilog=_examples("--lan", "solve --deal 1 --shortest", "survey --rules giza --deals 1000"),
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
)
app.command(epilog=_examples("play --port 9000 --no-browser", "play --lan"))(playing.play)
app.command()(games.rules)
app.command(epilog=_examples('show --deal 1 --moves "3c+Ts draw"'))(deals.show)
app.command(epilog=_examples("solve --deal 1 --shortest", "solve deal.txt --rules microsoft"))(
    deals.solve
)
app.command(epilog=_examples("survey --rules par --passes 2 --deals 50000"))(games.survey)
app.command(epilog=_examples("deal --difficulty hard --count 5"))(deals.deal)
app.command(epilog=_examples("records", "records export games.json"))(records.records)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"{NAME} {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def main() -> None:
    make_streams_safe()
    arguments = sys.argv[1:]
    if not arguments or arguments[0].partition("=")[0] in _PLAY_OPTIONS:
        arguments.insert(0, "play")
    try:
        app(arguments, prog_name=NAME)
    except (PyramidError, StorageError) as error:
        tell(error)
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
