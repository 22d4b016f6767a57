"""Gathers the files that the page loads: the Python runtime, and the game."""

import gzip
import json
import os
import shutil
import subprocess
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import brotli

from hearts.cli.site import BROTLI
from tools import catalogues
from tools.setup import CACHE, NODE_MODULES, ROOT, STATIC, BuildError, node, run
from tools.stand_ins import with_stand_ins

PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript/core"
UNSHIPPED = ("hearts/cli/", "hearts/__main__.py", "web/art/")
STYLES = ("base", "table", "seats", "cards", "dialogs", "menu", "coach", "friends")
# One file, so that one request brings all that runs before Python.
LOADER_PARTS = ("storage", "language", "linked", "opening", "loader")
# Only a game over a relay fetches these, so they are neither kept offline nor in the single file.
RELAY_SCRIPT = "relay.js"
RELAY_PARTS = (
    NODE_MODULES / "mqtt/dist/mqtt.min.js",
    NODE_MODULES / "tweetnacl/nacl-fast.min.js",
    NODE_MODULES / "qrcode-generator/dist/qrcode.js",
    STATIC / "mqtt-events.js",
)
# Ends the name of a gzipped file that the loader opens. Some hosts would open a `.gz` themselves.
PACKED = ".packed"
CATALOGUE = ".mo" + PACKED  # after a language's tag
FOR_BROWSERS = ("--target=chrome112,firefox113,safari16.4",)
FOR_STYLES = (*FOR_BROWSERS, "--loader=css")
# The loader has to get as far as its message in browsers that are too old for the game.
FOR_LOADER = ("--target=es2017", "--supported:dynamic-import=true")
ZIPS = ("game.zip", "friends.zip", "python_stdlib.zip")
LARGE = 50_000  # bytes

Files = dict[str, bytes]


def fingerprint(files: Files) -> str:
    """A short name that changes whenever these files do."""
    digest = sha256()
    for name, data in sorted(files.items()):
        digest.update(b"%s %d %s" % (name.encode(), len(data), data))
    return digest.hexdigest()[:12]


def integrity(data: bytes) -> str:
    """The hash by which a browser checks a file."""
    return "sha256-" + b64encode(sha256(data).digest()).decode()


def gzipped(data: bytes) -> bytes:
    """With "unknown" as the header's system, which versions of Python fill in differently."""
    packed = gzip.compress(data, mtime=0)
    return packed[:9] + b"\xff" + packed[10:]


def brotli_copies(files: Files) -> Files:
    """Of the large files that are not compressed already."""
    copies = {}
    for name, data in files.items():
        if len(data) > LARGE and not name.endswith((PACKED, ".bin", ".zip")):
            kept = CACHE / "brotli" / fingerprint({brotli.__version__: data})
            if not kept.exists():  # the largest takes half a minute
                partial = f"{kept.name}-{os.getpid()}"
                write_files(kept.parent, {partial: brotli.compress(data, lgwin=24)})
                (kept.parent / partial).replace(kept)
            copies[name + BROTLI] = kept.read_bytes()
    return copies


def read_source(path: Path) -> bytes:
    """With the same line ends on every system, so that the same source gives the same bytes."""
    return path.read_bytes().replace(b"\r\n", b"\n")


def shipped_sources() -> Files:
    """The Python files that go to the page, by path."""
    paths = sorted([*ROOT.glob("hearts/**/*.py"), *ROOT.glob("web/**/*.py")])
    sources = {path.relative_to(ROOT).as_posix(): read_source(path) for path in paths}
    return {name: data for name, data in sources.items() if not name.startswith(UNSHIPPED)}


def bundles() -> tuple[Files, Files]:
    """The runtime's files and the game's. They are apart so that an update downloads little."""
    zips = _compiled()
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    modules = [*PYSCRIPT.glob("dist/core*.js"), *PYSCRIPT.glob("dist/error-*.js")]
    modules += [PYODIDE / "pyodide.mjs", PYODIDE / "pyodide.asm.mjs"]
    idiomorph = _minified([NODE_MODULES / "idiomorph/dist/idiomorph.min.js"])
    sha256_script = NODE_MODULES / "js-sha256/build/sha256.min.js"
    loader = [sha256_script, *(STATIC / f"{name}.js" for name in LOADER_PARTS)]
    runtime = {
        **{path.name: _minified([path]) for path in modules},
        "idiomorph.js": idiomorph + b"window.Idiomorph = Idiomorph;\nexport { Idiomorph };\n",
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": json.dumps(lock).encode(),
        "python_stdlib.zip": zips.pop("python_stdlib.zip"),
    }
    game = {
        **zips,
        RELAY_SCRIPT: _minified(RELAY_PARTS),
        "loader.js": _minified(loader, FOR_LOADER),
        "style.css": _minified([ROOT / f"web/styles/{name}.css" for name in STYLES], FOR_STYLES),
        **{
            tag + CATALOGUE: gzipped(catalogues.compiled(each))
            for tag, each in catalogues.read_catalogues().items()
        },
        **{path.name: path.read_bytes() for path in (ROOT / "hearts").glob("ai/**/*.bin")},
    }
    return runtime, game


def _minified(parts: Sequence[Path], options: Sequence[str] = FOR_BROWSERS) -> bytes:
    esbuild = shutil.which("esbuild", path=NODE_MODULES / ".bin") or "esbuild"
    source = b"\n".join(map(read_source, parts))
    command = [esbuild, "--minify", "--log-level=error", *options]
    done = subprocess.run(command, input=source, stdout=subprocess.PIPE, check=False)
    if done.returncode:
        raise BuildError(f"esbuild could not read {', '.join(path.name for path in parts)}.")
    return done.stdout


def _compiled() -> Files:
    """The zips, from the cache if nothing that goes into them has changed."""
    package = sorted(PYSCRIPT.glob("src/stdlib/pyscript/*.py"))
    added = {f"pyscript/{path.name}": path.read_bytes() for path in package}
    del added["pyscript/web.py"]  # the only one that PyScript does not import itself
    added["sitecustomize.py"] = read_source(ROOT / "tools/page_imports.py")
    inputs = {
        "sources.txt": repr((shipped_sources(), added)).encode(),
        "bytecode.py": read_source(ROOT / "tools/bytecode.py"),
        "library.zip": with_stand_ins(PYODIDE / "python_stdlib.zip"),
    }
    runner = ROOT / "tools/pyodide.mjs"
    kept = CACHE / "bytecode" / fingerprint(inputs | {runner.name: read_source(runner)})
    if not all((kept / name).exists() for name in ZIPS):
        with TemporaryDirectory() as folder:
            write_files(Path(folder), inputs)
            run(node(), runner, folder, failure="bytecode.py failed in Pyodide.")
            shutil.rmtree(kept.parent, ignore_errors=True)
            write_files(kept, {name: Path(folder, name).read_bytes() for name in ZIPS})
    return {name: (kept / name).read_bytes() for name in ZIPS}


def write_files(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
