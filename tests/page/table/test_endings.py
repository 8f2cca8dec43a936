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

RETRY = "Retry from the last winnable move"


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


@pytest.mark.slow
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
    (review,) = boxes(page, "#ending .primary")

    def tap_after(ms):
        page.clock.run_for(ms)
        page.mouse.click(review["x"] + 20, review["y"] + 20)
        expect(page.locator("body")).to_have_attribute("data-busy", "false")

    for _ in range(4):
        tap_after(300)
    assert not server.view()["reviewed"]
    tap_after(1000)
    expect(page.locator("#playback")).to_be_visible()


@pytest.mark.site_too
def test_a_loss_is_explained_stays_marked_once_closed_and_deals_again_unasked(loser):
    panel = loser.page.locator("#ending:visible")
    expect(panel).to_contain_text(loser.server.view()["board"]["why_stuck"])
    assert loser.marked("ringed") == set(loser.server.view()["board"]["stuck_cards"])
    expect(panel.locator(".ways button")).to_have_text([RETRY, "Review"])
    loser.page.keyboard.press("Escape")
    expect(panel).to_be_hidden()
    expect(loser.message).to_contain_text("No more matches")
    expect(loser.page.locator("#table :focus")).to_have_count(1)
    loser.button("Options").click()
    expect(panel).to_be_visible()
    loser.control("New deal")
    loser.shows_moves(0)
    expect(panel).to_be_hidden()


@pytest.mark.site_too
@pytest.mark.slow
def test_a_loss_is_reviewed_freely_and_warns_when_it_is_played_on(loser):
    loser.button("Review").click()
    loser.button("Back to the game").click()
    for name in ("Undo", "Restart", RETRY):
        loser.button(name).click()
        expect(loser.dialog).to_contain_text("marked assisted")
        loser.dialog.press("Escape")
    assert not loser.server.view()["assisted"]
    loser.button("Undo").click()
    loser.button("Play on").click()
    expect(loser.page.locator("#deal-name")).to_contain_text("Assisted")


def test_retry_goes_back_to_the_last_winnable_move(loser):
    loser.button(RETRY).click()
    loser.button("Go back").click()
    loser.shows_status("playing")
    expect(loser.page.locator("#deal-name")).to_contain_text("Assisted")
    assert loser.server.post("peek_verdict").json()["verdict"] == "winnable"


@pytest.mark.site_too
@pytest.mark.slow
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
