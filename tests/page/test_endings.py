"""Wins and losses."""

import pytest
from playwright.sync_api import expect

from pyramid_solitaire import solve
from tests.page.boxes import (
    LAPTOP,
    PHONE,
    PHONE_ON_ITS_SIDE,
    SMALL_PHONE,
    apart,
    boxes,
    inside,
    resize,
)
from tests.support import a_loss, a_win, played


@pytest.fixture
def loser(server, sit_down):
    server.deal("classic", *a_loss())
    return sit_down()


@pytest.mark.parametrize("ending", [a_win, a_loss])
def test_an_ending_hides_no_card_and_cuts_off_none(server, sit_down, ending):
    server.deal("classic", *ending())
    page = sit_down().page
    page.locator("#ending").wait_for()
    for size in (SMALL_PHONE, PHONE, PHONE_ON_ITS_SIDE, (1024, 768), LAPTOP):
        resize(page, size)
        (panel,), (table,) = boxes(page, "#ending"), boxes(page, "#table")
        assert all(apart(panel, box) for box in boxes(page, "[data-card], .tray")), size
        assert all(inside(box, table) for box in boxes(page, ".card")), size
        assert all(inside(box, panel) for box in boxes(page, "#ending button")), size
        assert panel["height"] < 0.5 * size[1] or panel["width"] < 0.4 * size[0], size


def test_taps_that_were_meant_for_the_stock_press_nothing(visit, server):
    number, moves = a_loss()
    server.deal("classic", number, moves[:-1])
    player = visit(server, size=SMALL_PHONE)
    page = player.page
    player.settle()
    page.clock.install(time=0)
    page.clock.pause_at(60)
    for piece in moves[-1].split("+"):
        page.mouse.click(*player.point(piece))
    page.locator("#ending").wait_for()
    (restart,) = boxes(page, "#ending button:text-is('Restart')")

    def tap_after(ms):
        page.clock.run_for(ms)
        page.mouse.click(restart["x"] + 20, restart["y"] + 20)
        expect(page.locator("body")).to_have_attribute("data-busy", "false")

    for _ in range(4):
        tap_after(300)
    player.shows_status("stuck")
    tap_after(1000)
    player.shows_moves(0)


@pytest.mark.site_too
def test_a_loss_is_explained_stays_marked_once_closed_and_deals_again_unasked(loser):
    panel = loser.page.locator("#ending:visible")
    expect(panel).to_contain_text(loser.server.view()["board"]["why_stuck"])
    loser.page.keyboard.press("Escape")
    expect(panel).to_be_hidden()
    expect(loser.message).to_contain_text("No more matches")
    expect(loser.page.locator("#table :focus")).to_have_count(1)
    loser.button("Options").click()
    loser.button("New deal", "#ending").click()
    loser.shows_moves(0)
    expect(panel).to_be_hidden()


def test_review_and_retry_warn_before_they_mark_a_lost_game_assisted(loser):
    for name in ("Review", "Retry from the last winnable move"):
        loser.button(name).click()
        expect(loser.dialog).to_contain_text("marked assisted")
        expect(loser.dialog).not_to_contain_text("be won")
        loser.button("Cancel").click()
    assert not loser.server.view()["assisted"]
    loser.button("Retry from the last winnable move").click()
    loser.button("Go back").click()
    loser.shows_status("playing")
    expect(loser.page.locator("#deal-name")).to_contain_text("Assisted")
    assert loser.server.post("peek_verdict").json()["verdict"] == "winnable"


@pytest.mark.site_too
def test_a_win_speaks_of_the_attempt_on_the_table(server, sit_down):
    number, line = a_win()
    shortest = [str(move) for move in solve(played("classic", number, []), shortest=True).moves]
    assert len(shortest) < len(line)
    server.deal("classic", number, line)
    player = sit_down()
    panel = player.page.locator("#ending:visible")
    expect(panel).to_contain_text(f"The fewest possible is {len(shortest)} moves.")
    player.button("Share").click()
    expect(player.dialog).to_contain_text(f"{len(line)} moves")
    player.button("Close").click()

    server.deal("classic", number, shortest)
    player.catch_up()
    expect(panel).to_contain_text("Perfect")
    expect(panel).to_contain_text("Your fewest moves!")
    expect(panel).not_to_contain_text("Your best time!")

    assert server.post("restart").status_code == 200
    server.play(line)
    player.catch_up().button("Review").click()
    expect(player.page.locator("#playback:visible")).to_contain_text(
        f"You won in {len(line)} moves"
    )
    player.page.keyboard.press("Escape")
    expect(panel).to_be_focused()
    expect(panel).not_to_contain_text("Your fewest moves!")
