"""How a test gets windows on each host, and how it reaches the app behind the site."""

import json

import httpx

from harness.hosts import Host
from harness.tabs import SEND, Tab

_BUILD = """[
  document.querySelector("script[type=module]").src,
  document.getElementById("site-build").textContent,
]"""

_START_ENGINE = """async ([main, build]) => {
  const facts = {type: "application/json", id: "site-build", textContent: build};
  document.body.append(Object.assign(document.createElement("script"), facts));
  const load = (name) => import(new URL(`hosts/site/${name}.js`, main));
  const [{site}, {callEngine}] = await Promise.all(["place", "engine"].map(load));
  Object.assign(window, {site, callEngine});
}"""

_FORGET = """new Promise((done, fail) => {
  localStorage.clear();
  Object.assign(indexedDB.deleteDatabase(site.name), {onsuccess: () => done(), onerror: fail});
})"""


def _viewport(size):
    return {"width": size[0], "height": size[1]}


def _motion(motion):
    return "no-preference" if motion else "reduce"


def own_window(browser, size, motion, **options):
    """A page that shares nothing with any other. Closing it closes its context."""
    return browser.new_page(
        viewport=_viewport(size), reduced_motion=_motion(motion), locale="en-GB", **options
    )


class Site(Host):
    """The site, in a browser that has been there before, so that a window starts in a second.

    Calls go to an engine in a tab that has no table, and shares its records with every window.
    """

    def __init__(self, browser, url):
        self.url = url
        self.context = browser.new_context(locale="en-GB")
        self._backstage = self.context.new_page()
        Tab(self._backstage, url).open().await_offline()
        build = self._backstage.evaluate(_BUILD)
        self._backstage.goto(f"{url}/licences.txt")
        self._backstage.evaluate(_START_ENGINE, build)

    def send(self, name, body):
        call = "([name, body]) => callEngine(name, body)"
        reply = self._backstage.evaluate(call, [name, json.dumps(body)])
        return httpx.Response(reply["status"], text=reply["text"])

    def empty(self):
        self.context.clear_permissions()
        self._backstage.evaluate(_FORGET)

    def await_page(self, page):
        """A returning player first sees a remembered table, so wait for the engine's."""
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
