"""The scoreboard, and the other dialogs that every feature shares."""

from hearts.app.core.dialogs import Dialogs
from hearts.app.core.intents import do
from hearts.app.features.review.feature import ReviewFeature
from hearts.app.play.activity import Contest
from hearts.app.play.endings import CARDS_KNOWN, ResultDialog, Scoreboard, Summary
from hearts.app.play.finding import FindingDialog
from hearts.app.play.session import Session
from hearts.app.state import AppState
from hearts.app.storage.tabs import OtherTabDialog
from hearts.app.table import narration
from hearts.app.table.seats import Mood
from hearts.match.view import PLAYER, place_of
from hearts.text import house_rules
from hearts.text.message import Text, _, sentences
from hearts.text.names import LEVELS, YOU
from web.markup import Child, Html, classes, symbol, tag
from web.view.dialogs import parts
from web.view.dialogs.contents import contents
from web.view.dialogs.fields import name_field, portrait
from web.view.dialogs.parts import button, heading, icon, main_button, prompt, round_button
from web.view.dialogs.score_sheet import score_sheet

PLACINGS = (
    _("You played at the {level} level."),
    _("You came second, at the {level} level."),
    _("You came third, at the {level} level."),
    _("You came fourth, at the {level} level."),
    _("You came fifth, at the {level} level."),
    _("You came sixth, at the {level} level."),
)


@contents.register(Scoreboard)
def scoreboard(dialog: Scoreboard, state: AppState) -> list[Html]:
    """Every round so far and the totals; at the end, who won."""
    match, contest = state.table.match, dialog.activity.contest
    # After a round with a moon, the heading says what its sign means.
    has_moon = any(each.shooters for each in match.rounds) and not match.round.shooters
    body = tag(
        "div",
        len(contest.rivals) > 1 and _standings(contest, state),
        score_sheet(state, match.results, match.totals, contest),
        has_moon and tag("p.note.centred", tag("span.moon", icon("moon")), " ", _("shot the moon")),
        dialog.is_final and button(ReviewFeature.report, _("Game summary"), "link-like.wide"),
        _challenging(dialog),
    )
    return parts.frame(_("Scores by round"), body, _foot(state), head=_headline(dialog, state))


def _headline(dialog: Scoreboard, state: AppState) -> Html:
    match, names, contest = state.table.match, state.table.names, dialog.activity.contest
    if lines := dialog.result():
        has_won = dialog.has_beaten_all
        return _finale(lines[0], lines[1:], [state.faces[PLAYER]] if has_won else [], has_won)
    outcome = narration.outcome(match, names)
    if match.winners:
        place = place_of(PLAYER, match.totals, match.rules.shape)
        placing = PLACINGS[place].format(level=LEVELS[match.level])
        notes = [
            "" if state.company else placing,
            CARDS_KNOWN if dialog.activity.help.is_known else "",
        ]
        has_won = PLAYER in match.winners or names[PLAYER] != YOU
        return _finale(outcome, notes, [state.faces[seat] for seat in match.winners], has_won)
    goal = house_rules.goal(match.rules)
    if contest.day and not contest.rival:
        goal = _("The target is what the best computer player scores with your cards.")
    elif match.rules.reaches_end(match.totals, match.number):
        goal = _("The lowest total is tied, so play goes on.")
    return tag("div.head.centred", tag("div", heading(outcome), tag("p.note", goal)))


def _finale(title: Text, notes: list[Text], faces: list[str], has_won: bool) -> Html:
    """The winners' faces over the heading. The player's own win is gold, with laurels."""
    wreath = has_won and symbol("laurels", "svg.laurels")
    medals = [tag("span.medal", portrait(face, Mood.PLEASED), wreath) for face in faces]
    words = tag("div", heading(title), tag("p.note", sentences(notes)))
    look = classes("div.head.centred.final", won=has_won)
    return tag(look, medals and tag("div.medals", medals), words)


