"""Puzzles, lessons and slips on the table."""

import re

import pytest
from playwright.sync_api import expect

#: The lesson Only partner: the A♦ and the Q♦ lie on the Q♣, and the A♠ is on the waste.
LESSON = "/?puzzle=sBt__D_3"
RIGHT, WRONG = "Ad+Qd", "As+Qd"

#: In Classic deal 17, the last move leaves too few partners.
SLIP = "Kd draw draw 6h+7c draw Ac+Qc draw Kc draw draw 3c+Td draw 2h+Jd"

SITTING = """() => {
  dispatchEvent(new Event("pagehide"));
  return JSON.parse(sessionStorage.getItem(`${location.pathname} bookmark`)).place.replay.puzzle;
}"""

AWAIT_STEP = f"""async (step) => {{
  for (const late = Date.now() + 20_000; ({SITTING})().step < step; ) {{
    if (Date.now() > late) throw new Error(`The puzzle never reached step ${{step}}`);
    await new Promise((done) => setTimeout(done, 20));
  }}
}}"""


def panel(player):
    return player.page.locator("#puzzle")


def says(player, text):
    expect(panel(player).get_by_role("status")).to_contain_text(text)


def marked(player, mark):
    cards = player.page.locator(f"[data-card][data-mark={mark}]")
    return set(cards.evaluate_all("cards => cards.map((card) => card.dataset.card)"))


def sitting(player):
    """As the page would keep it over a reload."""
    expect(panel(player)).to_be_visible()
    player.settle()
    return player.page.evaluate(SITTING)


def solve(player, make):
    for number, step in enumerate(sitting(player)["puzzle"]["steps"]):
        if step["wrong"]:
            player.page.evaluate(AWAIT_STEP, number)
            make(step["move"])
    says(player, "Solved!")
    player.settle()


@pytest.mark.site_too
def test_puzzles_follow_each_other_while_the_game_waits(player, server):
    player.click("draw")
    before = server.view()["board"]
    player.menu("Puzzles")
    first = sitting(player)["puzzle"]
    stock = panel(player).get_by_label("Stock, from the next card").locator("li")
    order = stock.evaluate_all("cards => cards.map((card) => card.dataset.small)")
    assert order == first["steps"][0]["board"]["stock_order"]
    solve(player, player.click)
    expect(panel(player).locator("dl")).to_have_text(re.compile(r"Rating1\d+\+\d+Run1"))
    player.page.keyboard.press("Enter")
    says(player, "Your move")
    second = sitting(player)["puzzle"]
    assert second["ticket"]["code"] != first["ticket"]["code"]
    assert second["standing"]["run"] == 1
    player.back()
    expect(panel(player)).to_be_hidden()
    player.agrees_with_server()
    assert server.view()["board"] == before
    player.menu("Puzzles")
    assert sitting(player)["puzzle"]["ticket"] == second["ticket"]


@pytest.mark.site_too
@pytest.mark.slow
def test_a_wrong_move_is_answered_and_counts_once_over_a_reload(player, server):
    player.go(LESSON)
    says(player, "Only one move")
    player.click("Qc")
    expect(player.message).to_contain_text("still covered")
    player.drag(WRONG)
    says(player, "Only partner")
    assert (marked(player, "wrong"), "Ad" in marked(player, "ringed")) == ({"As", "Qd"}, True)
    player.reload()
    says(player, "Only partner")
    player.page.keyboard.press("h")
    assert marked(player, "right") == {"Ad", "Qd"}
    player.keys(RIGHT)
    says(player, "That is the way")
    player.shows_status("won")
    standing = server.records()["puzzles"]
    assert (standing["tried"], standing["rating"] < 1200, standing["run"]) == (1, True, 0)
    player.button("Share", "#puzzle").click()
    expect(player.dialog).to_contain_text("?puzzle=sBt__D_3")


def test_a_damaged_link_says_so_and_leaves_the_game(player):
    player.go("/?puzzle=sBt&rules=classic")
    expect(player.message).to_contain_text("cut short")
    assert player.server.view()["deal"]["number"] == 1


@pytest.mark.slow
def test_the_puzzle_of_the_day_is_in_daily(player):
    player.menu("Daily deal")
    row = player.dialog.get_by_role("button", name="Puzzle of the day")
    row.click()
    expect(player.dialog).to_be_hidden()
    solve(player, player.keys)
    player.back()
    expect(row).to_contain_text("Won")


def test_how_to_play_has_lessons_to_try(player):
    player.menu("How to play")
    player.dialog.get_by_role("button", name="Only partner").click()
    says(player, "cannot wait for a partner")
    expect(player.dialog).to_be_hidden()
    player.touch(RIGHT)
    says(player, "Solved!")
    player.button("Next", "#puzzle").click()
    expect(panel(player).get_by_role("heading")).to_have_text("Too few partners")
    player.page.keyboard.press("Escape")
    expect(player.dialog.get_by_role("img", name="Solved")).to_have_count(1)


@pytest.mark.site_too
@pytest.mark.slow
def test_records_find_a_slip_offer_it_again_and_are_cleared_after_an_export(server, sit_down):
    server.deal("classic", 17, SLIP)
    server.deal()
    player = sit_down()
    player.menu("Records")
    expect(player.dialog.locator(".patterns")).to_have_text("Too few partners1")
    player.button("Retry 1 slip", "dialog").click()
    says(player, "You lost a game here")
    player.button("Leave the puzzle").click()
    player.button("Clear…", "dialog").click()
    with player.page.expect_download():
        player.button("Export first", "dialog").click()
    assert server.records()["played"] == 1
    player.button("Clear them", "dialog").click()
    expect(player.dialog).to_contain_text("No games here yet")
