"""./scripts/site, and the folder that it makes."""

import filecmp
import re
import signal
import subprocess
import sys
from argparse import ArgumentTypeError
from zipfile import ZipFile

import httpx
import pytest

from harness.tabs import Remote
from site_builder.page.preview import site_address
from tests.support import ROOT

SITE = ROOT / "scripts/site"

#: These start processes, or need wasmtime, and the site never imports them.
LOCAL_ONLY = {"coach.survey", "solver.processes", "solver.backends.wasmtime"}


def test_it_builds_the_same_site_again_and_serves_it(site_folder, tmp_path):
    command = [SITE, "my site", "--url", "https://example.org/my game", "--serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(filter(None, (re.search(r"http://\S+", line) for line in server.stdout)))[0]
            page, picture = (httpx.get(url + path, trust_env=False) for path in ("", "preview.jpg"))
        finally:
            server.send_signal(signal.SIGTERM)
    assert url.startswith("http://127.0.0.1:")
    assert 'data-host="site"' in page.text
    unfolded = dict(re.findall(r'property="og:(\w+)" content="(.*)"', page.text[:2000]))
    assert unfolded.keys() == {"type", "title", "description", "image"}
    assert unfolded["image"] == "https://example.org/my%20game/preview.jpg"
    assert picture.headers["Content-Type"] == "image/jpeg"
    # The service worker holds the hash of every other file.
    assert filecmp.cmp(
        *(f / "service-worker.js" for f in (site_folder, tmp_path / "my site")), False
    )


def test_it_does_not_build_over_other_files(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    done = subprocess.run([SITE, tmp_path], capture_output=True, text=True)
    assert done.returncode == 1
    assert "holds other files" in done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize("typed", ["/a", "/a/", "/a/index.html", "/a/ "])
def test_the_sites_address_may_be_typed_in_any_usual_way(typed):
    assert site_address(f"https://example.org{typed}") == "https://example.org/a/"


@pytest.mark.parametrize("typed", ["", "example.org/a", "https://", "https://example.org/?deal=1"])
def test_an_address_that_no_chat_could_use_is_refused(typed):
    with pytest.raises(ArgumentTypeError, match="not the address of a folder"):
        site_address(typed)


def test_it_ships_the_licences_and_no_path_of_this_machine(site_folder):
    licences = (site_folder / "licences.txt").read_text(encoding="utf-8")
    for words in ("Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION", "Jim Crist"):
        assert words in licences
    for holder in ("Pierre Curto", "Ma Lin", "MagicStack"):
        assert holder in licences
    with ZipFile(next(site_folder.glob("engine/library-*"))) as library:
        contents = [library.read(name) for name in library.namelist()]
    contents += [path.read_bytes() for path in site_folder.rglob("*") if path.is_file()]
    for path in (ROOT, sys.prefix):
        assert not any(bytes(str(path), "utf-8") in content for content in contents)


def test_every_module_of_the_app_imports_and_every_encoding_of_the_manual_decodes(tab, site_folder):
    with ZipFile(next(site_folder.glob("engine/library-*"))) as library:
        paths = [path for path in library.namelist() if re.match(r"pyramid.*\.pyc", path)]
    modules = {
        path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".") for path in paths
    }
    modules -= {f"pyramid_solitaire.{name}" for name in LOCAL_ONLY}
    assert "pyramid_solitaire.records.database.rescue" in modules
    jobs = [Remote(f"lambda budget: bool(__import__('{name}'))") for name in sorted(modules)]
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le"):
        jobs.append(Remote(f"lambda budget: {'A♠'.encode(encoding)}.decode('{encoding}') == 'A♠'"))
    assert [result for result in tab.search(jobs) if result is not True] == []
