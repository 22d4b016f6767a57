"""Pyodide and PyScript import these modules as they start, for work that the page never does."""

from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

STAND_INS = {
    # Pyodide has an event loop of its own, and no use for sockets, pipes or threads. The real
    # asyncio cannot start without the real other four. Together they save 152 kB.
    "asyncio/__init__.py": "".join(
        f"from .{name} import *\n"
        for name in ("coroutines", "events", "exceptions", "futures", "runners", "tasks")
    )
    + "DefaultEventLoopPolicy = events._BaseDefaultEventLoopPolicy\n",
    "socket.py": "from _socket import *\n",
    "subprocess.py": "PIPE = -1\n",
    "logging/__init__.py": "DEBUG = 10\ndef getLogger(name): pass\n",
    "threading.py": "from _thread import RLock, _local as local, allocate_lock as Lock\n",
    # These are slow to import, and serve only `help` and a traceback's colours, which wait as
    # `_colours` until there is one. Together they save about 70 ms.
    "_pyodide/docstring.py": "def get_cmeth_docstring(function): return ''\n",
    "_colorize.py": "def __getattr__(name): return getattr(__import__('_colours'), name)\n",
    # The page installs no packages, and PyScript need not write out its source. The real loader
    # cannot start without the real pathlib. Together they save 95 kB and 20 ms.
    "pyodide/_package_loader.py": (
        "import collections, site\n"
        "SITE_PACKAGES = collections.UserString(site.getsitepackages()[0])\n"
        "DSO_DIR = collections.UserString('/usr/lib')\n"
        "def init_loaded_packages(): pass\n"
    ),
    "pathlib/__init__.py": "class Path:\n    def __init__(self, path): pass\n"
    "    def mkdir(self, **how): pass\n    def write_text(self, text, **how): pass\n",
}


def with_stand_ins(library: Path) -> bytes:
    """A copy of Pyodide's zip of the standard library."""
    with ZipFile(library) as real, ZipFile(result := BytesIO(), "w") as copy:
        copy.writestr(ZipInfo("_colours.py"), real.read("_colorize.py"))
        for entry in real.infolist():
            copy.writestr(entry, STAND_INS.get(entry.filename) or real.read(entry), compresslevel=0)
    return result.getvalue()
