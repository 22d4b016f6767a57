"""The part of MQTT 3.1.1 that the page speaks: one topic a client, QoS 0, and nothing kept.

A general broker has sessions, wills, wildcards and queues, each of which would need shutting off.
"""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable

Send = Callable[[bytes], Awaitable[None]]

MAX_PACKET_BYTES = 33_000
# The wait for a whole packet. A hidden tab's timers are slowed, so its pings can be 120 s apart.
CONNECT_SECONDS, SILENT_SECONDS = 10.0, 150.0
# A packet's first byte. A PUBLISH that is retained, or has a higher QoS, has another.
CONNECT, PUBLISH, SUBSCRIBE, PING = 0x10, 0x30, 0x82, 0xC0
ACCEPTED, NOT_AUTHORISED, PONG = b"\x20\x02\0\0", b"\x20\x02\0\x05", b"\xd0\0"
SUBACK, GRANTED, REFUSED = b"\x90\x03", b"\0", b"\x80"
# A clean session with no will. The client's id, user name and password are never read.
_GREETING = re.compile(rb"\0\x04MQTT\x04[\x02\x82\xc2]")
_TOPIC = re.compile(rb"\0\x27hearts/[0-9a-f]{32}")  # after its length
# The body's length has seven bits a byte, and a top bit for "more". Three full bytes are too many.
_HEADER = re.compile(rb".([\x80-\xff]{0,2}[\0-\x7f]|[\x80-\xff]{3})", re.DOTALL)


class ForbiddenPacketError(Exception):
    """The client sent what no page sends."""


class Broker:
    """Passes each message to those who listen on its topic at that moment."""

    def __init__(self) -> None:
        self._topics: dict[Send, bytes] = {}

    async def serve(self, chunks: AsyncIterator[bytes], send: Send) -> None:
        """Answer one client until it leaves, falls silent or breaks a rule."""
        packets = _packets(chunks)
        try:
            header, body = await asyncio.wait_for(anext(packets), CONNECT_SECONDS)
            if header[0] != CONNECT or not _GREETING.match(body):
                await send(NOT_AUTHORISED)
                return
            await send(ACCEPTED)
            while True:
                async with asyncio.timeout(SILENT_SECONDS):
                    await self._answer(*await anext(packets), send)
        except (StopAsyncIteration, TimeoutError, ForbiddenPacketError):
            return
        finally:
            self._topics.pop(send, None)

    async def _answer(self, header: bytes, body: bytes, send: Send) -> None:
        if header[0] == PUBLISH and (topic := _TOPIC.match(body)):
            for listener in [each for each, its in self._topics.items() if its == topic[0]]:
                await listener(header + body)
        elif header[0] == SUBSCRIBE and len(body) > 2:
            number, wanted = body[:2], body[2:-1]  # the last byte asks for a QoS
            is_granted = (
                _TOPIC.fullmatch(wanted) and self._topics.setdefault(send, wanted) == wanted
            )
            await send(SUBACK + number + (GRANTED if is_granted else REFUSED))
        elif header[0] == PING:
            await send(PONG)
        else:
            raise ForbiddenPacketError


async def _packets(chunks: AsyncIterator[bytes]) -> AsyncIterator[tuple[bytes, bytes]]:
    """Each one's header and body. A chunk may hold a part of a packet, or several."""
    data = b""
    async for chunk in chunks:
        data += chunk
        while header := _HEADER.match(data):
            length = sum(digit % 128 * 128**place for place, digit in enumerate(header[1]))
            end = header.end() + length
            if end > MAX_PACKET_BYTES or header[1][-1] >= 128:
                raise ForbiddenPacketError
            if len(data) < end:
                break
            yield header[0], data[header.end() : end]
            data = data[end:]