def _standings(contest: Contest, state: AppState) -> Html:
    """Everyone who sent a link, and the player, as they stood after this round."""
    match, rivals = state.table.match, contest.rivals
    rounds = (rival.game.rounds[: match.number] for rival in rivals)
    totals = [*(sum(each.scores[PLAYER] for each in own) for own in rounds), match.totals[PLAYER]]

    def line(index: int) -> Html:
        rival, total = rivals[index] if index < len(rivals) else None, totals[index]
        label = [
            tag("span.number", 1 + sum(each < total for each in totals)),
            tag("b", tag("bdi", rival.name if rival else state.seat_names[PLAYER])),
            rival and rival.had_help and tag("span.note", _("had help, or knew the cards")),
            tag("span.total", total),
        ]
        # Until the end, their play would give away the rounds to come.
        if rival and match.winners:
            review = do(ReviewFeature.review_rival, str(index))
            return button(review, [label, icon("onward")], "entry.standing")
        return tag(classes("p.entry.standing", own=rival is None), label)

    return tag("div.standings", map(line, sorted(range(len(totals)), key=totals.__getitem__)))


def _challenging(dialog: Scoreboard) -> Child:
    link, rivals = dialog.challenge_link, dialog.activity.contest.rivals
    buttons = [button(Scoreboard.share, _("Challenge a friend"), "quiet", data_challenge=link)]
    if len(rivals) == 1:
        label = _("How {name} played").format(name=rivals[0].name)
        buttons.append(button(ReviewFeature.review_rival, label))
    return link and tag("div.buttons", buttons)


def _foot(state: AppState) -> Child:
    table, company, news = state.table, state.company, [state.reply, state.company_news]
    for seat, said in enumerate(company.bubbles if company else ()):
        if said and company and seat not in company.away:
            news.append(_("{name}: {remark}").format(name=state.seat_names[seat], remark=said))
    label = state.policy.onward_label if table.match.winners else state.policy.next_label
    onward = main_button(Session.go_on, label)
    if table.awaited_people and not table.match.is_own_move:
        onward = button(Session.go_on, narration.waiting_for(table), first=True)
    if company and company.watching:
        news, onward = [*news, company.watching if table.match.winners else ""], Html()
    return [
        any(news) and tag("p.answer", sentences(news)),
        _ways_on(state) if state.policy.is_with_friends else _way_back(state),
        company and company.offer and button(*company.offer, "quiet.whole"),
        company and company.talk and round_button(company.talk, "remarks", _("Say something")),
        button(ReviewFeature.review_last_round, _("Review"), first=not onward),
        onward,
    ]


def _ways_on(state: AppState) -> Html:
    """At a table of friends, each says in words where it leads."""
    last = state.company.last_offers if state.company and state.table.match.winners else ()
    offers = *last, (do(Session.leave), state.policy.exit_label)
    return tag("div.links.spread.whole", (button(*each, "link-like") for each in offers))


def _way_back(state: AppState) -> Child:
    """The button that leaves a side activity."""
    label = state.policy.exit_label
    return label and round_button(Session.leave, "onward", label, "round.earlier")


@contents.register(ResultDialog)
def result(dialog: ResultDialog, state: AppState) -> list[Html]:
    """A finished Quick game in three lines, to copy or to share."""
    by_link = _(
        "Your friend plays the same cards against your score, and can then see how you played."
    )
    by_code = _(
        "Your friend chooses “Friends”, then “Play a deal that a friend sent”, and pastes this "
        "there."
    )
    name = state.settings.names[PLAYER]
    body = [
        tag("p", by_link if dialog.is_link else by_code),
        name_field(PLAYER, _("Your name"), name, _("Your name, if you like")),
        tag("textarea", dialog.text, id="link", readonly=True, rows=3, aria_label=_("Your result")),
    ]
    return parts.frame(_("Challenge a friend"), body, parts.sending(dialog, state.reply), "own")


@contents.register(Summary)
def summary(dialog: Summary, state: AppState) -> list[Html]:
    body = [parts.figures(dialog.figures.items()), tag("p.note.centred", dialog.note)]
    return prompt(dialog.title, body, _way_back(state), main_button(Session.go_on, dialog.button))


@contents.register(OtherTabDialog)
def other_tab(dialog: OtherTabDialog, state: AppState) -> list[Html]:
    text = _("It is paused here, so that nothing is played or counted twice.")
    return parts.question(_("The game is open in another tab"), text, _("Play here"))


@contents.register(FindingDialog)
def finding(dialog: FindingDialog, state: AppState) -> list[Html]:
    cancel = button(Dialogs.close, _("Cancel"), first=True)
    return prompt(_("Play with friends"), tag("p", _("Connecting…")), cancel)
