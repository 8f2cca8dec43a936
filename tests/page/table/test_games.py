"""Starting, leaving and resuming games, and their clock."""

import re

import pytest
from playwright.sync_api import expect

from pyramid_solitaire import Deal, solve
from tests.page.player import Player
from tests.support import played


@pytest.mark.site_too
def test_the_first_visit_deals_a_winnable_game(visit, server):
    player = visit(server)
    expect(player.page.locator("#deal-name")).to_contain_text("Winnable")
    assert solve(played("classic", server.view()["deal"]["number"], [])).verdict == "winnable"


@pytest.mark.site_too
def test_dialogs_and_reloads_keep_the_game_and_undo_takes_back_restart(player):
    player.click("3c+Ts")
    player.click("draw")
    player.control("Undo")
    before = player.tableau()
    player.menu("How to play")
    player.page.keyboard.press("Escape")
    assert player.go().tableau() == before
    player.control("Redo")
    player.shows_moves(2)
    player.control("Restart")
    assert player.tableau() == set(str(Deal.numbered(1)).split()[:28])
    player.click("draw")
    player.page.keyboard.type("uu")
    player.shows_moves(2)
    assert player.server.records()["played"] == 1


@pytest.mark.site_too
def test_leaving_a_game_under_way_asks_first(player):
    player.click("draw")
    player.page.keyboard.press("n")
    player.button("Keep playing").click()
    player.settle()
    player.shows_moves(1)
    player.page.keyboard.press("n")
    player.button("End it").click()
    player.shows_moves(0)
    assert [game["result"] for game in player.server.records()["recent"]] == ["lost"]


@pytest.mark.site_too
@pytest.mark.slow
def test_a_link_sets_the_game_aside_for_as_long_as_it_takes(player):
    player.click("draw")
    first = player.server.view()["id"]
    player.go("/?rules=giza&deal=5")
    expect(player.page.locator("#game-name")).to_have_text("Giza")
    expect(player.message).to_contain_text("set aside")
    assert "?" not in player.page.url
    player.click(player.server.view()["board"]["legal"][0])
    player.go("/?rules=classic&deal=1").shows_moves(1)
    assert player.server.view()["id"] == first
    assert [game["result"] for game in player.server.records()["recent"]] == ["playing"]


@pytest.mark.slow
def test_the_daily_chip_counts_the_wins_and_each_win_offers_the_next(player):
    server, chip = player.server, player.page.locator("#daily-chip")
    mine = server.play("draw")["id"]
    chip.click()
    expect(player.dialog).to_contain_text("0/4")
    player.button("Close").click()
    server.post("follow_link", query="?daily=today")
    server.play(solve(played("classic", server.view()["deal"]["number"], [])).moves)
    expect(player.catch_up().page.locator("#ending:visible")).to_contain_text("Daily streak: 1 day")

    for won, level in enumerate(["easy", "medium", "hard"], 1):
        expect(chip).to_have_text(f"{won}/4")
        player.button(f"Next: {level} challenge").dblclick()
        expect(player.page.locator("#ending")).to_be_hidden()
        assert server.view()["challenge"]["level"] == level
        while True:
            frames = server.post("peek_solution").json()["frames"][1:]
            if server.play(frame["last_move"] for frame in frames)["challenge"]["status"] == "won":
                break
            server.post("next_board").raise_for_status()
        player.catch_up()
    expect(chip).to_be_hidden()
    player.button("Back to my game").click()
    player.shows_moves(1)
    assert server.view()["id"] == mine


def test_new_deal_after_a_daily_challenge_is_of_the_players_own_game(player):
    player.server.post("follow_link", query="?challenge=easy")
    player.catch_up().control("New deal")
    expect(player.page.locator("#game-name")).to_have_text("Classic")


@pytest.mark.site_too
def test_a_bad_link_is_explained_as_text(player):
    expect(player.go("/?deal=<b>x</b>").message).to_contain_text("<b>x</b>")
    player.agrees_with_server()


