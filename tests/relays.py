"""A relay for rigs, which runs all their clocks together."""

from hearts.app.features.friends.network import LineState, Relay
from tools.lossy import PlainBoxes

DELAY = 5


class FakeLine:
    def __init__(self, rig, topic, receive, changed):
        self.rig, self.topic, self.receive, self.changed = rig, topic, receive, changed
        self.is_open = True
        rig.relay.lines.append(self)
        self.reconnect()

    @property
    def works(self):
        return self.is_open and self.rig.online and self.rig.relay.is_up

    def publish(self, topic, envelope):
        if self.works:
            self.rig.relay.publish(topic, envelope)

    def reconnect(self):
        self.rig.after(
            DELAY, lambda: self.changed(LineState.OPEN if self.works else self.rig.relay.failure)
        )

    def close(self):
        self.is_open = False


class FakeNetwork(PlainBoxes):
    def __init__(self, rig):
        self.rig = self.attention = rig
        self.relay_hosts = rig.relay.hosts if rig.relay else {}

    def prepare(self, done):
        rig = self.rig
        found = Relay.NONE if not rig.relay else Relay.READY if rig.online else Relay.OFFLINE
        rig.after(0, lambda: done(found))

    def connect(self, topic, receive, changed):
        return FakeLine(self.rig, topic, receive, changed)

    def link(self, fragment):
        return f"https://example.org/#{fragment}"

    def qr_code(self, text):
        return [[True, False], [False, True]]


class FakeRelay:
    def __init__(self):
        self.lines, self.rigs, self.sent, self.is_up = [], [], [], True
        self.failure, self.hosts = LineState.CLOSED, {"example.org": True}

    def publish(self, topic, envelope):
        self.sent.append((topic, envelope))
        for line in self.lines:
            if line.topic == topic and line.works:
                line.rig.after(DELAY, lambda line=line: line.receive(envelope))

    def add(self, rig):
        self.rigs.append(rig)
        self.wait(100)
        return rig

    def close_tab(self, rig):
        self.rigs.remove(rig)
        self.lines = [line for line in self.lines if line.rig is not rig]

    def set_online(self, rig, online):
        rig.online = online
        for line in self.lines:
            if line.rig is rig and line.is_open:
                line.reconnect()

    def wait(self, milliseconds):
        """Each rig's timers, in the order that they fall due."""
        while milliseconds > 0:
            due = [rig.timers[0][0] - rig.time for rig in self.rigs if rig.timers]
            step = max(min([milliseconds, *due]), 0)
            for rig in self.rigs:
                rig.time += step
            for rig in self.rigs:
                rig.wait(0)
            milliseconds -= step
