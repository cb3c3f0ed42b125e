"""Seeded requests that reach every method, section, limit, slider, lesson, paste and download."""

import random
from urllib.parse import urlencode

from core.lessons import BUILT_IN
from core.state import limits, view
from core.tabs import coin, lawyers

NAMES = [
    "Zoë",
    "李雷",
    "مريم",
    "=SUM(A1)",
    "007",
    "O’Hara",
    "<b>&",
    "👩🏽‍⚖️",
    "e\u0301 ǅ ß",
    "a:b, c",
]
PRIORS = ["uniform", "jeffreys", "2,5", "0.5,3", "1000,1000", f"{limits.MAX_PRIOR},0.5"]
WORDS = {"success": "Recovered", "failure": "Not recovered", "trials": "Patients", "rows": "Drug"}
TABLES = [
    "name,wins,trials\nAnn,48,53\nBo,251,285",
    "\ufeffName;Won;Lost\r\nZoë;1.048;53\r\n李雷;２５１;٣٤",
    "| Drug | Recovered | Patients |\n|---|--:|--:|\n| A &amp; B | 1,200 | 2,000 |\n| C | 7 | 9 |",
    "Variant\tVisitors\tConversion rate\nA\t1000\t12.5%\nB\t800\t15%\nTotal\t1800\t13.6%",
    "Gary 215/230\nMary 22 of 25",
    "a,1,2,3,4\nb,5,6,7,8",
    "group,outcome\n" + "A,yes\nA,no\nB,yes\nB,yes\n" * 50,
    'name,wins,trials\n"unclosed,9,5',
    "\ud83d\x00\u202e",
    "",
    "name,wins,trials\n" + "x,1,2\n" * (limits.MAX_ROWS + 1),
    "x" * (limits.MAX_PASTE_LENGTH + 1),
]
PLANS = [
    {},
    {"swapped": True},
    {"merged": True, "headed": False},
    {"roles": ["name", "successes", "failures"], "ticks": {"2": False}},
    {"find": "A", "page": 1},
]
BAD_LINKS = [
    "h=-1&t=1e3&level=0.95&prior=flat",
    "h=%ff%fe&title=%ed%a0%80%00&t=１２",
    f"h={limits.MAX_COUNT + 1}&from=0.9&to=0.1&guess=2",
    "row=Ann:9/5&row=&row=Bo:3/4&row=Cy:1/4&open=all&against=9",
    "row=A:0/0&row=B:0/0&open=all",
    "row=A:0/9&row=B:0/3&open=all&method=normal",
    "row=A:1/2&" * (limits.MAX_ROWS + 1),
    "title=" + "x" * limits.MAX_LINK_LENGTH,
]


def requests(kind):
    chance = random.Random(kind)
    return list(KINDS[kind](chance))


def _coins(chance):
    for _ in range(100):
        yield {"link": _coin(chance)}


def _tables(chance):
    for n in range(108):
        method, section = view.METHODS[n % 3], view.SECTIONS[n // 3 % len(view.SECTIONS)]
        yield {"link": _table(chance, chance.choice([2, 3, 3, 5, 12]), method, section)}


def _limits(chance):
    most = limits.MAX_COUNT
    for heads, tails in [(0, 0), (most, 0), (0, most), (most, most), (1, most), (999, 5000)]:
        for prior in ("uniform", "jeffreys"):
            yield {"link": f"h={heads}&t={tails}&prior={prior}&level=99.99&interval=hdi&guess=0.5"}
    # Together these pass the 32-bit integers that NumPy has in a browser.
    huge = "&".join(f"row=R{n}:{most - 9000 * n}/{most}" for n in range(1, 5))
    for method in view.METHODS:
        yield {"link": f"{huge}&open=all&method={method}"}
    yield {"link": f"mystery={limits.MAX_SEED}&flips={limits.MAX_MYSTERY_FLIPS}&truth=1"}
    yield {"link": f"tab=lawyers&open=simulation&draws={limits.MAX_DRAWS}&seed={limits.MAX_SEED}"}
    yield {"link": _table(chance, limits.MAX_ROWS, "bayes", "all")}
    yield from ({"link": link} for link in BAD_LINKS)


def _pastes(_):
    for text in TABLES:
        for plan in PLANS:
            yield {"link": "tab=lawyers", "paste": {"text": text, "plan": plan}}


def _downloads(chance):
    for method in view.METHODS * 2:
        for name in ("numbers", *coin.SLIDES):
            yield {"link": _coin(chance), "download": name}
        for name in ("numbers", *lawyers.SLIDES):
            yield {"link": _table(chance, 4, method, "all"), "download": name}


def _frames(chance):
    for method in view.METHODS * 3:
        yield {"link": f"{_coin(chance)}&guess=0.4", "frames": list(coin.FRAMES)}
        link = _table(chance, chance.choice([2, 3, 6]), method, "integral")
        yield {"link": link, "frames": list(lawyers.FRAMES)}


def _lessons(_):
    """Every student's counts are in an outline, so a printed key holds for a copy too."""
    written = "v1|h:40000;t:90;ask:median;vary:1|row:A:5/9;row:B:50/99;ask:leader;vary:1|h:-1"
    for lesson in (*BUILT_IN, written):
        link = urlencode({"lesson": lesson})
        yield {"link": f"{link}&step=0", "frames": ["lesson"]}
        yield {"link": f"{link}&step=2"}


def _count(chance):
    return chance.randint(0, chance.choice([1, 20, 20, 300, 10**4, 10**7]))


def _some(chance, **choices):
    return {name: chance.choice(each) for name, each in choices.items() if chance.random() < 0.35}


def _coin(chance):
    optional = _some(
        chance,
        prior=PRIORS,
        level=[1, 50, 95, 99.99],
        interval=view.INTERVALS,
        guess=[0, 0.275, 0.5, 1],
        penalty=view.PENALTIES,
        pin=["3,9", "0,0", "500,2"],
        to=[0.1, 0.5],
        zoom=[1],
        show=view.MARKERS,
        hide=["all", "mean,rule"],
        coins=[1, 1000, limits.MAX_COINS],
        seed=[0, 77],
        success=NAMES,
    )
    mystery = {"mystery": chance.randrange(10**6), "flips": chance.choice([0, 1, 111]), "truth": 1}
    counts = mystery if chance.random() < 0.15 else {"h": _count(chance), "t": _count(chance)}
    return urlencode(counts | optional)


def _table(chance, size, method, section):
    rate, names = chance.random(), chance.sample(NAMES, len(NAMES))
    rows = []
    for n in range(size):
        trials = _count(chance)
        wins = min(trials, round(trials * rate + chance.uniform(0, 2) * trials**0.5))
        rows.append(f"{names[n] if n < len(names) else f'Firm {n}'}:{wins}/{trials}")
    optional = _some(
        chance,
        prior=PRIORS,
        best=view.DIRECTIONS,
        sort=view.SORTS,
        seed=[0, 77],
        at=[0, 0.5, 0.9],
        edit=[0, 1],
        worlds=[1, 1000, limits.MAX_WORLDS],
    )
    words = WORDS if chance.random() < 0.2 else {}
    fixed = {"tab": "lawyers", "row": rows, "method": method, "open": section}
    return urlencode(fixed | optional | words, doseq=True)


KINDS = {
    "coins": _coins,
    "tables": _tables,
    "limits": _limits,
    "frames": _frames,
    "lessons": _lessons,
    "pastes": _pastes,
    "downloads": _downloads,
}
