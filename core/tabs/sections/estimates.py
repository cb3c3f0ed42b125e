"""Each row's mode, median and mean, and its interval."""

from core.language import Message
from core.numbers.decision import Decision
from core.tabs.content import Grid, Slots
from core.tabs.section import WORKED_OUT, Part, Section
from core.words.columns import NO_NUMBER, interval_text, rate_decimals
from core.words.results import headings
from core.words.rounding import bounded

_SAME = 1e-13


def estimates(decision: Decision) -> Grid:
    """Whichever is first in a column is marked."""
    view, decimals = decision.view, rate_decimals(decision)
    say, sign = view.say, -1 if view.lowest_is_best else 1
    # Only a mode can be missing or doubled.
    columns: list[list[tuple[float, ...]]] = [
        decision.rates.modes,
        [(value,) for value in decision.rates.quantile(0.5).tolist()],
        [(float(value),) for value in decision.expected],
    ]
    rows, marked = [[name] for name in decision.names], []
    for column, values in enumerate(columns, 1):
        merits = {row: sign * each[0] for row, each in enumerate(values) if len(each) == 1}
        least = max(merits.values(), default=0) - _SAME
        marked += [[row, column] for row, merit in merits.items() if merit > least]
        for cells, each in zip(rows, values, strict=True):
            cells.append(say.listed([bounded(it, decimals) for it in each]) if each else NO_NUMBER)
    for cells, spread in zip(rows, decision.spreads, strict=True):
        cells.append(interval_text(say, spread, decimals))
    titles = headings(view)
    head = [titles["name"], say("Mode"), say("Median"), say("Mean"), titles["interval"]]
    is_ranked = decision.has_verdict and not decision.flattered
    return {"head": head, "rows": rows, "marked": marked if is_ranked else []}


def fill(decision: Decision) -> Slots:
    say = decision.view.say
    why = [say("The expected rate is the mean, which is exactly the chance on the next trial.")]
    if decision.view.method != "bayes":
        why = [say("The expected rate is the mean of this method’s distribution.")]
    return {"paragraphs": {"estimates": why}, "grids": {"estimates": estimates(decision)}}


SECTION = Section(
    Message("Why the mean?"),
    [Part("paragraphs", "estimates")],
    [Part("grid", "estimates", Message("Mode, median and mean"))],
    fill,
    group=WORKED_OUT,
    needs="rows",
    height=(360, 280),
)
