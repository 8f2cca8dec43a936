"""A file server behind an ordinary line: gzip, 9 Mbit/s shared by all connections, 60 ms away.

Chromium's own throttling leaves out workers, which make most of the site's downloads.
"""

import gzip
import mimetypes
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any

from harness.tabs import serving

BYTES_A_SECOND = 9e6 / 8
ROUND_TRIP_SECONDS = 0.06
_PACKET_BYTES = 8192


class SlowLine:
    def __init__(self, folder: Path) -> None:
        paths = (path for path in folder.rglob("*") if path.is_file())
        self.files = {
            f"/{path.relative_to(folder).as_posix()}": gzip.compress(path.read_bytes(), 6)
            for path in paths
        }
        self.url = ""
        #: When each packet was sent, in Unix time, and its size.
        self.sent: list[tuple[float, int]] = []
        self._free_at = 0.0
        self._turn = threading.Lock()

    def carry(self, size: int) -> None:
        """Wait for as long as a packet takes, behind those before it."""
        with self._turn:
            arrives = self._free_at = max(self._free_at, time.time()) + size / BYTES_A_SECOND
            self.sent.append((arrives, size))
        time.sleep(max(0, arrives - time.time()))


class _Files(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, line: SlowLine, *arguments: Any) -> None:
        self.line = line
        time.sleep(ROUND_TRIP_SECONDS)  # to connect
        with suppress(ConnectionError):
            super().__init__(*arguments)

    def do_GET(self) -> None:
        time.sleep(ROUND_TRIP_SECONDS)
        path = self.path.partition("?")[0]
        path += "index.html" if path.endswith("/") else ""
        content = self.line.files.get(path)
        if content is None:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        for start in range(0, len(content), _PACKET_BYTES):
            packet = content[start : start + _PACKET_BYTES]
            self.line.carry(len(packet))
            self.wfile.write(packet)

    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def behind_slow_line(folder: Path) -> Iterator[SlowLine]:
    line = SlowLine(folder)
    with serving(partial(_Files, line)) as line.url:
        yield line
