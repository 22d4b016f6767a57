import gzip
import re

import pytest

from tools.bundle import gzipped
from tools.setup import ROOT


@pytest.mark.parametrize("system", [b"\x03", b"\x13", b"\xff"])
def test_packed_files_are_the_same_whatever_system_gzip_names(monkeypatch, system):
    expected = gzipped(b"hearts")
    monkeypatch.setattr(gzip, "compress", lambda *_, **__: expected[:9] + system + expected[10:])
    assert gzipped(b"hearts") == expected
    assert gzip.decompress(expected) == b"hearts"


def test_the_loader_has_no_syntax_that_would_keep_old_browsers_from_their_message(site):
    loader = next(site.glob("*/loader.js")).read_text("utf-8")
    assert re.findall(r"\?\.\D|\?\?|\|\|=|&&=|\d_\d|catch\{|\{\.\.\.", loader) == []


def test_the_failure_message_comes_early_in_the_page(site):
    assert b"Try again</a>" in (site / "index.html").read_bytes()[:3000]


def test_the_page_has_no_selector_that_firefox_115_lacks():
    sources = [path for path in (ROOT / "web").rglob("*") if path.suffix in (".css", ".js", ".py")]
    assert len(sources) > 50
    assert [path.name for path in sources if ":has(" in path.read_text("utf-8")] == []


def test_the_hosting_guide_lists_every_extension(site):
    guide = (ROOT / "docs/hosting.md").read_text("utf-8")
    extensions = {path.suffix for path in site.rglob("*") if path.is_file()}
    assert [each for each in extensions if f"`{each}`" not in guide] == []
