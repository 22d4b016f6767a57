import html
import re

import pytest
from pseudo import pseudo_catalogue
from rig import NEARLY_OVER, Rig, catalogues, dialog_markup, saved
from tours import every_dialog

from hearts.app.core.intents import do
from hearts.app.features.lessons.course import LESSONS
from hearts.app.settings.feature import SettingsFeature
from hearts.engine.cards import QUEEN_OF_SPADES
from hearts.text.names import card_sign
from tools.catalogues import compiled
from web.art.skeleton import table_parts


def tour(rig):
    """All that a game's end, its review, every dialog and each activity show and say."""
    rig.do("hint").settle().play_game()
    pages = [table_parts(), dialog_markup(rig.do("review").settle().state)]
    pages += [dialog_markup(rig.do(f"go-to {step}").state) for step in range(14)]
    rig.do("close", "continue").settle().do("hint").settle()
    pages.append(dialog_markup(rig.do("odds").state))
    rig.do("close").act().settle().do("read hand", "read scores", "read trick")
    for activity in (("lesson", LESSONS[0].name), ("puzzle",), ("daily",)):
        pages += [f">{text}" for text in (*rig.begin(*activity).state.title[:2], rig.line)]
    pages += every_dialog(language=rig.language).values()
    shown = re.findall(r'>([^<]+)| (?:aria-label|title|placeholder)="([^"]+)', "<".join(pages))
    return " ".join([*(html.unescape("".join(text)) for text in shown), *rig.spoken])


def test_no_word_bypasses_the_catalogue(monkeypatch):
    monkeypatch.setitem(catalogues(), "xx", compiled(pseudo_catalogue()))
    text = tour(Rig(saved(NEARLY_OVER), language="xx", speed="slow"))
    words = re.findall("[A-Za-z]{2,}", re.sub(r"#challenge=\S+", "", text))
    addresses = {"relaxed", "normal", "fast", "instant", "Ann"}
    assert {*words} - {*re.findall("[A-Za-z]+", " ".join(catalogues())), "en"} == addresses


def test_the_menu_changes_what_is_on_show_at_once_and_keeps_the_choice():
    rig = Rig(deal="test", lang="en").act().settle().do("hint").settle()
    english, before = rig.line, rig.game
    rig.change(language="de").settle()
    assert (rig.state.language, rig.game, "lang" in rig.parameters) == ("de", before, False)
    assert rig.line != english
    assert rig.change(language="en").line == english
    assert Rig(rig.change(language="ru").settle().storage).state.settings.language == "ru"


def test_a_language_is_kept_before_it_arrives_and_taken_back_if_it_does_not():
    rig = Rig(Rig().change(language="es").settle().storage, lang="fr", online=False)
    rig.app.handle(do(SettingsFeature.change_language, "de"))
    assert '"de"' in rig.storage["settings"]
    assert ('"es"' in rig.settle().storage["settings"], rig.parameters) == (True, {"lang": "fr"})


def test_a_language_that_does_not_arrive_changes_nothing_and_says_so():
    rig = Rig(online=False).change(language="fr").settle()
    state = rig.state
    assert "could not be downloaded" in rig.remark
    assert (
        state.language,
        rig.do("menu").state.dialog.language.wanted,
        state.settings.language,
    ) == ("en", "en", "")
    rig.online = True
    assert rig.change(language="fr").change(language="es").settle().state.language == "es"
    assert ("fr.mo", True) in rig.fetches


@pytest.mark.parametrize(("tag", "is_known"), [("PT_pt", True), (" zh-TW", True), ("tlh", False)])
def test_the_address_is_told_of_a_language_that_there_is_not(tag, is_known):
    assert ("language must be one of en, de" in Rig(lang=tag).notice) != is_known


def test_a_first_visit_whose_catalogue_is_missing_starts_in_english_and_says_so():
    rig = Rig(language="fr", online=False)
    assert (rig.state.language, "could not be downloaded" in rig.notice) == ("en", True)


def test_the_cards_have_the_languages_letters_unless_the_player_wants_the_english_ones():
    rig, queen = Rig(language="de"), card_sign(QUEEN_OF_SPADES)
    assert str(queen) == "D♠"
    assert "(B)" in rig.begin("lesson", "tricks").do("continue").line
    assert (str(rig.change(english_letters=True) and queen), "(J)" in rig.line) == ("Q♠", True)
