"""Fetches Expert's networks, which are not needed to show the table."""

from collections.abc import Callable
from contextlib import suppress

from hearts.app.ports import Clock, Site
from hearts.app.slicing import Work, in_slices
from hearts.errors import ParseError

# As in hearts.ai.expert.weights, which is too heavy to import before the table shows.
POLICY, COSTS = "policy.bin", "costs.bin"

Done = Callable[[bool], None]


class Downloads:
    def __init__(self, site: Site, clock: Clock) -> None:
        self._clock = clock
        self._site = site
        self._ready: set[str] = set()
        self._waiting: dict[str, list[Done]] = {}

    def has(self, name: str) -> bool:
        return name in self._ready

    def need(self, name: str, done: Done) -> None:
        """Call `done` with whether the network can be used: at once, if it already can."""
        if name in self._ready:
            done(True)
        elif name in self._waiting:
            self._waiting[name].append(done)
        else:
            self._waiting[name] = [done]
            self._site.fetch(name, lambda data: in_slices(self._clock, self._unpack(name, data)))

    def need_both(self, done: Done) -> None:
        self.need(POLICY, lambda ready: self.need(COSTS, done) if ready else done(False))

    def _unpack(self, name: str, data: bytes | None) -> Work:
        from hearts.ai.expert import network, weights

        with suppress(ParseError):
            layers = []
            for layer in network.read_layers(data or b""):
                layers.append(layer)
                yield
            weights.provide(name, network.Network(*layers))
            self._ready.add(name)
        for done in self._waiting.pop(name):
            done(name in self._ready)
