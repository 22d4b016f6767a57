"""What the embedded relay and the shipped Mosquitto files let a client do, on loopback."""

import asyncio
import shutil
import socket
from contextlib import asynccontextmanager
from itertools import count

import aiohttp
import psutil
import pytest

from hearts.cli import broker, relay
from tools.brokers import Mosquitto
from tools.browsers import find_server
from tools.driving import serving

TOPIC, OTHER_TOPIC = b"hearts/" + b"a" * 32, b"hearts/" + b"b" * 32
FORBIDDEN = b"# +/+ hearts/+ hearts/# hearts/+/# hearts other $SYS/# $CONTROL/#".split()
FORBIDDEN += [b"$share/g/hearts/+", b"$share/g/" + TOPIC, TOPIC + b"/#", TOPIC + b"/x"]
ACCEPTED, PING, PONG, CLOSED = b"\x20\x02\0\0", b"\xc0\0", b"\xd0\0", None
NUMBERS = count()


def text(data):
    return len(data).to_bytes(2) + data


def header(kind, length):
    digits = [length >> shift & 127 for shift in range(0, length.bit_length() or 1, 7)]
    return bytes([kind, *(digit | 128 for digit in digits[:-1]), digits[-1]])


def packet(kind, body):
    return header(kind, len(body)) + body


def publish(payload, topic=TOPIC, kind=0x30):
    return packet(kind, text(topic) + payload)


def connect(flags=2, rest=b"", name=None):
    name = name or b"hearts%016x" % next(NUMBERS)
    return packet(0x10, text(b"MQTT") + bytes([4, flags, 0, 30]) + text(name) + rest)


async def hear(line):
    message = await line.receive(timeout=10)
    return message.data if message.type is aiohttp.WSMsgType.BINARY else CLOSED


async def ask(line, data):
    await line.send_bytes(data)
    return await hear(line)


async def subscribe(line, topic):
    """The QoS that is granted when 1 is asked for, or 0x80 for a refusal."""
    return (await ask(line, packet(0x82, b"\0\1" + text(topic) + b"\1")))[-1]


class Clients:
    def __init__(self, url):
        self.url, self.session = url, aiohttp.ClientSession()

    async def open(self, **options):
        return await self.session.ws_connect(self.url, protocols=["mqtt"], ssl=False, **options)

    async def join(self, topic=None, name=None):
        line = await self.open()
        assert await ask(line, connect(name=name)) == ACCEPTED
        assert not topic or await subscribe(line, topic) == 0
        return line


@pytest.fixture(scope="module")
def mosquitto(tmp_path_factory):
    if not (find_server("mosquitto") and shutil.which("openssl")):
        pytest.skip("needs Mosquitto and openssl")
    with Mosquitto(tmp_path_factory.mktemp("mosquitto")) as started:
        yield started


@asynccontextmanager
async def clients_of(url):
    clients = Clients(url)
    async with clients.session:
        yield clients


@pytest.fixture
def embedded(tmp_path):
    """Runs a coroutine function against the relay, in this process so that limits can be set."""

    class Handler(relay.RelayHandler):
        def setup(self):
            self.request.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 65_536)
            super().setup()

    async def run(talk):
        Handler.relay = relay.Relay()
        with serving(tmp_path, Handler) as port:
            async with clients_of(f"ws://127.0.0.1:{port}/mqtt") as clients:
                await talk(clients)

    return lambda talk: asyncio.run(run(talk))


@pytest.fixture
def shipped(mosquitto):
    async def run(talk):
        async with clients_of(f"wss://127.0.0.1:{mosquitto.port}") as clients:
            await talk(clients)

    return lambda talk: asyncio.run(run(talk))


@pytest.fixture(params=["embedded", "shipped"])
def either(request):
    return request.getfixturevalue(request.param)


def test_only_a_games_topic_can_be_heard_and_nothing_is_retained_or_acknowledged(either):
    async def talk(clients):
        listener, *senders = await asyncio.gather(*(clients.join() for _ in range(4)))
        assert [each for each in FORBIDDEN if await subscribe(listener, each) != 0x80] == []
        assert await subscribe(listener, TOPIC) == 0
        assert await ask(senders[0], publish(b"retained", kind=0x31)) is CLOSED
        assert await ask(senders[1], publish(b"\0\1QoS 1", kind=0x32)) is CLOSED
        await senders[2].send_bytes(publish(b"not yours", OTHER_TOPIC) + publish(b"yours"))
        assert await hear(listener) == publish(b"yours")

    either(talk)


def test_mosquitto_listens_on_its_two_ports_alone(mosquitto):
    sockets = psutil.Process(mosquitto.process.pid).net_connections("all")
    assert {each.laddr for each in sockets} == {
        ("127.0.0.1", mosquitto.port),
        ("127.0.0.1", mosquitto.plain_port),
    }


def test_mosquitto_passes_32_000_bytes_and_no_more(shipped):
    async def talk(clients):
        line = await clients.join(TOPIC)
        await line.send_bytes(publish(b"x" * 32_001))
        assert await ask(line, publish(b"y" * 32_000)) == publish(b"y" * 32_000)

    shipped(talk)


