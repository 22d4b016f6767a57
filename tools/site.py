"""Builds the static site."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path

from resvg_py import svg_to_bytes

from hearts.app.core.language import ENGLISH
from hearts.cli import export
from hearts.cli.relay_address import RELAY_FILE, relay_file, relays_of
from tools import pages
from tools.bundle import (
    PYSCRIPT,
    Files,
    brotli_copies,
    bundles,
    fingerprint,
    integrity,
    read_source,
    write_files,
)
from tools.setup import NODE_MODULES, ROOT, STATIC, install_runtime
from web.art.app_icon import APP_ICON, TURN_ICON

DIST = ROOT / "dist"
ICON_SIZES, TAB_ICON_SIZE = (192, 512), 64
THEME_COLOUR = "#0e3a26"


def build_site(folder: Path = DIST, relays: Sequence[str] | None = None) -> None:
    """Write the whole site into `folder`, in place of all but, by default, its relays."""
    relay = relay_file(relays_of(folder) if relays is None else relays)
    install_runtime()
    files = site_files(*bundles()) | {RELAY_FILE: relay}
    shutil.rmtree(folder, ignore_errors=True)
    write_files(folder, files)


def site_files(runtime: Files, game: Files) -> Files:
    """Folders are named by their contents, so a page can never meet another version's files."""
    words = pages.words_by_language(game)
    english = _manifest(ENGLISH, words.pop(ENGLISH), "./")
    manifests = {f"{tag}.webmanifest": _manifest(tag, each, "../") for tag, each in words.items()}
    folders = f"./runtime-{fingerprint(runtime)}/", f"./game-{fingerprint(game | manifests)}/"
    in_folders = {
        **{folders[0][2:] + name: data for name, data in runtime.items()},
        **{folders[1][2:] + name: data for name, data in (game | manifests).items()},
    }
    kept_offline = {
        **in_folders,
        **{f"icon-{size}.png": _icon(APP_ICON, size) for size in ICON_SIZES},
        "icon-turn.png": _icon(TURN_ICON, TAB_ICON_SIZE),
        "retry.js": read_source(STATIC / "retry.js"),
        "manifest.webmanifest": english,
    }
    page, worker = pages.site_page(runtime, game, folders, ""), read_source(STATIC / "sw.js")
    version = fingerprint(kept_offline | {"page": page, "worker": worker})
    kept_offline["index.html"] = pages.site_page(runtime, game, folders, version)
    notices = _notices()
    files = {
        **kept_offline,
        **brotli_copies(in_folders),
        **{path.name: read_source(path) for path in STATIC.glob("embed.*")},
        "sw.js": _service_worker(worker, kept_offline, version),
        "hearts.html": pages.single_page(runtime, game, kept_offline["icon-192.png"], notices),
        "NOTICES.txt": notices,
    }
    return files | {export.MANIFEST: export.manifest(files)}


def _icon(drawing: str, size: int) -> bytes:
    return bytes(svg_to_bytes(drawing, width=size, height=size, skip_system_fonts=True))


def _manifest(language: str, words: dict[str, str], root: str) -> bytes:
    """`root` leads from the manifest to the page."""
    icons = []
    for size in ICON_SIZES:
        icon = {"src": f"{root}icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        icons += [icon | {"purpose": use} for use in ("any", "maskable")]
    manifest = {
        "name": words["title"],
        "short_name": words["title"],
        "description": words["description"],
        "lang": language,
        "start_url": root,
        "scope": root,
        "display": "standalone",
        "background_color": THEME_COLOUR,
        "theme_color": THEME_COLOUR,
        "icons": icons,
    }
    return json.dumps(manifest, indent=1).encode()


def _service_worker(source: bytes, files: Files, version: str) -> bytes:
    checks = {name: integrity(data) if "/" in name else "" for name, data in files.items()}
    release = json.dumps({"version": version, "files": checks}, sort_keys=True, indent=1)
    return source.replace(b"= RELEASE;", f"= {release};".encode())


def _notices() -> bytes:
    """The project's notices, then the licence of PyScript and of each package bundled in it."""
    bundled = sorted([*NODE_MODULES.glob("*/LICENSE*"), *NODE_MODULES.glob("@web*/*/LICENSE*")])
    texts = [read_source(ROOT / name) for name in ("LICENSE", "NOTICES.md")]
    for path in (PYSCRIPT / "LICENSE", *bundled):
        name = path.parent.relative_to(NODE_MODULES).as_posix()
        if name != "esbuild":  # it does not ship
            texts.append(f"===== {name} =====\n\n".encode() + read_source(path))
    return b"\n\n".join(texts)
