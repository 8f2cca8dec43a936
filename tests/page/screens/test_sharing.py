"""From Share, by its link, to the same thing on a friend's table."""

from datetime import date, timedelta

import pytest
from playwright.sync_api import expect


def test_a_shared_practice_challenge_opens_with_the_same_goal_and_boards(visit, server):
    practice = {"rules": {"name": "relaxed", "overlap": True}, "kind": "rank", "level": "easy"}
    mine = server.post("start_challenge", practice=practice).json()
    player = visit(server)
    player.menu("Share this deal")
    words = player.dialog.locator("blockquote").inner_text()
    assert mine["challenge"]["title"] in words
    server.deal()

    friend = visit(server, "/?" + words.split()[-1].partition("?")[2])
    expect(friend.page.locator("body")).to_contain_text(mine["challenge"]["title"])
    theirs = server.view()
    assert theirs["id"] != mine["id"]
    assert all(theirs[part] == mine[part] for part in ("rules", "board", "challenge"))


@pytest.mark.slow
def test_a_daily_link_says_when_it_is_tomorrows_or_already_won(visit, server):
    link = f"/?rules=classic&daily={date.today() + timedelta(1)}"
    server.call("change_settings", guided=False)
    player = visit(server, link)
    expect(player.message).to_contain_text("already tomorrow")
    server.play(frame["last_move"] for frame in server.post("peek_solution").json()["frames"][1:])
    server.deal()
    player.go(link)
    expect(player.table).to_have_attribute("data-status", "won")
    expect(player.page.get_by_text("You have already won this daily deal").first).to_be_visible()
