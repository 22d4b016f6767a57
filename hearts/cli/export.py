"""Copies the built site out for hosting, without harming anything else in the folder."""

import json
import os
import shutil
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

from hearts.cli.relay_address import RELAY_FILE, is_relay_file, relay_file, relays_of
from hearts.errors import HeartsError

MANIFEST = "hearts-files.json"
WITHOUT_MANIFEST = (
    f". An earlier version's export has no {MANIFEST}: if this is one, delete those files and"
    f" export again. Leave {RELAY_FILE} there, and the site keeps its relays"
)


def manifest(files: dict[str, bytes]) -> bytes:
    """By which a later export tells these files from anyone else's, and from edited ones."""
    digests = {name: sha256(data).hexdigest() for name, data in sorted(files.items())}
    return json.dumps({"version": 1, "files": digests}, indent=1).encode()


def export(site: Path, folder: Path, relays: Sequence[str] | None = None) -> None:
    """Copy the site into `folder`. If any but an earlier export's files are in the way, refuse.

    With no word on `relays`, the folder keeps those that it has.
    """
    try:
        if folder.exists() and not folder.is_dir():
            raise HeartsError(f"{folder} is a file, not a folder")
        if Path(os.path.realpath(folder)).is_relative_to(site.resolve()):
            raise HeartsError(f"{folder} is inside the site itself: choose another folder")
        paths = {path.relative_to(site).as_posix(): path for path in sorted(site.rglob("*"))}
        listed = _listed(folder)
        if clashes := [name for name in paths if not _is_free(name, site, folder, listed)]:
            raise HeartsError(
                f"{folder} holds {', '.join(clashes)}, not recognised as an earlier export's."
                " Nothing was written: move what is in the way, or choose another folder"
                + ("" if listed else WITHOUT_MANIFEST)
            )
        files = {name: path.read_bytes() for name, path in paths.items() if path.is_file()}
        files[RELAY_FILE] = relay_file(relays_of(folder) if relays is None else relays)
        _write(folder, files)
    except OSError as error:
        raise HeartsError(f"cannot export to {folder}: {error.strerror or error}") from None


def _listed(folder: Path) -> dict[str, str]:
    """The digests in the folder's manifest, and the manifest's own. Empty if it has none."""
    try:
        data = (folder / MANIFEST).read_bytes()
        return {**json.loads(data)["files"], MANIFEST: sha256(data).hexdigest()}
    except (OSError, ValueError, LookupError, TypeError):
        return {}


def _is_free(name: str, site: Path, folder: Path, listed: dict[str, str]) -> bool:
    """Whether writing this part of the site would destroy nothing but what an export wrote."""
    source, target = site / name, folder / name
    if target.is_symlink():
        return False
    if not target.exists():
        return True
    if source.is_dir() or not target.is_file():
        return source.is_dir() and target.is_dir()
    data = target.read_bytes()
    if name == RELAY_FILE:  # it differs from site to site, so no manifest lists it
        return is_relay_file(data)
    return listed.get(name) == sha256(data).hexdigest() or data == source.read_bytes()


def _write(folder: Path, files: dict[str, bytes]) -> None:
    """Write everything aside first, so that a full disk or Ctrl+C leaves no half-written site."""
    # Not mkdtemp: on Windows, files moved out of that stay private to their owner.
    staging = folder / f".hearts-{os.urandom(4).hex()}"
    # Folders first, so that a live page never names a file that is not there yet. The manifest
    # is last, because until then the old one vouches for what is left to replace.
    names = sorted(files, key=lambda name: (name == MANIFEST, "/" not in name))
    moves = {staging / str(number): name for number, name in enumerate(names)}
    staging.mkdir(parents=True)
    try:
        for staged, name in moves.items():
            staged.write_bytes(files[name])
            if (folder / name).exists():
                shutil.copymode(folder / name, staged)
        for staged, name in moves.items():
            (folder / name).parent.mkdir(exist_ok=True)
            staged.replace(folder / name)
    finally:
        shutil.rmtree(staging, ignore_errors=True)
