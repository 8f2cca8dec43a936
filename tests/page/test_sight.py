"""Fit, size, colour and accessibility of the table and what surrounds it."""

import re
from itertools import combinations

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.page.boxes import (
    DESKTOP,
    LAPTOP,
    PHONE,
    PHONE_ON_ITS_SIDE,
    SHAPES,
    SMALL_PHONE,
    apart,
    around,
    boxes,
    inside,
    middle,
    resize,
)
from tests.support import a_loss, a_win

pytestmark = pytest.mark.server_only


@pytest.mark.parametrize(
    ("name", "house"),
    [
        *((name, {}) for name in SHAPES),
        ("apophis", {"open_stock": True}),
        ("king-tut", {"open_stock": True}),
    ],
    ids=str,
)
def test_every_game_fits_and_uses_its_room(visit, server, name, house):
    server.call("change_settings", left_handed=bool(house))
    server.deal(name, 1, "" if name == "giza" else "draw", **house)
    page = visit(server, has_touch=True).page
    for size in (SMALL_PHONE, PHONE, PHONE_ON_ITS_SIDE, (768, 1024), LAPTOP, (1920, 1080)):
        resize(page, size)
        screen = {"left": 0, "top": 0, "right": size[0], "bottom": size[1]}
        (table,) = boxes(page, "#table")
        pieces = boxes(page, "[data-card], [data-stock], .place")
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


def test_the_piles_are_where_each_screen_wants_them(visit, server):
    server.deal(moves="3c+Ts draw")
    player = visit(server)
    page = player.page

    def look(size):
        resize(page, size)
        parts = ("[data-stock]", "[data-zone=waste]", "[data-zone=discard]", "[data-zone=tableau]")
        stock, waste, discard, tableau = (boxes(page, part) for part in parts)
        assert waste[0]["left"] > stock[0]["right"]
        assert discard[0]["width"] < 0.7 * tableau[0]["width"]
        return stock[0], waste[0], tableau

    stock, waste, _ = look(PHONE)
    assert stock["width"] >= 72
    assert stock["top"] > PHONE[1] * 0.6
    assert middle(around([stock, waste])) == pytest.approx(PHONE[0] / 2, abs=2)
    back = "sides => getComputedStyle(sides, '::before').opacity"
    assert page.locator("[data-zone=discard] .sides").last.evaluate(back) == "1"

    _, waste, tableau = look(PHONE_ON_ITS_SIDE)
    assert tableau[0]["width"] >= 68
    assert waste["right"] < middle(around(tableau))

    for size in (LAPTOP, DESKTOP):
        stock, waste, tableau = look(size)
        apex, second_row = tableau[:2]
        assert middle(apex) == pytest.approx(size[0] / 2, abs=2)
        assert second_row["top"] - apex["top"] > 0.55 * apex["height"]
        assert around(tableau)["left"] - waste["right"] > 0.55 * apex["width"]
        assert stock["left"] < 50
        assert stock["bottom"] > size[1] * 0.85

    server.call("change_settings", left_handed=True)
    player.go()
    assert look(PHONE)[0]["right"] < PHONE[0] / 3


def contrast(*colours):
    def luminance(colour):
        parts = [int(part) / 255 for part in re.findall(r"\d+", colour)]
        red, green, blue = (
            p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def test_covered_cards_are_clean_legible_and_clear_of_every_table(player):
    colours = """([theme, scene, fourColour]) => {
      Object.assign(document.documentElement.dataset, {theme, fourColour});
      const table = document.getElementById("scene");
      table.dataset.scene = scene;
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
        for scene, four in (("dunes", "false"), ("river", "true"), ("felt", "false")):
            seen = player.page.evaluate(colours, [theme, scene, four])
            assert min(contrast(ink, seen["paper"]) for ink in seen["inks"]) >= 4.5, theme
            assert min(contrast(sky, seen["paper"]) for sky in seen["table"]) >= 3, (theme, scene)
            assert seen["pictures"] == ["0"]


def every_state(player):
    """Bring up in turn each thing that can be on or beside the table."""
    server, page = player.server, player.page
    server.deal("par", *a_win("par"))
    player.go().button("Share").wait_for()
    yield "won"
    server.deal("classic", *a_loss())
    player.go().button("Review").wait_for()
    yield "stuck"
    player.button("Review").click()
    player.button("Review it").click()
    player.button("Play on from here").wait_for()
    yield "review"
    player.go("/?daily=2026-03-01&challenge=hard")
    page.keyboard.type("dh")
    page.locator(".hinted").first.wait_for()
    yield "challenge"
    server.call("change_settings", guided=True)
    server.deal("microsoft", 1, "draw", passes="unlimited", overlap=True, goal="deck")
    player.go().settle()
    yield "guide"
    page.keyboard.press("b")
    yield "pause"


@pytest.mark.parametrize(
    ("theme", "size"), [("dark", SMALL_PHONE), ("light", LAPTOP), ("contrast", PHONE_ON_ITS_SIDE)]
)
def test_axe_finds_nothing_and_every_control_is_big_whole_and_in_reach(visit, server, theme, size):
    server.call("change_settings", theme=theme)
    player = visit(server, size=size, has_touch=True)
    check = """() => {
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
    found = {}
    for state in every_state(player):
        violations = Axe().run(player.page).response["violations"]
        faults = [(each["id"], node["target"]) for each in violations for node in each["nodes"]]
        if faults := faults + player.page.evaluate(check):
            found[state] = faults
    assert found == {}


def test_settings_take_effect(player):
    page = player.page
    page.add_init_script(
        "OscillatorNode.prototype.start = () => { window.sounded = true; };"
        "OscillatorNode.prototype.stop = () => {};"
    )
    player.go().click("draw")
    assert not page.evaluate("window.sounded")
    switches = ("four_colour", "show_partners", "hide_clock", "hide_points", "sound")
    looks = {"theme": "light", "speed": "slow", "scene": "river", "back": "scarab"}
    player.server.call("change_settings", shortcuts=False, **looks, **dict.fromkeys(switches, True))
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
