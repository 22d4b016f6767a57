"""Runs the linters, the type checker and the tests."""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.browsers import find_chromium, install_for_tests
from tools.setup import ROOT, BuildError, development_python, run

LINTERS = ("ruff check .", "ruff format --check .", "lint-imports --no-cache", "mypy")
WORKERS = ("-n", "auto", "--maxprocesses", "4", "--dist", "worksteal")
FAST_TESTS = ("--ignore=tests/browser", "--ignore=tests/training", "-m", "not slow")


def check(is_fast: bool) -> None:
    """Install what is missing, and check. A fast check needs neither a browser nor the site."""
    with ThreadPoolExecutor() as pool:
        jobs = [] if is_fast else [pool.submit(install_for_tests, bool(os.environ.get("CI")))]
        python = development_python()
        pytest = python, "-m", "pytest", *WORKERS
        jobs += [pool.submit(_lint, python, command) for command in LINTERS]
        if is_fast:
            run(*pytest, "-q", *FAST_TESTS, failure="Tests failed.")
        else:  # This fills the caches, which each of the tests' workers would otherwise do.
            run(python, "build.py", failure="The site could not be built.")
        for job in jobs:
            job.result()
    if not is_fast:
        if not find_chromium():  # fall back on Playwright's own
            advice = "Chromium is needed: put it on the PATH, or set CHROMIUM to its program."
            run(python, "-m", "playwright", "install", "chromium", failure=advice)
        run(*pytest, failure="Tests failed.")


def _lint(python: Path, command: str) -> None:
    """Silent unless it fails, since the others share the terminal."""
    name, *arguments = command.split()
    done = subprocess.run([python.with_name(name), *arguments], cwd=ROOT, capture_output=True)
    if done.returncode:
        said = (done.stdout + done.stderr).decode(errors="replace")
        raise BuildError(f"{said}`{command}` found faults.")
