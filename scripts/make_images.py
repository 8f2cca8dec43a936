"""Render the home-screen icons from icon.svg, and the README's screenshot from the real game."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from harness.hosts import Server
from harness.programs import launch_chromium
from pyramid_solitaire.server.page import PAGE

ROOT = Path(__file__).resolve().parents[1]


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.goto((PAGE / "icons/icon.svg").as_uri())
            page.screenshot(path=PAGE / f"icons/icon-{size}.png")
        server.call("change_settings", guided=False)
        server.await_solver().deal("classic", 2, "4s+9d draw draw draw")
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.goto(server.url)
        page.get_by_role("button", name="Hint").click()
        page.wait_for_selector(".hinted")
        page.mouse.move(0, 300)
        page.screenshot(path=ROOT / "docs/screenshot.png", animations="disabled")


if __name__ == "__main__":
    main()
