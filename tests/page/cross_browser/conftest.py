"""Firefox and WebKit, under Selenium, since Playwright drives only its own builds of them."""

import os
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver

from harness.programs import find_program, find_webkit


def required(*names):
    found = find_program(*names)
    assert found, f"{names[0]} was not found. ./scripts/test --all installs it."
    return found


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = required("firefox-esr", "firefox")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(required("geckodriver"))) as driver:
        yield driver


@contextmanager
def virtual_screen():
    """The name of a new X display."""
    command = [
        required("Xvfb"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1400x1000x24",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = find_webkit()
    options.add_argument("--automation")
    with virtual_screen() as display:
        # With no graphics card, painting directly is several times faster than compositing.
        env = {**os.environ, "DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(required("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@pytest.fixture(params=[firefox, webkit])
def driver(request, monkeypatch):
    """A browser with nothing stored."""
    monkeypatch.setenv("SE_OFFLINE", "true")
    with request.param() as driver:
        driver.set_window_size(1280, 860)
        driver.set_script_timeout(120)
        yield driver


@pytest.fixture(params=["server", "site_url"])
def address(request):
    host = request.getfixturevalue(request.param)
    return host.url if request.param == "server" else host
