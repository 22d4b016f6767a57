import doctest
import re
import tomllib

import hearts
from tools.setup import ROOT

LIBRARY = ROOT / "docs/library.md"


def test_the_library_examples_run():
    results = doctest.testfile(str(LIBRARY), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_every_public_name_is_documented():
    text = LIBRARY.read_text("utf-8")
    assert [name for name in hearts.__all__ if f"`{name}" not in text] == []


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def test_links_lead_somewhere():
    links = [
        (page.parent / path if path else page, anchor)
        for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
        for path, anchor in re.findall(r"\]\(([\w./-]*)(?:#([^)]+))?\)", page.read_text("utf-8"))
    ]
    assert len(links) > 20
    assert [page for page, _anchor in links if not page.exists()] == []
    assert [(page, each) for page, each in links if each and each not in anchors(page)] == []


def test_the_package_has_the_changelogs_latest_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    versions = re.findall("(?m)^## (.+)", (ROOT / "CHANGELOG.md").read_text("utf-8"))
    assert project["version"] == versions[0]
