"""A dialog that offers a text to send to a friend."""

from hearts.app.core.dialogs import Dialog
from hearts.app.core.intents import intent
from hearts.app.core.ports import Site
from hearts.text.message import Message, Text, _


class SharingDialog(Dialog):
    """A subclass says what the text is."""

    def __init__(self, site: Site) -> None:
        self.is_link = site.is_on_web  # or else the text has only a code
        self.can_share = site.can_share
        self._site = site

    @property
    def text(self) -> Text:
        raise NotImplementedError

    def sent(self) -> None:
        """The text is on its way to a friend."""

    @intent("copy")
    def copy(self) -> Message:
        self.sent()
        if self._site.copy(str(self.text)):
            return _("Copied.")
        return _("This browser would not copy it. Select it and copy it yourself.")

    @intent("share-sheet")
    def share(self) -> None:
        self.sent()
        self._site.share(str(self.text))
