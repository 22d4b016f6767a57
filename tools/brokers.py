"""Real relays on loopback, for the tests and the benchmarks."""

import re
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from getpass import getuser
from pathlib import Path

from tools.browsers import find_server
from tools.setup import ROOT

SERVE = """import sys, pathlib, hearts.cli.serve
hearts.cli.serve.serve(pathlib.Path(sys.argv[1]), 0, "127.0.0.1", with_friends=True)"""
START_SECONDS = 20
ANY_PORT = "127.0.0.1", 0


@contextmanager
def embedded(site: Path) -> Iterator[tuple[int, int]]:
    """What `serve --friends` runs. Yields its port and its process's id."""
    command = [sys.executable, "-c", SERVE, str(site)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield int(re.findall(r":(\d+)/", process.stdout.readline())[0]), process.pid
        finally:
            process.terminate()


class Mosquitto:
    """With the files in relay/mosquitto, but for their paths, ports and bind address.

    With a `login`, it takes only that user and password, as a hosted broker would.
    """

    def __init__(self, folder: Path, login: tuple[str, str] | None = None) -> None:
        with socket.create_server(ANY_PORT) as first, socket.create_server(ANY_PORT) as second:
            self.port, self.plain_port = first.getsockname()[1], second.getsockname()[1]
        self._file = folder / "mosquitto.conf"
        shutil.copytree(ROOT / "relay/mosquitto", folder, dirs_exist_ok=True)
        shipped = folder / "conf.d/hearts.conf"
        config = re.sub(r"/etc/mosquitto(/certs)?", str(folder), shipped.read_text("utf-8"))
        listeners = {"1883 127.0.0.1": self.plain_port, "8884": self.port}
        # Any other listener is a KeyError, so none can be left on every address.
        config = re.sub(
            r"(?m)^listener (.*)", lambda line: f"listener {listeners[line[1]]} 127.0.0.1", config
        )
        if login:
            subprocess.run(
                ["mosquitto_passwd", "-b", "-c", folder / "passwords", *login], check=True
            )
            config = re.sub(r"(?m)^plugin.*", "", config).replace(
                "allow_anonymous true", f"password_file {folder / 'passwords'}"
            )
        shipped.write_text(config)
        # In place of Debian's main file. As root, it would become a user who cannot read `folder`.
        self._file.write_text(f"user {getuser()}\nlog_dest none\ninclude_dir {shipped.parent}\n")
        _make_certificate(folder)

    def __enter__(self) -> "Mosquitto":
        self.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self.kill()

    def start(self) -> None:
        """Return once it takes connections."""
        self.process = subprocess.Popen(
            [find_server("mosquitto") or "mosquitto", "-c", self._file], stderr=subprocess.DEVNULL
        )
        _wait_for(self.process, self.port)

    def kill(self) -> None:
        """With no warning to its clients."""
        self.process.kill()
        self.process.wait()


@contextmanager
def https_proxy(folder: Path, port: int) -> Iterator[int]:
    """nginx in front of `port`, with the lines that docs/relay.md gives. Yields its own port."""
    with socket.create_server(ANY_PORT) as free:
        own_port = free.getsockname()[1]
    manual = (ROOT / "docs/relay.md").read_text("utf-8")
    location = re.findall(r"(?s)location / \{.+?\n\}", manual)[0].replace(":8026", f":{port}")
    _make_certificate(folder)
    temporary = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (folder / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid nginx.pid; events {{}}
        http {{
            access_log off; {" ".join(f"{each}_temp_path .;" for each in temporary)}
            server {{
                listen 127.0.0.1:{own_port} ssl;
                ssl_certificate fullchain.pem; ssl_certificate_key privkey.pem;
                {location}
            }}
        }}""")
    command = [find_server("nginx") or "nginx", "-p", str(folder), "-c", "nginx.conf", "-e", "log"]
    with subprocess.Popen(command) as process:
        try:
            _wait_for(process, own_port)
            yield own_port
        finally:
            process.terminate()


def _make_certificate(folder: Path) -> None:
    key = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout privkey.pem"
    command = f"openssl req {key} -x509 -subj /CN=localhost -out fullchain.pem"
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)


def _wait_for(process: subprocess.Popen[bytes], port: int) -> None:
    deadline = time.monotonic() + START_SECONDS
    while time.monotonic() < deadline and process.poll() is None:
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.02)
    process.kill()
    raise RuntimeError(f"{process.args!r} did not start")
