import doctest
import re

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


def test_links_lead_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    links = [
        (page, link)
        for page in pages
        for link in re.findall(r"\]\(([\w./]+)[#)]", page.read_text("utf-8"))
    ]
    assert [link for page, link in links if not (page.parent / link).exists()] == []
