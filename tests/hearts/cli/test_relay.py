"""The relay's option, and the addresses that `serve` uses."""

import json
import os
import shutil
import socket
import subprocess
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

import build
from hearts.cli import home_address, relay, serve
from hearts.cli import main as command
from hearts.cli import site as serving
from hearts.cli.main import main
from hearts.cli.relay_address import relays_of
from hearts.errors import HeartsError
from tools import site as building
from tools.brokers import embedded
from tools.driving import serving as serving_site
from tools.setup import ROOT

PUBLIC = "wss://test.mosquitto.org:8081/mqtt"  # only ever compared as text
A, B, C = (f"wss://{name}.example/mqtt" for name in "abc")
RELEASED = f'{{"version": 1, "url": "{A}", "address": ""}}'


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "site").mkdir()
    for name, text in (
        ("index.html", "page"),
        ("a.wasm", "code"),
        ("relay.json", RELEASED),
        ("../secret", ""),
    ):
        (tmp_path / "site" / name).write_text(text)
    monkeypatch.setattr(serving, "built_site", lambda: tmp_path / "site")
    return tmp_path / "site"


@pytest.fixture(params=["export", "build.py"])
def write(request, folder, tmp_path, monkeypatch):
    """Writes a stand-in site to `out` with these relays, and gives its relay.json."""
    monkeypatch.setattr(building, "install_runtime", lambda: None)
    monkeypatch.setattr(building, "bundles", tuple)
    monkeypatch.setattr(building, "site_files", dict)
    monkeypatch.setattr(building, "DIST", tmp_path / "out")
    monkeypatch.setattr(building.build_site, "__defaults__", (tmp_path / "out", None))

    def run(*urls):
        options = [f"--relay={url}" for url in urls]
        if request.param == "export":
            assert main(["export", str(tmp_path / "out"), *options]) == 0
        else:
            monkeypatch.setattr("sys.argv", ["build.py", *options])
            build.main()
        return json.loads((tmp_path / "out/relay.json").read_bytes())

    return run


def test_a_site_keeps_its_relays_until_it_is_given_others_or_none(write):
    none = {"version": 1, "url": "", "spares": [], "address": ""}
    three = none | {"url": A, "spares": [PUBLIC, B]}
    assert write() == none
    assert write("\ufeff WSS://a.example/mqtt\r\n", "Public", A, B) == three
    assert write() == write("") == three
    assert write(C) == none | {"url": C}
    assert write("none") == write() == none


def test_a_released_sites_relay_is_kept(write, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/relay.json").write_text(RELEASED)
    assert write()["url"] == A


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"url": 7}', '{"url": "", "spares": "ab"}'])
def test_a_damaged_relay_file_is_named(tmp_path, text):
    (tmp_path / "relay.json").write_text(text)
    with pytest.raises(HeartsError, match=r"relay\.json is damaged"):
        relays_of(tmp_path)


def test_a_password_is_said_to_be_published_each_time(write, capsys):
    for urls, is_said in (([A], False), ([A, "wss://ann:secret@b.example"], True), ([], True)):
        write(*urls)
        said = capsys.readouterr().out
        assert ("password are published" in said, A in said) == (is_said, True)
        assert "secret" not in said


@pytest.mark.parametrize(
    ("urls", "cause"),
    [
        *(
            ([url], "not a WebSocket address")
            for url in ("https://example.org", "example.org", "wss://", "ws://a:b", "ws://a b", " ")
        ),
        (["wss://user:50%off@example.org"], "written as %25"),
        ([A, B, C, "public"], "at most 3"),
        ([A, "none"], "none cannot"),
        (["none", A], "none cannot"),
    ],
)
def test_relays_that_cannot_be_used_are_refused(urls, cause, capsys):
    with pytest.raises(SystemExit):
        main(["export", "out", *(f"--relay={url}" for url in urls)])
    assert cause in capsys.readouterr().err


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize(
    ("variable", "urls"),
    [
        ("", ["public"]),
        (" ,\r\n", ["public"]),
        (f"{A}, {B}\r\n{C}\n", [A, B, C]),
        ("* $(id);'", ["*", "$(id);'"]),
    ],
)
def test_the_pages_workflow_builds_with_its_variable_or_the_public_relay(variable, urls):
    workflow = (ROOT / ".github/workflows/pages.yml").read_text("utf-8")
    script = workflow.partition("run: |\n")[2].partition("      - ")[0]
    assert "${{" not in script
    stand_in = 'python3() { printf "%s\\n" "$@"; }\n'
    environment = os.environ | {"HEARTS_RELAYS": variable}
    said = subprocess.check_output(["bash", "-ec", stand_in + script], env=environment, text=True)
    assert said.splitlines() == ["build.py", *(f"--relay={url}" for url in urls)]


