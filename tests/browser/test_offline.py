"""The service worker and its page, keeping a site of a few lines that has no Python to wait for."""

import json

import pytest
from playwright.sync_api import expect

from harness.tabs import hosted
from site_builder.page.index import WEB, integrity
from site_builder.steps import PACKAGE

HOST = PACKAGE / "page/js/hosts/site"

MAIN = """import { keepOffline, offlinePlay } from "./offline.js";
    keepOffline((notice) => document.body.append(notice));
    Object.assign(window, { offlinePlay });"""

LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((go) => setTimeout(go, 20));
    }
    return worker.state;
}"""


def build(folder, name):
    """A site whose page has its name for a title."""
    files = {f"app-{name}/{file}": (HOST / file).read_text() for file in ("offline.js", "place.js")}
    files = {path: text.replace("../../base/", "./") for path, text in files.items()}
    files[f"app-{name}/language.js"] = (HOST / "../../base/language.js").read_text()
    files |= {f"app-{name}/main.js": MAIN, f"engine/library-{name}": name, "engine/runtime": "run"}
    page = f"""<title>{name}</title><script type="module" src="app-{name}/main.js"></script>
        <script type="application/json" id="site-build">{json.dumps({"id": name})}</script>"""
    hashes = {path: integrity(text.encode()) for path, text in files.items()}
    languages = {t: [f"app-{name}/locales/{t}.json", integrity(t.encode())] for t in ("de", "fr")}
    files |= {path: tag for tag, (path, _) in languages.items()}
    installed = {"id": name, "page": page, "files": hashes, "languages": languages}
    head = f"const BUILD = {json.dumps(installed)};"
    worker = head + (WEB / "service-worker.js").read_text()
    for path, text in (files | {"index.html": page, "service-worker.js": worker}).items():
        (folder / name / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / name / path).write_text(text)
    return folder / name


@pytest.fixture
def hosting(tmp_path):
    with hosted(build(tmp_path, "old")) as hosting:
        yield hosting


@pytest.fixture
def tab(new_tab, hosting):
    tab = new_tab(hosting.url)
    tab.page.goto(hosting.url)
    expect(tab.page.locator("body")).to_contain_text("Ready for offline play")
    return tab.await_offline()


def reopened(tab):
    """The name of the build that the next visit runs, once that is ready for offline play."""
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.page.goto(tab.url)
    tab.until_page("offlinePlay() === 'ready'")
    return tab.page.title()


def lose_cache(tab):
    tab.page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")


def test_a_return_to_a_whole_cache_says_nothing_and_needs_no_host(tab, hosting):
    hosting.down = True
    assert reopened(tab) == "old"
    assert tab.page.inner_text("body") == ""


def test_only_a_language_that_is_used_is_kept_and_by_later_builds_too(tab, hosting, tmp_path):
    assert not any("locales" in path for path in hosting.asked)
    tab.page.evaluate("document.documentElement.lang = 'de'; dispatchEvent(new Event('online'))")
    tab.until_page("await caches.match('app-old/locales/de.json')")
    hosting.folder = build(tmp_path, "new")
    while tab.page.evaluate(LOOK_FOR_UPDATE) != "activated":
        pass
    hosting.down = True
    assert tab.page.evaluate("fetch('app-new/locales/de.json').then((r) => r.text())") == "de"
    assert not any("fr.json" in path for path in hosting.asked)


def test_a_lost_cache_is_refilled_and_the_game_is_not_ready_until_it_is(tab, hosting):
    lose_cache(tab)
    hosting.held = "library"
    hosting.asked.clear()
    tab.page.reload()
    while "/engine/library-old" not in hosting.asked:
        tab.page.wait_for_timeout(20)
    assert (tab.page.evaluate("offlinePlay()"), tab.page.inner_text("body")) == ("coming", "")
    hosting.release.set()
    expect(tab.page.locator("body")).to_contain_text("Ready for offline play")
    hosting.down = True
    assert reopened(tab) == "old"


def test_a_cache_lost_under_an_open_tab_is_refilled_when_the_network_is_back(tab, hosting):
    lose_cache(tab)
    hosting.down = True
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    tab.until_page("offlinePlay() === 'coming'")
    hosting.down = False
    # A refill that is still failing hides the first of these.
    tab.until_page("(dispatchEvent(new Event('online')), offlinePlay() === 'ready')")
    hosting.down = True
    assert reopened(tab) == "old"


def test_with_its_cache_lost_a_build_that_the_host_has_replaced_gives_way(tab, hosting, tmp_path):
    lose_cache(tab)
    hosting.folder = build(tmp_path, "new")
    assert reopened(tab) == "new"
    assert "new version" not in tab.page.inner_text("body")
    hosting.down = True
    assert reopened(tab) == "new"


@pytest.mark.parametrize("fault", ["cut", "half deployed"])
def test_an_update_is_used_only_once_it_has_arrived_whole(tab, hosting, tmp_path, fault):
    new = build(tmp_path, "new")
    if fault == "cut":
        hosting.cut = "library"
    else:
        (new / "engine/library-new").write_text("old")
    hosting.folder = new
    hosting.asked.clear()
    assert tab.page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    hosting.down = True
    assert reopened(tab) == "old"

    build(tmp_path, "new")
    hosting.cut, hosting.down = None, False
    while tab.page.evaluate(LOOK_FOR_UPDATE) != "activated":
        pass
    expect(tab.page.locator("body")).to_contain_text("A new version is ready")
    assert "/engine/runtime" not in hosting.asked
    assert reopened(tab) == "new"
