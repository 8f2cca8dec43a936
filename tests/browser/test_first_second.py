"""The table never waits for Python, and a move that was shown is stored exactly once."""

import json
import os
import re
import shutil
import signal
from contextlib import suppress
from datetime import date
from itertools import chain

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect

from harness.tabs import Tab, processes, profile, script
from pyramid_solitaire import Deal, Game, Rules, solve
from pyramid_solitaire.coach.deal_choice import daily_deal
from tests.page.player import Player

#: Holds back all that the page sends to its engine, until `release()`.
HOLD_ENGINE = """if (!window.release) {
    const held = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) { held.push([this, message]) };
    window.release = () => {
        Worker.prototype.postMessage = post;
        for (const [worker, message] of held) worker.postMessage(message);
    };
}"""


def without_engine(tab, path="/"):
    tab.page.add_init_script(HOLD_ENGINE)
    tab.page.goto(tab.url + path)
    player = Player(tab.page, tab)
    player.table.wait_for()
    return player


def release(tab):
    """Gives Python's view."""
    tab.page.evaluate("release()")
    return tab.view()


def stored_moves(tab):
    return [game["moves"] for game in json.loads(tab.call("export_records")["text"])["games"]]


def win(player, rules):
    """Win the deal on the table, with a slip that is undone. Gives its number and the line."""
    number = int(player.page.locator("#deal-name").inner_text().split()[1])
    line = list(map(str, solve(Game(rules, Deal.numbered(number)), shortest=True).moves))
    player.click("draw")
    player.control("Undo")
    for move in line:
        player.click(move)
    expect(player.page.locator("#ending")).to_contain_text("You won!")
    return number, line


def test_whole_games_are_won_from_a_visit_a_link_and_a_daily_link_and_then_recorded(new_tab):
    tab = new_tab()
    player = without_engine(tab)
    expect(player.message).to_contain_text("Select")
    _, first = win(player, Rules.named())
    linked, second = win(
        without_engine(tab, "/?rules=relaxed&overlap=true&deal=1"),
        Rules.named("relaxed", overlap=True),
    )
    daily, third = win(without_engine(tab, "/?rules=par&daily=today"), Rules.named("par"))
    assert (linked, daily) == (1, daily_deal("par", date.today()).number)

    tab.page.reload()
    expect(tab.page.locator("#ending")).to_contain_text("You won!")
    assert release(tab)["daily"]["result"] == "won"
    expect(tab.page.locator("#ending")).to_contain_text("Daily streak: 1 day")
    assert sorted(stored_moves(tab)) == sorted(map(" ".join, (first, second, third)))


def test_what_needs_python_says_so_shows_progress_survives_a_cut_and_happens(new_tab, hosting):
    hosting.held = hosting.cut = "runtime"
    tab = new_tab(hosting.url, viewport={"width": 360, "height": 640})
    tab.page.goto(f"{hosting.url}/?deal=1")
    player, loading = Player(tab.page, tab), tab.page.locator("#loading")
    player.click("draw")
    expect(loading).to_be_hidden()
    player.menu("Records")
    expect(player.dialog.locator("#loading")).to_contain_text("Loading the rest of the game")
    tab.until_page("document.querySelector('#loading progress').value > 0.5")
    assert loading.locator("progress").evaluate("bar => bar.value") < 0.7
    tab.page.keyboard.press("Escape")
    expect(loading).to_be_hidden()

    player.control("Hint")
    expect(loading).to_be_visible()
    assert Axe().run(tab.page).response["violations"] == []
    hosting.release.set()
    expect(loading).to_contain_text("was cut short")
    hosting.cut = None
    expect(tab.page.locator(".hinted").first).to_be_visible()
    expect(loading).to_be_hidden()


def test_a_move_does_not_wait_for_the_warning_that_python_would_give(tab):
    tab.call("change_settings", warn_of_stranding=True)
    player = without_engine(tab)
    player.click("As+Qh")
    player.shows_moves(1)


