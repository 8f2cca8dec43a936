"""Four faults of Safari, each mocked in Chromium. The code that mends each names its source."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.tabs import hosted, script
from site_builder.page.index import WEB

_WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
_IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) {_WEBKIT}"
IPAD = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {_WEBKIT} Version/18.5 Safari/605.1.15"

#: In a worker: a module that uses wasm-gc compiles, and is fatal once it is instantiated.
CRASH_ON_WASM_GC = """{
    const { instantiate, Instance, Module } = WebAssembly;
    const crashIfGc = (module) => {
        const names = module instanceof Module ? Module.exports(module).map((e) => e.name) : [];
        if (!/trampoline_call|JsvError_Check/.test(names)) return;
        console.log("iOS crashed");
        close();
    };
    WebAssembly.instantiate = (code, imports) => (crashIfGc(code), instantiate(code, imports));
    WebAssembly.Instance = new Proxy(Instance, {
        construct: (_, [module, imports]) => (crashIfGc(module), new Instance(module, imports)),
    });
}"""

#: In a worker or a page: after a word on this channel, IndexedDB fails for as long as that lives.
DIE_ON_REQUEST = """{
    const fail = () => {
        throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    };
    globalThis.faults = new BroadcastChannel("faults");
    faults.onmessage = () => {
        IDBFactory.prototype.open = IDBDatabase.prototype.transaction = fail;
        new BroadcastChannel("deaths").postMessage("dead");
    };
}"""

KILL_CONNECTIONS = """(left) => new Promise((done) => {
    window.deaths = new BroadcastChannel("deaths");
    deaths.onmessage = () => --left || done();
    new BroadcastChannel("faults").postMessage("die");
})"""

#: Keeps a transaction open, as a suspended tab does.
SUSPEND = """(name) => new Promise((held) => {
    indexedDB.open(name).onsuccess = ({ target }) => {
        const store = target.result.transaction("head", "readwrite").objectStore("head");
        const keepOpen = () => (store.get(0).onsuccess = () => (held(), keepOpen()));
        keepOpen();
    };
})"""

HIDE = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def sources_url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sources")
    (folder / "web").symlink_to(WEB)
    shutil.copy(Path(__file__).with_name("records.js"), folder)
    with hosted(folder) as hosting:
        yield hosting.url


@pytest.fixture
def run(new_tab, sources_url):
    """Runs the body of a function that has all of records.js, in a page with no Python."""
    page = new_tab(sources_url).page
    page.goto(sources_url)
    names = "{ Tab, pause, tear, watchTransactions, wrap }"
    return lambda body, given=None: page.evaluate(
        f"async (given) => {{ const {names} = await import('/records.js'); {body} }}", given
    )


@pytest.fixture(scope="module")
def faulty_url(site_folder, tmp_path_factory):
    """The site, with workers that have the faults of iOS 18."""
    site = shutil.copytree(site_folder, tmp_path_factory.mktemp("faulty") / "site")
    for name in ("engine", "searcher"):
        (worker,) = site.glob(f"app-*/workers/{name}.js")
        worker.write_text(CRASH_ON_WASM_GC + DIE_ON_REQUEST + worker.read_text("utf-8"), "utf-8")
    with hosted(site) as hosting:
        yield hosting.url


# wasm-gc


def test_wasm_gc_is_refused_on_all_of_apples_browsers_before_26(run):
    agents = {
        IPAD: True,
        f"{_IPHONE} Version/18.6 Mobile/15E148 Safari/604.1": True,
        f"{_IPHONE} CriOS/133.0.6943.84 Mobile/15E148 Safari/604.1": True,
        f"{_IPHONE} Mobile/15E148": True,
        f"{_IPHONE} Version/26.0 Mobile/15E148 Safari/604.1": False,
        "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0 Safari/537.36": False,
        "Mozilla/5.0 (Macintosh; rv:140.0) Gecko/20100101 Firefox/140.0": False,
    }
    judge = "return given.map((await import('/web/python/wasm-gc.js')).crashesOnWasmGc)"
    assert dict(zip(agents, run(judge, list(agents)), strict=True)) == agents


def test_pyodide_still_tries_wasm_gc_where_it_is_not_refused(new_tab, faulty_url):
    page = new_tab(faulty_url, user_agent=IPAD.replace("18.5", "26.0")).page
    with page.expect_console_message(lambda line: line.text == "iOS crashed"):
        page.goto(faulty_url)


def test_an_ipad_plays_and_reloads_once_for_a_dead_connection(new_tab, faulty_url):
    tab = new_tab(faulty_url, user_agent=IPAD)
    tab.page.add_init_script(DIE_ON_REQUEST)
    said = []
    tab.page.on("console", lambda line: said.append(line.text))
    tab.open("/?rules=classic&deal=1").click("draw")
    tab.shows_moves(1)
    assert tab.post("hint").json()["view"]["board"]["moves"] == 1

    loads = []
    tab.page.on("load", loads.append)
    with tab.page.expect_event("load"):
        # Those of the page and both workers, as when Safari's network process is ended.
        tab.page.evaluate(KILL_CONNECTIONS, 3)
        tab.page.evaluate("""() => {
            for (const card of ["As", "Qh"]) document.querySelector(`[data-card=${card}]`).click();
        }""")
    tab.shows_moves(2)
    assert tab.view()["board"]["last_move"] == "As+Qh"
    assert (len(loads), "iOS crashed" in said) == (1, False)


def test_storage_that_stays_dead_is_reported_after_one_reload(new_tab, faulty_url):
    tab = new_tab(faulty_url, user_agent=IPAD)
    tab.page.add_init_script("setInterval(() => new BroadcastChannel('faults').postMessage(0), 20)")
    loads = []
    tab.page.on("domcontentloaded", loads.append)
    tab.page.goto(faulty_url)
    expect(tab.page.locator("#trouble")).to_contain_text("could not use its storage")
    assert len(loads) == 2


# A dead connection


def test_a_connection_that_can_be_replaced_is_and_the_change_is_made_once(run):
    assert run("""
        const tab = new Tab();
        await tab.write("a");
        const mend = wrap(IDBDatabase, "transaction", (begin, stores, mode) => {
            if (mode === "readonly") return begin(stores, mode);
            mend();
            throw new DOMException("lost", "UnknownError");
        });
        return [await tab.change((text) => `${text}b`), await new Tab().read()];
    """) == ["ab", "ab"]


# A suspended tab


def test_a_read_is_readonly_and_no_transaction_is_open_while_the_app_runs(run):
    seen = run("""
        const [tab, seen] = [new Tab(), watchTransactions()];
        for (const added of ["a", ""]) await tab.change((text) => (seen.push("app"), text + added));
        return seen;
    """)
    read = ["readonly", "end", "app"]
    assert seen == [*read, "readwrite", "end", *read]


def test_tabs_that_overtake_each_other_lose_nothing_and_repeat_nothing(run):
    text = run("""
        const add = (tab, letter) => [...Array(20)].map(() => tab.change((text) => text + letter));
        await Promise.all([..."abc"].flatMap((letter) => add(new Tab(), letter)));
        return new Tab().read();
    """)
    assert sorted(text) == sorted("abc" * 20)


def test_a_hidden_tab_stays_out_of_storage_until_it_is_shown(run):
    assert run("""
        const [tab, seen] = [new Tab(), watchTransactions()];
        tab.records.setHidden(true);
        const writing = tab.write("a");
        await pause(200);
        const whileHidden = [...seen];
        tab.records.setHidden(false);
        return [whileHidden, await writing];
    """) == [[], "a"]


def test_the_page_holds_calls_while_hidden_and_says_when_another_tab_blocks_it(tab, new_tab):
    tab.page.evaluate(HIDE, True)
    call = script("host.send('game', '{}').then(() => { window.answered = true })")
    tab.page.evaluate(call)
    tab.page.wait_for_timeout(300)
    assert not tab.page.evaluate("window.answered")
    tab.page.evaluate(HIDE, False)
    tab.until_page("window.answered")

    suspended = new_tab(beside=tab).page
    suspended.goto(f"{tab.url}/licences.txt")
    suspended.evaluate(SUSPEND, "pyramid-solitaire /pyramid/")
    tab.click("As+Qh")
    expect(tab.page.locator("#trouble")).to_contain_text("Close any other tab")
    suspended.close()
    expect(tab.page.locator("#trouble")).to_be_empty()
    tab.until(lambda view: view["board"]["last_move"] == "As+Qh")


# A torn write


@pytest.mark.parametrize(("old", "new"), [("", "ab"), ("abcd", "AbCdEF"), ("abcde", "AbC")])
def test_a_write_torn_at_any_point_leaves_a_whole_file(run, old, new):
    """Each is read by a new tab and by one that was open, and then torn again and built upon."""
    outcomes = run(
        """
        const outcomes = [];
        for (let allowed = 0, torn = true; torn; allowed += 1) {
            await new Promise((done) => (indexedDB.deleteDatabase("records").onsuccess = done));
            const [open, behind] = [new Tab(), new Tab()];
            await open.write(given.old);
            await behind.read();
            torn = await tear(allowed, () => new Tab().write(given.new));
            const found = [await new Tab().read(), await open.read()];
            await tear(2, () => new Tab().change((text) => `${text}x`));
            await open.change((text) => `${text}y`);
            outcomes.push([...found, await behind.read(), await new Tab().read()]);
        }
        return outcomes;
        """,
        {"old": old, "new": new},
    )
    assert {found for found, *_ in outcomes} == {old, new}
    for found, by_open_tab, *later in outcomes:
        assert (by_open_tab, later) == (found, [f"{found}xy"] * 2)
