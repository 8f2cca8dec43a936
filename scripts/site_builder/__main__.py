"""./scripts/site [DIR] [--url URL] [--serve] [--port PORT]"""

import argparse
import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from site_builder.assembly import check_destination, site_files, write_site
from site_builder.page.preview import site_address
from site_builder.steps import BUILDER, BuildError

_USUAL_PORT = 8014


class _Server(ThreadingHTTPServer):
    # The service worker asks for every file at once.
    request_queue_size = 128


def serve(folder: Path, port: int) -> None:
    handler = partial(SimpleHTTPRequestHandler, directory=str(folder))
    try:
        server = _Server(("127.0.0.1", port), handler)
    except (OSError, OverflowError) as error:
        raise BuildError(
            f"Port {port} cannot be used ({error}). Name another with --port"
        ) from None
    with server, suppress(KeyboardInterrupt):
        print(f"Serving it at http://127.0.0.1:{server.server_port}/ (Ctrl-C stops)", flush=True)
        server.serve_forever()


def main() -> None:
    parser = argparse.ArgumentParser("./scripts/site", description="Build the static site.")
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=BUILDER.parents[1] / "dist/site",
        metavar="DIR",
        help="where to put it (default: dist/site)",
    )
    parser.add_argument(
        "--url", type=site_address, help="where it will be hosted, for a link's picture in a chat"
    )
    parser.add_argument("--serve", action="store_true", help="then serve it on 127.0.0.1")
    parser.add_argument(
        "--port", type=int, default=_USUAL_PORT, help="to serve on (default: %(default)s)"
    )
    options = parser.parse_args()
    try:
        check_destination(options.folder)
        files = site_files(options.url or "")
        write_site(files, options.folder)
        print(f"Built the site in {options.folder}: {len(files)} files", flush=True)
        if options.serve:
            serve(options.folder, options.port)
    except (BuildError, OSError) as error:
        sys.exit(f"{error}")


main()