@pytest.mark.slow
def test_the_clock_runs_only_while_the_player_can_play_and_survives_a_reload(visit, server):
    server.deal()
    player = visit(server)
    page = player.page
    page.clock.install(time=0)
    page.clock.pause_at(60)
    player.go()
    expect(page.locator("body")).to_have_attribute("data-busy", "false")
    page.keyboard.press("d")
    player.shows_moves(1)

    def hide(hidden):
        page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", {value, configurable: true});
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def review():
        page.keyboard.press("p")
        player.dialog.get_by_role("button", name="Watch the solution").click()

    page.clock.fast_forward("05:00")
    hide(True)
    page.clock.fast_forward("10:00")
    hide(False)
    for stop, sign in (
        (lambda: page.keyboard.press("m"), "dialog"),
        (lambda: player.button("Pause").click(), "#pause"),
        (review, "#playback"),
    ):
        stop()
        page.locator(sign).wait_for()
        page.clock.fast_forward("10:00")
        page.keyboard.press("Escape")
        page.locator(sign).wait_for(state="hidden")
    with player.offline():
        page.clock.run_for(2500)
        expect(page.locator("#trouble")).to_contain_text("not answering")
        page.clock.fast_forward("10:00")
    page.clock.run_for(2500)
    expect(page.locator("#trouble")).to_be_empty()
    page.clock.fast_forward("01:00")
    server.until(lambda view: view["elapsed_ms"] >= 360_000)
    expect(player.go().page.locator("#clock")).to_have_text(re.compile(r"^6:\d\d$"))


@pytest.mark.slow
def test_a_stale_tab_catches_up_and_doubles_nothing(visit, player):
    other = visit(player.server)
    other.page.route("**/api/clock", lambda route: None)
    player.click("draw")
    other.click("draw")
    expect(other.message).to_contain_text("caught up")
    other.shows_moves(1)
    other.click("3c+Ts")
    player.shows_moves(2)
    player.agrees_with_server()


@pytest.mark.slow
def test_the_page_outlasts_the_server(visit, own_server):
    own_server.deal(moves="draw")
    player = visit(own_server)
    before = player.tableau()
    player.settle()

    def die(route):
        own_server.kill()
        route.abort()

    player.page.route("**/api/move", die, times=1)
    for card in ("3c", "Ts"):
        player.card(card).click()
    expect(player.page.locator("#trouble")).to_contain_text("not answering")
    assert player.tableau() == before
    own_server.start()
    player.shows_moves(2)
    expect(player.page.locator("#trouble")).to_be_empty()
    player.agrees_with_server()


@pytest.mark.slow
def test_a_page_that_lost_its_connection_while_loading_mends_itself(browser, server):
    server.deal(moves="draw")
    with browser.new_page() as page:
        page.route("**/surroundings.js", lambda route: route.abort(), times=1)
        with page.expect_response("**/surroundings.js"):
            page.goto(server.url, wait_until="commit")
        player = Player(page, server)
        player.menu("How to play")
        expect(player.dialog).to_contain_text("Solitaire 13")
        player.shows_moves(1)


def test_a_move_that_cannot_be_saved_is_not_shown_as_made(player):
    with player.server.disk_full():
        player.click("3c+Ts")
        expect(player.page.locator("#trouble")).to_contain_text(
            re.compile("Not saved.*disk is full")
        )
        assert {"3c", "Ts"} <= player.tableau()
    player.click("3c+Ts")
    player.shows_moves(1)
    expect(player.page.locator("#trouble")).to_be_empty()


def test_a_face_down_card_is_not_on_the_page_until_it_turns_up(server, sit_down):
    server.deal("thirteen", 1)
    player = sit_down()
    backs = player.page.get_by_role("img", name="Face-down card")
    expect(backs).to_have_count(21)
    expect(player.page.locator("#table .card")).to_have_count(8)
    player.click("As+Qh")
    expect(player.card("Js")).to_have_count(0)
    player.click("3c+Ts")
    expect(player.card("Js")).to_be_visible()
    expect(backs).to_have_count(20)
    player.control("Undo")
    expect(backs).to_have_count(21)
    expect(player.card("Js")).to_have_count(0)