def test_moves_survive_a_reload_back_and_a_second_tab_and_count_once(tab, new_tab):
    tab.play("draw")
    player = without_engine(tab)
    player.click("As+Qh")
    tab.page.reload()
    player.shows_moves(2)
    player.click("draw")
    tab.page.goto(f"{tab.url}/licences.txt")
    tab.page.go_back()
    player.shows_moves(3)
    other = new_tab(beside=tab)
    without_engine(other).click("draw")
    player.shows_moves(4)
    player.click("draw")
    for each in (tab, other):
        each.page.evaluate("release()")
    assert stored_moves(tab) == stored_moves(other) == ["draw As+Qh draw draw draw"]
    other.shows_moves(5)


def test_a_killed_browser_loses_no_move_that_was_shown(playwright, site_url, tmp_path):
    with profile(playwright, tmp_path) as context:
        victims = processes(context)
        # A card that is still waiting to be dealt lies on the stock, and a click there would draw.
        context.pages[0].emulate_media(reduced_motion="reduce")
        player = without_engine(Tab(context.pages[0], site_url), "/?deal=1")
        player.click("As+Qh")
        player.click("draw")
        player.shows_moves(2)
        for process in [*victims.pop("browser"), *chain(*victims.values())]:
            with suppress(ProcessLookupError):
                os.kill(process, signal.SIGKILL)
        with suppress(Error):
            player.page.wait_for_event("close")
    with profile(playwright, tmp_path) as context:
        tab = Tab(context.pages[0], site_url)
        without_engine(tab).shows_moves(2)
        release(tab)
        assert stored_moves(tab) == ["As+Qh draw"]


def test_an_update_during_the_start_replays_a_journal_that_it_cannot_show(
    new_tab, hosting, site_folder, tmp_path
):
    tab = new_tab(hosting.url)
    without_engine(tab, "/?deal=1").click("As+Qh")
    hosting.folder = shutil.copytree(site_folder, tmp_path / "next")
    index = hosting.folder / "index.html"
    index.write_bytes(re.sub(rb'(?<="viewShape": ")\w+', b"next", index.read_bytes()))
    tab.page.reload()
    expect(tab.page.locator("#loading")).to_be_visible()
    assert release(tab)["deal"]["number"] == 1
    tab.shows_moves(1)
    assert stored_moves(tab) == ["As+Qh"]


def test_a_deal_that_needs_python_holds_up_no_move_and_is_called_off_by_one(tab):
    tab.call("change_settings", difficulty="hard")
    player = without_engine(tab)
    tab.page.keyboard.press("n")
    expect(tab.page.locator("#loading")).to_be_visible()
    tab.click("draw")
    player.shows_moves(1)
    expect(tab.page.locator("#loading")).to_be_hidden()
    assert release(tab)["deal"]["number"] == 1
    player.settle()
    expect(player.message).not_to_contain_text("another window")


def test_a_link_to_a_game_that_was_set_aside_resumes_it(tab):
    tab.play("draw")
    without_engine(tab, "/?deal=2").click("draw")
    tab.page.goto(f"{tab.url}/?deal=1")
    expect(tab.page.locator("#loading")).to_be_visible()
    tab.page.evaluate("release()")
    expect(tab.page.locator("#deal-name")).to_have_text("Deal 1")
    tab.shows_moves(1)


def test_taps_are_shown_and_refused_while_python_is_busy(tab):
    tab.page.evaluate(f"() => {{ {HOLD_ENGINE} }}")
    tab.page.evaluate(script("host.send('export_records', '{}')"))
    player = Player(tab.page, tab)
    player.click("3c+4c")
    expect(player.message).to_contain_text("10")
    player.click("As+Qh")
    player.click("draw")
    player.shows_moves(2)
    release(tab)
    assert stored_moves(tab) == ["As+Qh draw"]
