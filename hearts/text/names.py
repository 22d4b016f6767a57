"""What the cards, the seats and the levels are called."""

from collections.abc import Container, Iterable
from itertools import count
from unicodedata import normalize

from hearts.engine.cards import DECK, Card
from hearts.engine.level import Level
from hearts.engine.shape import Shape
from hearts.text.message import Message, Names, Text, _, listed, pgettext

# Translators: On the player's seat, and before a colon. It is never the subject of a verb.
YOU = _("You")
USUAL_NAMES: Names = (YOU, _("Mia"), _("Leo"), _("Noa"), _("Ida"), _("Max"))
OTHER_PAIR = pgettext("in place of a name", "the other pair")
NAMELESS = pgettext("the name of a friend who gave none", "Rival")
MAX_NAME_LENGTH, MAX_TITLE_LENGTH = 16, 30  # of a person, and of a table
# Joiners, fillers and variation selectors.
_TAKE_NO_INK = "\u200c\u200d\u034f\u115f\u1160\u2800\u3164\uffa0\ufe0e\ufe0f"
LEVELS = {
    Level.EASY: pgettext("level", "Easy"),
    Level.NORMAL: pgettext("level", "Normal"),
    Level.HARD: pgettext("level", "Hard"),
    Level.EXPERT: pgettext("level", "Expert"),
}
LEVEL_NOTES = {
    Level.EASY: _("They play almost at random."),
    Level.NORMAL: _("They avoid tricks, and get rid of their high cards."),
    Level.HARD: _("They remember every card, and can shoot the moon."),
    Level.EXPERT: _("The strongest. They watch the totals, and play to win."),
}
SUIT_LABELS = (
    pgettext("a suit, on its own", "clubs"),
    pgettext("a suit, on its own", "diamonds"),
    pgettext("a suit, on its own", "hearts"),
    pgettext("a suit, on its own", "spades"),
)
# For {suit}, {suits} and {other_suit}.
SUIT_NAMES = (
    pgettext("a suit, as in “queen of {suit}” and “out of {suit}”", "clubs"),
    pgettext("a suit, as in “queen of {suit}” and “out of {suit}”", "diamonds"),
    pgettext("a suit, as in “queen of {suit}” and “out of {suit}”", "hearts"),
    pgettext("a suit, as in “queen of {suit}” and “out of {suit}”", "spades"),
)
# For {one}, {one_of_suit} and {one_of_other_suit}.
ONE_OF_SUIT = (
    pgettext("one card of a suit; give all four one gender", "club"),
    pgettext("one card of a suit; give all four one gender", "diamond"),
    pgettext("one card of a suit; give all four one gender", "heart"),
    pgettext("one card of a suit; give all four one gender", "spade"),
)
_SIGNS = "♣♦♥♠"
_SIGN = pgettext("a card’s sign, as in Q♠", "{rank}{suit}")
# Translators: The jack, queen, king and ace. web/art/glyphs.py has the letters that can be drawn.
COURT_LETTERS = {
    "J": pgettext("on a card, in 1 letter", "J"),
    "Q": pgettext("on a card, in 1 letter", "Q"),
    "K": pgettext("on a card, in 1 letter", "K"),
    "A": pgettext("on a card, in 1 letter", "A"),
}
_HIGH_RANKS = (_("jack"), _("queen"), _("king"), _("ace"))
# Each of these has a number, a jack, a queen, a king and an ace, whose genders may differ.
_NAMES = (
    pgettext("a card, on its own", "{number} of {suit}"),
    pgettext("a card, on its own", "jack of {suit}"),
    pgettext("a card, on its own", "queen of {suit}"),
    pgettext("a card, on its own", "king of {suit}"),
    pgettext("a card, on its own", "ace of {suit}"),
)
_OBJECTS = (
    pgettext("a card, as a verb’s object", "the {number} of {suit}"),
    pgettext("a card, as a verb’s object", "the jack of {suit}"),
    pgettext("a card, as a verb’s object", "the queen of {suit}"),
    pgettext("a card, as a verb’s object", "the king of {suit}"),
    pgettext("a card, as a verb’s object", "the ace of {suit}"),
)
_AFTER_THE = (
    # Translators: These five fill a blank that follows "the" in English, such as {best}.
    # If the article depends on the card, put it here and leave it out of those sentences.
    pgettext("7♠, after “the”", "{sign}"),
    pgettext("J♠, after “the”", "{sign}"),
    pgettext("Q♠, after “the”", "{sign}"),
    pgettext("K♠, after “the”", "{sign}"),
    pgettext("A♠, after “the”", "{sign}"),
)


