"""No confirmed move is lost, whatever happens to a tab, the browser or its storage."""

import base64
import gzip
import json
import os
import random
import signal
import sqlite3
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from harness.stores import file_of, read_store, store_of, write_store
from harness.tabs import Tab, processes, profile, script

SAMPLES = Path(__file__).with_name("samples")
CLASSIC = {"name": "classic"}

#: Turn the stock of Relaxed for ever, and log each number of moves once it is confirmed.
KEEP_DRAWING = script("""
    let view = JSON.parse((await host.send("game", "{}")).text);
    (async () => {
        for (let left = given; left > 0; ) {
            const move = { revision: view.revision, move: view.board.turn };
            const { status, text } = await host.send("move", JSON.stringify(move));
            view = status === 200 ? JSON.parse(text) : JSON.parse(text).view;
            if (status === 200) console.log(`confirmed ${view.board.moves}`), (left -= 1);
        }
        window.finished = true;
    })();""")


def confirmations(tab):
    """A list that gains each number of moves that KEEP_DRAWING logs."""
    numbers = []
    tab.page.on("console", lambda m: m.text[:9] == "confirmed" and numbers.append(int(m.text[9:])))
    return numbers


def is_sound(tab):
    with closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(file_of(read_store(tab.page)))
        return db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def opened_on(tab, store, version=1):
    tab.page.goto(f"{tab.url}/licences.txt")
    write_store(tab.page, store, version)
    tab.page.goto(f"{tab.url}/")
    return tab


def test_killing_the_browser_loses_no_confirmed_move(playwright, site_url, tmp_path):
    chance, confirmed = random.Random(9), [0]
    for life in range(3):
        with profile(playwright, tmp_path) as context:
            tab = Tab(context.pages[0], site_url).open()
            view = tab.view() if life else tab.deal("relaxed")
            assert view["board"]["moves"] >= confirmed[-1]
            assert is_sound(tab)
            tab.shows_moves(view["board"]["moves"])
            victims = processes(context)
            confirmed = confirmations(tab)
            with tab.page.expect_console_message(lambda line: "confirmed" in line.text):
                tab.page.evaluate(KEEP_DRAWING, 600)
            tab.page.wait_for_timeout(chance.uniform(0, 400))
            for process in [*victims.pop("browser"), *chain(*victims.values())]:
                with suppress(ProcessLookupError):
                    os.kill(process, signal.SIGKILL)
            with suppress(Error):
                tab.page.wait_for_event("close")
    assert confirmed[-1] >= 3


def test_two_tabs_share_one_table_and_either_may_close(tab, new_tab):
    other = new_tab(beside=tab).open()
    other.click("As+Qh")
    tab.shows_moves(1)
    tab.deal("relaxed")
    mine, theirs = confirmations(tab), confirmations(other)
    for each in (tab, other):
        each.page.evaluate(KEEP_DRAWING, 25)
    for each in (tab, other):
        each.until_page("window.finished")
    assert tab.view()["board"]["moves"] == other.view()["board"]["moves"] == 50
    assert sorted(mine + theirs) == list(range(1, 51))

    with tab.page.expect_console_message(lambda line: line.text == "confirmed 53"):
        tab.page.evaluate(KEEP_DRAWING, 600)
    tab.page.close()
    assert other.view()["board"]["moves"] >= mine[-1]
    assert other.post("undo").status_code == 200
    assert is_sound(other)


def test_a_move_writes_a_few_pages_and_asks_for_lasting_storage(new_tab):
    tab = new_tab()
    tab.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    tab.open().deal()
    before = read_store(tab.page)["head"]["stamp"]
    assert not tab.page.evaluate("window.asked")
    tab.play("draw")
    pages = read_store(tab.page)["pages"]
    assert 0 < sum(page["stamp"] > before for page in pages) < len(pages)
    assert tab.page.evaluate("window.asked")


