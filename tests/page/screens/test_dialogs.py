"""What holds for every dialog, and the small ones: Settings, How to play, Share."""

import re
import time

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.page.boxes import DIALOG_MISFITS, WIDER_TYPE
from tests.support import a_win

#: Each of Menu's screens, and what shows that it has all arrived.
SCREENS = {
    "Choose a game": ".thumbnail",
    "Daily deal": "[data-day]",
    "Practice": "select",
    "Share this deal": "blockquote",
    "Records": ".chart",
    "Settings": ".switch",
    "How to play": ".pairs",
}

VIOLATIONS = """async () =>
  (await axe.run("dialog[open]", {resultTypes: ["violations"]})).violations"""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def every_dialog(player):
    for key, ready in (("m", ".item"), ("p", ".options"), ("n", ".answers")):
        player.page.keyboard.press(key)
        player.dialog.locator(ready).first.wait_for()
        yield key
        player.page.keyboard.press("Escape")
    for name, ready in SCREENS.items():
        player.page.keyboard.press("m")
        player.button(name, "dialog").click()
        player.dialog.locator(ready).first.wait_for()
        player.dialog.locator("details").evaluate_all("all => all.map((d) => d.open = true)")
        yield name
        player.page.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("theme", "size"), [("dark", (360, 640)), ("light", (844, 390)), ("contrast", (640, 360))]
)
@pytest.mark.slow
def test_every_dialog_passes_axe_and_fits(visit, server, theme, size):
    server.call("change_settings", theme=theme)
    server.deal("microsoft", *a_win("microsoft"))
    server.post("start_challenge", daily={"day": server.view()["daily"]["day"], "level": "hard"})
    server.play("draw")
    server.post("new", rules={"name": "microsoft"}, deal={"number": 5}, park=True)
    server.play("draw")
    player = visit(server, size=size, has_touch=True)
    player.page.evaluate(WIDER_TYPE if theme == "dark" else "null")
    player.page.evaluate(Axe().axe_script)  # once, where `Axe.run` would load it for each dialog
    faults = set()
    for name in every_dialog(player):
        for violation in player.page.evaluate(VIOLATIONS):
            faults |= {(name, violation["id"], node["html"]) for node in violation["nodes"]}
        faults |= {(name, "misfit", html) for html in player.page.evaluate(DIALOG_MISFITS)}
    assert faults == set()


