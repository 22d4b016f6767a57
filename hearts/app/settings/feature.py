"""Keeps the settings and changes them. The address's values come first until they are overruled."""

from typing import Any

from hearts.app.address import OVERRIDES, Address
from hearts.app.core.dialogs import Dialog, Dialogs
from hearts.app.core.intents import Scope, intent
from hearts.app.core.language import UNAVAILABLE, Language
from hearts.app.settings.values import FACES, FULL_VOLUME, MAX_OVERRULED, Settings
from hearts.app.storage.document import Document
from hearts.app.storage.store import Store
from hearts.app.table.narrator import Narrator
from hearts.app.table.preferences import TablePreferences
from hearts.app.table.sounds import Sound
from hearts.text.message import _, leave_in_english
from hearts.text.names import COURT_LETTERS, USUAL_NAMES, YOU, as_another, tidy_name


class SettingsDialog(Dialog):
    """Every setting."""

    name, shows_looks = "settings", False

    @intent("looks")
    def toggle_looks(self) -> None:
        self.shows_looks = not self.shows_looks


class SettingsFeature:
    """`changed` signals any change."""

    def __init__(
        self,
        store: Store,
        address: Address,
        language: Language,
        dialogs: Dialogs,
        narrator: Narrator,
    ) -> None:
        self._document = Document(store, "settings", Settings)
        self.changed = self._document.changed
        self._address, self._language = address, language
        self._dialogs, self._narrator = dialogs, narrator
        self._last_language = ""  # as stored before the one that is on its way
        self.changed.listen(self._choose_letters)
        address.drop(*filter(self.was_overruled, OVERRIDES))
        self._choose_letters()

    @property
    def stored(self) -> Settings:
        """As the player has chosen them."""
        return self._document.value.for_every_seat()

    @property
    def in_force(self) -> Settings:
        """The stored settings, with what the address asks for in their place."""
        return self.stored._replace(**self._address.overrides)

    @property
    def table_preferences(self) -> TablePreferences:
        """Those that the table goes by. The address's names come before the player's."""
        now, asked = self.in_force, self._address.options.names or ("",) * len(USUAL_NAMES)
        chosen = [*zip(asked, now.names, USUAL_NAMES, strict=True)][1:]
        opponents = (as_another(linked or tidy_name(own)) or usual for linked, own, usual in chosen)
        shared = {name: getattr(now, name) for name in {*now._fields} & {*TablePreferences._fields}}
        volume = now.volume / FULL_VOLUME if now.sound else 0
        return TablePreferences(**shared)._replace(names=(YOU, *opponents), volume=volume)

    def choose(self, name: str, value: Any) -> None:
        if name in OVERRIDES:
            self.overrule(name)
        self._document.change(lambda settings: settings._replace(**{name: value}))
        self.changed.emit(None)  # even if only the address's value has gone

    def overrule(self, name: str) -> None:
        """Drop a parameter of the address that the player has chosen against.

        An embedding page gives its frame the same address at every visit, so there it is stored.
        """
        if (entry := self._address.in_frame(name)) and not self.was_overruled(name):
            self.choose("overruled", (*self.stored.overruled, entry)[-MAX_OVERRULED:])
        self._address.drop(name)

    def was_overruled(self, name: str) -> bool:
        """Whether the player chose against this parameter, in a frame with this very address."""
        return self._address.in_frame(name) in self.stored.overruled

    @intent("settings")
    def open(self) -> None:
        self._dialogs.open(SettingsDialog())

    @intent("setting")
    def set_field(self, name: str, text: str) -> None:
        self.choose(name, Settings.parse_field(name, text))
        if name == "volume":
            self._narrator.say("", Sound.CARD)

    @intent("rename")
    def rename(self, seat: str, name: str) -> None:
        names = [*self.stored.names]
        names[int(seat)] = tidy_name(name)
        self.choose("names", tuple(names))

    @intent("next-face")
    def next_face(self, seat: str) -> None:
        """Give a seat the next face that no other has."""
        faces = [*self.stored.faces]
        onward = (*FACES[FACES.index(faces[int(seat)]) :], *FACES)
        faces[int(seat)] = next(each for each in onward if each not in faces)
        self.choose("faces", tuple(faces))

    def wear(self, face: str) -> None:
        """Make a face the player's own. A seat that had it gets theirs."""
        own, *others = self.stored.faces
        self.choose("faces", (face, *(own if each == face else each for each in others)))

    @intent("sound", Scope.ALWAYS)
    def toggle_sound(self) -> None:
        self.choose("sound", not self.stored.sound)
        self._narrator.say(_("Sound on.") if self.stored.sound else _("Sound off."), Sound.RAISE)

    @intent("language")
    def change_language(self, tag: str) -> None:
        """It is kept at once, since an update may reload the page before its catalogue is here."""

        def answered(has_changed: bool) -> None:
            if has_changed:
                self._address.drop("lang")
            else:
                self.choose("language", self._last_language)
            self._narrator.answer("" if has_changed else UNAVAILABLE)

        if self._language.wanted == self._language.tag:  # no other is on its way
            self._last_language = self.stored.language
        self.choose("language", tag)
        self._language.change(tag, answered)

    def _choose_letters(self, _news: None = None) -> None:
        contexts = [COURT_LETTERS["J"].context] if self.stored.english_letters else []
        leave_in_english(*contexts)
