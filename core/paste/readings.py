"""The few ways in which a table could be read, and whether its text settles which."""

import re
from itertools import combinations, compress, pairwise, permutations

from core.paste.cells import NO, SAMPLE, YES, as_count, recognised
from core.paste.columns import Column
from core.paste.reading import Reading
from core.state.entry import parse_decimal
from core.state.limits import MAX_ROWS

Roles = dict[Column, str]
_MOST_OFFERED, _MOST_SEARCHED = 8, 12
_LABEL = re.compile(r"\w*[a-z]ID|(?i:(?:\w+[ _])?(?:id|code|rank|index|rownames|year|name))")


def find_readings(columns: list[Column], counts: list[Column]) -> tuple[list[Reading], bool]:
    """If the text settles it, the first is preselected."""
    if found := _by_headings(counts):
        is_settled = True
    elif found := [{a: "successes", b: "trials"} for a, b in pairwise(columns) if a.is_numerator]:
        # A season is written like a fraction, and so is "Won/Lost".
        top, bottom = found[0]
        spare = [each for each in counts if not any(each in roles for roles in found)]
        is_whole = not bottom.heading or recognised(bottom.heading) == recognised("trials")
        found += [it for it in _pairs(spare if is_whole else [top, bottom]) if it not in found]
        is_settled = len(found) == 1 and len(spare) < 2
    elif found := _by_percentages(counts[:_MOST_SEARCHED], columns):
        is_settled = len(found) == 1
    elif found := _by_sums(counts[:_MOST_SEARCHED]):
        # Either of two outcomes is right, as long as the page can say which it counts.
        is_settled = len(found) == 2 and all(each.heading for each in found[0])
    else:
        readings = _tallies(counts, columns) + [named(it, columns, counts) for it in _pairs(counts)]
        is_settled = len(readings) == 1 and not counts and _is_known(readings[0].outcome)
        return readings[:_MOST_OFFERED], is_settled
    return [named(roles, columns, counts) for roles in found[:_MOST_OFFERED]], is_settled


def named(roles: Roles, columns: list[Column], counts: list[Column]) -> Reading:
    """With labels that are joined until every row has a name of its own."""
    labels = [each for each in columns if not each.is_numeric]
    labels.sort(key=lambda each: "name" not in each.heading.lower())
    # Numbers can be labels too, as years and doses are, if they stand before the counts.
    before = columns[: min(map(columns.index, roles), default=0)]
    labels += [c for c in before[::-1] if c not in counts or (c is columns[0] and not labels)]
    names: list[Column] = []
    known, first = 0, next(iter(roles), columns[-1])
    is_row = [not roles or as_count(cell) is not None for cell in first.cells[:MAX_ROWS]]
    for each in labels:
        keys = zip(*(it.filled_down for it in (*names, each)), strict=True)
        if (size := len(set(compress(keys, is_row)))) > known:
            names, known = [*names, each], size
    return Reading(dict.fromkeys(columns, "unused") | dict.fromkeys(names, "name") | roles)


