"""The language in use. The loader chooses the first, and has fetched its catalogue."""

from collections.abc import Callable
from io import BytesIO

from hearts.app.core.notices import Notices
from hearts.app.core.ports import Site
from hearts.app.core.tasks import Tasks
from hearts.text.message import _, use_catalogue, with_commas

ENGLISH = "en"
UNAVAILABLE = _("That language could not be downloaded. Check the connection.")


class Language:
    """`tag` is the one in use, and `wanted` the one last asked for, which may be on its way."""

    def __init__(self, site: Site, tasks: Tasks) -> None:
        self._site, self._tasks = site, tasks
        self.names = site.languages  # each one's name for itself, by its tag
        catalogue = site.catalogue()
        self._use(site.language if catalogue else ENGLISH, catalogue)
        self.wanted = self.tag
        self._failed = {site.language} - {self.tag}

    def check(self, asked: str | None, notices: Notices) -> None:
        """Say if the first language did not arrive, or the address asks for an unknown one."""
        if self._failed:
            notices.add(UNAVAILABLE)
        if asked and asked not in (tag.partition("-")[0] for tag in self.names):
            complaint = _("The link’s language must be one of {words}.")
            notices.add(complaint.format(words=with_commas(self.names)))

    def change(self, tag: str, done: Callable[[bool], None]) -> None:
        """Turn to another language once its catalogue is here. `done` is told if that worked."""

        def arrived(data: bytes | None) -> None:
            if tag != self.wanted:
                return
            if data is None and tag != ENGLISH:
                self._failed.add(tag)
                self.wanted = self.tag
            else:
                self._failed.discard(tag)
                self._use(tag, data)
            self._tasks.run(lambda: done(self.tag == tag))

        self.wanted = tag
        if tag == ENGLISH:
            arrived(None)
        else:
            self._site.fetch(f"{tag}.mo", arrived, tag in self._failed)

    def _use(self, tag: str, catalogue: bytes | None) -> None:
        self.tag = tag
        if catalogue is None:
            use_catalogue(None)
        else:
            # Imported late, because a start in English does not need it.
            from gettext import GNUTranslations

            use_catalogue(GNUTranslations(BytesIO(catalogue)))
