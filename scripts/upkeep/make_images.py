"""Render the home-screen icons from icon.svg, and two pictures of the real game.

usage: make_images.py [icons] [screenshot] [preview]
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from harness.hosts import Server
from harness.programs import launch_chromium
from pyramid_solitaire.server.page import PAGE
from site_builder.page.preview import PICTURE, PICTURE_SIZE

ROOT = Path(__file__).resolve().parents[2]

_TABLE_ALONE = """
    #app > :not(main) { display: none !important }
    main { position: fixed !important; inset: 0 }
"""


def icons(browser: Browser, server: Server) -> None:
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.goto((PAGE / "icons/icon.svg").as_uri())
        page.screenshot(path=PAGE / f"icons/icon-{size}.png")


def screenshot(browser: Browser, server: Server) -> None:
    """The README's."""
    server.deal("classic", 2, "4s+9d draw draw draw")
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.goto(server.url)
    page.get_by_role("button", name="Hint").click()
    page.wait_for_selector(".hinted")
    page.mouse.move(0, 300)
    page.screenshot(path=ROOT / "docs/screenshot.png", animations="disabled")


def preview(browser: Browser, server: Server) -> None:
    """What a chat shows for a link to the site."""
    server.deal("classic", 2, "draw")
    width, height = PICTURE_SIZE
    page = browser.new_page(
        viewport={"width": width, "height": height}, bypass_csp=True, reduced_motion="reduce"
    )
    page.goto(server.url)
    page.add_style_tag(content=_TABLE_ALONE)
    page.wait_for_load_state("networkidle")
    page.screenshot(path=PICTURE, quality=72, animations="disabled")


def main() -> None:
    makers = {maker.__name__: maker for maker in (icons, screenshot, preview)}
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        server.call("change_settings", guided=False)
        for name in sys.argv[1:] or makers:
            makers[name](browser, server)


if __name__ == "__main__":
    main()
