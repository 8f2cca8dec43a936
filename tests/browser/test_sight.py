"""Fit, size, themes and accessibility."""

from itertools import combinations

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from pyramid_solitaire.core.rules import GAMES
from tests.support import a_loss, a_win

BOXES = "all => all.map((each) => each.getBoundingClientRect().toJSON()).filter((b) => b.width)"
MENU = [
    "Choose a game",
    "Daily deal",
    "Share this deal",
    "Enter a deal",
    "Records",
    "Settings",
    "How to play",
]


def boxes(page, selector):
    return page.locator(selector).evaluate_all(BOXES)


def inside(box, frame):
    return all(
        box[low] >= frame[low] - 1 and box[high] <= frame[high] + 1
        for low, high in (("left", "right"), ("top", "bottom"))
    )


def apart(a, b):
    return any(
        a[high] <= b[low] + 1 or b[high] <= a[low] + 1
        for low, high in (("left", "right"), ("top", "bottom"))
    )


@pytest.mark.parametrize(
    "size", [(360, 640), (740, 360), (768, 1024), (1280, 720), (1920, 1080)], ids=str
)
def test_every_game_fits_and_uses_its_room(visit, server, size):
    player = visit(server, size=size, has_touch=True)
    page = player.page
    screen = {"left": 0, "top": 0, "right": size[0], "bottom": size[1]}
    for name, house in [
        *((name, {}) for name in GAMES),
        ("apophis", {"open_stock": True}),
        ("king-tut", {"open_stock": True}),
    ]:
        server.http.patch("/api/settings", json={"left_handed": bool(house)})
        server.deal(name, 1, "" if name == "giza" else "draw", **house)
        player.go()
        (table,) = boxes(page, "#table")
        pieces = boxes(page, "[data-card], [data-stock], .place")
        controls = boxes(page, "#controls button, #title, [data-stock], .playable")
        assert all(inside(box, table) for box in pieces), name
        assert all(inside(box, screen) for box in [table, *controls]), name
        assert min(min(box["width"], box["height"]) for box in controls) >= 44, name
        assert all(
            apart(*two) for two in combinations(boxes(page, ".playable, [data-stock]"), 2)
        ), name
        across = max(box["right"] for box in pieces) - min(box["left"] for box in pieces)
        down = max(box["bottom"] for box in pieces) - min(box["top"] for box in pieces)
        assert max(across / table["width"], down / table["height"]) > 0.9, name

        cards, ranks = (boxes(page, f"[data-zone=tableau]{part}") for part in ("", " .rank"))
        assert min(rank["height"] for rank in ranks) >= 16, name
        assert all(apart(rank, card) for i, rank in enumerate(ranks) for card in cards[i + 1 :]), (
            name
        )


def every_screen(player):
    """Bring up each screen in turn."""
    server = player.server
    server.deal("classic", *a_win())
    player.go()
    yield "won"
    server.deal("classic", *a_loss())
    player.go()
    yield "stuck"
    player.button("Review").click()
    player.button("Play on from here").wait_for()
    yield "review"
    server.deal("microsoft", 1, "draw")
    player.go().page.keyboard.type("3h")
    player.page.locator(".hinted").first.wait_for()
    yield "table"
    for key, name in (("m", "menu"), ("p", "peek"), ("n", "confirmation")):
        player.page.keyboard.press(key)
        player.dialog.wait_for()
        yield name
        player.page.keyboard.press("Escape")
    ready = {"Daily deal": "[data-day]", "Records": ".chart", "Enter a deal": ".slot"}
    for name in MENU:
        player.menu(name)
        player.page.locator(ready.get(name, "dialog[open]")).first.wait_for()
        for summary in player.dialog.locator("summary").all():
            summary.click()
        yield name
        player.page.keyboard.press("Escape")


@pytest.mark.parametrize("theme", ["dark", "light", "contrast"])
def test_axe_finds_nothing_on_any_screen(visit, server, theme):
    server.http.patch("/api/settings", json={"theme": theme})
    player = visit(server, size=(360, 640) if theme == "dark" else (1280, 720))
    found = {
        (screen, violation["id"], str(node["target"]))
        for screen in every_screen(player)
        for violation in Axe().run(player.page).response["violations"]
        for node in violation["nodes"]
    }
    assert found == set()


@pytest.mark.parametrize("size", [(640, 360), (360, 640)], ids=["1280x720 at 200%", "phone"])
def test_every_control_is_big_and_in_reach_with_no_sideways_scrolling(visit, server, size):
    player = visit(server, size=size, device_scale_factor=2, has_touch=True)
    check = """() => {
      const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
      const wide = [top, ...top.querySelectorAll(".dialog-body, #playback")]
        .filter((box) => box.scrollWidth > box.clientWidth + 1);
      const bad = [...top.querySelectorAll("button:not(.card, .stock), select, input, summary")]
        .filter((control) => control.checkVisibility() && !control.matches("#title:disabled"))
        .filter((control) => {
          control.scrollIntoView({block: "center"});
          const {x, y, width, height} = control.getBoundingClientRect();
          const hit = document.elementFromPoint(x + width / 2, y + height / 2);
          return Math.min(width, height) < 43.5 || !control.contains(hit);
        });
      return [...wide, ...bad].map((each) => each.outerHTML.slice(0, 120));
    }"""
    assert {s: f for s in every_screen(player) if (f := player.page.evaluate(check))} == {}


def test_settings_take_effect_and_persist(player):
    page = player.page
    page.add_init_script(
        "OscillatorNode.prototype.start = () => { window.sounded = true; };"
        "OscillatorNode.prototype.stop = () => {};"
    )
    player.go().click("draw")
    assert not page.evaluate("window.sounded")
    player.menu("Settings")
    choices = [("radio", "Light"), ("radio", "Slow")]
    choices += [
        ("switch", n)
        for n in ("Four-colour", "Left-handed", "Light up", "Hide the", "Sound", "Letter and")
    ]
    for role, name in choices:
        with page.expect_response("**/api/settings"):
            player.dialog.get_by_role(role, name=name).click()
    page.emulate_media(reduced_motion="no-preference")
    player.go()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    expect(page.locator("#clock")).to_be_hidden()
    expect(player.card("4h")).to_have_css("transition-duration", "0.44s")
    colours = page.locator("[data-card] svg").evaluate_all(
        "all => all.map((s) => getComputedStyle(s).color)"
    )
    assert len(set(colours)) == 4
    assert player.point("draw")[0] > player.point("Qh")[0]
    page.keyboard.press("d")
    player.click("Qh")
    expect(page.locator(".partner")).to_have_count(2)
    player.click("Ah")
    player.shows_moves(2)
    assert page.evaluate("window.sounded")


def test_play_on_a_phone_cannot_zoom_select_or_pull_to_refresh(player):
    expect(player.table).to_have_css("touch-action", "none")
    expect(player.table).to_have_css("user-select", "none")
    expect(player.page.locator("html")).to_have_css("overscroll-behavior-y", "none")


def test_a_notch_pushes_the_game_inwards(visit, server):
    page = visit(server, size=(740, 360), is_mobile=True).page
    insets = {"left": 40, "right": 30, "bottom": 20}
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    safe = {"left": 40, "top": 0, "right": 710, "bottom": 340}
    assert all(inside(box, safe) for box in boxes(page, "#table, #controls"))
