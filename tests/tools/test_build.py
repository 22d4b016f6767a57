import ast
import os
import shutil
import subprocess
import sys
from urllib.request import urlopen

from tools.setup import CACHE, NODE_MODULES, ROOT

NOT_SOURCE = shutil.ignore_patterns(".*", "node_modules", "dist", "runs", "__pycache__", "tests")


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): hash(path.read_bytes()) for path in files}


def imported(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_the_package_uses_only_the_standard_library():
    def beyond_it(paths):
        return {
            name.split(".")[0] for path in paths for name in imported(path)
        } - sys.stdlib_module_names

    relay = ROOT / "hearts/cli/relay.py"
    assert beyond_it({*ROOT.glob("hearts/**/*.py")} - {relay}) == {"hearts"}
    assert beyond_it([relay]) == {"aiohttp", "hearts"}


def test_a_missing_node_gets_one_line(tmp_path):
    command = [sys.executable, ROOT / "build.py"]
    done = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "install Node 20" in done.stderr


def test_a_wheel_from_another_copy_serves_and_exports_the_same_bytes(site, tmp_path):
    source, installed = tmp_path / "source", tmp_path / "installed"
    shutil.copytree(ROOT, source, ignore=NOT_SOURCE)
    shutil.copytree(NODE_MODULES, source / "node_modules", symlinks=True)
    shutil.copytree(CACHE / "brotli", source / ".cache/brotli")  # they take half a minute
    pip = [sys.executable, "-m", "pip", "-q", "install", "--no-build-isolation", "--no-index"]
    subprocess.run([*pip, "--target", installed, source], check=True)
    shutil.rmtree(source)

    hearts = [sys.executable, "-S", installed / "bin/hearts"]
    alone = {"cwd": tmp_path, "env": {"PYTHONPATH": str(installed), "PATH": os.devnull}}
    subprocess.run([*hearts, "export", "out"], check=True, **alone)
    assert contents(tmp_path / "out") == contents(site)
    serve = [*hearts, "serve", "--port", "0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **alone) as server:
        try:
            address = next(word for word in server.stdout.readline().split() if "://" in word)
            assert urlopen(address).read() == (site / "index.html").read_bytes()
        finally:
            server.kill()


def test_the_runtime_has_its_guard_for_iphones(site):
    """Without it, Pyodide uses WebAssembly GC there, which has crashed Safari."""
    assert any(b"iPhone" in path.read_bytes() for path in site.glob("runtime-*/pyodide*.mjs"))
