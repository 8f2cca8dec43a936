"""A search never holds up the table, and one that is dropped really stops."""

from harness.tabs import script

ASK = script("""
    window.wanted = new AbortController();
    const [name, fields] = given;
    window.asked = host.send(name, JSON.stringify(fields), { signal: wanted.signal })
        .then(({ status }) => status, (error) => error.message);""")


def search_worker(tab):
    assert tab.post("peek_verdict").status_code == 200
    (worker,) = (each for each in tab.page.workers if each.url.endswith("searcher.js"))
    return worker


def begin_endless_search(tab, name, **fields):
    """Make a call whose search never ends by itself. Gives the worker that is at it."""
    worker = search_worker(tab)
    worker.evaluate("() => { self.onmessage = () => { console.log('searching'); for (;;); } }")
    with tab.page.expect_console_message(lambda line: line.text == "searching"):
        tab.page.evaluate(ASK, [name, {"revision": tab.view()["revision"], **fields}])
    return worker


def test_a_move_is_made_during_a_search_and_ends_it(tab):
    worker = begin_endless_search(tab, "hint")
    with worker.expect_event("close", timeout=0):
        tab.click("draw")
        tab.shows_moves(1)
    assert tab.page.evaluate("asked") == 409
    assert tab.post("hint").json()["move"] == "As+Qh"


def test_a_call_that_is_given_up_stops_its_search_and_changes_nothing(tab):
    deal = {"rules": {"name": "par"}, "deal": {"difficulty": "hard"}}
    worker = begin_endless_search(tab, "new", **deal)
    with worker.expect_event("close", timeout=0):
        tab.page.evaluate("wanted.abort()")
    assert tab.page.evaluate("asked") == "The call was given up"
    assert tab.post("hint").json()["view"]["deal"]["number"] == 1


def test_a_worker_that_dies_is_replaced(tab):
    search_worker(tab).evaluate("() => { self.onmessage = () => { throw new Error('no memory') } }")
    refused = tab.post("hint")
    assert (refused.status_code, refused.json()["error"][:18]) == (429, "The solver stopped")
    assert tab.post("hint").json()["move"] == "As+Qh"
