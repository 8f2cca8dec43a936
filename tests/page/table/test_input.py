"""Playing by mouse, touch and keyboard."""

import re
import time

import pytest
from playwright.sync_api import expect

from pyramid_solitaire.coach.guide import guide_line
from tests.page.boxes import SHAPES
from tests.support import a_win, legal, played

AT_REST = "Promise.allSettled(document.getAnimations().map((a) => a.finished))"

#: Keeps each animation that a script starts on a card, and each vibration.
WATCH = """() => {
  Object.assign(window, {shows: [], pulses: []});
  navigator.vibrate = (pattern) => pulses.push(pattern);
  const {animate} = Element.prototype;
  Element.prototype.animate = function (frames, timing) {
    shows.push({id: timing.id, frames});
    return animate.call(this, frames, timing);
  };
}"""


def finish(player, hand, moves):
    for move in moves:
        getattr(player, hand)(move)
    player.shows_status("won")
    expect(player.page.get_by_role("heading", name="You won!")).to_be_visible()
    assert player.server.records(name=player.server.view()["rules"]["name"])["won"] == 1


@pytest.mark.parametrize("hand", ["drag", "keys"])
def test_a_game_is_finished(server, sit_down, hand):
    number, line = a_win()
    server.deal("classic", number, line[:-8])
    finish(sit_down(), hand, line[-8:])


@pytest.mark.site_too
def test_a_finger_drags_and_taps_a_game_to_its_end(visit, server):
    number, line = a_win()
    first = max(index for index, move in enumerate(line[:-6]) if "+" in move)
    server.deal("classic", number, line[:first])
    player = visit(server, size=(360, 640), has_touch=True, is_mobile=True)
    cards = line[first].split("+")
    start, end = ([dict(zip("xy", player.point(card), strict=True))] for card in cards)
    for kind, points in (("touchStart", start), ("touchMove", end), ("touchEnd", [])):
        player.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    player.shows_moves(first + 1)
    finish(player, "touch", line[first + 1 :])


@pytest.mark.slow
@pytest.mark.parametrize("name", SHAPES)
def test_every_shape_of_game_is_finished(server, sit_down, name):
    number, line = a_win(name)
    server.deal(name, number, line[:-8])
    finish(sit_down(), "click", line[-8:])


@pytest.mark.slow
def test_a_game_is_won_from_names_and_announcements_alone(server, sit_down):
    """This player knows nothing of the deal: it asks for hints, listens, and finds by name."""
    server.call("change_settings", guided=False)
    server.deal("relaxed")
    page = sit_down().page
    ranks = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}
    suits = {"♣": "clubs", "♦": "diamonds", "♥": "hearts", "♠": "spades"}
    heard = page.locator("[aria-live=polite]")
    advice = page.get_by_role("status").filter(
        has_text=re.compile("^(Pair the|Take|Noth|Draw|Recy)")
    )
    while "You won!" not in heard.text_content():
        page.keyboard.press("h")
        order = re.split("[:.]", advice.text_content())[0].lower()
        cards = re.findall(r"(\w+)([♣♦♥♠])", order.upper())
        names = [f"{ranks.get(rank, rank)} of {suits[suit]}" for rank, suit in cards]
        turn = "Draw from" if "draw" in order else "Recycle the"
        for name in [f"^{name}, .*, available$" for name in names] or [f"^{turn} "]:
            page.get_by_role("button", name=re.compile(name)).press("Space")
        expect(advice).to_have_count(0)
        done = f"Removed {' and '.join(names)}." if names else re.compile("^Drew|^Recycled")
        expect(heard).to_contain_text(done)
    assert server.records(name="relaxed")["won"] == 1


def test_names_say_what_covers_a_card(player):
    name = "King of spades, row 6, card 3, covered by 3 of clubs and 4 of clubs"
    expect(player.card("Ks")).to_have_accessible_name(name)


@pytest.mark.parametrize("hand", ["click", "drag", "enter"])
@pytest.mark.site_too
def test_no_input_takes_a_covered_card(player, hand):
    if hand == "enter":
        for card in ("4c", "9d"):
            player.card(card).press("Enter")
    else:
        getattr(player, hand)("4c+9d")
    expect(player.message).to_have_text("The 9♦ is still covered by the 4♣ and the 5♣.")
    player.shows_moves(0)


@pytest.mark.site_too
def test_a_wrong_pair_is_explained_and_selects_the_second_card(player):
    player.click("4c+5c")
    expect(player.message).to_have_text("5 and 4 make 9, not 13.")
    expect(player.card("5c")).to_have_attribute("aria-pressed", "true")
    player.page.keyboard.press("Escape")
    expect(player.card("5c")).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize("hand", ["click", "drag"])
