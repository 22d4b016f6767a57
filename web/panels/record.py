"""The menu's page for the record."""

from hearts.app import wording
from hearts.app.state import AppState, Panel
from hearts.app.stats import Record, Tally
from hearts.app.wording import dialogs as words
from hearts.game import Level
from web.markup import Child, Html, tag
from web.panels.menu import menu_page
from web.panels.parts import button

CHART_GAMES = 20
CHART_WIDTH, CHART_HEIGHT, CHART_LABEL = 300, 64, 12


def record_page(state: AppState) -> Html:
    record = state.record
    figures = [_tallies(record, helped=False), _tallies(record, helped=True), _chart(record)]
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
    columns = {
        wording.LEVELS[level]: _figures(tally) for level, tally in tallies.items() if tally.games
    }
    rows = (
        tag(
            "tr",
            tag("th", title, scope="row"),
            (tag("td", figures[key]) for figures in columns.values()),
        )
        for key, title in words.RECORD_ROWS.items()
    )
    names = tag("tr", tag("td"), (tag("th", name, scope="col") for name in columns))
    caption = tag("caption", words.HELPED if helped else words.UNAIDED)
    return (
        tag("table.record", caption, tag("thead", names), tag("tbody", rows)) if columns else None
    )


def _figures(tally: Tally) -> dict[str, str]:
    return {
        "games": str(tally.games),
        "wins": words.wins_share(tally.wins, tally.games),
        "places": "/".join(map(str, tally.places[1:])),
        "points": f"{tally.points / tally.rounds:.1f}",
        "moons": str(tally.moons),
        "streak": f"{tally.streak} ({tally.best_streak})",
    }


def _chart(record: Record) -> Child:
    losses = [game.lost / 100 for game in record.recent if game.lost is not None][-CHART_GAMES:]
    if not losses:
        return None
    step, scale = CHART_WIDTH / max(len(losses), 8), (CHART_HEIGHT - CHART_LABEL) / max(*losses, 1)
    bars = []
    for index, lost in enumerate(losses):
        height = max(lost * scale, 1)
        x, y = round((index + 0.15) * step, 1), round(CHART_HEIGHT - height, 1)
        bars.append(
            tag("rect", x=x, y=y, width=round(0.7 * step, 1), height=round(height, 1), rx=1.5)
        )
        if len(losses) <= 12 or index == len(losses) - 1 or index == losses.index(max(losses)):
            bars.append(tag("text", f"{lost:.1f}", x=round(x + 0.35 * step, 1), y=y - 3))
    box = f"0 0 {CHART_WIDTH} {CHART_HEIGHT}"
    chart = tag("svg.chart", bars, viewBox=box, role="img", aria_label=words.chart_summary(losses))
    return [tag("h3", words.CHART), chart, tag("p.note", words.CHART_NOTE)]
