from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from hearts.engine.cards import QUEEN_OF_SPADES
from hearts.text.message import _, listed, ngettext, pgettext, use_catalogue
from hearts.text.names import after_the, spelt_out


@pytest.fixture
def speak():
    def use(catalog):
        compiled = BytesIO()
        write_mo(compiled, catalog)
        use_catalogue(GNUTranslations(BytesIO(compiled.getvalue())))

    yield use
    use_catalogue(None)


def test_a_message_is_put_into_words_only_when_shown(speak):
    points = [ngettext("{count} point", "{count} points", n) for n in (1, 3, 5)]
    line = _("{name}: {points}").format(name="{Ann}", points=listed(points))
    assert str(line) == "{Ann}: 1 point, 3 points and 5 points"
    russian = Catalog("ru")
    russian.add(("{count} point", "{count} points"), ("{count} a", "{count} b", "{count} c"))
    russian.add("{first} and {second}", "{first} & {second}", context="the end of a list")
    speak(russian)
    assert str(line) == "{Ann}: 1 a, 3 b & 5 c"
    assert str(pgettext("untranslated", "stays")) == "stays"


def test_a_sentence_that_begins_with_a_phrase_gets_a_capital_and_a_name_does_not(speak):
    french = Catalog("fr")
    french.add("The {card} wins.", "{card} gagne.")
    french.add("Wait. The {card} wins.", "Attendez. {card} gagne.")
    french.add("{sign}", "la {sign}", context="Q♠, after “the”")
    speak(french)
    wins = _("The {card} wins.")
    assert str(wins.format(card=after_the(QUEEN_OF_SPADES))) == "La Q♠ gagne."
    assert str(wins.format(card="ann")) == "ann gagne."
    later = _("Wait. The {card} wins.")
    assert str(later.format(card=after_the(QUEEN_OF_SPADES))) == "Attendez. La Q♠ gagne."
    assert str(later.format(card="ann")) == "Attendez. ann gagne."


def test_a_screen_reader_gets_a_cards_name_and_not_its_sign():
    assert (
        spelt_out("Lead the 10♦, not the Q♠.")
        == "Lead the 10 of diamonds, not the queen of spades."
    )
