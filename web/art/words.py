"""The words that the page can show without Python. The build writes them into it.

An element names its own with `data-text`, `data-label` or `data-title`, and the loader fills it.
"""

from hearts.app.table import lettering, narration
from hearts.engine.cards import DECK
from hearts.engine.game import Game
from hearts.engine.shape import PASS_SIZE, Direction
from hearts.match.match import Match
from hearts.match.people import HOST_DEVICE
from hearts.match.view import PLAYER
from hearts.text.house_rules import HOUSE_RULES, PRESETS, TO_TOTAL
from hearts.text.message import Text, _, pgettext
from hearts.text.names import COURT_LETTERS, LEVELS, USUAL_NAMES, card_name
from hearts.text.page import LANGUAGE, LOADER, PAGE

TABLE: dict[str, Text] = {
    "friends": pgettext("a button, in 8 letters", "Friends"),
    "daily": _("Daily"),
    "help": _("Help"),
    "new-game": _("New game"),
    "menu": _("Menu"),
    "look-back": _("Last trick"),
    "undo": _("Undo"),
    "hint": _("Hint"),
    "remarks": pgettext("a remark to friends", "Chat"),
    "buttons": _("Game"),
    "hand": _("Your hand"),
    "hearts": pgettext("the suit, in 7 letters", "Hearts"),
    "more": pgettext("beside a hint, it compares other cards", "Compare"),
    "learn": _("Learn by playing"),
    "finish": _("Finish the round"),
    "hurry": pgettext("after a trick", "Next"),
    "counter": pgettext("over the card counter, in 10 letters", "Not seen"),
    "total": pgettext("beside a seat's figure, in 6 letters", "total"),
    "points": pgettext("beside a seat's figure, in 6 letters", "round"),
    **lettering.labels(Match.solo(Game.start("any")).view(HOST_DEVICE).seen_from(PLAYER), (), ()),
    **{f"name-{seat}": name for seat, name in enumerate(USUAL_NAMES)},
}
OPENING: dict[str, Text] = {
    **{f"prompt_{way}": text.format(name="{name}") for way, text in narration.PASS_PROMPTS.items()},
    **{f"pass_{way}": lettering.pass_label(way, PASS_SIZE) for way in narration.PASS_PROMPTS},
    "too_many": narration.TOO_MANY,
    **{f"raised_{up}": lettering.pass_label(Direction.LEFT, up) for up in range(PASS_SIZE)},
    **{f"chosen_{count}": narration.chosen(count) for count in range(PASS_SIZE + 1)},
    "round_of": lettering.ROUND_OF.format(number=1, rounds="{rounds}"),
    "house_rules": HOUSE_RULES,
    "to_total": TO_TOTAL.format(total="{total}"),
    **{f"letter-{rank}": letter for rank, letter in COURT_LETTERS.items()},
    **{f"rules-{rules}": name for rules, name in PRESETS.items()},
    **{f"level-{level}": name for level, name in LEVELS.items()},
    **{str(card): card_name(card) for card in DECK},
}
WORDS = {"language": LANGUAGE, **PAGE, **LOADER, **TABLE, **OPENING}
