"""What the page needs to draw the saved game at the next visit, before Python has started.

`web/static/opening.js` reads it, and only if `save` is the hash of the stored game.
"""

from collections.abc import Callable
from hashlib import sha256

from hearts.app.features.game.game import OwnGame
from hearts.app.play.context import Context
from hearts.app.storage.games import key_of
from hearts.app.storage.saved_games import CURRENT, Kind
from hearts.app.storage.store import PREVIEW, VERSION
from hearts.app.table import lettering
from hearts.app.table.layout import SIDES, Slot
from hearts.app.table.preferences import TablePreferences
from hearts.app.table.scene import hand_sprites
from hearts.app.table.seats import seats
from hearts.app.table.state import Beat, TableState
from hearts.fields import to_json
from hearts.match.view import PLAYER
from hearts.text.names import USUAL_NAMES


class Preview:
    """Stores one after each change to the game or the settings, in a task of its own."""

    def __init__(self, context: Context, own_game: Callable[[], OwnGame]) -> None:
        self._context, self._own_game, self._is_due = context, own_game, False
        context.games.changed.listen(self._save_soon)
        context.settings.changed.listen(self._save_soon)

    def _save_soon(self, _news: None) -> None:
        if not self._is_due:
            self._is_due = True
            self._context.tasks.after(0, self._save)

    def _save(self) -> None:
        self._is_due = False
        store, own, key = self._context.store, self._own_game(), key_of(Kind.SOLO, CURRENT)
        if not (store.is_pending(key) or store.is_claimed_elsewhere or store.has_changed(key)):
            store.try_write(PREVIEW, _preview(own, store.text(key) or ""))


def _preview(own: OwnGame, stored_text: str) -> str | None:
    """A finished round has none, for it opens at its scoreboard."""
    game, position, settings = own.game, own.game.round, own.context.settings.stored
    if position.is_over:
        return None
    beat = Beat.WAITING if position.turn == PLAYER else Beat.THINKING
    match = own.connection.view.seen_from(PLAYER)
    table = TableState(match, beat, TablePreferences(suit_order=settings.suit_order), own.raised)
    names = tuple(name or usual for name, usual in zip(settings.names, USUAL_NAMES, strict=True))
    shown = tuple(seats(table))
    texts = lettering.labels(match, shown, names)
    return to_json(
        {
            "version": VERSION,
            "save": sha256(stored_text.encode()).hexdigest(),
            "language": own.context.language.tag,
            "deal": game.deal,
            "rules": str(game.rules),
            "hand": [
                (str(card), sprite.place.is_in_front, sprite.marks)
                for card, sprite in hand_sprites(table)
                if isinstance(sprite.place, Slot)
            ],
            "texts": {name: str(text) for name, text in texts.items()},
            "held": [seat.cards for seat in shown],
            "sides": SIDES[len(shown)],
            "partners": game.rules.partners,
            "faces": settings.faces,
            "look": {name: value for name, value in settings.look.items() if value is not None},
            "pass": position.direction if table.is_choosing_pass else None,
            "receiver": match.round.receiver,
            "pace": settings.speed.time_scale,
            "hasLetterKeys": settings.letter_keys,
        }
    )