@pytest.mark.parametrize("order", [1, -1])
def test_an_overlapping_pair_goes_either_way(server, sit_down, hand, order):
    number, line = a_win("par")
    index = next(
        index
        for index, move in enumerate(line)
        if move not in legal(played("classic", number, line[:index]))
    )
    server.deal("par", number, line[:index])
    player = sit_down()
    getattr(player, hand)("+".join(line[index].split("+")[::order]))
    player.shows_moves(index + 1)


def test_an_open_stock_has_two_targets(server, sit_down):
    server.deal("microsoft")
    player = sit_down()
    expect(player.stock).to_have_text("Draw")
    player.card("4h").click()
    expect(player.card("4h")).to_have_attribute("aria-pressed", "true")
    player.shows_moves(0)
    player.stock.click()
    expect(player.card("Ac")).to_have_accessible_name(re.compile("top of the stock"))


def test_a_drag_keeps_its_grip_and_an_off_centre_drop_lands(player):
    box, (x, y) = player.card("3c").bounding_box(), player.point("3c")
    mouse = player.page.mouse
    mouse.move(x + 20, y)
    mouse.down()
    mouse.move(x + 50, y - 40)
    held = player.card("3c").bounding_box()
    assert (held["x"] - box["x"], held["y"] - box["y"]) == pytest.approx((30, -40), abs=1)
    mouse.move(player.point("Ts")[0] - 0.6 * box["width"], y - 0.5 * box["height"])
    mouse.up()
    player.shows_moves(1)


def test_a_drop_on_nothing_puts_the_card_back(player):
    before = player.card("3c").bounding_box()
    player.slide(player.point("3c"), (30, 100))
    assert player.card("3c").bounding_box() == before
    player.shows_moves(0)


def test_a_tap_that_slips_is_a_tap(player):
    for card in ("3c", "Ts"):
        x, y = player.point(card)
        player.slide((x, y), (x + 7, y + 6))
    player.shows_moves(1)


@pytest.mark.site_too
@pytest.mark.slow
def test_a_burst_of_input_during_animations_is_all_played(visit, server, sit_down):
    server.deal()
    still = sit_down()
    three, ten, stock = map(still.point, ("3c", "Ts", "draw"))
    player = visit(server, motion=True)
    for point in (three, ten, *[stock] * 9):
        player.page.mouse.click(*point)
    player.page.mouse.dblclick(*stock)
    player.page.keyboard.type("uuuyd")
    player.settle()
    player.shows_moves(11)
    player.agrees_with_server()
    player.page.evaluate(AT_REST)
    assert player.point("2c") == still.catch_up().point("2c")


@pytest.mark.parametrize("motion", [pytest.param(True, marks=pytest.mark.slow), False])
def test_moves_are_animated_unless_motion_is_reduced(visit, server, motion):
    server.deal()
    player = visit(server, motion=motion)
    page = player.page
    page.evaluate(
        """() => {
          const moves = (a) => a.effect.getKeyframes().some((frame) => frame.transform);
          const look = () => { window.moved ||= document.getAnimations().some(moves); };
          new MutationObserver(look).observe(document.body, {subtree: true, attributes: true});
        }"""
    )
    for keys in ("30", "u", "d", "r"):
        page.evaluate(AT_REST)
        page.evaluate("window.moved = false")
        page.keyboard.type(keys)
        player.settle()
        assert page.evaluate("window.moved") == motion, keys


@pytest.mark.slow
def test_a_pair_meets_before_it_leaves_and_a_mismatch_shakes(visit, server):
    server.deal()
    server.call("change_settings", vibration=True)
    player = visit(server, motion=True)
    player.page.evaluate(AT_REST)
    player.page.evaluate(WATCH)
    width = player.card("3c").bounding_box()["width"]
    for card in ("4c", "5c"):
        player.card(card).press("Enter")
    player.settle()
    player.page.keyboard.press("Escape")
    player.settle()
    assert [show["id"] for show in player.page.evaluate("shows.splice(0)")] == ["shake"] * 2
    player.page.keyboard.type("30")
    player.shows_moves(1)

    def across(frame):
        return float(re.search(r"translate\((-?\d+)", frame["transform"])[1])

    three, ten = (show["frames"] for show in player.page.evaluate("shows"))
    apart = [across(b) - across(a) for a, b in zip(three, ten, strict=True)]
    assert apart[0] > 3 * width
    assert 0 < apart[1] < width
    assert apart[-1] == 0
    assert len({tuple(pulse) for pulse in player.page.evaluate("pulses")}) == 2


