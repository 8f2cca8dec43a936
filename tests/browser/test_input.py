"""Playing by mouse, touch and keyboard."""

import re

import pytest
from playwright.sync_api import expect

from pyramid_solitaire.core.rules import GAMES
from tests.support import a_win, legal, played


@pytest.mark.parametrize(
    ("name", "hand"),
    [*((name, "click") for name in GAMES), *(("classic", h) for h in ("drag", "touch", "keys"))],
)
def test_a_game_is_won(visit, server, name, hand):
    number, line = a_win(name)
    phone = {"size": (360, 640), "has_touch": True, "is_mobile": True} if hand == "touch" else {}
    player = visit(server, f"/?rules={name}&deal={number}", **phone)
    for move in line:
        getattr(player, hand)(move)
    player.shows_status("won")
    expect(player.page.get_by_role("heading", name="You won!")).to_be_visible()
    assert server.records(name=name)["won"] == 1


def test_a_game_is_won_from_names_and_announcements_alone(visit, server):
    """This player knows nothing of the deal: it asks for hints, listens, and finds by name."""
    page = visit(server, "/?rules=relaxed&deal=1").page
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
def test_no_input_takes_a_covered_card(player, hand):
    if hand == "enter":
        for card in ("4c", "9d"):
            player.card(card).press("Enter")
    else:
        getattr(player, hand)("4c+9d")
    expect(player.message).to_have_text("The 9♦ is still covered by the 4♣ and the 5♣.")
    player.shows_moves(0)


def test_a_wrong_pair_is_explained_and_selects_the_second_card(player):
    player.click("4c+5c")
    expect(player.message).to_have_text("5 and 4 make 9, not 13.")
    expect(player.card("5c")).to_have_attribute("aria-pressed", "true")
    player.page.keyboard.press("Escape")
    expect(player.card("5c")).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize("hand", ["click", "drag"])
@pytest.mark.parametrize("order", [1, -1])
def test_an_overlapping_pair_goes_either_way(visit, server, hand, order):
    number, line = a_win("par")
    index = next(
        index
        for index, move in enumerate(line)
        if move not in legal(played("classic", number, line[:index]))
    )
    server.deal("par", number, line[:index])
    player = visit(server)
    getattr(player, hand)("+".join(line[index].split("+")[::order]))
    player.shows_moves(index + 1)


def test_an_open_stock_has_two_targets(visit, server):
    player = visit(server, "/?rules=microsoft&deal=1")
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


def test_a_finger_can_drag(visit, server):
    player = visit(server, "/?rules=classic&deal=1", (360, 640), has_touch=True, is_mobile=True)
    screen = player.page.context.new_cdp_session(player.page)
    start, end = ([dict(zip("xy", player.point(card), strict=True))] for card in ("3c", "Ts"))
    for kind, points in (("touchStart", start), ("touchMove", end), ("touchEnd", [])):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    player.shows_moves(1)


def test_a_burst_of_input_during_animations_is_all_played(visit, server):
    server.deal()
    still = visit(server)
    three, ten, stock = map(still.point, ("3c", "Ts", "draw"))
    player = visit(server, motion=True)
    for point in (three, ten, *[stock] * 9):
        player.page.mouse.click(*point)
    player.page.mouse.dblclick(*stock)
    player.page.keyboard.type("uuuyd")
    player.settle()
    player.shows_moves(11)
    player.agrees_with_server()
    player.page.evaluate("Promise.allSettled(document.getAnimations().map((a) => a.finished))")
    assert player.point("2c") == still.go().point("2c")


@pytest.mark.parametrize("motion", [True, False])
@pytest.mark.parametrize(
    ("before", "keys"), [("", "d"), ("", "30"), ("3c+Ts", "u"), ("draw " * 24, "d"), ("", "n")]
)
def test_moves_are_animated_unless_motion_is_reduced(visit, server, motion, before, keys):
    server.deal(moves=before)
    page = visit(server, motion=motion).page
    page.evaluate(
        """async () => {
          await Promise.allSettled(document.getAnimations().map((a) => a.finished));
          window.moved = false;
          const moves = (a) => a.effect.getKeyframes().some((frame) => frame.transform);
          const look = () => { window.moved ||= document.getAnimations().some(moves); };
          new MutationObserver(look).observe(document.body, {subtree: true, attributes: true});
        }"""
    )
    heard = page.locator("#announcer").text_content()
    page.keyboard.type(keys)
    expect(page.locator("body")).to_have_attribute("data-busy", "false")
    expect(page.locator("#announcer")).not_to_have_text(heard)
    assert page.evaluate("window.moved") == motion


def test_rank_keys_and_arrows(player):
    player.page.keyboard.type("aaq")
    player.shows_moves(1)
    assert {"As", "Ah", "Qh"} & player.tableau() == {"As"}
    player.card("As").focus()
    player.page.keyboard.press("ArrowUp")
    expect(player.card("3h")).to_be_focused()
    expect(player.card("3h")).to_have_css("outline-style", "solid")


def test_a_spent_stock_looks_and_reads_as_spent(visit, server):
    server.deal(moves="draw " * 24, passes=2)
    player = visit(server)
    expect(player.stock).to_have_text("Recycle")
    player.page.keyboard.type("d" * 25)
    expect(player.stock).to_have_text("Spent")
    expect(player.stock).to_have_accessible_name("The stock is spent")
    expect(player.page.locator("#pass")).to_have_text("2/2")
