"""Copies the built site out for hosting, without harming anything else in the folder."""

import filecmp
import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from hearts.cli.earlier_export import exported_files
from hearts.cli.relay_address import RELAY_FILE, relay_file, relays_of
from hearts.errors import HeartsError


def export(site: Path, folder: Path, relays: Sequence[str] | str | None = None) -> None:
    """Copy the site into `folder`. If any but an earlier export's files are in the way, refuse.

    With no word on `relays`, the folder keeps those that it has.
    """
    relays = [relays] if isinstance(relays, str) else relays
    try:
        if folder.exists() and not folder.is_dir():
            raise HeartsError(f"{folder} is a file, not a folder")
        if Path(os.path.realpath(folder)).is_relative_to(site.resolve()):
            raise HeartsError(f"{folder} is inside the site itself: choose another folder")
        names = sorted(path.relative_to(site).as_posix() for path in site.rglob("*"))
        changed = [
            name for name in names if name == RELAY_FILE or not _same(site / name, folder / name)
        ]
        ours = exported_files(folder, site)
        clashes = [name for name in changed if os.path.lexists(folder / name) and name not in ours]
        if clashes:
            raise HeartsError(
                f"{folder} holds {', '.join(clashes)}, not recognised as an earlier export's."
                " Nothing was written: move what is in the way, or choose another folder"
            )
        relay = relay_file(relays_of(folder) if relays is None else relays)
        _write(site, folder, [name for name in changed if (site / name).is_file()], relay)
    except OSError as error:
        raise HeartsError(f"cannot export to {folder}: {error.strerror or error}") from None


def _same(source: Path, target: Path) -> bool:
    if target.is_symlink():
        return False
    if source.is_dir():
        return target.is_dir()
    return target.is_file() and filecmp.cmp(source, target, shallow=False)


def _write(site: Path, folder: Path, names: list[str], relay: bytes) -> None:
    """Copy everything aside first, so that a full disk or Ctrl+C leaves no half-written site."""
    folder.mkdir(parents=True, exist_ok=True)
    # Not mkdtemp: on Windows, files moved out of that stay private to their owner.
    staging = folder / f".hearts-{os.urandom(4).hex()}"
    staging.mkdir()
    try:
        for number, name in enumerate(names):
            shutil.copyfile(site / name, staging / str(number))
            if name == RELAY_FILE:
                (staging / str(number)).write_bytes(relay)
            if (folder / name).exists():
                shutil.copymode(folder / name, staging / str(number))
        # Folders first, so that a live page never names a file that is not there yet.
        for number, name in sorted(enumerate(names), key=lambda each: "/" not in each[1]):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / str(number)).replace(folder / name)
    finally:
        shutil.rmtree(staging, ignore_errors=True)
