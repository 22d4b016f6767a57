import errno
import mimetypes
import os
import socket
import sys
from pathlib import Path
from urllib.request import Request, urlopen

import brotli
import pytest

from hearts.cli import site as serving
from hearts.cli.export import MANIFEST, export, manifest
from hearts.cli.main import main
from hearts.cli.relay_address import relay_file, relays_of
from hearts.errors import HeartsError
from tools.bundle import write_files
from tools.driving import serving as serving_site

RELAY = "wss://a.example/mqtt"
NAMES = ["index.html", "sw.js", "manifest.webmanifest", "icon-192.png", "icon-512.png"]
NAMES += ["hearts.html", "NOTICES.txt", "embed.html", "embed.css", "embed.js"]


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def stand_in_site(folder, version):
    files = {name: f"{version} {name}".encode() for name in (*NAMES, f"game-{version}/game.zip")}
    write_files(folder, files | {MANIFEST: manifest(files), "relay.json": relay_file([])})
    return folder


@pytest.fixture
def new(tmp_path):
    """A later version, in which every file differs."""
    return stand_in_site(tmp_path / "new", 1)


@pytest.fixture
def old(tmp_path):
    export(stand_in_site(tmp_path / "built", 0), tmp_path / "old")
    return tmp_path / "old"


def refusal(site, folder):
    before = contents(folder), sorted(folder.rglob("*"))
    with pytest.raises(HeartsError) as caught:
        export(site, folder)
    assert (contents(folder), sorted(folder.rglob("*"))) == before
    return str(caught.value)


def test_an_export_with_no_manifest_is_refused_with_a_step_that_keeps_its_relays(new, old):
    (old / MANIFEST).unlink()
    (old / "relay.json").write_bytes(relay_file([RELAY]))
    said = refusal(new, old)
    assert "delete those files and export again" in said
    for name in said.partition(" holds ")[2].partition(", not ")[0].split(", "):
        (old / name).unlink()
    export(new, old)
    assert relays_of(old) == [RELAY]


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"files": 7}'])
def test_a_damaged_manifest_vouches_for_nothing(new, old, text):
    (old / MANIFEST).write_text(text)
    assert f"{MANIFEST}, hearts.html" in refusal(new, old)


def test_an_export_that_was_cut_short_among_its_moves_can_be_finished(new, old):
    (old / "index.html").write_bytes((new / "index.html").read_bytes())
    export(new, old)
    assert contents(old).items() >= contents(new).items()


def test_export_writes_the_site_and_no_more_and_can_be_repeated(new, tmp_path):
    for _ in range(2):
        export(new, tmp_path / "a/b")
        assert contents(tmp_path / "a/b") == contents(new)


def test_export_replaces_an_earlier_export_and_keeps_the_rest(new, old):
    (old / "CNAME").write_text("mine")
    old.chmod(0o700)
    before, mode = contents(old), old.stat().st_mode
    export(new, old)
    assert (contents(old), old.stat().st_mode) == (before | contents(new), mode)


@pytest.mark.parametrize("name", [*NAMES, "game-1", "relay.json", MANIFEST])
def test_export_leaves_the_users_file_alone(new, old, tmp_path, name):
    (tmp_path / "empty").mkdir()
    for folder in (tmp_path / "empty", old):
        (folder / name).write_text("mine")
        assert name in refusal(new, folder)


@pytest.mark.parametrize("name", NAMES)
def test_export_leaves_an_edited_file_alone(new, old, name):
    (old / name).write_bytes((old / name).read_bytes() + b"mine")
    assert name in refusal(new, old)


def test_only_the_replaced_icon_is_named_and_moving_it_is_enough(new, old):
    (old / "icon-512.png").replace(new / "icon-512.png")
    (old / "icon-512.png").write_text("mine")
    assert " holds icon-512.png, not " in refusal(new, old)
    (old / "icon-512.png").unlink()
    export(new, old)


@pytest.mark.parametrize("name", ["sw.js", "embed.js", "game-1"])
@pytest.mark.parametrize("dangling", [False, True])
def test_export_never_follows_a_symlink(new, old, tmp_path, name, dangling):
    (old / "game-1").mkdir()
    (old / name).rename(tmp_path / "moved")
    (old / name).symlink_to(tmp_path / ("nowhere" if dangling else "moved"))
    before = contents(tmp_path)
    assert name in refusal(new, old)
    assert contents(tmp_path) == before


def test_a_read_only_folder_gets_one_line(new, old, monkeypatch, capsys):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(serving, "built_site", lambda: new)
    monkeypatch.setattr(os, "mkdir", refuse)
    assert main(["export", str(old)]) == 1
    assert capsys.readouterr() == ("", f"hearts: cannot export to {old}: Permission denied\n")


def test_a_full_disk_leaves_the_earlier_export_whole(new, old, monkeypatch):
    def write(path, data, write_bytes=Path.write_bytes):
        write_bytes(path, data[:2])
        if data.endswith(b"sw.js"):
            raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr(Path, "write_bytes", write)
    assert "No space left" in refusal(new, old)


@pytest.mark.parametrize(("platform", "reuses"), [("win32", False), ("linux", True)])
def test_a_port_in_use_is_noticed(tmp_path, monkeypatch, platform, reuses):
    monkeypatch.setattr(sys, "platform", platform)
    with serving.SiteServer(tmp_path, "127.0.0.1", 0, serving.SiteHandler) as first:
        assert bool(first.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) is reuses
        with pytest.raises(HeartsError, match="cannot serve on port"):
            serving.SiteServer(tmp_path, "127.0.0.1", first.port, serving.SiteHandler)


def test_a_later_version_can_export_over_this_ones_site(site, new, tmp_path):
    export(site, tmp_path / "out")
    export(new, tmp_path / "out")
    assert contents(tmp_path / "out") == contents(site) | contents(new)


def test_file_types_never_come_from_the_registry(site, monkeypatch):
    assert {Path(name).suffix for name in contents(site)} <= {
        *serving.CONTENT_TYPES,
        ".bin",
        ".br",
        ".packed",
        ".zip",
    }
    for function in ("guess_type", "guess_file_type"):
        monkeypatch.setattr(mimetypes, function, lambda *_: ("wrong/type", None), raising=False)
    with serving_site(site) as port:
        for name, kind in (("", "text/html"), ("embed.css", "text/css")):
            with urlopen(f"http://127.0.0.1:{port}/{name}") as response:
                assert response.headers["Content-Type"] == kind


def test_a_browser_that_takes_brotli_gets_the_copy_and_any_other_the_file(site):
    wasm = next(site.glob("runtime-*/*.wasm"))
    with serving_site(site) as port:
        for accepted, encoding in (("gzip, br", "br"), ("gzip", None)):
            address = f"http://127.0.0.1:{port}/{wasm.relative_to(site).as_posix()}"
            with urlopen(Request(address, headers={"Accept-Encoding": accepted})) as answer:
                headers, data = answer.headers, answer.read()
            assert (headers["Content-Encoding"], headers["Content-Type"]) == (
                encoding,
                "application/wasm",
            )
            assert (brotli.decompress(data) if encoding else data) == wasm.read_bytes()
