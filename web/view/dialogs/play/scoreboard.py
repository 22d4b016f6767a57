"""The scoreboard."""

from hearts.app.core.intents import do
from hearts.app.features.review.feature import ReviewFeature
from hearts.app.play.activity import Contest
from hearts.app.play.endings import CARDS_KNOWN, Scoreboard
from hearts.app.play.session import Session
from hearts.app.state import AppState
from hearts.app.table import narration
from hearts.app.table.seats import Mood
from hearts.engine.rules import moon_shooter
from hearts.match.view import PLAYER, place_of
from hearts.text import house_rules
from hearts.text.message import Text, _, sentences
from hearts.text.names import LEVELS, YOU
from web.markup import Child, Html, symbol, tag
from web.view.dialogs.contents import contents
from web.view.dialogs.parts import button, heading, portrait, rival_button, round_button, scrolling
from web.view.dialogs.score_sheet import Column, score_sheet

PLACINGS = (
    _("You played at the {level} level."),
    _("You came second, at the {level} level."),
    _("You came third, at the {level} level."),
    _("You came fourth, at the {level} level."),
)


@contents.register(Scoreboard)
def scoreboard(dialog: Scoreboard, state: AppState) -> list[Html]:
    """Every round so far and the totals; at the end, who won."""
    match = state.table.match
    scores = score_sheet(state, match.results, match.totals, _comparison(dialog.activity.contest))
    company = state.company
    remarks = (
        _("{name}: {remark}").format(name=state.seat_names[seat], remark=said)
        for seat, said in enumerate(company.bubbles if company else ())
        if said and company and seat not in company.away
    )
    news = sentences([state.reply, state.company_news, *remarks])
    talk = (
        round_button(company.talk, "remarks", _("Say something"))
        if company and company.talk
        else None
    )
    label = state.policy.onward_label if match.winners else _("Next round")
    is_ready = bool(state.table.awaited_people) and PLAYER not in match.awaited
    onward = button(
        Session.go_on,
        narration.waiting_for(state.table) if is_ready else label,
        "plain" if is_ready else "primary",
        True,
    )
    answer = [
        tag("p.answer", news) if news else None,
        button(*company.offer, "quiet.whole") if company and company.offer else None,
    ]
    return [
        _headline(dialog, state),
        scrolling(
            tag(
                "div",
                _standings(dialog, state),
                _moons(state),
                scores,
                _after_the_game(dialog, state) if match.winners else None,
            ),
            _("Scores by round"),
        ),
        tag(
            "div.foot",
            answer,
            way_back(state),
            talk,
            button(ReviewFeature.review_last_round, _("Review")),
            onward,
        ),
    ]


def way_back(state: AppState) -> Html | None:
    """The button that leaves a side activity."""
    label = state.policy.exit_label
    return round_button(Session.leave, "onward", label, "round.earlier") if label else None


def _comparison(contest: Contest) -> Column | None:
    if rival := contest.rival:
        return Column(rival.name, [each.scores[PLAYER] for each in rival.game.rounds])
    return Column(_("Target"), [*contest.par]) if contest.par else None


def _standings(dialog: Scoreboard, state: AppState) -> Child:
    """Everyone who sent a link, and the player, as they stood after this round."""
    match, rivals = state.table.match, dialog.activity.contest.rivals
    if len(rivals) < 2:
        return None
    totals = [
        sum(each.scores[PLAYER] for each in rival.game.rounds[: match.number]) for rival in rivals
    ]
    totals.append(match.totals[PLAYER])

    def line(index: int) -> Html:
        rival, total = rivals[index] if index < len(rivals) else None, totals[index]
        label = [
            tag("span.number", 1 + sum(each < total for each in totals)),
            tag("b", tag("bdi", rival.name if rival else state.seat_names[PLAYER])),
            tag("span.note", _("had help, or knew the cards"))
            if rival and rival.had_help
            else None,
            tag("span.total", total),
        ]
        # Until the end, their play would give away the rounds to come.
        if rival and match.winners:
            return button(
                do(ReviewFeature.review_rival, str(index)),
                [label, symbol("icon-onward")],
                "entry.standing",
            )
        return tag("p.entry.standing" + ".own" * (rival is None), label)

    return tag("div.standings", map(line, sorted(range(len(totals)), key=totals.__getitem__)))


def _after_the_game(dialog: Scoreboard, state: AppState) -> Child:
    link, rivals = dialog.challenge_link, dialog.activity.contest.rivals
    if not link:
        return None
    challenge = button(Scoreboard.share, _("Challenge a friend"), "quiet", data_challenge=link)
    only_rival = rivals[0] if len(rivals) == 1 else None
    return tag("div.buttons", challenge, rival_button(ReviewFeature.review_rival, only_rival))


def _headline(dialog: Scoreboard, state: AppState) -> Html:
    match, names = state.table.match, state.table.names
    if lines := dialog.result():
        title, *notes = lines
        has_won = dialog.has_beaten_all
        return _finale(heading(title), notes, [state.faces[PLAYER]] * has_won, has_won)
    outcome = heading(narration.outcome(match, names))
    if not match.winners:
        is_tied = match.rules.reaches_end(match.totals, match.number)
        goal = (
            _("The lowest total is tied, so play goes on.")
            if is_tied
            else house_rules.goal(match.rules)
        )
        if dialog.activity.contest.day and not dialog.activity.contest.rival:
            goal = _("The target is what the best computer player scores with your cards.")
        return tag("div.head.centred", tag("div", outcome, tag("p.note", goal)))
    notes = [
        ""
        if state.company
        else PLACINGS[place_of(PLAYER, match.totals)].format(level=LEVELS[match.level]),
        CARDS_KNOWN if dialog.activity.help.is_known else "",
    ]
    has_won = PLAYER in match.winners or names[PLAYER] != YOU
    return _finale(outcome, notes, [state.faces[seat] for seat in match.winners], has_won)


def _finale(title: Html, notes: list[Text], faces: list[str], has_won: bool) -> Html:
    """The winners' faces over the heading. The player's own win is gold, with laurels."""
    wreath = symbol("laurels", "svg.laurels") if has_won else None
    medals = (tag("span.medal", portrait(face, Mood.PLEASED), wreath) for face in faces)
    return tag(
        "div.head.centred.final" + ".won" * has_won,
        tag("div.medals", medals) if faces else None,
        tag("div", title, tag("p.note", sentences(notes))),
    )


def _moons(state: AppState) -> Child:
    """Says what the sign on the sheet means, where it has one."""
    if all(moon_shooter(each.takings.points) is None for each in state.table.match.results):
        return None
    return tag("p.note.centred", tag("span.moon", symbol("icon-moon")), " ", _("shot the moon"))
