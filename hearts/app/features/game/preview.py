"""What the page needs to draw the saved game at the next visit, before Python has started.

`web/static/opening.js` reads it, and only if `save` is the hash of the stored game.
"""

import re
from hashlib import sha256

from hearts.app.core.store import VERSION
from hearts.app.play.saved_game import SavedGame
from hearts.app.settings.values import Settings
from hearts.app.table import lettering, narration
from hearts.app.table.placement import Slot
from hearts.app.table.preferences import TablePreferences
from hearts.app.table.scene import hand_sprites
from hearts.app.table.seats import seats
from hearts.app.table.state import Beat, TableState
from hearts.engine.shape import FOUR_SEATS
from hearts.fields import to_json
from hearts.match.referee import Referee
from hearts.match.view import PLAYER
from hearts.text.names import COURT_LETTERS, USUAL_NAMES


def preview(saved: SavedGame, stored_text: str, settings: Settings, language: str) -> str | None:
    """As stored. A finished round has none, for it opens at its scoreboard."""
    game, position = saved.game, saved.game.round
    if position.is_over:
        return None
    beat = Beat.WAITING if position.turn == PLAYER else Beat.THINKING
    match = Referee(game, [PLAYER], lambda: None).view(PLAYER)
    table = TableState(match, beat, TablePreferences(suit_order=settings.suit_order), saved.raised)
    names = tuple(own or usual for own, usual in zip(settings.names, USUAL_NAMES, strict=True))
    texts = lettering.title(match) | lettering.figures(tuple(seats(table)), names)
    texts["hearts-state"] = lettering.HEARTS_STATES[narration.hearts_state(table.view)]
    direction = position.direction
    passing = table.is_choosing_pass and {
        "direction": direction,
        "receiver": FOUR_SEATS.receiver(PLAYER, direction),
        "prompt": str(narration.PASS_PROMPTS[direction].format(name="{name}")),
        "label": str(lettering.PASS_LABELS[direction]),
    }
    return to_json(
        {
            "version": VERSION,
            "save": sha256(stored_text.encode()).hexdigest(),
            "language": language,
            "deal": game.deal,
            "rules": str(game.rules),
            "hand": [
                (str(card), sprite.place.is_in_front, sprite.marks)
                for card, sprite in hand_sprites(table)
                if isinstance(sprite.place, Slot)
            ],
            "texts": {name: str(text) for name, text in texts.items()},
            "held": [seat.cards for seat in seats(table)],
            "faces": settings.faces,
            "letters": [*map(str, COURT_LETTERS.values())],
            "look": _look(settings),
            "pass": passing or None,
            "pace": settings.speed.time_scale,
            "hasLetterKeys": settings.letter_keys,
        }
    )


def _look(settings: Settings) -> dict[str, str]:
    """By the names in the root element's `dataset`."""
    shown = ((name, value) for name, value in settings.look.items() if value is not None)
    return {re.sub("-(.)", lambda found: found[1].upper(), name): value for name, value in shown}