def test_a_card_dropped_squarely_on_another_is_not_paired_with_its_neighbour(server, sit_down):
    server.deal(number=2)
    player = sit_down(size=(390, 844))
    (x, y), width = player.point("7s"), player.card("7s").bounding_box()["width"]
    for toward_the_nine in (0, 0.25):
        player.slide(player.point("4s"), (x + toward_the_nine * width, y))
        expect(player.message).to_contain_text("make 11, not 13")
    player.shows_moves(0)


def test_a_king_is_taken_by_a_drag_away_and_not_when_it_is_put_back(server, sit_down):
    server.deal(number=2)
    player = sit_down()
    (x, y), mouse = player.point("Ks"), player.page.mouse
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 200, y - 200, steps=2)
    mouse.move(x + 3, y + 2, steps=2)
    mouse.up()
    player.settle()
    assert "Ks" in player.tableau()
    player.slide((x, y), (x + 200, y - 200))
    player.shows_moves(1)


def test_a_double_click_on_a_king_leaves_the_card_under_it_alone(server, sit_down):
    server.deal(number=2)
    player = sit_down()
    x, y = player.point("Ks")
    start = time.time()
    # Both presses carry their own times, so a busy machine cannot part them.
    for kind, at in (("Pressed", 0), ("Released", 0.05), ("Pressed", 0.15), ("Released", 0.2)):
        press = {"type": f"mouse{kind}", "x": x - 25, "y": y, "button": "left", "clickCount": 1}
        player.screen.send("Input.dispatchMouseEvent", press | {"timestamp": start + at})
    player.settle()
    player.shows_moves(1)
    expect(player.message).not_to_contain_text("covered")


@pytest.mark.parametrize("key", ["d", "Enter"])
def test_holding_a_key_draws_once(player, key):
    player.stock.focus()
    for _ in range(6):
        player.page.keyboard.down(key)
    player.page.keyboard.up(key)
    player.settle()
    player.shows_moves(1)


def test_a_selected_card_says_what_it_needs_and_one_tap_takes_a_sole_partner(player):
    player.click("Qh")
    expect(player.message).to_have_text("Queen (12) needs an Ace.")
    player.server.call("change_settings", one_tap=True)
    player.catch_up().click("3c")
    player.shows_moves(1)
    player.click("Qh")  # There are two Aces.
    expect(player.card("Qh")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(("one_tap", "taps"), [(False, 2), (True, 1)])
def test_the_guide_points_at_what_to_select(server, sit_down, one_tap, taps):
    server.call("change_settings", one_tap=one_tap)
    server.deal("classic", 50)
    player = sit_down()
    guided = player.page.locator(".guided")
    expect(player.message).to_contain_text("add up to 13")
    expect(guided).to_have_count(taps)
    line = guide_line(played("classic", 50, []))
    for step, move in enumerate(line, 1):
        expect(player.page.locator("footer")).to_contain_text(re.compile(f"{step}/3.*Select"))
        player.click("+".join(each.get_attribute("data-card") or "draw" for each in guided.all()))
        player.shows_moves(step)
        assert server.view()["board"]["last_move"] == str(move)
    expect(guided).to_have_count(0)
    expect(player.page.locator("[aria-pressed=true]")).to_have_count(0)
    server.until(lambda view: not view["settings"]["guided"])


@pytest.mark.site_too
def test_the_guide_blocks_no_other_move_and_can_be_skipped(player):
    player.click("draw")
    expect(player.page.locator("footer")).to_contain_text(re.compile("2/3.*Select"))
    player.button("Skip the guide").click()
    expect(player.page.locator(".guided")).to_have_count(0)
    assert not player.server.view()["settings"]["guided"]


def test_rank_keys_and_arrows(player):
    player.page.keyboard.type("aaq")
    player.shows_moves(1)
    assert {"As", "Ah", "Qh"} & player.tableau() == {"As"}
    player.card("As").focus()
    player.page.keyboard.press("ArrowUp")
    expect(player.card("3h")).to_be_focused()
    expect(player.card("3h")).to_have_css("outline-style", "solid")


@pytest.mark.slow
def test_a_spent_stock_looks_and_reads_as_spent(server, sit_down):
    server.deal(moves="draw " * 24, passes=2)
    player = sit_down()
    expect(player.stock).to_have_text("Recycle")
    expect(player.page.locator(".count")).to_have_text(["Stock 0", "Waste 24"])
    player.page.keyboard.type("d" * 25)
    expect(player.stock).to_have_text("Spent")
    expect(player.stock).to_have_accessible_name("The stock is spent")
    expect(player.page.locator("#pass")).to_have_text("2/2")
