"""Hints, peeking help, and reviews."""

import re

import pytest
from playwright.sync_api import expect

from pyramid_solitaire import hint, review
from tests.page.boxes import PHONE_ON_ITS_SIDE, SMALL_PHONE, apart, boxes, inside, resize
from tests.support import a_loss, a_win, played


@pytest.mark.site_too
def test_a_hint_replaces_the_selection_and_does_not_assist(player):
    advice = hint(played("classic", 1, []))
    player.click("5c")
    player.control("Hint")
    expect(player.message).to_have_text(advice.reason)
    expect(player.page.locator("[aria-pressed=true]")).to_have_count(0)
    for card in advice.move.cards:
        expect(player.card(card)).to_have_class(re.compile("hinted"))
    assert not player.server.view()["assisted"]


def test_a_hint_points_at_the_stock(player):
    assert player.server.play("3c+Ts Ah+Qh 2s+Js")["board"]["legal"] == ["draw"]
    player.catch_up().control("Hint")
    expect(player.stock).to_have_class(re.compile("hinted"))


def test_a_hint_rings_its_pattern_and_a_move_that_strands_a_card_is_held_back(server, sit_down):
    number, moves = a_loss()
    slip = review(played("classic", number, moves))
    game, move = played("classic", number, moves[: slip.branch]), moves[slip.branch]
    server.call("change_settings", warn_of_stranding=True)
    server.deal("classic", number, game.moves)
    player, advice = sit_down(), hint(game)
    player.control("Hint")
    expect(player.message).to_have_text(advice.reason)
    assert player.marked("ringed") == set(map(str, {*advice.cards} - {*advice.move.cards})) != set()
    for _ in range(2):
        player.click(move)
    expect(player.message).to_contain_text("only partner")
    assert player.marked("wrong") == set(move.split("+"))
    player.shows_moves(len(game.moves))
    player.button("Play anyway").click()
    player.shows_moves(len(game.moves) + 1)
    expect(player.page.locator("[data-mark]:visible, footer button:visible")).to_have_count(0)


@pytest.mark.site_too
def test_seen_cards_follows_the_play_and_covers_no_card(player):
    player.server.play("Ah+Qh draw")
    player.catch_up().control("Seen cards")
    strip = player.page.locator("#seen")
    expect(strip.get_by_label("Not seen")).to_have_count(23)
    player.click("draw")
    expect(strip.locator("[data-small]")).to_have_text(["4♥", "A♣"])
    aces = strip.locator("tr > :nth-child(2)")
    expect(aces).to_have_text(["A", "3", "0"])
    for size in (SMALL_PHONE, PHONE_ON_ITS_SIDE):
        resize(player.page, size)
        (panel,) = boxes(player.page, "#seen")
        assert all(apart(panel, box) for box in boxes(player.page, "[data-card], .tray"))
        assert all(inside(box, panel) for box in boxes(player.page, "#seen :is(li, td)"))
    player.button("Hide seen cards").click()
    expect(strip).to_be_hidden()


def test_peeking_answers_and_marks_the_game_assisted(server, sit_down):
    server.deal("classic", a_win()[0])
    player = sit_down()
    player.peek("Can I still win?")
    expect(player.message).to_contain_text("Yes")
    expect(player.page.locator("#deal-name")).to_contain_text("Assisted")
    player.button("Show a move").click()
    expect(player.message).to_contain_text("A winning move")
    expect(player.page.locator(".hinted").first).to_be_visible()


@pytest.mark.site_too
@pytest.mark.slow
def test_the_indicator_follows_a_rewind_to_the_last_winnable_position(server, sit_down):
    number, moves = a_loss()
    server.deal("classic", number, moves)
    player = sit_down()
    outlook = player.page.locator("#outlook")
    expect(outlook).to_be_empty()
    server.call("change_settings", indicator=True)
    player.catch_up().peek("Can I still win?")
    expect(outlook).to_have_text("Cannot be won")
    player.button("Go back").click()
    expect(player.message).to_contain_text("Took back")
    expect(outlook).to_have_text("Can be won")
    player.control("Redo")
    expect(outlook).to_have_text("Cannot be won")
    player.peek("Watch the solution")
    expect(player.page.locator("#playback")).to_be_visible()
    expect(outlook).to_be_hidden()


def test_an_indicator_turned_off_elsewhere_marks_no_new_game(server, sit_down):
    server.deal()
    server.call("change_settings", indicator=True)
    player = sit_down()
    expect(player.page.locator("#deal-name")).to_contain_text("Assisted")
    server.call("change_settings", indicator=False, theme="light")
    player.control("New deal")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "light")
    expect(player.page.locator("#outlook")).to_be_empty()
    assert not server.view()["assisted"]


def test_the_solution_plays_pauses_and_steps_without_moving_the_game(server, sit_down):
    server.deal("classic", a_win()[0])
    player = sit_down()
    player.peek("Watch the solution")
    expect(player.page.locator("#moves")).not_to_have_text("0")
    player.button("Pause", "#playback").click()
    reached = int(player.page.locator("#moves").text_content())
    player.button("Step forward").click()
    player.shows_moves(reached + 1)
    player.page.get_by_label("Timeline").press("End")
    assert player.tableau() == set()
    player.button("Back to the game").click()
    player.agrees_with_server()


@pytest.mark.site_too
def test_a_review_marks_the_losing_move_and_plays_on_along_the_win(server, sit_down):
    number, moves = a_loss()
    server.deal("classic", number, moves)
    player = sit_down()
    player.button("Review").click()
    expect(player.page.locator(".timeline .mark")).to_be_visible()
    found = review(played("classic", number, moves))
    wrong, right = (set(str(move).split("+")) for move in (moves[found.branch], found.better))
    assert (player.marked("wrong"), player.marked("right")) == (wrong - right, right)
    assert player.marked("ringed") == set(map(str, found.cards)) - wrong - right != set()
    expect(player.page.locator(".hinted")).to_have_count(0)
    rows = player.page.locator(".moves li")
    expect(rows).to_have_count(len(moves))
    expect(rows.nth(found.branch).get_by_role("img", name="Wrong")).to_be_visible()
    rows.nth(2).click()
    player.shows_moves(2)
    assert player.marked("wrong") == set()
    player.button("What would have won").click()
    player.button("Step forward").click()
    reached = int(player.page.locator("#moves").text_content())
    player.button("Play on from here").click()
    player.button("Play on").click()
    expect(player.page.locator("#playback")).to_be_hidden()
    player.shows_moves(reached)
    assert server.post("peek_verdict").json()["verdict"] == "winnable"


@pytest.mark.slow
def test_a_past_win_is_compared_with_the_shortest_and_played_on_as_practice(server, sit_down):
    number, line = a_win()
    server.deal("classic", number, line)
    server.deal("classic", 9)
    player = sit_down()
    player.menu("Records")
    player.dialog.get_by_role("button", name="Review").click()
    expect(player.page.locator("#playback:visible")).to_contain_text(
        f"You won in {len(line)} moves"
    )
    player.button("Play on from here").click()
    expect(player.page.locator("#deal-name")).to_contain_text("Practice")
    player.click(line[0])
    assert server.records()["played"] == 1
