"""The menu's page for the record."""

from hearts.app import wording
from hearts.app.state import AppState, Panel
from hearts.app.stats import Record, Tally
from hearts.app.wording import dialogs as words
from hearts.game import Level
from web.markup import Child, Html, tag
from web.panels.menu import menu_page
from web.panels.parts import button

CHART_GAMES, ROOMY_GAMES = 20, 8
CHART_WIDTH, CHART_HEIGHT, CHART_LABEL = 300, 76, 12


def record_page(state: AppState) -> Html:
    record = state.record
    figures = [_chart(record), _tallies(record, helped=False), _tallies(record, helped=True)]
    buttons = [
        button("export", words.EXPORT) if record.games else None,
        button("import", words.IMPORT),
        button("reset", words.RESET) if record.games else None,
    ]
    return menu_page(
        Panel.RECORD,
        figures if record.games else tag("p.empty", words.NO_GAMES),
        [
            tag(
                "p.answer" if state.panel_note else "p.note", state.panel_note or words.RECORD_NOTE
            ),
            buttons,
        ],
    )


def _tallies(record: Record, helped: bool) -> Child:
    tallies = {level: record.tally(level, helped) for level in Level}
    groups = [_level_rows(level, tally) for level, tally in tallies.items() if tally.games]
    names = tag("tr", tag("td"), (tag("th", name, scope="col") for name in words.RECORD_COLUMNS))
    caption = tag("caption", words.HELPED if helped else words.UNAIDED)
    return tag("table.record", caption, tag("thead", names), groups) if groups else None


def _level_rows(level: Level, tally: Tally) -> Html:
    figures = (
        tally.games,
        words.wins_share(tally.wins, tally.games),
        f"{tally.points / tally.rounds:.1f}",
        tally.moons,
        f"{tally.streak} ({tally.best_streak})",
    )
    name = tag("th", wording.LEVELS[level], scope="row")
    places = tag("td.note", words.places(tally.places), colspan=len(figures) + 1)
    return tag("tbody", tag("tr", name, (tag("td", each) for each in figures)), tag("tr", places))


def _chart(record: Record) -> Child:
    """A bar a game, over its level (a letter, in a crowd). A game with help is drawn hollow."""
    games = [game for game in record.recent if game.lost is not None][-CHART_GAMES:]
    losses = [(game.lost or 0) / 100 for game in games]
    if not games:
        return None
    step, floor = CHART_WIDTH / max(len(games), ROOMY_GAMES), CHART_HEIGHT - CHART_LABEL
    scale, marks = (floor - CHART_LABEL) / max(*losses, 1), []
    levels = wording.LEVELS if len(games) <= ROOMY_GAMES else words.LEVEL_LETTERS
    for index, (game, lost) in enumerate(zip(games, losses, strict=True)):
        middle, height = (index + 0.5) * step, max(lost * scale, 1)
        bar = {
            "x": middle - 0.35 * step,
            "y": floor - height,
            "width": 0.7 * step,
            "height": height,
        }
        marks.append(tag("rect.helped" if game.helped else "rect", rx=1.5, **bar))
        marks.append(tag("text", levels[game.level], x=middle, y=CHART_HEIGHT - 2))
        if len(games) <= 12 or index in (len(games) - 1, losses.index(max(losses))):
            marks.append(tag("text", f"{lost:.1f}", x=middle, y=floor - height - 3))
    summary = words.chart_summary([wording.LEVELS[game.level] for game in games], losses)
    box = f"0 0 {CHART_WIDTH} {CHART_HEIGHT}"
    chart = tag(
        "svg.chart",
        marks,
        viewBox=box,
        preserveAspectRatio="xMinYMid",
        role="img",
        aria_label=summary,
    )
    return [tag("h3", words.CHART), chart, tag("p.note", words.CHART_NOTE)]
