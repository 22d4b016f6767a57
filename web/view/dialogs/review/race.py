"""The totals, round by round, as a chart with the lowest on top."""

from itertools import accumulate, pairwise

from hearts.engine.rules import add_scores
from hearts.engine.shape import FOUR_SEATS
from hearts.match.view import MatchView
from hearts.text.message import Names, _, pgettext
from web.markup import Child, Html, tag

# As shares of the drawing: where the lines begin and how far they run, and the same downwards.
LEFT, RUN, TOP, DROP = 0.12, 0.84, 0.08, 0.7
MOST_ROUND_LABELS = 7
LEVEL_STEPS = (5, 10, 25, 50, 100)


def race(match: MatchView, names: Names) -> Child:
    """A line for each seat, and a key. One round is no race."""
    if match.number < 2:
        return None
    totals = [
        *accumulate((each.scores for each in match.results), add_scores, initial=FOUR_SEATS.zeros)
    ]
    lowest, highest = min(map(min, totals)), max(map(max, totals))

    def x(number: int) -> str:
        return f"{LEFT + RUN * number / match.number:.1%}"

    def y(total: int) -> str:
        return f"{TOP + DROP * (total - lowest) / max(highest - lowest, 1):.1%}"

    def lane(seat: int) -> Html:
        points = [(x(number), y(each[seat])) for number, each in enumerate(totals)]
        lines = (tag("line", x1=a[0], y1=a[1], x2=b[0], y2=b[1]) for a, b in pairwise(points))
        return tag(
            f"g.lane-{seat}", lines, tag("circle", cx=points[-1][0], cy=points[-1][1], r=3.5)
        )

    step = next(
        each for each in LEVEL_STEPS if highest - lowest <= 4 * each or each == LEVEL_STEPS[-1]
    )
    levels = (
        [
            tag("line.floor", x1=x(0), x2=x(match.number), y1=y(total), y2=y(total)),
            tag("text.level", total, x=f"{LEFT - 0.02:.0%}", y=y(total)),
        ]
        for total in range(-(-lowest // step) * step, highest + 1, step)
    )
    every = -(-match.number // MOST_ROUND_LABELS)
    rounds = (
        tag("text", number, x=x(number), y="92%") for number in range(match.number, 0, -every)
    )
    chart = tag(
        "svg.race",
        levels,
        rounds,
        map(lane, reversed(FOUR_SEATS.seats)),
        role="img",
        aria_label=_("The totals after each round"),
    )
    key = (
        tag(f"b.lane-{seat}", tag("bdi", names[seat]))
        for seat in sorted(FOUR_SEATS.seats, key=match.totals.__getitem__)
    )
    return [
        tag("p.note", _("Total points, with the leader on top")),
        chart,
        tag("p.note.centred", pgettext("a chart’s axis", "Round")),
        tag("p.key", key),
    ]
