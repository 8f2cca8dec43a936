"""A person at the page."""

from contextlib import contextmanager
from functools import cached_property

from playwright.sync_api import expect

from harness.hosts import Server

SETTLED = """async () => {
  while (document.body.dataset.busy === "true") await new Promise((done) => setTimeout(done, 2));
}"""


#: The page goes back over a sheet's entry a moment after it closes, which would cancel a visit.
HISTORY_IN_STEP = """async () => {
  const open = "dialog[open], :is(#playback, #puzzle):not([hidden])";
  const layers = () => document.querySelectorAll(open).length;
  if ((history.state?.depth ?? 0) <= layers()) return;
  await new Promise((done) => addEventListener("popstate", done));
}"""


CATCH_UP = """async () => {
  const load = (name) => import(`./static/js/app/${name}.js`);
  const [{call}, {adopt}, {update}] = await Promise.all(["api", "session", "store"].map(load));
  adopt(await call("game"), "", true);
  update({hidden: false});
  await document.fonts.ready;
}"""


class Player:
    def __init__(self, page, server):
        self.page = page
        self.server = server
        self.table = page.locator("[data-status]")
        self.stock = page.locator("[data-stock]")
        self.message = page.locator("#message")
        self.dialog = page.get_by_role("dialog").last

    def go(self, path="/"):
        self.page.evaluate(HISTORY_IN_STEP)
        self.page.goto(self.server.url + path)
        return self._arrived()

    def catch_up(self):
        """Show what was done behind the page's back: as the page does itself, but without delay."""
        if not isinstance(self.server, Server):
            return self.go()
        self.settle()
        self.page.evaluate(HISTORY_IN_STEP)
        self.page.evaluate(CATCH_UP)
        return self

    def reload(self):
        self.page.evaluate(HISTORY_IN_STEP)
        self.page.reload()
        return self._arrived()

    def back(self):
        """The browser's own button."""
        self.page.evaluate(HISTORY_IN_STEP)
        self.page.go_back(wait_until="commit")

    def _arrived(self):
        self.table.wait_for()
        self.server.await_page(self.page)
        self.page.evaluate("document.fonts.ready.then(() => {})")
        return self

    @contextmanager
    def offline(self):
        self.page.context.set_offline(True)
        try:
            yield
        finally:
            self.page.context.set_offline(False)

    def card(self, card):
        return self.page.locator(f"[data-card='{card}']")

    def button(self, name, within="body"):
        return self.page.locator(within).get_by_role("button", name=name, exact=True)

    def control(self, name):
        self.button(name, "#controls").click()
        self.settle()

    def menu(self, name):
        self.control("Menu")
        self.button(name, "dialog").click()

    def peek(self, name):
        self.control("Peek")
        self.dialog.get_by_role("button", name=name).click()

    def marked(self, mark):
        """The cards on the table that bear one of the coach's marks, and "draw" for the stock."""
        pieces = self.table.locator(f"[data-mark={mark}]")
        return set(pieces.evaluate_all("all => all.map(({dataset}) => dataset.card ?? 'draw')"))

    def settle(self):
        self.page.evaluate(SETTLED)

    def point(self, piece):
        """A point in the top strip of a card or the stock, which no other card hides."""
        box = (self.stock if piece in ("draw", "recycle") else self.card(piece)).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 6

    def click(self, move):
        for piece in move.split("+"):
            self.page.mouse.click(*self.point(piece))
        self.settle()

    def touch(self, move):
        for piece in move.split("+"):
            self.tap(*self.point(piece))
        self.settle()

    def tap(self, x, y):
        """Unlike Playwright's own, this works in the site's windows too."""
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    @cached_property
    def screen(self):
        return self.page.context.new_cdp_session(self.page)

    def slide(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()
        self.settle()

    def drag(self, move):
        if "+" in move:
            self.slide(*map(self.point, move.split("+")))
        else:
            self.click(move)

    def keys(self, move):
        """Arrow keys and Enter alone."""
        for piece in move.split("+"):
            for _ in range(30):
                focused = self.page.evaluate("({...document.activeElement.dataset})")
                if piece in (focused.get("card"), focused.get("stock")):
                    break
                self.page.keyboard.press("ArrowRight")
            self.page.keyboard.press("Enter")
            self.settle()

    def shows_moves(self, number):
        expect(self.page.locator("#moves")).to_have_text(str(number))

    def shows_status(self, status):
        expect(self.table).to_have_attribute("data-status", status)

    def tableau(self):
        cards = self.page.locator("[data-zone=tableau]")
        return set(cards.evaluate_all("cards => cards.map((card) => card.dataset.card)"))

    def agrees_with_server(self):
        board = self.server.view()["board"]
        self.shows_moves(board["moves"])
        assert self.tableau() == {held["card"] for held in board["tableau"] if held}