def test_mosquitto_refuses_a_user_name_and_reserves_no_more_than_its_memory_limit(shipped):
    async def talk(clients):
        named, *greedy = await asyncio.gather(clients.open(), clients.join(), clients.join())
        assert await ask(named, connect(0xC2, text(b"ann") + text(b"x"))) == b"\x20\x02\0\x05"
        for line in greedy:  # each only announces its packet
            await line.send_bytes(header(0x30, 260_000_000) + text(TOPIC))
        answers = [asyncio.create_task(hear(line)) for line in greedy]
        assert await next(asyncio.as_completed(answers)) is CLOSED

    shipped(talk)


def test_mosquitto_refuses_a_publish_outside_the_games_topics(mosquitto):
    """It refuses in silence, so this is a message whose effect would show: a change of rules."""
    command = b'{"commands": [{"command": "setDefaultACLAccess", "acls": [%s]}]}'
    command %= b'{"acltype": "subscribe", "allow": true}'
    with socket.create_connection(("127.0.0.1", mosquitto.plain_port), timeout=10) as line:
        line.sendall(connect() + publish(command, b"$CONTROL/dynamic-security/v1"))
        line.sendall(packet(0x82, b"\0\1" + text(b"other") + b"\0"))
        assert line.makefile("rb").read(9) == ACCEPTED + b"\x90\x03\0\1\x80"


def test_packets_may_come_in_pieces_and_a_client_id_displaces_nobody(embedded):
    async def talk(clients):
        first, second = await clients.join(TOPIC, b"same"), await clients.join(name=b"same")
        data = publish(b"x" * 32_000)
        for piece in (data[:1], data[1:2], data[2:3], data[3:50], data[50:] + PING):
            await second.send_bytes(piece)
        assert (await hear(first), await hear(second)) == (data, PONG)
        assert [await subscribe(first, each) for each in (TOPIC, OTHER_TOPIC)] == [0, 0x80]

    embedded(talk)


def test_the_embedded_relay_ends_a_connection_that_sends_what_no_page_does(embedded):
    topics = [*FORBIDDEN, b"hearts/" + b"A" * 32, TOPIC[:-1], TOPIC + b"a"]
    later = [*(publish(b"x", each) for each in topics), connect(), b"\x82\0", b"\0\0"]
    later += [header(0x30, 33_000), header(0x30, 200_000_000), b"\x30\x80\x80\x80\x80"]
    first = [connect(6, text(TOPIC) + text(b"will")), connect(0), publish(b"early"), b"\x10\0"]

    async def talk(clients):
        listener = await clients.join(TOPIC)
        for data in later:
            assert await ask(await clients.join(), data) is CLOSED, data
        for data in first:
            line = await clients.open()
            assert (await ask(line, data), await hear(line)) == (b"\x20\x02\0\x05", CLOSED), data
        assert await ask(listener, PING) == PONG

    embedded(talk)


@pytest.mark.parametrize("said", [b"", connect()[:5], connect(), connect() + publish(b"x")[:9]])
def test_a_silent_client_is_dropped_and_its_place_freed(embedded, monkeypatch, said):
    monkeypatch.setattr(relay, "MAX_CONNECTIONS", 1)
    monkeypatch.setattr(broker, "SILENT_SECONDS" if len(said) > 5 else "CONNECT_SECONDS", 0.02)

    async def talk(clients):
        for _ in range(2):
            line = await clients.open()
            await line.send_bytes(said)
            assert (await hear(line), await hear(line)) in [(CLOSED, CLOSED), (ACCEPTED, CLOSED)]

    embedded(talk)


def test_a_socket_that_never_finishes_its_request_is_dropped(embedded, monkeypatch):
    monkeypatch.setattr(relay.RelayHandler, "timeout", 0.02)

    async def talk(clients):
        for said in (b"", b"GET /mq"):
            reader, writer = await asyncio.open_connection(*clients.url.split("/")[2].split(":"))
            writer.write(said)
            assert await asyncio.wait_for(reader.read(), 10) == b""
            writer.close()

    embedded(talk)


def test_a_full_relay_says_so(embedded, monkeypatch):
    monkeypatch.setattr(relay, "MAX_CONNECTIONS", 1)

    async def talk(clients):
        seated = await clients.join()
        with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
            await clients.open()
        assert await ask(seated, PING) == PONG

    embedded(talk)


def test_a_listener_that_reads_nothing_loses_messages_and_holds_nobody_up(embedded):
    async def talk(clients):
        listener, sender = await clients.join(TOPIC), await clients.join()
        for _ in range(400):
            await sender.send_bytes(publish(bytes(32_000)))
        assert await ask(sender, PING) == PONG
        await listener.send_bytes(b"\xe0\0")  # DISCONNECT
        assert 0 < len([each async for each in listener]) < 400

    embedded(talk)


def test_only_the_sites_own_pages_and_clients_that_are_no_page_may_connect(embedded):
    async def talk(clients):
        own, proxied = clients.url.split("/")[2], "https://cards.example"
        for origin, headers in [
            (f"http://{own}", {}),
            (proxied, {"Host": "Cards.example"}),
            (proxied, {"Host": "cards.example:443"}),
            (proxied, {"X-Forwarded-Host": "cards.example, inner"}),
            (proxied + ":8443", {"Forwarded": 'proto=https;host="cards.example:8443"'}),
        ]:
            line = await clients.open(origin=origin, headers=headers)
            assert await ask(line, connect()) == ACCEPTED
        for origin in (proxied, "null", "file://", "http://127.0.0.1:1", f"http://{own}.example"):
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await clients.open(origin=origin)

    embedded(talk)
