"""One build replaces another whole, between games, and the records come through."""

import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from harness.tabs import hosted
from tests.support import ROOT

CHANGES = {
    "__init__.py": '__version__ = "99.0"\n',
    "records/database/schema.py": 'MIGRATIONS.append(("CREATE TABLE later (id INTEGER)",))\n',
    "page/js/app/store.js": 'globalThis.build = "next";\n',
}


@pytest.fixture(scope="module")
def next_build(site_folder, tmp_path_factory):
    """A later release, with another page, app and schema, built over a copy of this one."""
    folder = tmp_path_factory.mktemp("next")
    package = shutil.copytree(ROOT / "src/pyramid_solitaire", folder / "src/pyramid_solitaire")
    for path, addition in CHANGES.items():
        with (package / path).open("a", encoding="utf-8") as file:
            file.write(addition)
    site = shutil.copytree(site_folder, folder / "site")
    env = {
        **os.environ,
        "PYTHONPATH": os.pathsep.join([str(package.parent), str(ROOT / "scripts")]),
    }
    subprocess.run([sys.executable, "-m", "site_builder", site], env=env, check=True)
    return site


def builds_in(tab):
    """Whether the page, and the app, are those of the next build."""
    return tab.page.evaluate("window.build") == "next", tab.call("setup")["version"] == "99.0"


def test_a_build_leaves_nothing_of_the_one_before(site_folder, next_build):
    def count(folder):
        return sum(path.is_file() for path in folder.rglob("*"))

    assert count(next_build) == count(site_folder)


def test_an_update_waits_for_the_next_visit_and_keeps_the_games(new_tab, hosting, next_build):
    old = new_tab(hosting.url).open("/?rules=classic&deal=1").await_offline()
    old.call("change_settings", guided=False)
    old.open().click("draw")
    hosting.folder = next_build
    hosting.asked.clear()
    old.page.evaluate("navigator.serviceWorker.ready.then((each) => each.update().then(() => {}))")
    expect(old.page.locator("#message")).to_contain_text("A new version is ready")
    assert not any("runtime" in path for path in hosting.asked)

    hosting.down = True
    old.click("As+Qh")
    old.shows_moves(2)
    assert builds_in(old) == (False, False)

    new = new_tab(beside=old).open()
    assert builds_in(new) == (True, True)
    new.shows_moves(2)
    # The old tab keeps its files, though it may no longer write the records.
    assert old.page.evaluate("caches.keys().then((names) => names.length)") == 2
    assert "Reload the page" in old.send("game", {}).json()["error"]
    old.page.close()
    while new.open().page.evaluate("caches.keys().then((names) => names.length)") > 1:
        pass
    assert new.post("hint").json()["view"]["board"]["moves"] == 2


def test_copies_in_two_folders_of_one_host_share_nothing(
    new_tab, site_folder, next_build, tmp_path
):
    (tmp_path / "game").symlink_to(site_folder)
    (tmp_path / "new game").symlink_to(next_build)
    with hosted(tmp_path) as hosting:
        one = new_tab(f"{hosting.url}/game").open().await_offline()
        one.deal("classic", 1, "draw")
        one.page.goto("about:blank")
        other = new_tab(f"{hosting.url}/new%20game", beside=one).open().await_offline()
        assert other.open().view()["board"]["moves"] == 0
        hosting.down = True
        assert one.open().view()["board"]["moves"] == 1
