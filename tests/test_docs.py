"""The manual's examples run, and its links and paths lead somewhere."""

import doctest
import re
import shlex

import pytest

from tests.support import ROOT, ask

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SOURCES = [
    path
    for folder in ("src", "scripts", "tests", "benchmarks")
    for path in (ROOT / folder).rglob("*")
    if path.suffix in (".py", ".js") and "node_modules" not in path.parts
]


def text_of(page):
    return page.read_text(encoding="utf-8")


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def anchors_of(page):
    """As GitHub makes them from the headings."""
    prose = re.sub(r"^```.*?^```", "", text_of(page), flags=re.M | re.S)
    headings = re.findall(r"^#+ (.*)", prose, re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", [p for p in PAGES if ">>>" in text_of(p)], ids=name_of)
def test_library_examples(page):
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.parametrize(
    ("line", "shown"),
    re.findall(
        r"^\$ pyramid-solitaire (.*)\n((?:[^$`\n].*\n)*)", "".join(map(text_of, PAGES)), re.M
    ),
)
def test_command_examples(line, shown):
    printed = ask(*shlex.split(line)).stdout
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_of(target), f"{path}#{anchor}"


def test_the_readme_leads_to_every_page():
    readme = text_of(PAGES[0])
    assert [name_of(page) for page in PAGES[1:] if f"({name_of(page)})" not in readme] == []


def test_the_files_that_the_manual_names_exist():
    """A path may begin in any folder, since a page says where its paths begin."""
    files = [f"/{name_of(path)}" for path in SOURCES]
    named = re.findall(r"`([\w/-]+\.(?:py|js))`", "".join(map(text_of, PAGES)))
    assert named
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []


def test_the_pages_that_the_code_names_exist():
    named = set(re.findall(r"docs/[\w/-]+\.md", "".join(map(text_of, SOURCES))))
    assert named
    assert named - set(map(name_of, PAGES)) == set()
