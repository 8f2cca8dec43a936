"""The browser's Back and Reload, and notices that arrive unasked."""

import pytest
from playwright.sync_api import expect

from tests.support import a_loss


@pytest.mark.site_too
@pytest.mark.slow
def test_back_closes_one_layer_at_a_time_and_then_leaves(visit, server):
    server.deal()
    player = visit(server)
    page, sheets = player.page, player.page.get_by_role("dialog")
    player.click("draw")
    player.menu("How to play")
    page.keyboard.press("Escape")
    player.menu("Choose a game")
    player.button("Deal", "dialog").click()
    expect(sheets).to_have_count(2)
    for left in (1, 0):
        player.back()
        expect(sheets).to_have_count(left)
    player.peek("Watch the solution")
    expect(page.locator("#playback")).to_be_visible()
    player.back()
    expect(page.locator("#playback")).to_be_hidden()
    player.shows_moves(1)

    player.control("Menu")
    player.reload().settle()
    player.back()
    expect(page).to_have_url("about:blank")


@pytest.mark.site_too
@pytest.mark.slow
def test_a_reload_keeps_the_place_in_a_review(server, sit_down):
    number, moves = a_loss()
    server.deal("classic", number, moves)
    player = sit_down()
    for name in ("Review", "What would have won", "Step forward"):
        player.button(name).click()
    caption = player.page.locator("#playback .caption")
    words, cards = caption.text_content(), player.tableau()
    player.reload()
    expect(caption).to_have_text(words)
    expect(player.button("Your moves")).to_be_visible()
    assert player.tableau() == cards
    player.back()
    player.shows_moves(len(moves))


@pytest.mark.site_too
def test_a_pause_shows_no_card_takes_no_move_and_outlasts_a_reload(player):
    expect(player.button("Pause")).to_be_disabled()
    player.click("draw")
    player.button("Pause").click()
    expect(player.button("Resume")).to_be_focused()
    player.reload().page.keyboard.press("d")
    player.click("3c+Ts")
    backs = "all => all.map((sides) => getComputedStyle(sides, '::before').opacity)"
    assert set(player.page.locator(".sides").evaluate_all(backs)) == {"1"}
    player.button("Resume").click()
    player.click("3c+Ts")
    player.shows_moves(2)


@pytest.mark.slow
def test_a_notice_waits_until_the_line_is_free_and_stays_until_it_is_read(visit, server):
    server.deal()
    player = visit(server, "/?rules=nonsense")
    page = player.page
    player.settle()
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.evaluate("import('./static/js/feedback/notices.js').then(({notify}) => notify('News.'))")
    page.clock.run_for(9000)
    expect(player.message).to_contain_text("nonsense")
    page.keyboard.press("Escape")
    expect(player.message).to_contain_text("add up to 13")
    player.button("Skip the guide").click()
    expect(player.message).to_have_text("News.")
    page.keyboard.press("q")
    page.clock.run_for(9000)
    expect(player.message).to_contain_text("needs an Ace")
    page.keyboard.press("Escape")
    expect(player.message).to_have_text("News.")
    page.clock.run_for(9000)
    expect(player.message).to_contain_text("add up to 13")
