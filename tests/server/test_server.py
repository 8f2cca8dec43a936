"""Who is served, where, and how much they may send."""

import errno

import pytest

from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.server.listening import listen
from pyramid_solitaire.server.page import PAGE
from tests.support import ask


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.example"},
        {"Host": "127.0.0.1.elsewhere.example"},
        {"Host": "["},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
    ids=str,
)
def test_another_site_can_neither_read_nor_move(server, headers):
    before = server.deal()
    body = {"revision": before["revision"], "move": "draw"}
    assert server.http.get("/api/game", headers=headers).status_code in (400, 403)
    assert server.http.post("/api/move", json=body, headers=headers).status_code in (400, 403)
    assert server.view() == before


def test_it_listens_on_loopback_and_steps_round_a_busy_default(monkeypatch):
    with listen(0, lan=False) as busy:
        host, port = busy.getsockname()
        monkeypatch.setattr("pyramid_solitaire.server.listening.DEFAULT_PORT", port)
        with listen(None, lan=False) as second:
            assert (host, second.getsockname()[1] != port) == ("127.0.0.1", True)


@pytest.mark.parametrize("lan", [True, False])
def test_a_port_is_not_shared_even_where_the_system_would_allow_it(monkeypatch, lan):
    """As on macOS, binding fails here only for the very address that is taken."""
    taken = ("127.0.0.1" if lan else "0.0.0.0", 1234)

    def bind(_, address):
        if address == taken:
            raise OSError(errno.EADDRINUSE, "Address already in use")

    monkeypatch.setattr("socket.socket.bind", bind)
    monkeypatch.setattr("socket.socket.listen", lambda _: None)
    with pytest.raises(PyramidError, match="Port 1234 cannot be used"):
        listen(1234, lan)


def test_a_busy_port_that_was_asked_for_is_an_error(server, tmp_path):
    run = ask("--port", server.port, "--no-browser", "--data-dir", tmp_path)
    assert (run.returncode, f"Port {server.port} cannot be used" in run.stderr) == (2, True)


@pytest.mark.parametrize(
    ("content", "status", "words"),
    [(b" " * 600_000, 413, "limit"), (iter([b"{}"]), 411, "Content-Length")],
    ids=["too large", "chunked"],
)
def test_a_body_of_unbounded_size_is_refused(server, content, status, words):
    answer = server.http.post("/api/move", content=content)
    assert (answer.status_code, words in answer.json()["error"]) == (status, True)


@pytest.mark.parametrize("name", ["%00", "%2e%2e/server/app.py", "a" * 300], ids=len)
def test_nothing_but_the_pages_files_is_served(server, name):
    assert server.http.get(f"/static/{name}").status_code == 404


def test_the_manifest_and_its_icons_are_served(server):
    manifest = server.http.get("/manifest.webmanifest").json()
    assert manifest["display"] == "standalone"
    for icon in manifest["icons"]:
        width = int.from_bytes(server.http.get(icon["src"]).content[16:20], "big")
        assert icon["sizes"] == f"{width}x{width}"


def test_every_file_of_the_page_is_served_whole_and_only_once(server):
    types = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg", ".png": "image/png"}
    files = [path for path in PAGE.rglob("*") if path.suffix in types]
    assert files
    for path in files:
        address = f"/static/{path.relative_to(PAGE).as_posix()}"
        first = server.http.get(address, headers={"If-None-Match": 'W/"older"'})
        assert first.content == path.read_bytes()
        assert first.headers["content-type"].startswith(types[path.suffix])
        again = server.http.get(address, headers={"If-None-Match": first.headers["etag"]})
        assert again.status_code == 304
