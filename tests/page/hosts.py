"""How a test gets windows on each host, and how it reaches the app behind the site."""

import json

import httpx

from harness.hosts import Host
from harness.tabs import SEND, Tab
from tests.page.boxes import WINDOW, resize
from tests.page.player import Player

_PAGE = """[document.querySelector("script[type=module]").src, document.body.innerHTML]"""

_START_HOST = """async ([main, body]) => {
  document.body.innerHTML = body;
  Object.assign(window, await import(new URL("hosts/site.js", main)));
}"""

_FORGET = """async () => {
  localStorage.clear();
  for (const name of [site.name, `${site.name} journal`]) {
    await new Promise((onsuccess, onerror) =>
      Object.assign(indexedDB.deleteDatabase(name), {onsuccess, onerror}));
  }
}"""


#: A page that is hidden leaves the server alone. No table has revision -1, so the next is drawn.
_PUT_AWAY = """async () => {
  const {state, update} = await import("./static/js/app/store.js");
  const {closePlayback} = await import("./static/js/app/playback.js");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  closePlayback();
  update({hidden: true, paused: false, notices: []});
  state.view.revision = -1;
  document.activeElement.blur();
}"""


def _viewport(size):
    return {"width": size[0], "height": size[1]}


def _motion(motion):
    return "no-preference" if motion else "reduce"


def own_window(browser, size, motion, **options):
    """A page that shares nothing with any other. Closing it closes its context."""
    return browser.new_page(
        viewport=_viewport(size), reduced_motion=_motion(motion), locale="en-GB", **options
    )


def watch(page, host, faults):
    """Note each script that fails, and each request that leaves the host."""
    own = (host.url, "blob:")
    page.on("pageerror", faults.append)
    page.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))


class SharedWindow:
    """One window on the local server, which stays open from test to test."""

    def __init__(self, browser):
        self._browser = browser
        self._player = None
        self._faults = []

    def take(self, server, size=WINDOW):
        if self._player is None:
            page = own_window(self._browser, size, motion=False)
            watch(page, server, self._faults)
            self._player = Player(page, server).go()
        elif self._player.page.viewport_size != _viewport(size):
            resize(self._player.page, size)
        return self._player.catch_up()

    def leave(self, spoilt):
        """Put everything away. After a failure nothing is known of the page, so it is closed."""
        if spoilt:
            self.close()
        elif self._player:
            self._player.page.unroute_all()
            self._player.page.keyboard.press("Shift")  # so that the next click is not a double one
            self._player.page.evaluate(_PUT_AWAY)
        faults, self._faults[:] = self._faults[:], []
        assert faults == []

    def close(self):
        if self._player:
            self._player.page.close()
        self._player = None


class Site(Host):
    """The site, in a browser that has been there before, so that a window starts in a second.

    Calls go to an engine in a tab that has no table, and shares its records with every window.
    """

    def __init__(self, browser, url):
        self.url = url
        self.context = browser.new_context(locale="en-GB")
        self._backstage = self.context.new_page()
        Tab(self._backstage, url).open().await_offline()
        page = self._backstage.evaluate(_PAGE)
        self._backstage.goto(f"{url}/licences.txt")
        self._backstage.evaluate(_START_HOST, page)

    def send(self, name, body):
        call = """async ([name, body]) => {
          const {status, text} = await host.send(name, body);
          return {status, text: JSON.stringify(parseAnswer(text))};
        }"""
        reply = self._backstage.evaluate(call, [name, json.dumps(body)])
        return httpx.Response(reply["status"], text=reply["text"])

    def empty(self):
        self.context.clear_permissions()
        self._backstage.evaluate(_FORGET)

    def await_page(self, page):
        """The stand-in lays the table, so wait for the engine."""
        page.evaluate(SEND, ["game", "{}"])

    def window(
        self,
        size,
        motion,
        has_touch=False,
        is_mobile=False,
        device_scale_factor=1,
        permissions=(),
        **media,
    ):
        """As `own_window`. Playwright sets a device for a whole context, so this asks Chromium."""
        page = self.context.new_page()
        page.set_viewport_size(_viewport(size))
        page.emulate_media(reduced_motion=_motion(motion), **media)
        if permissions:
            self.context.grant_permissions(permissions)
        chromium = self.context.new_cdp_session(page)
        if has_touch:
            chromium.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
        if is_mobile or device_scale_factor != 1:
            device = {"mobile": is_mobile, "deviceScaleFactor": device_scale_factor}
            chromium.send("Emulation.setDeviceMetricsOverride", _viewport(size) | device)
        return page
