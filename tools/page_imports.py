"""Runs in the page as `sitecustomize`, before Pyodide imports anything of its own.

Each zip holds its modules as one compressed table of bytecode, which `bytecode.py` writes.
That is 200 kB smaller than gzipped zips of .pyc files, and needs no `zipimport` for each module.
"""

import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec  # `importlib` is among those that this has to find
from _frozen_importlib_external import PathFinder
from types import ModuleType
from zipimport import zipimporter

from _zstd import ZstdDecompressor  # type: ignore[import-not-found]


class Archive:
    """Finds and loads the modules in one of the site's zips."""

    def __init__(self, path: str) -> None:
        table = ZstdDecompressor().decompress(zipimporter(path).get_data("modules.zst"))
        self._modules: dict[str, bytes] = marshal.loads(table)

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        """The module of this name, if it is here."""
        for ending, is_package in ((".py", False), ("/__init__.py", True)):
            if (origin := name.replace(".", "/") + ending) in self._modules:
                return ModuleSpec(name, self, origin=origin, is_package=is_package)  # type: ignore[arg-type]
        return None

    def create_module(self, _spec: ModuleSpec) -> None:
        """Leave that to Python."""

    def exec_module(self, module: ModuleType) -> None:
        path = module.__file__ = module.__spec__.origin  # type: ignore[union-attr]
        exec(marshal.loads(self._modules[str(path)]), vars(module))


def import_from(path: str) -> None:
    """Look in this zip after the built-in modules, and before any folder."""
    sys.meta_path.insert(sys.meta_path.index(PathFinder), Archive(path))


gc.disable()  # the start makes little garbage, and `web/main.py` turns this on again
import_from(next(path for path in sys.path if path.endswith(".zip")))
