"""Compiles the game and the part of the standard library that it can reach.

This script runs inside Pyodide, because bytecode must come from the Python that will load it.
It reads its sources from /work, and writes three zip files beside them.
"""

import ast
import dis
import marshal
import sys
import zipfile
from collections.abc import Iterator
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from types import CodeType

WORK = Path("/work")
UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
SAME_LINE = b"\xef\x00"  # an entry of a line table: no column, and no step from the line before
LOADED_AT_START = set(sys.modules)
STARTERS = {"encodings.utf_8", "importlib.machinery", "sitecustomize"}
# Loaded by name, or inside a function, on paths that the game can take: errors and warnings.
ON_RARE_PATHS = {
    "_colours",
    "_py_warnings",
    "annotationlib",
    "encodings.ascii",
    "pathlib",
    "encodings.latin_1",
    # Any of these may be how an imported file was saved.
    *(
        f"encodings.utf_{name}"
        for name in ("8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")
    ),
    "linecache",
    "traceback",
    "warnings",
}
# Each is imported only on a path that the page never takes, or where a compiled twin is missing.
LEFT_OUT = ("_pydatetime.py", "importlib/_bootstrap", "pyodide/common.py", "pyscript/web.py")
# Pyodide and PyScript import these as they start, for work that the page never does.
STAND_INS = {
    # Pyodide has an event loop of its own, and no use for sockets, pipes or threads.
    "asyncio/__init__.py": b"".join(
        b"from .%s import *\n" % name
        for name in (b"coroutines", b"events", b"exceptions", b"futures", b"runners", b"tasks")
    )
    + b"DefaultEventLoopPolicy = events._BaseDefaultEventLoopPolicy\n",
    "socket.py": b"from _socket import *\n",
    "subprocess.py": b"PIPE = -1\n",
    "logging/__init__.py": b"DEBUG = 10\ndef getLogger(name): pass\n",
    "threading.py": b"from _thread import RLock, _local as local, allocate_lock as Lock\n",
    # `inspect` takes only the names of a code object's flags.
    "dis.py": b"COMPILER_FLAG_NAMES = %r\n" % dis.COMPILER_FLAG_NAMES,
    # PyScript writes out the source of its package, which is already here as bytecode.
    "pathlib/__init__.py": b"class Path:\n    def __init__(self, path): pass\n"
    b"    def mkdir(self, **how): pass\n    def write_text(self, text, **how): pass\n",
    # The real one is slow to import, so it waits, as `_colours`, for a traceback to write.
    "_colorize.py": b"def __getattr__(name): return getattr(__import__('_colours'), name)\n",
    # For PyScript's `display`.
    "html/entities.py": b"html5 = {}\n",
    # The real one works out a signature for each of Pyodide's methods, for `help` to show.
    "_pyodide/docstring.py": b"def get_cmeth_docstring(function): return ''\n",
    # The page installs no packages.
    "pyodide/_package_loader.py": (
        b"import collections, site\n"
        b"SITE_PACKAGES = collections.UserString(site.getsitepackages()[0])\n"
        b"DSO_DIR = collections.UserString('/usr/lib')\n"
        b"def init_loaded_packages(): pass\n"
    ),
}

# Solo play does not download these, but for the way in to them.
FOR_FRIENDS = (
    "hearts/match/relay/",
    "hearts/app/features/friends/",
    "web/view/dialogs/friends/",
    "web/platform/network.py",
)
WAY_IN = ("features/friends/__init__.py", "features/friends/feature.py")

Sources = dict[str, bytes]


def module_name(path: str) -> str:
    """The dotted name of the module at a path such as `hearts/ai/easy.py`."""
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports(path: str, source: bytes, in_functions: bool) -> Iterator[str]:
    """The names that a file may import; those inside functions only if `in_functions`."""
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
    """The part of `library` that the modules in `roots` import, however indirectly."""
    paths = {module_name(path): path for path in library}
    kept: Sources = {}
    while roots:
        name = roots.pop()
        path = paths.get(name)
        if path and path not in kept:
            kept[path] = library[path]
            roots.add(name.rpartition(".")[0])
            if name in LOADED_AT_START:
                # This module has already run, so any import that is not loaded is not needed.
                roots |= LOADED_AT_START & {*imports(path, library[path], in_functions=False)}
            else:
                roots.update(imports(path, library[path], in_functions=False))
    return kept


class WithoutTypes(ast.NodeTransformer):
    """A function's annotations compile to a function of their own, which the page never calls."""

    def visit_arg(self, node: ast.arg) -> ast.arg:
        """A parameter."""
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        """What a function returns."""
        node.returns = None
        return self.generic_visit(node)


def without_lines(code: CodeType) -> CodeType:
    """With every instruction on its function's first line, which compresses to almost nothing."""
    constants = (
        without_lines(each) if isinstance(each, CodeType) else each for each in code.co_consts
    )
    # Each entry covers eight code units, of two bytes each.
    table = SAME_LINE * -(-len(code.co_code) // 16)
    return code.replace(co_consts=tuple(constants), co_linetable=table)


def write_zip(name: str, sources: Sources) -> None:
    """Compile `sources` into a zip of .pyc files, without asserts and docstrings.

    The zip is compressed as a whole, later, which is smaller than file by file.
    """
    with zipfile.ZipFile(WORK / name, "w") as archive:
        for path, source in sorted(sources.items()):
            tree = ast.parse(source)
            if path.startswith(("hearts/", "web/", "pyodide/webloop", "_pyodide/_base")):
                tree = WithoutTypes().visit(tree)
            code = compile(tree, path, "exec", dont_inherit=True, optimize=2)
            # The page has no source of the library to look a line up in.
            code = code if path.startswith(("hearts/", "web/")) else without_lines(code)
            archive.writestr(zipfile.ZipInfo(path + "c"), UNCHECKED_HEADER + marshal.dumps(code))


def read_folder(folder: Path, base: Path) -> Sources:
    """Every Python file under `folder`, keyed by its path from `base`."""
    return {path.relative_to(base).as_posix(): path.read_bytes() for path in folder.rglob("*.py")}


def main() -> None:
    """Write the game's two zips, and python_stdlib.zip with PyScript and the modules in use."""
    game = read_folder(WORK / "game", WORK / "game")
    pyscript = read_folder(WORK / "pyscript", WORK)
    pyscript = {path: text for path, text in pyscript.items() if path not in LEFT_OUT}
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
        library = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    library["_colours.py"] = library["_colorize.py"]
    library["sitecustomize.py"] = (WORK / "page_imports.py").read_bytes()
    library = {
        path: text for path, text in library.items() if not path.startswith(LEFT_OUT)
    } | STAND_INS
    bridge = {name for name in LOADED_AT_START if name.startswith(("pyodide", "_pyodide"))}
    roots = bridge | STARTERS | ON_RARE_PATHS
    for path, source in (game | pyscript).items():
        roots.update(imports(path, source, in_functions=path in game))
    is_late = {path: path.startswith(FOR_FRIENDS) and not path.endswith(WAY_IN) for path in game}
    for name, wanted in (("game.zip", False), ("friends.zip", True)):
        write_zip(name, {path: text for path, text in game.items() if is_late[path] == wanted})
    needed = reachable(library, roots).items()
    # The interpreter has some modules built into it, and never looks for their files.
    files = {path: text for path, text in needed if not FrozenImporter.find_spec(module_name(path))}
    write_zip("python_stdlib.zip", files | pyscript)


main()
