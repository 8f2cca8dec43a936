"""Fit, size, colour and accessibility of the table and what surrounds it."""

import re
from itertools import combinations, islice

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from pyramid_solitaire import Rules
from tests.page.boxes import (
    LAPTOP,
    PHONE,
    PHONE_ON_ITS_SIDE,
    SHAPES,
    SMALL_PHONE,
    WIDER_TYPE,
    apart,
    around,
    boxes,
    inside,
    resize,
)
from tests.support import a_loss, a_win

MISFITS = """() => {
  const texts = "body, #ending, #playback, #title span, button:not(.card), #counters";
  const cut = [...document.querySelectorAll(texts)]
    .filter((box) => box.scrollWidth > box.clientWidth + 1);
  const bad = [...document.querySelectorAll("button:enabled:not(.card, .stock), input")]
    .filter((control) => control.checkVisibility())
    .filter((control) => {
      const {x, y, width, height} = control.getBoundingClientRect();
      const hit = document.elementFromPoint(x + width / 2, y + height / 2);
      return Math.min(width, height) < 43.5 || !control.contains(hit);
    });
  return [...cut, ...bad].map((each) => each.outerHTML.slice(0, 120));
}"""


@pytest.mark.parametrize(
    "name", ["classic", *(pytest.param(name, marks=pytest.mark.slow) for name in SHAPES)]
)
def test_a_game_fits_and_uses_its_room(server, sit_down, name):
    server.deal(name, 1, "draw" if Rules.named(name).wastes else "")
    page = sit_down().page
    for size in (SMALL_PHONE, PHONE, PHONE_ON_ITS_SIDE, (768, 1024), LAPTOP, (1920, 1080)):
        resize(page, size)
        screen = {"left": 0, "top": 0, "right": size[0], "bottom": size[1]}
        (table,) = boxes(page, "#table")
        pieces = boxes(page, "[data-card], [data-stock], .place, .discard")
        controls = boxes(page, "#controls button, header button, [data-stock], .playable")
        assert all(inside(box, table) for box in pieces), size
        assert all(inside(box, screen) for box in [table, *controls]), size
        assert min(min(box["width"], box["height"]) for box in controls) >= 43.5, size
        targets = boxes(page, ".playable, [data-stock], .discard")
        assert all(apart(*two) for two in combinations(targets, 2)), size
        used = around(pieces)
        across, down = used["right"] - used["left"], used["bottom"] - used["top"]
        assert max(across / table["width"], down / table["height"]) > 0.9, size

        cards, ranks = (boxes(page, f"[data-zone=tableau]{part}") for part in ("", " .rank"))
        assert min(rank["height"] for rank in ranks) >= 16, size
        covering = ((rank, card) for i, rank in enumerate(ranks) for card in cards[i + 1 :])
        assert all(apart(*two) for two in covering), size


