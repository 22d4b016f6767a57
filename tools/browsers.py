"""Finds browsers for the tests and benchmarks, or installs them."""

import os
import shutil
import subprocess

from tools.setup import ROOT

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Each program, and its Debian package.
OTHER_ENGINES = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}
GECKODRIVER = ROOT / ".cache/geckodriver"
QUIET_FLAGS = ("--disable-background-networking", "--disable-component-update", "--disable-quic")


def find_chromium() -> str | None:
    """The browser named by CHROMIUM, or one on the PATH. None leaves it to Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def install_for_tests(with_other_engines: bool) -> None:
    """Try to install what is missing. Tests that need more than Chromium can skip."""
    packages = [] if find_chromium() else ["chromium", "fonts-liberation"]
    if not find_server("mosquitto"):
        packages += ["mosquitto", "openssl"]  # conda-forge's has no WebSockets
    if not find_server("nginx"):
        packages += ["nginx-light", "openssl"]
    if with_other_engines and not all(map(shutil.which, OTHER_ENGINES)):
        packages += OTHER_ENGINES.values()
    # Only as root, so that no password is asked.
    if packages and shutil.which("apt-get") and os.geteuid() == 0:
        print(f"Installing {', '.join(packages)}", flush=True)
        silent = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for step in (["update"], ["install", "-y", "--no-install-recommends", *packages]):
            subprocess.run(["apt-get", "-qq", *step], env=silent, stdout=subprocess.DEVNULL)
    if with_other_engines and not find_geckodriver() and shutil.which("micromamba"):
        create = ("micromamba", "create", "-qy", "-c", "conda-forge", "-p", str(GECKODRIVER))
        subprocess.run([*create, "geckodriver"], check=False)


def find_server(name: str) -> str | None:
    """The path of a server's program, which Debian keeps off a user's PATH."""
    return shutil.which(name) or shutil.which(name, path="/usr/sbin")


def find_geckodriver() -> str | None:
    """The path of Firefox's driver, on the PATH or in .cache, or None."""
    return shutil.which("geckodriver") or shutil.which("geckodriver", path=GECKODRIVER / "bin")
