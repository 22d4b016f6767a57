"""Finds or installs what the build and the checks need."""

import os
import shutil
import subprocess
import sys
import tomllib
from hashlib import sha256
from importlib.metadata import distributions
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
NODE_MODULES, CACHE = ROOT / "node_modules", ROOT / ".cache"
STATIC = ROOT / "web/static"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
EXTRAS = PROJECT["project"]["optional-dependencies"]
FOR_BUILD = [pin for pin in PROJECT["build-system"]["requires"] if not pin.startswith("hatchling")]
OLDEST_NODE = 20
PYTHON = "Scripts/python.exe" if os.name == "nt" else "bin/python"  # within an environment


class BuildError(Exception):
    """A failure to build or check. Its message is the one line that the user sees."""


def run(*command: str | Path, failure: str) -> None:
    """Run a command in the project's root. If it fails, raise BuildError with `failure`."""
    if subprocess.run(command, cwd=ROOT, check=False).returncode:
        raise BuildError(failure)


def program(name: str) -> str:
    """The path of `node` or `npm`. If it is missing, BuildError says how to get it."""
    path = shutil.which(name)
    if path is None:
        raise BuildError(f"{name} was not found: install Node {OLDEST_NODE} or later (nodejs.org).")
    return path


def node() -> str:
    """The path of Node, after checking that it is recent enough."""
    path = program("node")
    version = subprocess.run([path, "--version"], capture_output=True, text=True, check=False)
    major = version.stdout.lstrip("v").partition(".")[0]
    if not major.isdecimal() or int(major) < OLDEST_NODE:
        raise BuildError(f"Node {OLDEST_NODE} or later is needed, not {version.stdout.strip()}.")
    return path


def install_runtime() -> None:
    """Install Pyodide, PyScript and esbuild, unless node_modules matches the lock file."""
    node()
    stamp = _stamp(NODE_MODULES, (ROOT / "package-lock.json").read_text("utf-8"))
    if not stamp.exists():
        print("Installing Pyodide, PyScript and esbuild from npm", flush=True)
        options = ("--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")
        run(program("npm"), "ci", *options, failure="npm could not install the runtime.")
        stamp.touch()


def make_importable(pins: list[str]) -> None:
    """The pinned packages if they are installed, or else copies in .cache."""
    if {*pins} <= {f"{each.name}=={each.version}".lower() for each in distributions()}:
        return
    folder = _stamp(CACHE, f"{pins} {sys.version}")
    if not (folder / ".installed").exists():
        with TemporaryDirectory() as environment:
            _pip_install(Path(environment), pins, "--upgrade", "--target", folder)
        (folder / ".installed").touch()
    sys.path.insert(0, str(folder))


def development_python() -> Path:
    """The interpreter of a virtual environment that has the checking tools."""
    folder = ROOT / ".venv"
    pins = PROJECT["dependency-groups"]["dev"] + EXTRAS["friends"]
    if find_spec("torch") or any(folder.glob("[lL]ib/**/site-packages/torch")):
        # Too large to fetch for every check, but where it is, the training tests run too.
        pins += EXTRAS["training"]
    stamp = _stamp(folder, " ".join(pins))
    if not ((folder / PYTHON).exists() and stamp.exists()):
        _pip_install(folder, pins, "--no-compile")
        for earlier in folder.glob("installed-*"):
            earlier.unlink()
        stamp.touch()
    return folder / PYTHON


def _pip_install(environment: Path, pins: list[str], *options: str | Path) -> None:
    print("Installing from PyPI:", *pins, flush=True)
    advice = "Python's venv module is needed (on Debian: apt install python3-venv)."
    run(sys.executable, "-m", "venv", environment, failure=advice)
    pip = environment / PYTHON, "-m", "pip", "install", "-q"
    run(*pip, *options, *pins, failure="pip could not install them.")


def _stamp(folder: Path, wanted: str) -> Path:
    """A name that changes with what is to be installed."""
    return folder / f"installed-{sha256(wanted.encode()).hexdigest()[:12]}"