def contrast(*colours):
    def luminance(colour):
        parts = [int(part) / 255 for part in re.findall(r"\d+", colour)]
        red, green, blue = (
            p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def test_removed_cards_vanish_into_a_count_and_the_left_hand_moves_the_stock(server, sit_down):
    server.deal(moves="3c+Ts")
    player = sit_down(size=PHONE)
    expect(player.page.locator("[data-zone=discard]:visible")).to_have_count(0)
    expect(player.page.locator(".discard")).to_have_text("2")
    expect(player.page.locator("#counters dt:visible")).to_have_text(["Points", "Pass", "Time"])
    assert player.stock.bounding_box()["x"] > PHONE[0] / 5
    server.call("change_settings", left_handed=True)
    assert player.catch_up().stock.bounding_box()["x"] < PHONE[0] / 10


def test_covered_cards_are_clean_legible_and_clear_of_every_table(player):
    colours = """() => {
      const table = document.getElementById("scene");
      const all = (selector, property) => [...document.querySelectorAll(selector)]
        .map((each) => getComputedStyle(each)[property]);
      return {
        paper: all(".covered .paper", "fill")[0],
        inks: [...new Set(all(".covered svg", "color"))],
        pictures: [...new Set(all(".covered .picture", "opacity"))],
        table: getComputedStyle(table).backgroundImage.match(/rgb\\(.*?\\)/g),
      };
    }"""
    for theme in ("dark", "light", "contrast"):
        for scene, four in (("dunes", False), ("river", True), ("felt", False)):
            player.server.call("change_settings", theme=theme, scene=scene, four_colour=four)
            seen = player.catch_up().page.evaluate(colours)
            assert min(contrast(ink, seen["paper"]) for ink in seen["inks"]) >= 4.5, theme
            assert min(contrast(sky, seen["paper"]) for sky in seen["table"]) >= 3, (theme, scene)
            assert seen["pictures"] == ["0"]


def every_state(player):
    """Bring up in turn each thing that can be on or beside the table."""
    server, page = player.server, player.page
    server.deal("par", *a_win("par"))
    player.catch_up().button("Share").wait_for()
    yield "won"
    server.deal("classic", *a_loss())
    player.catch_up().button("Review").wait_for()
    yield "stuck"
    player.button("Review").click()
    player.button("Play on from here").wait_for()
    yield "review"
    page.keyboard.press("Escape")
    server.post("start_challenge", daily={"day": "2026-03-01", "level": "hard"})
    player.catch_up()
    page.keyboard.type("dh")
    page.locator(".hinted").first.wait_for()
    yield "challenge"
    server.call("change_settings", guided=True, seen_cards=True)
    server.deal("microsoft", 1, "draw", passes="unlimited", overlap=True, goal="deck")
    player.catch_up().page.locator(".guided").first.wait_for()
    yield "guide"
    page.keyboard.press("b")
    yield "pause"


@pytest.mark.parametrize(
    ("states", "sizes"),
    [
        pytest.param(2, [PHONE_ON_ITS_SIDE], id="endings"),
        pytest.param(
            None, [SMALL_PHONE, PHONE_ON_ITS_SIDE, LAPTOP], id="all", marks=pytest.mark.slow
        ),
    ],
)
def test_controls_are_big_whole_and_in_reach_in_wider_type_too(visit, server, states, sizes):
    player = visit(server, has_touch=True)
    found = {}
    for state in islice(every_state(player), states):
        for size in sizes:
            resize(player.page, size)
            for typeface in ("document.adoptedStyleSheets = []", WIDER_TYPE):
                player.page.evaluate(typeface)
                if faults := player.page.evaluate(MISFITS):
                    found[state, size, typeface == WIDER_TYPE] = faults
    assert found == {}


@pytest.mark.site_too
def test_the_typeface_sets_all_text_and_suits_and_holds_up_no_move(visit, server):
    server.deal()
    player = visit(server)
    page, chromium = player.page, player.screen
    chromium.send("DOM.enable")
    chromium.send("CSS.enable")
    root = chromium.send("DOM.getDocument")["root"]["nodeId"]
    for selector in ("#moves", "#game-name"):
        page.locator(selector).evaluate("(each) => each.append('Grüße Łódź Ёж ♠♥♦♣ −∞…')")
        page.evaluate("document.body.offsetWidth, document.fonts.ready.then(() => {})")
        node = chromium.send("DOM.querySelector", {"nodeId": root, "selector": selector})
        used = chromium.send("CSS.getPlatformFontsForNode", node)["fonts"]
        assert {font["isCustomFont"] for font in used} == {True}, used

    page.route("**/*.woff2", lambda route: None)
    page.reload(wait_until="commit")
    player.stock.click()
    player.shows_moves(1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("theme", "size"), [("dark", SMALL_PHONE), ("light", LAPTOP), ("contrast", PHONE_ON_ITS_SIDE)]
)
def test_axe_finds_nothing_on_or_beside_the_table(visit, server, theme, size):
    server.call("change_settings", theme=theme)
    player = visit(server, size=size, has_touch=True)
    player.page.evaluate(Axe().axe_script)
    check = "async () => (await axe.run({resultTypes: ['violations']})).violations"
    faults = {
        (state, violation["id"], node["html"])
        for state in every_state(player)
        for violation in player.page.evaluate(check)
        for node in violation["nodes"]
    }
    assert faults == set()


def test_settings_take_effect(visit, server):
    server.deal()
    player = visit(server)
    page = player.page
    page.evaluate(
        """() => {
          OscillatorNode.prototype.start = () => { window.sounded = true; };
          OscillatorNode.prototype.stop = () => {};
        }"""
    )
    player.click("draw")
    assert not page.evaluate("window.sounded")
    switches = ("four_colour", "show_partners", "hide_clock", "hide_points", "sound")
    looks = {"theme": "light", "speed": "slow", "scene": "river", "back": "scarab"}
    player.server.call("change_settings", shortcuts=False, **looks, **dict.fromkeys(switches, True))
    player.catch_up()
    page.emulate_media(reduced_motion="no-preference")
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    expect(page.locator("#scene")).to_have_attribute("data-scene", "river")
    expect(page.locator(".place.deep")).to_have_css("background-image", re.compile("scarab"))
    expect(page.locator("#clock")).to_be_hidden()
    expect(page.locator("#points")).to_be_hidden()
    expect(player.card("4h")).to_have_css("transition-duration", "0.44s")
    colours = page.locator("[data-card] svg").evaluate_all(
        "all => all.map((s) => getComputedStyle(s).color)"
    )
    assert len(set(colours)) == 4
    page.keyboard.press("d")
    player.card("Qh").press("Enter")
    expect(page.locator(".partner")).to_have_count(2)
    player.card("Ah").press("Enter")
    player.shows_moves(2)
    assert page.evaluate("window.sounded")


def test_a_phone_cannot_zoom_select_or_pull_to_refresh_and_its_notch_is_avoided(visit, server):
    player = visit(server, size=(740, 360), is_mobile=True)
    page = player.page
    expect(player.table).to_have_css("touch-action", "none")
    expect(player.table).to_have_css("user-select", "none")
    expect(page.locator("html")).to_have_css("overscroll-behavior-y", "none")
    insets = {"left": 40, "right": 30, "bottom": 20}
    player.screen.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    safe = {"left": 40, "top": 0, "right": 710, "bottom": 340}
    assert all(inside(box, safe) for box in boxes(page, "#table, #controls"))
