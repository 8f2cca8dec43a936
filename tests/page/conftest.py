"""One set of tests for both hosts. With --all, `server` stands for the site in a second run."""

from contextlib import closing
from functools import partial

import pytest
from playwright.sync_api import expect

from harness.hosts import emptied
from tests.page.hosts import Site, own_window
from tests.page.player import Player

expect.set_options(timeout=20_000)


def pytest_generate_tests(metafunc):
    local = metafunc.definition.get_closest_marker("server_only")
    if "server" in metafunc.fixturenames and metafunc.config.getoption("all") and not local:
        metafunc.parametrize("server", ["on_server", "on_site"], indirect=True)


@pytest.fixture(scope="session")
def running_site(browser, site_url):
    site = Site(browser, site_url)
    with closing(site.context):
        yield site


@pytest.fixture
def server(request):
    """A host with nothing stored."""
    if getattr(request, "param", None) != "on_site":
        return emptied(request.getfixturevalue("running_server"))
    site = request.getfixturevalue("running_site")
    site.empty()
    return site


@pytest.fixture
def visit(browser):
    """Open the game in a new window. Afterwards, no script may have failed or left the host."""
    pages, faults = [], []

    def open_window(host, path="/", size=(1280, 720), motion=False, **options):
        window = host.window if isinstance(host, Site) else partial(own_window, browser)
        page = window(size, motion, **options)
        pages.append(page)
        page.on("pageerror", faults.append)
        page.on("request", lambda sent: is_own(sent.url, host) or faults.append(sent.url))
        return Player(page, host).go(path)

    yield open_window
    for page in pages:
        page.close()
    assert faults == []


def is_own(url, host):
    return url.startswith((host.url, "blob:"))


@pytest.fixture
def player(visit, server):
    """Classic deal 1. The bottom row is A♠ A♥ 3♣ 4♣ 5♣ 10♠ Q♥; the stock starts 4♥ A♣."""
    server.deal()
    return visit(server)
