"""The first visit and later ones: offline play, snapshots, installing and sharing."""

import json
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from harness.programs import find_chromium
from harness.tabs import Remote, Tab, hosted, profile, script


def test_after_one_visit_all_of_the_game_plays_offline(new_tab, site_folder):
    with hosted(site_folder.parent) as hosting:
        tab = new_tab(f"{hosting.url}/{site_folder.name}").open()
        tab.page.get_by_role("button", name="Skip the guide").click()
        expect(tab.page.locator("#message")).to_contain_text("Ready for offline play")
        tab.await_offline()
        assert all(path.startswith(f"/{site_folder.name}/") for path in hosting.asked)
        assert sum("runtime" in path for path in hosting.asked) == 1
        hosting.down = True
        tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
        failed = []
        tab.page.context.on("requestfailed", lambda request: failed.append(request.url))

        tab.open("/index.html?rules=classic&deal=1").click("As+Qh")
        tab.shows_moves(1)
        for name in ("hint", "peek_verdict", "peek_move", "peek_solution", "peek_rewind"):
            assert tab.post(name).status_code == 200
        assert tab.call("review", game=tab.view()["id"])["summary"]
        assert len(tab.call("challenges")["challenges"]) == 3
        assert "ready for offline play" in tab.page.evaluate(
            script("return host.installHelp().text")
        )
        assert [url for url in failed if "service-worker" not in url] == []


def test_a_snapshot_freezes_neither_chance_nor_the_date(new_tab):
    tab = new_tab().open().await_offline()
    tab.until_page("await caches.match('snapshot')")
    session = tab.page.context.new_cdp_session(tab.page)
    games, deals = set(), set()
    # A day apart, whatever the hour.
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
        session.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        before = datetime.now(ZoneInfo(zone)).date().isoformat()
        day = tab.open().view()["daily"]["day"]
        assert day in (before, datetime.now(ZoneInfo(zone)).date().isoformat())
        for difficulty in ("any", "winnable"):
            view = tab.post(
                "new", rules={"name": "relaxed"}, deal={"difficulty": difficulty}
            ).json()
            games.add(view["id"])
            deals.add(view["deal"]["number"])
    assert len(games) == len(deals) == 4


def test_a_later_visit_starts_from_the_snapshot_and_does_without_a_spoilt_one(tab):
    tab.until_page("await caches.match('snapshot')")
    # Python's hashes are salted as it starts, so only a restored one repeats them.
    salted = Remote("lambda budget: hash('pyramid')")
    assert tab.search([salted]) == tab.open().search([salted])
    tab.page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys())[0]);
        const kept = await cache.match("snapshot");
        await cache.put("snapshot", new Response((await kept.blob()).slice(16), kept));
    }""")
    tab.page.goto(f"{tab.url}/?rules=classic&deal=2")
    tab.shows_moves(0)
    assert tab.view()["deal"]["number"] == 2


def test_chromium_finds_it_installable(playwright, site_url, tmp_path):
    with profile(playwright, tmp_path, whole=True) as context:
        session = context.new_cdp_session(context.pages[0])
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] != []
        tab = Tab(context.pages[0], site_url).open().await_offline()
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        manifest = session.send("Page.getAppManifest")
        assert manifest["errors"] == []
        assert manifest["manifest"]["startUrl"] == manifest["manifest"]["scope"] == f"{site_url}/"
        for icon in json.loads(manifest["data"])["icons"]:
            assert tab.page.request.get(f"{site_url}/{icon['src']}").ok


def test_an_iphone_is_told_how_to_install_and_shares_a_link_that_anyone_can_open(
    new_tab, playwright
):
    phone = {**playwright.devices["iPhone 13"]}
    del phone["default_browser_type"]
    tab = new_tab(**phone)
    tab.page.add_init_script("navigator.share = async (shared) => { window.shared = shared }")
    tab.open("/?rules=par&passes=2&deal=77").await_offline()
    menu = tab.page.locator("#controls [data-command=menu]")
    menu.tap()
    tab.page.locator("dialog [data-command=install]").tap()
    expect(tab.page.get_by_role("dialog").last).to_contain_text("Add to Home Screen")
    tab.open()
    menu.tap()
    tab.page.locator("dialog [data-command=share]").tap()
    tab.until_page("window.shared")
    link = tab.page.evaluate("shared.url")
    assert link.startswith(f"{tab.url}/?")

    mine, theirs = tab.view(), new_tab().open(link.removeprefix(tab.url)).view()
    assert (theirs["rules"], theirs["board"]) == (mine["rules"], mine["board"])


@pytest.mark.parametrize("lack", ["delete WebAssembly.Tag", "delete window.WebAssembly"])
def test_a_browser_that_is_too_old_is_told_so_and_downloads_no_engine(new_tab, hosting, lack):
    tab = new_tab(hosting.url)
    tab.page.add_init_script(lack)
    tab.page.goto(hosting.url, wait_until="networkidle")
    expect(tab.page.get_by_text("This browser is too old")).to_be_visible()
    expect(tab.page.locator("[data-card]")).to_have_count(0)
    assert not any("engine/" in path for path in hosting.asked)


def test_a_page_whose_scripts_do_not_arrive_says_so(new_tab, hosting):
    hosting.cut = "main.js"
    tab = new_tab(hosting.url)
    tab.page.goto(hosting.url)
    expect(tab.page.get_by_text("Part of the game did not arrive")).to_be_visible()
    hosting.cut = None
    tab.page.get_by_role("link", name="Reload").click()
    tab.shows_moves(0)


def test_over_plain_http_it_plays_and_saves_but_promises_no_offline_play(playwright, hosting):
    # Browsers trust a loopback address as they do https, but not another name for it.
    alias = "--host-resolver-rules=MAP pyramid.test 127.0.0.1"
    with playwright.chromium.launch(executable_path=find_chromium(playwright), args=[alias]) as own:
        tab = Tab(own.new_page(), hosting.url.replace("127.0.0.1", "pyramid.test")).open()
        assert not tab.page.evaluate("isSecureContext")
        tab.deal("classic", 1, "draw")
        assert tab.open().post("hint").json()["view"]["board"]["moves"] == 1
        assert "needs an https address" in tab.page.evaluate(
            script("return host.installHelp().text")
        )
