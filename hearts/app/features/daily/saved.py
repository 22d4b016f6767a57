"""The dailies and challenges that are under way or lately finished, as they are stored."""

from enum import StrEnum
from typing import NamedTuple

from hearts.app.core.notices import TOO_MANY_UNFINISHED, Notices
from hearts.app.core.store import VERSION, Store
from hearts.app.play.challenge import Challenge
from hearts.engine.game import Game
from hearts.fields import Fields, to_json

KEY, MAX_LENGTH = "dailies", 600_000
# Past this many, the finished ones go first, and then the one that was played longest ago.
MAX_ENTRIES = 40
MAX_RIVALS = 12  # of one game; the first to have sent a link makes way


class Sitting(StrEnum):
    """Which play of a deal a game is. Each is saved beside the others."""

    FIRST = ""
    AGAIN = "-again"  # its day already had a result
    GUEST = "-guest"  # someone else plays the player's own link, and nothing is counted


class Entry(NamedTuple):
    """One game. Its parts stay text until it is opened, for reading them replays every move."""

    name: str  # from `name_of`
    saved: str  # from `SavedGame.dump`
    challenge: str = ""  # the last one opened, from `Challenge.dump`
    rival: str = ""  # the name in that
    is_over: bool = False
    is_on_time: bool = False  # it was begun on its own day
    is_replay: bool = False  # its day already had a result
    earlier: tuple[str, ...] = ()  # challenges

    @property
    def challenges(self) -> tuple[str, ...]:
        """In the order that they were opened."""
        return (*self.earlier, self.challenge) if self.challenge else ()

    @property
    def is_guests(self) -> bool:
        """Whether someone else plays it."""
        return self.name.partition(" ")[0].endswith(Sitting.GUEST)

    def with_rivals_of(self, other: "Entry") -> "Entry":
        """With the challenges of another copy too."""
        more = (each for each in other.challenges if each not in self.challenges)
        earlier = (*more, *self.earlier)[1 - MAX_RIVALS :]
        if self.challenge:
            return self._replace(earlier=earlier)
        return self._replace(challenge=other.challenge, rival=other.rival, earlier=other.earlier)

    def against(self, sent: Challenge) -> "Entry":
        """With this challenge as the last."""
        others = tuple(each for each in self.challenges if each != sent.dump())
        return self._replace(
            challenge=sent.dump(), rival=sent.name, earlier=others[1 - MAX_RIVALS :]
        )


def name_of(game: Game, sitting: Sitting = Sitting.FIRST) -> str:
    """By its opponents and its cards."""
    return f"{game.level}{sitting} {game.deal}"


class SavedDailies:
    """Holds one entry for each name. Other frames share them."""

    def __init__(self, store: Store, notices: Notices) -> None:
        self.by_name: dict[str, Entry] = {}
        self._store, self._notices = store, notices
        self._unwritten: dict[str, Entry] = {}
        store.follow(KEY, self._load)
        self._load(False)

    def put(self, entry: Entry) -> None:
        """Store an entry, as the latest."""
        self._store.catch_up(KEY)
        if entry == self.by_name.get(entry.name):
            return
        earlier = self._unwritten if self._store.is_pending(KEY) else {}
        self._unwritten = earlier | {entry.name: entry}
        others = (each for each in self.by_name.values() if each.name != entry.name)
        kept = [*sorted(others, key=lambda each: not each.is_over), entry]
        if not all(each.is_over for each in kept[:-MAX_ENTRIES]):
            self._notices.add(TOO_MANY_UNFINISHED)
        self.by_name = {each.name: each for each in kept[-MAX_ENTRIES:]}
        games = [each._asdict() for each in self.by_name.values()]
        self._store.save(KEY, to_json({"version": VERSION, "games": games}))

    def _load(self, has_unwritten: bool) -> None:
        unwritten = [*self._unwritten.values()] if has_unwritten else []
        self.by_name = {
            entry.name: entry for each in self._store.load(KEY, _parse) for entry in each
        }
        for entry in unwritten:
            # A saved game grows with each move, so the longer is the further on.
            if len(self.by_name.get(entry.name, Entry("", "")).saved) < len(entry.saved):
                self.put(entry)


def _parse(text: str) -> list[Entry]:
    fields = Fields.parse(text, "the dailies", MAX_LENGTH)
    fields.check_version(VERSION)
    return [_entry(Fields(each, "a daily")) for each in fields.get("games", list)]


def _entry(fields: Fields) -> Entry:
    name, saved, challenge, rival = (fields.get(key, str) for key in Entry._fields[:4])
    is_over, is_on_time, is_replay = (fields.get(key, bool) for key in Entry._fields[4:7])
    earlier = tuple(fields.items("earlier", str, []))  # version 2 keeps one challenge at most
    return Entry(name, saved, challenge, rival, is_over, is_on_time, is_replay, earlier)
