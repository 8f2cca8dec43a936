"""Windows on the game. With --all, a test marked `site_too` runs again with the site as `server`.

A new window costs as much as twenty moves, so most tests share one, through `player` or `sit_down`.
One that alters the page itself (its clock, device or scripts) opens its own with `visit`.
"""

from contextlib import closing
from functools import partial

import pytest
from playwright.sync_api import expect

from harness.hosts import emptied
from tests.page.boxes import WINDOW
from tests.page.hosts import SharedWindow, Site, own_window, watch
from tests.page.player import Player


@pytest.fixture(autouse=True)
def patience():
    expect.set_options(timeout=20_000)


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("site_too") and metafunc.config.getoption("all"):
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

    def open_window(host, path="/", size=WINDOW, motion=False, **options):
        window = host.window if isinstance(host, Site) else partial(own_window, browser)
        page = window(size, motion, **options)
        pages.append(page)
        watch(page, host, faults)
        return Player(page, host).go(path)

    yield open_window
    for page in pages:
        page.close()
    assert faults == []


@pytest.fixture(scope="session")
def shared_window(browser):
    with closing(SharedWindow(browser)) as window:
        yield window


@pytest.fixture
def sit_down(request, server, visit, shared_window):
    """A player at the table as the server has it now, in the window that the tests share."""
    if isinstance(server, Site):
        yield partial(visit, server)
        return
    failures = request.session.testsfailed
    yield partial(shared_window.take, server)
    shared_window.leave(spoilt=request.session.testsfailed > failures)


@pytest.fixture
def player(server, sit_down):
    """Classic deal 1. The bottom row is A♠ A♥ 3♣ 4♣ 5♣ 10♠ Q♥; the stock starts 4♥ A♣."""
    server.deal()
    return sit_down()
