"""The charts: one game's totals, and the two questions that the coach answers from many games."""

from collections.abc import Iterator, Mapping
from itertools import accumulate, pairwise
from math import ceil

from hearts.app.core.intents import do
from hearts.app.features.puzzles.choosing import THEMES
from hearts.app.features.puzzles.feature import PuzzlesFeature
from hearts.app.storage.puzzle import Theme
from hearts.coach.review import Slip
from hearts.engine.rules import add_scores
from hearts.match.view import MatchView
from hearts.text.formats import Number
from hearts.text.message import Message, Names, _, listed, pgettext, with_commas
from web.markup import Child, Html, tag
from web.view.dialogs.parts import button, image

# As shares of the race: where the lines begin and how far they run, and the same downwards.
START, RUN, TOP, DROP = 0.12, 0.84, 0.08, 0.7
MOST_ROUND_LABELS, MOST_LEVELS = 7, 4
LEVEL_STEPS = (5, 10, 25, 50)
# As shares of the trend: where the bars begin, where they stand, and how high they reach.
LEFT, FLOOR, REACH = 0.1, 0.86, 0.74
CHART_GAMES, ROOMY_GAMES = 20, 7
# The trend compares so many of the latest games with as many before them; or at least FEWEST.
COMPARED, FEWEST = 5, 2
NOISE = 0.5  # points a round
SLIPS = {
    Slip.PASS: _("Your passes"),
    Slip.QUEEN: _("Risking the queen"),
    Slip.HEARTS: _("Risking hearts"),
    Slip.MOON: _("Missing a moon, or not stopping one"),
    Slip.BONUS: _("Missing a bonus"),
}
_PRACTICE = {
    Slip.PASS: [Theme.PASS],
    Slip.QUEEN: [Theme.QUEEN],
    Slip.HEARTS: [Theme.LEAD],
    Slip.MOON: [Theme.SHOOT, Theme.STOP],
}
LOST = _("Points risked by mistakes, per round")


def _level(value: int, y: str, left: float, right: float) -> Child:
    """A line across a chart, with its value at the left."""
    line = tag("line.floor", x1=f"{left:.1%}", x2=f"{right:.1%}", y1=y, y2=y)
    return [line, tag("text.level", value, x=f"{left - 0.02:.0%}", y=y)]


def race(match: MatchView, names: Names) -> Child:
    """The totals after each round, with the lowest on top: a line for each side, and a key."""
    shape, last = match.rules.shape, match.number
    totals = [*accumulate((each.scores for each in match.results), add_scores, initial=shape.zeros)]
    lowest, highest = min(map(min, totals)), max(map(max, totals))

    def x(number: int) -> str:
        return f"{START + RUN * number / last:.1%}"

    def y(total: int) -> str:
        return f"{TOP + DROP * (total - lowest) / max(highest - lowest, 1):.1%}"

    def lane(seat: int) -> Html:
        points = [(x(number), y(each[seat])) for number, each in enumerate(totals)]
        lines = (tag("line", x1=a[0], y1=a[1], x2=b[0], y2=b[1]) for a, b in pairwise(points))
        return tag(f"g.lane-{seat}", lines, tag("circle", cx=x(last), cy=points[-1][1], r=3.5))

    step = next((each for each in LEVEL_STEPS if highest - lowest <= MOST_LEVELS * each), 100)
    marked = range(ceil(lowest / step) * step, highest + 1, step)
    levels = (_level(total, y(total), START, START + RUN) for total in marked)
    numbered = range(last, 0, -ceil(last / MOST_ROUND_LABELS))
    rounds = (tag("text", number, x=x(number), y="92%") for number in numbered)
    title = _("The totals after each round")
    sides = range(shape.sides)
    named = [listed(names[seat] for seat in shape.side_of(side)) for side in sides]
    placed = sorted(sides, key=totals[-1].__getitem__)
    return [
        tag("h3", title),
        tag("p.note", _("Total points, with the leader on top")),
        image("svg.race", title, levels, rounds, map(lane, reversed(sides))),
        tag("p.note.centred", pgettext("a chart’s axis", "Round")),
        tag("p.key", (tag(f"b.lane-{seat}", tag("bdi", named[seat])) for seat in placed)),
    ]


def trend(losses: list[float]) -> Child:
    """A bar for each game, under a sentence that reads them."""
    if not any(losses):
        return tag("p", _("The coach has found no real mistake in your games.")) if losses else None
    return [
        tag("h3", _("Am I getting better?")),
        tag("p", _verdict(losses)),
        tag("p.note.line", LOST),
        _bars(losses[-CHART_GAMES:]),
        tag("p.note.centred", _("Your games, oldest first")),
    ]


def _verdict(losses: list[float]) -> Message:
    count = min(len(losses) // 2, COMPARED)
    if count < FEWEST:
        return _("It is too early to say. Lower bars are better.")
    now, before = sum(losses[-count:]) / count, sum(losses[-2 * count : -count]) / count
    words = _("About the same: mistakes risk {now} points a round lately, and {before} before.")
    if now < before - NOISE:
        words = _("Yes: mistakes risk {now} points a round lately, down from {before}.")
    elif now > before + NOISE:
        words = _("Not lately: mistakes risk {now} points a round, up from {before}.")
    return words.format(now=Number(now), before=Number(before))


def _bars(losses: list[float]) -> Html:
    top, step = 2 * (int(max(losses)) // 2 + 1), (1 - LEFT) / max(len(losses), ROOMY_GAMES)
    is_roomy = len(losses) <= ROOMY_GAMES

    def y(points: float) -> str:
        return f"{FLOOR - REACH * points / top:.1%}"

    drawing = [_level(points, y(points), LEFT, 1) for points in (0, top // 2, top)]
    for number, lost in enumerate(losses, 1):
        middle = LEFT + (number - 0.5) * step
        size = {"width": f"{0.7 * step:.1%}", "height": f"{REACH * lost / top:.1%}"}
        drawing.append(tag("rect", x=f"{middle - 0.35 * step:.1%}", y=y(lost), rx=1.5, **size))
        if is_roomy:
            drawing.append(tag("text", str(Number(lost)), x=f"{middle:.1%}", y=y(lost), dy=-4))
        if is_roomy or number % 5 == 0:
            drawing.append(tag("text", number, x=f"{middle:.1%}", y="98%"))
    return image("svg.chart", with_commas(str(Number(lost)) for lost in losses), drawing)


def costs(slips: Mapping[Slip, float]) -> Iterator[Child]:
    """Each kind of mistake, the costliest first, and the way to puzzles on that one."""
    slips = {slip: round(lost, 1) for slip, lost in slips.items() if round(lost, 1)}
    if slips:
        yield tag("h3", _("Where do I risk most?")), tag("p.note", LOST)
    for slip, lost in slips.items():
        words = tag("span", SLIPS[slip]), " ", tag("b", str(Number(lost)))
        bar = tag("rect", width=f"{lost / max(slips.values()):.0%}", height="100%", rx=3)
        yield tag("p.slip", words, tag("svg", bar, aria_hidden=True))
    for theme in next((_PRACTICE[slip] for slip in slips if slip in _PRACTICE), []):
        label = _("Try puzzles: {theme}").format(theme=THEMES[theme])
        yield button(do(PuzzlesFeature.begin, theme), label, "quiet.wide")
