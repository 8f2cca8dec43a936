"""The Daily screen and the records."""

import json
import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from harness.hosts import Server
from pyramid_solitaire import solve
from tests.support import a_loss, a_win, played


def import_copies(server, changes):
    """Add the one stored game again for each of some changes to it."""
    export = json.loads(server.call("export_records")["text"])
    (game,) = export["games"]
    export["games"] = [game | {"id": f"{n:032x}"} | each for n, each in enumerate(changes)]
    server.call("import_records", **export)


def win_the_table(server):
    view = server.view()
    server.play(solve(played(view["rules"]["name"], view["deal"]["number"], [])).moves)


def find_day(player, day):
    """Open Daily, and turn back to a day."""
    player.menu("Daily deal")
    player.page.locator("[data-day]").first.wait_for()
    cell = player.page.locator(f"[data-day='{day}']")
    while not cell.count():
        player.button("Earlier month").click()
    return cell


def task(player, words):
    return player.dialog.locator(".tasks").get_by_role("button", name=re.compile(words))


@pytest.mark.site_too
@pytest.mark.slow
def test_a_past_days_deal_and_challenges_are_played_resumed_and_marked(player):
    server, dialog = player.server, player.dialog
    yesterday = str(date.fromisoformat(server.view()["daily"]["day"]) - timedelta(1))
    find_day(player, yesterday).click()
    dialog.get_by_label("Game").select_option("Relaxed")
    task(player, "day's deal Relaxed · (Easy|Medium|Hard) Play").click()
    expect(dialog).to_be_hidden()
    player.click("draw")
    daily = server.view()

    find_day(player, yesterday).click()
    titles = [each["title"] for each in server.call("challenges", day=yesterday)["challenges"]]
    expect(dialog.locator(".challenges .quiet")).to_have_text(titles)
    task(player, "Medium challenge .* Play").click()
    expect(dialog).to_be_hidden()
    challenge = server.play("draw")["challenge"]
    assert (challenge["day"], challenge["title"]) == (yesterday, titles[1])

    cell = find_day(player.catch_up(), yesterday)
    expect(cell).to_have_accessible_name(re.compile("0 of 4 won, more in play$"))
    cell.click()
    task(player, "day's deal Relaxed .* Resume").click()
    expect(dialog).to_be_hidden()
    assert (server.view()["id"], server.view()["board"]["moves"]) == (daily["id"], 1)

    server.post("undo")
    win_the_table(server)
    server.deal("classic")
    expect(find_day(player.catch_up(), yesterday)).to_have_accessible_name(re.compile("1 of 4 won"))
    expect(dialog).to_contain_text("Streak: 1 day")


@pytest.mark.slow
def test_a_month_of_last_year_has_its_badge_and_its_days_name_the_year(server, sit_down):
    year = date.today().year - 1
    server.post("new", rules={}, deal={"day": f"{year}-11-01"})
    win_the_table(server)
    import_copies(server, [{"day": f"{year}-11-{day:02}"} for day in range(2, 17)])
    player = sit_down()
    expect(player.page.locator("#deal-name")).to_contain_text(f"1 Nov {year}")
    player.menu("Daily deal")
    player.button(f"Nov {year}: Bronze badge").click()
    player.page.locator(f"[data-day='{year}-11-02']").click()
    expect(player.dialog.get_by_role("img", name="Bronze badge")).to_be_visible()
    expect(player.dialog).to_contain_text("29 wins to Silver")

    player.page.locator(f"[data-day='{year}-11-01']").focus()
    for key in ("ArrowUp", "ArrowRight", "Enter"):
        player.page.keyboard.press(key)
    expect(player.dialog.get_by_role("heading", name=f"26 Oct {year}")).to_be_focused()
    expect(player.dialog.get_by_role("img", name="No badge yet")).to_be_visible()


@pytest.mark.slow
def test_a_calendar_left_open_over_midnight_deals_the_new_day(visit, tmp_path):
    with Server(tmp_path, env={"TZ": "<-12>12"}) as server:
        first = server.deal()["daily"]["day"]
        player = visit(server)
        player.menu("Daily deal")
        today = player.dialog.locator("[aria-current=date]")
        expect(today).to_have_attribute("data-day", first)
        server.stop()
        server.env["TZ"] = "<+12>-12"
        server.start()
        second = server.view()["daily"]["day"]
        assert second > first
        expect(today).to_have_attribute("data-day", second)
        task(player, "day's deal").click()
        expect(player.dialog).to_be_hidden()
        assert server.view()["deal"]["day"] == second


@pytest.mark.site_too
def test_records_show_filter_chart_export_and_import(server, sit_down, tmp_path):
    won = server.deal("classic", *a_win())["board"]["points"]
    lost = server.deal("classic", *a_loss())["board"]["points"]
    par = server.deal("par", *a_win("par"))["board"]["par_score"]
    server.deal()
    player = sit_down()
    player.menu("Records")

    def figure(name):
        return player.dialog.locator(f"dt:text-is('{name}') + dd")

    average = int((won + lost) / 2 + 0.5)
    shown = {"Win rate": "50%", "Best points": f"{won:,}", "Average points": f"{average:,}"}
    for name, value in shown.items():
        expect(figure(name)).to_have_text(value)
    expect(player.dialog.get_by_role("img")).to_have_accessible_name(re.compile("won 1 of"))

    with player.page.expect_download() as download:
        player.button("Export").click()
    expect(player.dialog).to_contain_text("3 games exported.")
    export = json.loads(download.value.path().read_text())
    export["games"] = [game | {"id": f"{n:032x}"} for n, game in enumerate(export["games"])]
    for content, words in ((json.dumps(export), "3 games added"), ("{", "Nothing was imported")):
        (tmp_path / "records.json").write_text(content)
        player.dialog.locator("[type=file]").set_input_files(tmp_path / "records.json")
        expect(player.dialog).to_contain_text(words)
    expect(figure("Played")).to_have_text("4")

    player.dialog.get_by_label("Game", exact=True).select_option("Par Pyramid")
    expect(figure("Par total, last 2 games")).to_have_text(str(2 * par))
    player.dialog.get_by_label("Deals").select_option("Daily")
    expect(player.dialog).to_contain_text("No games here yet")


@pytest.mark.slow
def test_a_double_click_lists_earlier_games_once(server, sit_down):
    server.deal("classic", *a_win())
    import_copies(server, [{}] * 44)
    player = sit_down()
    player.menu("Records")
    rows, more = player.dialog.get_by_role("listitem"), player.button("Earlier games")
    more.evaluate("(more) => { more.click(); more.click(); }")
    expect(rows).to_have_count(40)
    more.click()
    expect(rows).to_have_count(45)
    expect(more).to_be_hidden()


def test_records_resume_a_game_in_play_and_warn_before_reviewing_it(server, sit_down):
    aside = server.deal("classic", 1, "draw")["id"]
    server.post("new", rules={}, deal={"number": 2}, park=True)
    player = sit_down()
    player.menu("Records")
    player.dialog.get_by_role("button", name="Review the game").click()
    expect(player.dialog).to_contain_text("will be marked assisted")
    player.button("Cancel").click()
    player.dialog.get_by_role("button", name="Resume the game").click()
    player.shows_moves(1)
    assert (server.view()["id"], server.view()["assisted"]) == (aside, False)

    player.menu("Records")
    player.dialog.get_by_role("button", name="Review the game").click()
    player.button("Review it").click()
    server.until(lambda view: view["assisted"])
