"""Compiles the game and the part of the standard library that it can reach.

This script runs inside Pyodide, because bytecode must come from the Python that will load it.
It reads /work/game and /work/pyscript, and writes two zip files beside them.
"""

import sys

LOADED_AT_START = set(sys.modules)

import ast  # noqa: E402
import marshal  # noqa: E402
import zipfile  # noqa: E402
from collections.abc import Iterator  # noqa: E402
from importlib.util import MAGIC_NUMBER, resolve_name  # noqa: E402
from pathlib import Path  # noqa: E402

WORK = Path("/work")
UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# Loaded by name, or inside a function, on paths that the game can take: errors and warnings.
ON_RARE_PATHS = {
    "_colorize",
    "_py_warnings",
    "annotationlib",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.latin_1",
    "encodings.utf_8_sig",
    "linecache",
    "pathlib",
    "traceback",
    "warnings",
}
# Pyodide reads its own docstrings as it starts.
KEEP_DOCSTRINGS = ("_pyodide",)

Sources = dict[str, bytes]


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports(path: str, source: bytes, in_functions: bool) -> Iterator[str]:
    package = path.rpartition("/")[0].replace("/", ".")
    waiting: list[ast.AST] = [ast.parse(source)]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield from (base, *(f"{base}.{alias.name}" for alias in node.names))
        elif in_functions or not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            is_script = isinstance(node, ast.If) and "__name__ ==" in ast.unparse(node.test)
            waiting += () if is_script else ast.iter_child_nodes(node)


def reachable(library: Sources, roots: set[str]) -> Sources:
    paths = {module_name(path): path for path in library}
    kept: Sources = {}
    while roots:
        name = roots.pop()
        path = paths.get(name)
        if path and path not in kept:
            kept[path] = library[path]
            roots.add(name.rpartition(".")[0])
            # What was loaded at the start already shows which of its imports it takes.
            if name not in LOADED_AT_START:
                roots.update(imports(path, library[path], in_functions=False))
    return kept


def write_zip(name: str, sources: Sources) -> None:
    with zipfile.ZipFile(WORK / name, "w") as archive:
        for path, source in sorted(sources.items()):
            level = 1 if path.startswith(KEEP_DOCSTRINGS) else 2
            code = compile(source, path, "exec", dont_inherit=True, optimize=level)
            data = UNCHECKED_HEADER + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(path + "c"), data, zipfile.ZIP_DEFLATED, 9)


def read_folder(folder: Path, base: Path) -> Sources:
    return {path.relative_to(base).as_posix(): path.read_bytes() for path in folder.rglob("*.py")}


def main() -> None:
    game = read_folder(WORK / "game", WORK / "game")
    pyscript = read_folder(WORK / "pyscript", WORK)
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
        library = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    roots = LOADED_AT_START | ON_RARE_PATHS
    for path, source in (game | pyscript).items():
        roots.update(imports(path, source, in_functions=path in game))
    write_zip("game.zip", game)
    write_zip("python_stdlib.zip", reachable(library, roots) | pyscript)


main()
