"""The calendar of dailies."""

from hearts.app.core.days import shifted
from hearts.app.core.intents import do
from hearts.app.features.daily import days
from hearts.app.features.daily.calendar import MONTHS_KEPT, CalendarDialog, DayDialog, OwnLinkDialog
from hearts.app.features.daily.feature import DailyFeature
from hearts.app.play.endings import CARDS_KNOWN, against_target
from hearts.app.state import AppState
from hearts.text.formats import Date, DateStyle
from hearts.text.message import _, ngettext, with_commas
from hearts.text.names import NAMELESS
from web.markup import Child, Html, classes, tag
from web.view.dialogs.contents import contents
from web.view.dialogs.menu_page import CARDS_SEEN, menu_page, streak_line
from web.view.dialogs.parts import arrow, button, figures, frame, main_button, points, question

A_MONDAY = "2024-01-01"


@contents.register(CalendarDialog)
def calendar(dialog: CalendarDialog, state: AppState) -> list[Html]:
    """The streak, and a month with each day's result. A day that has come can be played."""
    back, results = dialog.months_back, dialog.results
    month = days.month(dialog.today(), back, dialog.week_start)
    turner = tag(
        "div.month",
        arrow(do(CalendarDialog.turn_month, "-1"), _("Previous month"), back < MONTHS_KEPT),
        tag("b", str(Date(month[-1] or "", DateStyle.MONTH)), aria_live="polite"),
        arrow(do(CalendarDialog.turn_month, "1"), _("Next month"), back > 0),
    )
    weekdays = (
        tag("span.note", str(Date(shifted(A_MONDAY, n), DateStyle.WEEKDAY)), aria_hidden=True)
        for n in range(dialog.week_start, dialog.week_start + days.WEEK)
    )
    about = _(
        "Everyone gets the same four deals, at the Hard level. The target is what the best "
        "computer player scores with your cards: match it or score less for a gold day. Only "
        "your first finished game counts."
    )
    streak = days.streak(results, dialog.today())
    body: list[Child] = [streak > 0 and tag("p.streak", streak_line(streak))]
    for game_id, name in dialog.challenges.items():
        against = _("Continue against {name}").format(name=name or NAMELESS)
        body.append(button(do(DailyFeature.resume, game_id), against, "quiet.wide"))
    grid = tag("div.days", weekdays, (_day(day, dialog) for day in month))
    body += [turner, grid, tag("p.note.line", about)]
    label = _("See today’s result") if dialog.today() in results.by_day else _("Play today’s game")
    return menu_page(dialog, body, main_button(DailyFeature.play_day, label), focus="own")


def _day(day: str | None, dialog: CalendarDialog) -> Html:
    # A friend's challenge can be for tomorrow's daily.
    if day is None or (day > dialog.today() and day not in dialog.results.by_day):
        return tag("span.ahead", day and int(day[-2:]), aria_hidden=True)
    look, mark, notes = "day", "", []
    if result := dialog.results.by_day.get(day):
        is_met = result.par is not None and result.total <= result.par and not result.is_known
        look = "day.met" if is_met else "day.played"
        mark, notes = str(result.total), [points(result.total)]
        if result.par is not None:
            notes.append(_("target {par}").format(par=result.par))
        if result.is_known:
            mark = f"({mark})"
            notes.append(CARDS_SEEN)
    elif dialog.is_half_played(day):
        look, mark, notes = "day.begun", "…", [_("not finished")]
    label = [tag("span", int(day[-2:])), mark and tag("b", mark)]
    look, name = classes(look, today=day == dialog.today()), with_commas([str(Date(day)), *notes])
    return button(do(DailyFeature.play_day, day), label, look, aria_label=name)


@contents.register(DayDialog)
def finished_day(dialog: DayDialog, state: AppState) -> list[Html]:
    """A day's result, and the ways back to its cards."""
    result = dialog.result
    note = CARDS_KNOWN if result.is_known else _("Only your first finished game counts.")
    body = [
        result.par is not None and tag("p.centred", against_target(result.total, result.par)),
        figures([(_("Your score"), result.total), (_("Target"), result.par)]),
        tag("p.note.centred", note),
    ]
    foot = [
        button(do(DailyFeature.play_again, dialog.day), _("Play again")),
        dialog.is_kept and button(do(DailyFeature.show_scores, dialog.day), _("See the rounds")),
    ]
    return frame(str(Date(dialog.day)), body, foot, is_long=False)


@contents.register(OwnLinkDialog)
def own_link(dialog: OwnLinkDialog, state: AppState) -> list[Html]:
    """When the player opens a challenge that they sent."""
    text = ngettext(
        "You scored {count} point with these cards. Someone else can try to beat that here.",
        "You scored {count} points with these cards. Someone else can try to beat that here.",
        dialog.total,
    )
    hand_over = button(OwnLinkDialog.let_guest_play, _("Let someone else play"))
    return question(_("This is your own link"), text, _("Close"), hand_over)