def may_count(column: Column, columns: list[Column]) -> bool:
    """As opposed to numbering the rows, or giving each trial's outcome as 0 or 1."""
    is_known, numbers = recognised(column.heading), [count for (count,) in _full_rows(column)]
    if not numbers or not (column.is_whole or is_known) or _LABEL.fullmatch(column.heading[:200]):
        return False
    if column.is_flag and any(not each.is_numeric and _repeats(each) for each in columns):
        return False
    place, is_long = columns.index(column), len(column.cells) > 5
    runs_on = {b - a for a, b in pairwise(numbers)} == {len(column.cells) // SAMPLE + 1}
    is_spare = sum(c.is_whole for c in columns[place:]) > 2 or (not place and columns[-1].heading)
    is_numbering = runs_on and is_spare and (not place or numbers[0] < 2)
    return bool(is_known) or not (is_numbering or (is_long and column.is_flag))


def _by_headings(counts: list[Column]) -> list[Roles]:
    known = {each: found for each in counts if (found := recognised(each.heading))}
    roles = {each: role for each, (role, _) in known.items()}
    # With any other count beside them, such as draws, two outcomes need not be all the trials.
    if len(known) < len(counts) or len({pair for _, pair in known.values()} - {-1}) > 1:
        roles = {each: role for each, role in roles.items() if role != "failures"}
    if "successes" not in roles.values():
        # "Lost" and "Trials" alone count the losses, under that name.
        roles = {each: role.replace("failures", "successes") for each, role in roles.items()}
    return [roles] if 1 < len(roles) == len(set(roles.values())) else []


def _by_percentages(counts: list[Column], columns: list[Column]) -> list[Roles]:
    def shows(share: Column, part: Column, other: Column, role: str) -> bool:
        """Whether it is their ratio or percentage, as far as it is written out."""
        has_shown = False
        for cell, count, rest in zip(share.sample, part.counts, other.counts, strict=True):
            number = parse_decimal(cell.strip("()% "))
            if number is not None and count is not None and rest:
                rate = count / (rest + count * (role == "failures"))
                step = 10.0 ** int(number.as_tuple().exponent)
                errors = [abs(float(number) - by * rate) for by in (1, 100) if step < by]
                if rate > 1 or min(errors) > 0.51 * step:
                    return False
                has_shown |= number > 0
        return has_shown

    shares = [each for each in columns if each.is_numeric and not each.is_whole]
    ways = [(*two, role) for two in permutations(counts, 2) for role in ("trials", "failures")]
    return [{a: "successes", b: r} for a, b, r in ways if any(shows(s, a, b, r) for s in shares)]


def _by_sums(counts: list[Column]) -> list[Roles]:
    """Each part of a column that is the sum of a run of others, with any "no" last."""
    found = []
    for whole in counts:
        others = [each for each in counts if each is not whole]
        for run in (others[a : b + 1] for a, b in combinations(range(len(others)), 2)):
            if {total == sum(parts) for total, *parts in _full_rows(whole, *run)} == {True}:
                found += [{part: "successes", whole: "trials"} for part in run]
    return sorted(found, key=lambda roles: next(iter(roles)).heading.lower() in NO)


def _pairs(counts: list[Column]) -> list[Roles]:
    """Of just two counts: each out of their sum, and out of the other if that is never smaller."""
    if len(counts) != 2:
        return []
    summed = [dict.fromkeys(counts, "failures") | {each: "successes"} for each in counts]
    parts = [{a: "successes", b: "trials"} for a, b in permutations(counts) if holds(b, a)]
    return parts + summed


def holds(whole: Column, part: Column) -> bool:
    return all(most >= least for most, least in _full_rows(whole, part))


def _tallies(counts: list[Column], columns: list[Column]) -> list[Reading]:
    """For a table with a line for each trial, or for each outcome with its frequency."""
    labels = [c for c in columns[::-1] if c not in counts and (c.is_flag or not c.is_numeric)]
    outcomes = [c for c in labels if c.is_flag or (1 < len(c.values) <= 3 and _repeats(c))]
    readings = []
    for outcome in list(filter(_is_known, outcomes)) or sorted(outcomes, key=lambda c: -c.is_flag):
        groups = [each for each in labels if each is not outcome and _repeats(each)]
        if counts[2:] and not (groups and outcome.is_flag and outcome.values[1:]):
            continue
        ways = [{each: "name"} for each in groups] or [{}]
        keys = zip(outcome.cells, *(each.filled_down for each in groups), strict=True)
        if counts and len(set(keys)) == len(outcome.cells):
            way = dict.fromkeys(groups, "name") | {counts[0]: "frequency"}
            ways = [way] if groups and len(counts) == 1 else []
        counted = [each for each in outcome.values if each.lower() in YES and outcome.is_flag]
        for way in ways:
            roles = dict.fromkeys(columns, "unused") | way | {outcome: "outcome"}
            readings += [Reading(roles, value) for value in counted[:1] or outcome.values]
    return readings


def _is_known(outcome: Column | None) -> bool:
    return bool(outcome and outcome.is_flag and recognised(outcome.heading))


def _repeats(column: Column) -> bool:
    return len(set(column.filled_down)) <= min(len(column.cells) - 1, MAX_ROWS)


def _full_rows(*columns: Column) -> list[list[int]]:
    """The rows of the sample that have a count in each of these."""
    rows = zip(*(each.counts for each in columns), strict=True)
    return [[count or 0 for count in row] for row in rows if None not in row]