def test_without_the_extra_the_command_says_how_to_get_it(folder, monkeypatch, capsys):
    monkeypatch.setattr(serve, "find_spec", lambda _name: None)
    assert main(["serve", "--friends", "--host", "127.0.0.1"]) == 1
    assert "[friends]" in capsys.readouterr().err


@pytest.mark.parametrize("options", [[], ["--friends", "--host", "127.0.0.1"]])
def test_a_busy_default_port_is_named_and_no_other_taken(folder, monkeypatch, capsys, options):
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr(command, "DEFAULT_PORT", port := other.getsockname()[1])
        assert main(["serve", *options]) == 1
    said = capsys.readouterr().err
    assert (f"port {port}:" in said, "saved games" in said) == (True, True)


@pytest.mark.parametrize(
    ("route", "named", "hosts"),
    [
        ("10.0.0.5", ["127.0.0.1", "10.0.0.5"], ["den.local", "10.0.0.5"]),
        ("10.0.0.5", [], ["10.0.0.5"]),
        ("10.0.0.5", ["127.0.1.1"], ["10.0.0.5"]),
        ("10.0.0.5", ["10.0.0.6"], ["10.0.0.5"]),  # another machine of that name
        ("", ["10.0.0.5"], ["den.local"]),
        ("", [], ["localhost"]),
    ],
)
def test_a_lasting_address_comes_first_and_the_numeric_one_is_that_of_the_moment(
    folder, monkeypatch, route, named, hosts
):
    def look_up(name):
        if name != "den.local" or not named:
            raise socket.gaierror
        return name, [], named

    routes = {home_address.FAR_AWAY: route, "127.0.1.1": "127.0.1.1"}
    monkeypatch.setattr(home_address, "_source_towards", lambda to: routes.get(to, "10.0.0.5"))
    monkeypatch.setattr(socket, "gethostname", lambda: "Den.lan")
    monkeypatch.setattr(socket, "gethostbyname_ex", look_up)

    class Handler(relay.RelayHandler):
        def setup(self):
            # Told that it listens on every address, though its socket is on loopback.
            self.server.host, self.server.port = "0.0.0.0", 8026
            super().setup()

    def address(port):
        return json.load(urlopen(f"http://127.0.0.1:{port}/relay.json"))["address"]

    words = " ".join(home_address.directions("0.0.0.0", 8026)).split()
    assert [word for word in words if "://" in word] == [f"http://{host}:8026/" for host in hosts]
    with serving_site(folder, Handler) as port:
        assert address(port) == (route and f"http://{route}:8026/")
        routes[home_address.FAR_AWAY] = "10.0.0.9"
        assert address(port) == "http://10.0.0.9:8026/"


def test_the_relays_port_serves_the_site_and_nothing_outside_it(folder):
    with embedded(folder) as (port, _process):
        address = f"http://127.0.0.1:{port}/"
        assert urlopen(address).read() == b"page"
        assert urlopen(address + "a.wasm").headers["Content-Type"] == "application/wasm"
        assert json.load(urlopen(address + "relay.json"))["url"] == "/mqtt"
        with pytest.raises(HTTPError, match="404"):
            urlopen(address + "%2e%2e/secret")
    assert relays_of(folder) == [A]