def test_full_storage_refuses_the_move_and_says_so_until_there_is_room(
    playwright, hosting, tmp_path
):
    with profile(playwright, tmp_path) as context:
        tab = Tab(context.pages[0], hosting.url).open("/?rules=classic&deal=1").await_offline()
        tab.play("draw")
    # Chromium remembers for a while that there was room, so the limit is set before it looks.
    with profile(playwright, tmp_path) as context:
        tab = Tab(context.pages[0], hosting.url)
        session = context.new_cdp_session(tab.page)
        session.send("Storage.overrideQuotaForOrigin", {"origin": hosting.url, "quotaSize": 1})
        tab.open().click("As+Qh")
        expect(tab.page.locator("#trouble")).to_contain_text("no room left for the game")
        assert tab.post("move", move="draw").status_code == 507
        assert tab.view()["board"]["moves"] == 1
        expect(tab.page.locator("[data-card='As']")).to_be_visible()

        session.send("Storage.overrideQuotaForOrigin", {"origin": hosting.url})
        tab.click("As+Qh")
        tab.shows_moves(2)
        assert tab.open().view()["board"]["last_move"] == "As+Qh"


def test_with_storage_refused_the_game_plays_and_says_that_nothing_is_kept(
    playwright, site_url, tmp_path
):
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocked))
    with profile(playwright, tmp_path, whole=True) as context:
        faults = []
        context.on("weberror", lambda fault: faults.append(fault.error))
        tab = Tab(context.pages[0], site_url).open("/?rules=classic&deal=1")
        expect(tab.page.get_by_role("dialog")).to_contain_text("nothing is saved")
        tab.page.keyboard.press("Escape")
        tab.click("As+Qh")
        tab.shows_moves(1)
        assert tab.post("hint").status_code == 200
        assert faults == []


def test_clearing_the_sites_data_under_an_open_tab_starts_afresh(tab):
    game = tab.play("draw")["id"]
    origin = tab.page.evaluate("location.origin")
    tab.page.context.new_cdp_session(tab.page).send(
        "Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"}
    )
    view = tab.view()
    assert (view["id"] != game, view["board"]["moves"]) == (True, 0)
    assert is_sound(tab)


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.json.gz")), ids=lambda path: path.name)
def test_what_a_release_stored_opens_whole(new_tab, sample):
    kept = json.loads(gzip.decompress(sample.read_bytes()))
    tab = opened_on(new_tab(), kept["store"], kept["format"])
    tab.shows_moves(kept["moves"])
    assert tab.view()["settings"]["theme"] == kept["theme"]
    exported = json.loads(tab.call("export_records")["text"])
    for kind in ("games", "challenges"):
        assert len(exported[kind]) == len(kept[kind]) > 0
        for now, then in zip(exported[kind], kept[kind], strict=True):
            assert now["elapsed_ms"] >= then.pop("elapsed_ms")
            assert then.items() <= now.items()


def test_a_newer_format_is_refused_and_left_as_it_is(tab):
    store = read_store(tab.page)
    opened_on(tab, store, version=2)
    assert "from a newer version of this site" in tab.send("game", {}).json()["error"]
    expect(tab.page.locator("#trouble")).to_contain_text("Reload the page")
    assert read_store(tab.page) == store


def test_damaged_records_are_rescued_and_the_damaged_file_is_kept(tab):
    for number in (1, 2, 3):
        tab.deal("classic", number, "draw")
    file = file_of(read_store(tab.page))
    damaged = bytes(100) + file[100:]
    opened_on(tab, store_of(damaged))
    expect(tab.page.get_by_role("dialog")).to_contain_text("3 games could be rescued")
    assert [base64.b64decode(kept) for kept in read_store(tab.page)["damaged"]] == [damaged]
    assert is_sound(tab)


def test_an_export_from_either_host_imports_into_the_other(tab, server):
    def exported(host):
        return host.call("export_records")["text"]

    def lines(text):
        return sorted(
            (game["id"], game["cards"], game["moves"]) for game in json.loads(text)["games"]
        )

    tab.deal("par", 5, "draw draw")
    server.deal("classic", 1, "As+Qh")
    from_site, from_server = exported(tab), exported(server)
    assert server.http.post("/api/import_records", content=from_site).json()["added"] == 1
    as_notepad_saves_it = list(from_server.encode("utf-16"))
    send_file = script("return host.send('import_records', new Blob([new Uint8Array(given)]))")
    assert json.loads(tab.page.evaluate(send_file, as_notepad_saves_it)["text"])["added"] == 1
    assert (
        lines(exported(tab))
        == lines(exported(server))
        == sorted(lines(from_site) + lines(from_server))
    )
