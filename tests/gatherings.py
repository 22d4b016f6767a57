"""Friends at one table, each with a rig of their own."""

from relays import FakeRelay
from rig import Rig, rename

from hearts.app.table.state import Beat

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")
AWAY = 15_000  # milliseconds in which anyone is missed


def names(rig):
    return [*map(str, rig.state.seat_names)]


def has_plays(count):
    return lambda match: len(match.round.plays) >= count


class Gathering:
    """The host is first."""

    def __init__(self, people=2, start=True, rules="rounds-1", **options):
        self.relay, self.options = FakeRelay(), {"speed": "instant", **options}
        self.host = self.open(open="friends", rules=rules).do(rename(0, NAMES[0]), "invite")
        self.relay.wait(100)
        self.fragment = self.host.state.dialog.text.partition("#")[2]
        self.people = [self.host, *map(self.join, NAMES[1:people])]
        if start:
            self.host.do("start")
            self.relay.wait(100)

    def open(self, storage=None, **options):
        return self.relay.add(Rig(storage, relay=self.relay, **self.options | options))

    def join(self, name, storage=None):
        guest = self.open(storage, fragment=self.fragment).do(rename(0, name), "join")
        self.relay.wait(100)
        return guest

    @property
    def seating(self):
        return self.host.app.router.owners["friends"].tables.sitting.table.connection.match.seating

    def key(self, name):
        return next(key for key, each in self.seating.everyone.items() if each.name == name)

    def press(self, rig, *intents):
        rig.do(*intents)
        self.relay.wait(100)
        return rig

    def reload(self, index):
        before = self.people[index]
        self.relay.close_tab(before)
        self.people[index] = self.open(before.storage, fragment=before.fragment)
        self.host = self.people[0]
        return self.people[index]

    def step(self, people=None):
        """Each who is awaited moves, except at the end of the game."""
        for rig in people or self.people:
            table = rig.state.table
            if table.beat in (Beat.WAITING, Beat.SCORING) and not table.match.winners:
                rig.act()
        self.relay.wait(50)

    def play(self, until=lambda match: match.winners, people=None):
        for _ in range(2000):
            if all(until(rig.state.table.match) for rig in people or self.people):
                return self
            self.step(people)
        raise AssertionError("the table is stuck")
