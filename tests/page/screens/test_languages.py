"""The page in other languages: which is chosen, its court letters, and that every screen fits."""

import pytest
from playwright.sync_api import expect

from pyramid_solitaire import Deal
from tests.page.boxes import SMALL_PHONE
from tests.page.screens.pseudo_language import CUT, TAG, UNMARKED, pseudo_catalogue
from tests.support import a_loss, a_win

RUN = "async (name) => (await import('./static/js/app/commands.js')).run(name)"
RANKS = [card[0] for card in str(Deal.numbered(1)).split()]


def language(player):
    return player.page.locator("html").get_attribute("lang")


def every_screen(player):
    """Bring up in turn each screen, and give its name."""
    server, page = player.server, player.page

    def run(command, ready="dialog[open]"):
        page.evaluate(RUN, command)
        page.locator(ready).first.wait_for()

    def sheet(command, ready="dialog[open]"):
        run(command, ready)
        player.dialog.locator("details").evaluate_all("all => all.forEach((d) => d.open = true)")
        yield command
        page.keyboard.press("Escape")

    server.call("change_settings", guided=True)
    server.deal()
    player.catch_up().page.locator(".guided").first.wait_for()
    yield "guide"
    server.call("change_settings", guided=False)
    player.catch_up().click("9d")
    expect(player.message).to_contain_text("9♦")
    yield "refusal"
    player.click("draw")
    run("hint", ".hinted")
    yield "hint"
    run("seen", "#seen")
    yield "seen cards"
    run("seen", "#table")
    run("pause", "#pause")
    yield "pause"
    run("pause", "#table")
    for command in ("deal", "peek", "choose", "share", "settings", "help"):
        yield from sheet(command)

    server.deal("par", *a_win("par"))
    player.catch_up().page.locator("#ending button").first.wait_for()
    yield "won"
    server.deal("classic", *a_loss())
    player.catch_up().page.locator("#ending button").first.wait_for()
    yield "stuck"
    run("review", "#playback button")
    yield "review"
    page.keyboard.press("Escape")
    server.deal("apophis", 1, "draw", passes="unlimited", overlap=True, goal="deck")
    player.catch_up()
    yield "house rules"
    yield from sheet("help")
    server.post("start_challenge", daily={"day": "2026-03-01", "level": "hard"})
    player.catch_up().click("draw")
    yield "challenge"
    yield from sheet("menu", "dialog li")
    yield from sheet("daily", "dialog .task-icon")
    yield from sheet("records", "dialog dl")
    run("menu")
    page.locator("dialog [data-command=challenge]").click()
    yield "practice"
    page.keyboard.press("Escape")

    server.deal()
    player.go("/?puzzle=sBt__D_3").page.locator("#puzzle").wait_for()
    yield "puzzle"
    player.click("As+Qd")
    page.locator("[data-mark=wrong]").first.wait_for()
    yield "puzzle, wrong"
    player.go("/?deal=0")
    yield "bad link"
    server.call("edit_entry", slots=["Qd", "Qd", "5"])
    player.go()
    yield from sheet("enter", ".ranks")
    server.call("edit_entry", slots=RANKS[:28], following=True)
    player.go()
    run("enter", ".follow-advice")
    expect(page.locator(".follow-advice")).to_contain_text("%")
    yield "following"


@pytest.mark.slow
def test_all_text_is_marked_and_whole_on_a_small_phone_in_a_longer_language(visit, server):
    player, catalogue = visit(server, size=SMALL_PHONE, has_touch=True), pseudo_catalogue()
    player.page.route(f"**/locales/{TAG}.json", lambda route: route.fulfill(json=catalogue))
    player.go(f"/?lang={TAG}")
    faults = {}
    for screen in every_screen(player):
        for fault, look in {"unmarked": UNMARKED, "cut": CUT}.items():
            faults |= {(fault, text): screen for text in player.page.evaluate(look)}
    assert faults == {}

    player.dialog.evaluate("(sheet) => sheet.querySelector('h2').append('W'.repeat(40))")
    assert player.page.evaluate(UNMARKED) == ["W" * 40]
    assert "W" * 40 in player.page.evaluate(CUT)


@pytest.mark.site_too
def test_the_language_follows_the_browser_a_link_or_settings_on_each_device(visit, server):
    server.deal()
    player, fetched = visit(server), []
    page = player.page
    page.on("request", lambda sent: "/locales/" in sent.url and fetched.append(sent.url[-10:]))
    page.add_init_script(
        "Object.defineProperty(navigator, 'languages', {value: ['ja', 'pt-PT', 'en']})"
    )
    assert (language(player.reload()), set(fetched)) == ("pt-BR", {"pt-BR.json"})
    assert language(player.go("/?lang=klingon")) == "pt-BR"
    assert language(player.go("/?lang=DE").reload()) == "de"
    player.click("Qh+3c")
    expect(player.message).to_contain_text("D")
    expect(player.message).not_to_contain_text("make")
    assert server.post("move", move="Qh+3c").json()["error"] == "Q and 3 make 15, not 13"

    page.keyboard.press("m")
    page.locator("dialog [data-command=settings]").click()
    player.dialog.locator("select").select_option("en")
    player.dialog.get_by_label("Language").select_option("auto")
    expect(page.locator("html")).to_have_attribute("lang", "pt-BR")


def test_court_letters_are_a_setting_that_the_keys_and_the_entry_obey(visit, server):
    server.deal()
    player = visit(server, "/?lang=de")
    page, keys = player.page, player.page.keyboard
    keys.press("d")
    expect(player.card("Qh")).to_have_attribute("aria-pressed", "true")
    keys.press("Shift+D")
    player.shows_moves(1)

    page.evaluate(RUN, "enter")
    expect(page.locator("[data-rank=J]")).to_contain_text("B")
    keys.type("5dbDdk")
    server.until(lambda draft: draft["slots"][:5] == ["5", "Q", "J", "Qd", "K"], "entry")
    page.locator(".text-opener").click()
    page.locator("#entry-text").fill("Dd B♠ 10 D")
    server.until(lambda draft: draft["slots"][:4] == ["Qd", "Js", "T", "Q"], "entry")

    player.go("/?courts=en").reload()
    keys.press("d")
    player.shows_moves(2)
    assert language(player) == "de"


def test_the_game_is_played_in_english_if_its_catalogue_does_not_come(visit, server):
    server.deal()
    player = visit(server)
    player.page.route("**/locales/*", lambda route: route.abort())
    player.go("/?lang=fr").control("Menu")
    player.button("Settings", "dialog").click()
    player.dialog.get_by_label("Language").select_option("es")
    expect(player.dialog).to_contain_text("could not be downloaded")
    assert language(player) == "en"