@pytest.mark.slow
def test_a_double_click_opens_or_closes_a_dialog_and_does_nothing_more(visit, server):
    server.deal()
    player = visit(server)
    page = player.page
    page.keyboard.type("mm")  # before the screens have been fetched, or after
    expect(page.get_by_role("dialog")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(player.dialog).to_be_hidden()

    page.mouse.dblclick(*centre(player.button("Menu", "#controls")))
    expect(player.dialog).to_have_accessible_name("Menu")

    page.mouse.dblclick(*centre(player.stock))  # on the backdrop
    expect(player.dialog).to_be_hidden()
    player.settle()
    assert player.server.view()["board"]["moves"] == 0


@pytest.mark.slow
def test_on_a_phone_a_dialog_is_a_sheet_that_can_be_pulled_down(visit, server):
    player = visit(server, size=(390, 844), has_touch=True)
    player.control("Menu")
    sheet = player.dialog.bounding_box()
    assert (sheet["width"], round(sheet["y"] + sheet["height"])) == (390, 844)

    def pull(distance):
        top = sheet["y"] + 20
        steps = [("touchStart", top), ("touchMove", top + distance), ("touchEnd", None)]
        for kind, y in steps:
            points = [{"x": 195, "y": y}] if y else []
            player.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    pull(30)
    expect(player.dialog).to_have_css("translate", "0px")
    pull(150)
    expect(player.dialog).to_be_hidden()


@pytest.mark.slow
def test_a_double_tap_does_not_answer_the_question_that_it_asked(visit, server):
    game = server.deal("classic", 1, "draw")["id"]
    player = visit(server, size=(390, 844), has_touch=True)
    x, y = centre(player.button("New deal", "#controls"))

    def tap(at):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": at}
            player.screen.send("Input.dispatchTouchEvent", touch)

    start = time.time()
    tap(start)
    player.dialog.wait_for()
    tap(start + 0.2)
    player.button("Keep playing").click()
    assert server.view()["id"] == game
    tap(start + 1)
    player.dialog.wait_for()
    tap(start + 2)
    server.until(lambda view: view["id"] != game)


@pytest.mark.site_too
@pytest.mark.slow
def test_open_settings_follow_another_window(player):
    player.menu("Settings")
    player.dialog.get_by_role("radio", name="Lotus").check()
    player.dialog.get_by_role("switch", name="Hide the points").check()
    player.server.until(lambda now: now["back"] == "lotus" and now["hide_points"], "settings")
    player.server.call("change_settings", scene="felt", hide_points=False)
    expect(player.dialog.get_by_role("radio", name="Felt")).to_be_checked()
    expect(player.dialog.get_by_role("switch", name="Hide the points")).not_to_be_checked()


def test_a_setting_that_was_not_saved_goes_back_and_says_so(player):
    player.menu("Settings")
    with player.offline():
        player.dialog.get_by_role("switch", name="Sound").click()
        player.dialog.get_by_role("radio", name="Light").click()
        expect(player.dialog.get_by_role("switch", name="Sound")).not_to_be_checked()
        expect(player.dialog.get_by_role("radio", name="Dark")).to_be_checked()
        expect(player.dialog.get_by_role("alert")).to_contain_text("Not saved")


def test_help_follows_the_rules_in_force(server, sit_down):
    server.deal("eleven-triangle", passes=4, overlap=True)
    player = sit_down()
    player.page.keyboard.press("?")
    expect(player.dialog.locator("section").first).not_to_contain_text("13")
    rules = ("add up to 11", "4 passes", "alone covers", "three waste piles", "does not shuffle")
    for words in (
        *rules,
        "earns 5 points",
        "Relaxed is the game to learn on",
        "also called Solitaire 13",
    ):
        expect(player.dialog).to_contain_text(words)
    expect(player.dialog.get_by_role("img", name="K + K")).to_be_visible()


@pytest.mark.site_too
@pytest.mark.slow
def test_share_copies_what_a_friend_can_use_even_with_no_clipboard_api(visit, server, request):
    server.deal("apophis", 77, overlap=True)
    player = visit(server, permissions=["clipboard-read"])
    player.page.evaluate(
        "window.board = navigator.clipboard; delete Navigator.prototype.clipboard;"
    )
    player.menu("Share this deal")
    player.button("Copy", "dialog").click()
    expect(player.dialog.get_by_role("status")).to_have_text("Copied.")
    words, *links = player.page.evaluate("board.readText()").splitlines()
    assert words == "Pyramid Solitaire, Apophis (overlap), deal 77."
    on_site = "on_site" in request.node.name
    assert links == [f"{server.url}/{server.view()['sharing']['query']}"] * on_site


@pytest.mark.slow
def test_a_phone_shares_through_its_own_sheet(visit, server):
    server.deal()
    player = visit(server, size=(390, 844), has_touch=True)
    player.page.evaluate(
        "() => { navigator.share = async ({text}) => { document.body.dataset.shared = text; }; }"
    )
    player.menu("Share this deal")
    expect(player.page.locator("body")).to_have_attribute("data-shared", re.compile("deal 1"))
    expect(player.dialog).to_be_hidden()


@pytest.mark.site_too
def test_only_the_site_offers_to_be_installed(player, request):
    player.control("Menu")
    install = player.button("Install", "dialog")
    expect(player.button("Settings", "dialog")).to_be_visible()
    expect(install).to_have_count(int("on_site" in request.node.name))
    if install.count():
        install.click()
        expect(player.dialog).to_contain_text("offline")
