"""Serving the home network."""

import io
from types import SimpleNamespace

import pytest
import segno
from rich.console import Console
from rich.text import Text

from harness.hosts import Server
from pyramid_solitaire.cli.invitation import invite
from pyramid_solitaire.server import lan


def test_on_the_network_only_the_key_opens_anything(tmp_path):
    with Server(tmp_path, "--lan") as server:
        http, link = server.http, server.link
        assert len(link.partition("?key=")[2]) >= 22
        for path in (
            "/",
            "/?key=wrong",
            "/?key=é",
            "/api/game",
            "/static/js/main.js",
            "/manifest.webmanifest",
        ):
            assert http.get(path).status_code == 403
        assert "scan the code" in http.get("/api/game").json()["error"]
        keyless = http.get("/")
        assert keyless.headers["content-type"].startswith("text/html")
        assert "<h1>This device needs the key</h1>" in keyless.text
        welcome = http.get(f"{link}&deal=7")
        assert welcome.headers["location"] == "/?deal=7"
        assert "httponly" in welcome.headers["set-cookie"].lower()
        as_a_phone = {"Host": "192.168.1.5", "Cookie": welcome.headers["set-cookie"].split(";")[0]}
        assert http.get("/api/game", headers=as_a_phone).status_code == 200
        assert server.view()["board"]["status"] == "playing"
        assert (
            http.get("/api/game", headers={**as_a_phone, "Host": "elsewhere.example"}).status_code
            == 403
        )
        server.stop()
        server.start()
        assert server.link == link


LINK = "http://192.168.1.5:8013/?key=abc"


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_the_invitations_code_does_not_depend_on_the_terminals_colours(monkeypatch, encoding):
    terminal = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
    monkeypatch.setattr("sys.stderr", terminal)
    for name, value in {"FORCE_COLOR": "1", "TERM": "xterm-256color", "NO_COLOR": "1"}.items():
        monkeypatch.setenv(name, value)
    invite([LINK])
    first, *code, _ = terminal.buffer.getvalue().decode().splitlines()
    assert LINK in first
    seen = [row for line in code for row in dark_squares(line, halves=encoding == "utf-8")]
    expected = [list(row) for row in segno.make_qr(LINK, error="l").matrix_iter(border=2)]
    assert seen[: len(expected)] == expected


def dark_squares(line, halves):
    """The rows that a line of the terminal shows. It fails on a colour that is not set."""
    text, console = Text.from_ansi(line), Console()

    def is_dark(index, inked):
        style = text.get_style_at_offset(console, index)
        return {16: 1, 231: 0}[(style.color if inked else style.bgcolor).number]

    cells = list(enumerate(text.plain))
    if halves:
        return [[is_dark(i, cell in inked) for i, cell in cells] for inked in ("█▀", "█▄")]
    return [[is_dark(i, cell != " ") for i, cell in cells[::2]]]


def test_the_home_network_is_listed_before_virtual_ones(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth1": "169.254.1.1",
        "v6": ("::1", 0, 0),
        "wlan0": "192.168.1.5",
    }
    adapters = [
        SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip)]) for n, ip in found.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert lan.lan_addresses() == ["192.168.1.5", "172.17.0.1"]
