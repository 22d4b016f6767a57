"""Which side activity has the table, and how far it has got, so that a reload returns to it."""

from hearts.app.core.intents import Action
from hearts.app.core.store import VERSION, Store
from hearts.app.play.activity import Activity
from hearts.engine.cards import Cards, format_cards, parse_cards
from hearts.fields import Fields, to_json

KEY, MAX_LENGTH = "activity", 2000


class Bookmark:
    """With nothing stored, the table shows the player's own game."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._kept: str | None = ""  # empty until the first write, which must always be made
        self._raised: Cards = ()
        self._pinned: tuple[str, str] | None = None

    def load(self) -> Action | None:
        """The action that resumes the stored activity, if there is one that can be read."""
        self._kept, self._pinned = "", None
        action, self._raised = next(reversed(self._store.load(KEY, _parse)), (None, ()))
        return action

    def take_raised(self) -> Cards:
        """The cards that were raised for a pass in the activity just loaded."""
        raised, self._raised = self._raised, ()
        return raised

    def pin(self, place: tuple[str, str] | None) -> None:
        """Resume this name and value whatever has the table; or with None, stop doing so."""
        self._pinned = place
        self._write(place, self._raised)

    def keep(self, activity: Activity, raised: Cards) -> None:
        """Store where this activity is."""
        is_marked = activity.bookmark is not None
        place = (activity.name, activity.bookmark or "") if is_marked else None
        self._write(self._pinned or place, raised if is_marked else self._raised)

    def _write(self, place: tuple[str, str] | None, raised: Cards) -> None:
        fields = dict(
            zip(("name", "which"), place or (), strict=False), raised=format_cards(raised)
        )
        text = to_json({"version": VERSION, **fields}) if place else None
        if text != self._kept:
            self._kept = text
            self._store.save(KEY, text)


def _parse(text: str) -> tuple[Action, Cards]:
    fields = Fields.parse(text, "the activity", MAX_LENGTH)
    fields.check_version(VERSION)
    resume = Action(f"resume-{fields.get('name', str)}", (fields.get("which", str),))
    return resume, parse_cards(fields.get("raised", str, ""))
