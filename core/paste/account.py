"""How a table was read, in words, and the words that it brings to the page."""

import re

from core.language import ENGLISH
from core.paste.columns import Column
from core.paste.headings import NO, YES
from core.paste.reading import Reading, joined
from core.paste.rows import Rows
from core.state.entry import quoted, read_words
from core.state.limits import MAX_LABEL_LENGTH
from core.words.phrases import agree, listed, shortened

_AS = {"name": "as names", "unused": "left out", "outcome": "as outcomes"}


def title(reading: Reading, column: Column) -> str:
    place = reading.columns.index(column) + 1
    return ENGLISH(quoted(column.heading)) if column.heading else f"column {place}"


def account(reading: Reading, rows: Rows, briefly: bool = False) -> str:
    """`briefly` is for the question, whose grid shows the columns that are not counted."""
    size = f"{len(rows.records)} {agree(rows.records, 'row', 'rows')}"
    uses = (
        f"{title(reading, column)} {_AS.get(role, f'as {role}')}"
        for column, role in zip(reading.columns, reading.roles, strict=True)
        if not (briefly and role in ("name", "unused"))
    )
    sentences = [
        f"That makes {size}, with {listed(list(uses))}."
        if briefly
        else f"Read {size}: {', '.join(uses)}."
    ]
    if reading.having("outcome") and not briefly:
        sentences.append(f"Counted {ENGLISH(quoted(reading.success))}.")
    grid = reading.grid
    unticked = [row for row in grid.rows if row.number in rows.left_out]
    if skipped := [line for line in grid.titles + unticked + grid.notes if line.number]:
        shown = [ENGLISH(quoted(shortened(line.text, 40))) for line in skipped[:4]]
        sentences.append(f"Left out {listed(shown + [''] * len(skipped[4:]))}.")
    if any(each.regrouped for each in reading.columns):
        sentences.append("Points mark thousands.")
    return " ".join(sentences)


def own_words(reading: Reading) -> dict[str, str]:
    """By link parameter."""
    other = joined(reading.having("failures")) if reading.having("successes") else ""
    if len(reading.outcomes) == 2:
        other = next(each for each in reading.outcomes if each != reading.success)
    trials = joined(reading.having("trials"))
    rows = " and ".join(each.heading for each in reading.having("name") if each.heading)
    words = {"success": reading.counted, "failure": other, "trials": trials, "rows": rows}
    return {name: _as_label(word) for name, word in words.items()}


def _as_label(heading: str) -> str:
    """Empty for one that says less than the page's own word would."""
    label = re.sub(r"(?i)^(?:(?:number|no\.?|#) of|no\.|#|n_|num_|is_) *|,? *\(n\)$", "", heading)
    label = read_words(label.replace("_", " "), "", len(label))
    says_little = not re.search(r"[^\W\d]", label) or label.lower() in YES | NO
    is_general = label.lower() in ("name", "names", "label", "row labels", "unnamed: 0")
    return "" if says_little or is_general else shortened(label, MAX_LABEL_LENGTH)