def printable(text: str) -> str:
    """On one line, and without the unseen characters that can turn the text around them."""
    # The two joiners are kept, since Persian names and emoji need them.
    kept = (each for each in text if each.isprintable() or each.isspace() or each in "\u200c\u200d")
    text = " ".join("".join(kept).split())
    return text if _visible(text).strip() else ""


def _visible(text: str) -> str:
    return text.translate(dict.fromkeys(map(ord, _TAKE_NO_INK)))


def tidy_name(text: str) -> str:
    """A name as typed, made printable and cut to length."""
    return normalize("NFC", printable(text))[:MAX_NAME_LENGTH].strip()


def tidy_title(text: str) -> str:
    """The same, for a table's name."""
    return printable(text)[:MAX_TITLE_LENGTH].strip()


def name_key(name: str) -> str:
    """It is the same for two names that look the same, but for their letter case."""
    return " ".join(normalize("NFKC", _visible(name)).casefold().split())


def distinct_name(name: str, taken: Container[str]) -> str:
    """The name, with a number after it if its `name_key` is taken."""
    if not name or name_key(name) not in taken:
        return name
    stem = name.rstrip("0123456789 ")[: MAX_NAME_LENGTH - 3].strip() or name
    return next(f"{stem} {n}" for n in count(2) if name_key(f"{stem} {n}") not in taken)


def as_another(name: str) -> Text:
    """Someone else's name. One that would read as the player is put in quotes."""
    you = YOU.english.casefold(), str(YOU).casefold()
    is_misleading = name_key(name) in you
    return pgettext("a name, in quotes", "“{name}”").format(name=name) if is_misleading else name


def rival_name(seat: int, shape: Shape, names: Names) -> Text:
    """For the subject of a sentence about what another side scores."""
    return OTHER_PAIR if shape.has_partners else names[seat]


def where(seat: int, shape: Shape) -> Message:
    """Where another seat is, as seat 0 sees it."""
    if seat in shape.side_of(0):
        return _("Your partner")
    if 2 * seat == shape.size:
        return _("Across from you")
    if 2 * seat < shape.size:
        return _("On your left") if seat == 1 else _("Second on your left")
    return _("On your right") if seat == shape.size - 1 else _("Second on your right")


def _kind(card: Card) -> int:
    return max(card.rank - 10, 0)


def rank_name(card: Card) -> Text:
    """As in "7" or "queen"."""
    return _HIGH_RANKS[_kind(card) - 1] if _kind(card) else str(card.rank)


def card_name(card: Card) -> Message:
    """As in "queen of spades"."""
    return _NAMES[_kind(card)].format(number=card.rank, suit=SUIT_NAMES[card.suit])


def rank_sign(card: Card) -> Text:
    """As on the card's face."""
    return COURT_LETTERS.get(str(card)[0], str(card.rank))


def card_sign(card: Card) -> Message:
    """As in "Q♠"."""
    return _SIGN.format(rank=rank_sign(card), suit=_SIGNS[card.suit])


def signs(cards: Iterable[Card]) -> Text:
    """As in "Q♠, A♥ and 9♣"."""
    return listed(map(card_sign, cards))


def spelt_out(text: str) -> str:
    """With each card's sign as its name, for a voice would read "Q♠" as a letter and a symbol."""
    if any(sign in text for sign in _SIGNS):
        for card in DECK:
            text = text.replace(str(card_sign(card)), str(card_name(card)))
    return text


def after_the(card: Card) -> Message:
    """A card's sign for a blank that follows "the". In French it brings its own: "la Q♠"."""
    return _AFTER_THE[_kind(card)].format(sign=card_sign(card))


def card_list(cards: Iterable[Card]) -> Text:
    """As in "the 2 of clubs and the ace of hearts", for the object of a verb."""
    return listed(
        _OBJECTS[_kind(card)].format(number=card.rank, suit=SUIT_NAMES[card.suit]) for card in cards
    )
