"""What the screen is drawn from, as one value. A dialog has the rest of what it needs itself."""

from typing import NamedTuple, Protocol

from hearts.app.address import Options
from hearts.app.core.dialogs import Dialog
from hearts.app.play.activity import Guide, Policy, Title
from hearts.app.play.company import Company, Offer
from hearts.app.settings.values import Settings
from hearts.app.table import narration
from hearts.app.table.layout import Layout
from hearts.app.table.scene import Scene, compose
from hearts.app.table.state import Beat, TableState
from hearts.coach.review import Rival
from hearts.match.view import PLAYER
from hearts.text.message import Names, Text, _, sentences


class InputEpoch(NamedTuple):
    """Which beat and which dialog are on show. A press counts only in the epoch where it began."""

    beats: int  # how many have begun, counting each sentence of a guide as one
    dialogs: int  # how often the dialog has changed
    dialog_since: float  # when it last did, by `Clock.milliseconds`


class AppState(NamedTuple):
    """What the app shows at one moment."""

    table: TableState
    policy: Policy  # this and the next six are the activity's
    title: Title
    guide: Guide | None
    company: Company | None
    rival: Rival | None  # the friend whose total is to be beaten
    can_undo: bool
    allows_hints: bool
    way_back: Offer | None  # to a table of friends
    dialog: Dialog | None  # the top one
    is_table_hidden: bool  # by any of the dialogs
    epoch: InputEpoch
    settings: Settings  # in force
    options: Options  # of the address
    language: str  # its tag
    is_framed: bool
    is_newcomer: bool  # at their own game, with nothing played yet
    can_retry: bool  # a download that the table waits for
    reply: Text  # answers what the player last did, on the table or in the dialog
    caption: Text  # marks what has just happened at the table
    notice: Text  # about the page and not the game; an open dialog shows it

    @property
    def seat_names(self) -> Names:
        """As on the seats and the scoreboard, where the player's own name stands for "You"."""
        if company := self.company:
            return company.names
        return self.settings.names[PLAYER] or self.table.names[PLAYER], *self.table.names[1:]

    @property
    def faces(self) -> tuple[str, ...]:
        """The portraits' names, by seat."""
        return self.company.faces if self.company else self.settings.faces[: len(self.table.names)]

    @property
    def company_news(self) -> Text:
        """What there is to say of the other people."""
        return self.company.news if self.company else ""

    @property
    def offer(self) -> Offer | None:
        """A button beside the line above the hand."""
        if self.dialog or self.guide or self.offers_odds:
            return None
        return self.company.offer if self.company else self.way_back

    @property
    def can_hint(self) -> bool:
        return self.allows_hints and self.table.beat is Beat.WAITING

    @property
    def waits_for_guide(self) -> bool:
        return bool(self.guide and self.guide.button)

    @property
    def remark(self) -> Text:
        """The reply or the caption. An open dialog shows the reply itself."""
        return ("" if self.dialog else self.reply) or self.caption

    @property
    def has_news(self) -> bool:
        """Whether the line above the hand is more than the usual prompt."""
        return bool(
            self.remark or self.table.hint or self.notice or self.guide or self.company_news
        )

    @property
    def offers_odds(self) -> bool:
        """Whether that line is about a hint, which other cards can be compared with."""
        return self.table.hint is not None and not self.guide

    @property
    def offers_lessons(self) -> bool:
        """Whether that line invites the player to learn."""
        return (
            self.is_newcomer and self.table.is_choosing_pass and not (self.has_news or self.offer)
        )

    @property
    def message(self) -> Text:
        """The line above the hand."""
        table, remark, guide = self.table, self.remark, self.guide
        tap_again = narration.TAP_AGAIN if table.is_choosing_card and table.raised else ""
        if guide:
            aside = "" if self.dialog else self.reply or tap_again
            return sentences([self.notice, self.company_news, guide.text, aside])
        if self.offers_lessons:
            return _("New to Hearts?")
        # The pass has its prompt in the middle of the table.
        prompt = "" if table.is_choosing_pass else narration.prompt(table)
        if remark and table.beat is Beat.FULL_TRICK:
            return sentences([remark, prompt])
        if table.beat is Beat.CELEBRATING:
            return ""
        if table.hint and not remark and not (tap_again and table.raised != table.hint.cards):
            return sentences([table.hint.reason, tap_again])
        if self.company_news:
            return sentences(
                [self.company_news, remark or (prompt if table.is_choosing_card else "")]
            )
        return remark or self.notice or prompt

    def scene(self, layout: Layout) -> Scene:
        """The picture of the table, on a screen with this layout."""
        guide = self.guide
        return compose(self.table, layout, guide.marked if guide else (), self.waits_for_guide)


class Screen(Protocol):
    """The page, as eyes and screen readers meet it."""

    def show(self, state: AppState) -> None:
        """Draw the state."""

    def announce(self, text: Text) -> None:
        """Say something to a screen reader."""
