import pytest
from playwright.sync_api import expect

from harness.tabs import PATIENCE_MS, Tab, hosted


@pytest.fixture(autouse=True)
def patience():
    """Playwright has one setting for the whole process, and the page's tests have their own."""
    expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture
def hosting(site_folder):
    """A file server of the test's own, with the site at its root."""
    with hosted(site_folder) as hosting:
        yield hosting


@pytest.fixture
def new_tab(browser, site_url):
    """A blank tab: in a browser that has never seen the site, or `beside` another tab.

    Afterwards, no script may have failed, and nothing may have been asked of another host.
    """
    contexts, faults = [], []

    def new_context(url, options):
        context = browser.new_context(reduced_motion="reduce", locale="en-GB", **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        origin = "/".join(url.split("/")[:3])
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on("console", lambda line: "Traceback" in line.text and faults.append(line.text))
        context.on("request", lambda sent: origin in sent.url or faults.append(sent.url))
        return context

    def open_tab(url=None, beside=None, **options):
        url = url or (beside.url if beside else site_url)
        return Tab((beside.page.context if beside else new_context(url, options)).new_page(), url)

    yield open_tab
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def tab(new_tab):
    """A first visit, with classic deal 1 on the table."""
    tab = new_tab().open("/?rules=classic&deal=1")
    assert tab.view()["deal"]["number"] == 1
    return tab
