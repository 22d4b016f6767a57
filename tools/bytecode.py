"""Compiles the game, and the part of the standard library that it imports.

This script runs inside Pyodide, because bytecode must come from the Python that will load it.
It reads the game's sources and those to add to the library from /work, and writes three zips there.
Whatever it imports here at the top is shipped.
"""

import ast
import marshal
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module

# Loaded by name, or inside a function, on paths that the game can take: errors and warnings.
ON_RARE_PATHS = [
    "encodings.ascii",
    "encodings.latin_1",
    # Any of these may be how an imported file was saved.
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
    "encodings.utf_8_sig",
    "_colours",
    "_py_warnings",
    "annotationlib",
    "pathlib",
    "traceback",
]
# Python reads these before `sitecustomize` can find the rest.
FIRST = ["encodings/__init__.py", "encodings/aliases.py", "encodings/utf_8.py"]
FIRST += ["sitecustomize.py", "types.py"]

# Solo play does not download these, but for the way in to them.
FOR_FRIENDS = (
    "hearts/match/relay/",
    "hearts/app/features/friends/",
    "web/view/dialogs/friends/",
    "web/platform/attention.py",
    "web/platform/network.py",
)
WAY_IN = ("features/friends/__init__.py", "features/friends/feature.py")

Sources = dict[str, bytes]


def imports(source: bytes) -> Iterator[str]:
    """The names that a file may import as modules."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def library_for(sources: Sources) -> Sources:
    """The library's files that Python has read, once it has imported all that `sources` name."""
    for name in sorted({name for source in sources.values() for name in imports(source)}):
        with suppress(ImportError):  # it is ours, the browser's, or a name within a module
            import_module(name)
    for name in ON_RARE_PATHS:
        import_module(name)
    specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
    return {
        spec.origin.partition(".zip/")[2]: spec.loader.get_data(spec.origin)
        for spec in specs
        if spec and ".zip/" in str(spec.origin)
    }


def compiled(path: str, source: bytes) -> bytes:
    """Without asserts and docstrings."""
    return marshal.dumps(compile(source, path, "exec", dont_inherit=True, optimize=2))


def table(sources: Sources) -> bytes:
    """What `page_imports.py` reads: each module's bytecode by its path, compressed as a whole."""
    zstd = import_module("compression.zstd")
    modules = {path: compiled(path, source) for path, source in sorted(sources.items())}
    option = zstd.CompressionParameter
    options = {option.compression_level: 19, option.checksum_flag: 1}
    return bytes(zstd.compress(marshal.dumps(modules), options=options))


def main() -> None:
    """Write the game's two zips, and python_stdlib.zip with PyScript and the modules in use."""
    with open("/work/sources.txt", encoding="utf-8") as file:  # noqa: PTH123 (pathlib is a stand-in)
        game, added = ast.literal_eval(file.read())
    library = library_for(game | added) | added
    from importlib.util import MAGIC_NUMBER
    from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

    late = [path for path in game if path.startswith(FOR_FRIENDS) and not path.endswith(WAY_IN)]
    friends = {path: game.pop(path) for path in late}
    first = {path: library.pop(path) for path in FIRST}
    for name, sources in ("game", game), ("friends", friends), ("python_stdlib", library):
        with ZipFile(f"/work/{name}.zip", "w") as archive:
            archive.writestr(ZipInfo("modules.zst"), table(sources))
    with ZipFile("/work/python_stdlib.zip", "a") as archive:
        header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # of a .pyc with no source
        for path, source in first.items():
            archive.writestr(ZipInfo(path + "c"), header + compiled(path, source), ZIP_DEFLATED)


main()
