"""Points, the par score, and challenges on the table."""

import pytest
from playwright.sync_api import expect

from tests.support import a_win, played

DAY = "2026-03-01"


@pytest.mark.slow
def test_points_count_up_and_a_row_pays_with_a_flourish(visit, server):
    number, line = a_win()
    points = [played("classic", number, line[:made]).points for made in range(len(line))]
    pays = next(made for made in range(len(line)) if points[made + 1] - points[made] > 5)
    server.deal("classic", number, line[:pays])
    player = visit(server, motion=True)
    page = player.page
    page.evaluate(
        """addEventListener("animationstart", ({target}) => {
          if (target.matches(".payment")) document.body.dataset.paid = target.textContent;
        })"""
    )
    player.click(line[pays])
    expect(page.locator("body")).to_have_attribute("data-paid", "+25")
    expect(page.locator("#points")).to_have_text(str(points[pays + 1]))
    expect(page.locator("#announcer")).to_contain_text(f"Row cleared: {points[pays + 1]} points")
    expect(page.locator(".payment")).to_have_count(0)
    expect(page.locator("#par")).to_be_hidden()
    player.control("Undo")
    expect(page.locator("#points")).to_have_text(str(points[pays]))


def test_par_pyramid_shows_its_score_and_the_total_of_recent_games(server, sit_down):
    server.deal("par", 1, "3c+Ts")
    player = sit_down()
    expect(player.page.locator("#par")).to_have_text("−50")
    score = server.deal("par", *a_win("par"))["board"]["par_score"]
    total = f"{score - 50:+}".replace("-", "−")
    expect(player.catch_up().page.locator("#par-total")).to_have_text(total)
    expect(player.page.locator("#ending:visible")).to_contain_text(f"{total} over 2 games")


def take_up(server, kind):
    """Put the day's challenge of a kind on the table, and give its title."""
    levels = {each["kind"]: each for each in server.call("challenges", day=DAY)["challenges"]}
    daily = {"day": DAY, "level": levels[kind]["level"]}
    return server.post("start_challenge", daily=daily).json()["challenge"]["title"]


def test_a_challenge_is_won_board_by_board(server, sit_down):
    title = take_up(server, "points")
    player = sit_down()
    goal, panel = player.page.locator("#goal"), player.page.locator("#ending:visible")
    expect(goal).to_contain_text(title)
    cleared = 0
    while (view := server.view())["challenge"]["status"] == "playing":
        expect(goal).to_contain_text(view["challenge"]["progress"])
        line = [frame["last_move"] for frame in server.post("peek_solution").json()["frames"][1:]]
        view = server.play(line)
        player.catch_up()
        if view["challenge"]["status"] == "won":
            break
        if view["board"]["status"] == "won":
            cleared += 1
            player.button("Next board").dblclick()
        else:
            player.button("Give up board", "#goal").click()
            player.button("Give it up").click()
        board = view["challenge"]["board"] + 1
        expect(player.page.locator("#deal-name")).to_contain_text(f"Board {board} ")
        player.settle()
        assert server.view()["challenge"]["board"] == board
        expect(player.button("Undo", "#controls")).to_be_disabled()
    assert cleared
    expect(panel).to_contain_text("Challenge won!")
    expect(player.page.locator("[data-zone=figure]").first).to_be_visible()


@pytest.mark.site_too
def test_giving_boards_up_asks_first_spends_deals_and_loses(server, sit_down):
    take_up(server, "rank")
    player = sit_down()
    first_board = player.tableau()
    player.settle()
    player.button("Give up board").click()
    player.button("Keep playing").click()
    for left in range(server.view()["challenge"]["deals_left"], 0, -1):
        expect(player.page.locator("#deal-name")).to_contain_text(f"{left} deal")
        player.button("Give up board").click()
        expect(player.dialog).to_contain_text("last deal" if left == 1 else "spend a deal")
        player.button("Give it up").click()
    expect(player.page.locator("#ending:visible")).to_contain_text("Out of deals")
    player.button("Try again").click()
    expect(player.page.locator("#deal-name")).to_contain_text("Board 1")
    assert player.tableau() == first_board
