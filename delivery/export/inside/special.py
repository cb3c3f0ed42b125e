"""Stands in for `scipy.special`, which is far too large to send to a browser.

assets/transport/worker.js offers the page's own two functions, as the module `page`.
"""

import sys
from typing import Any

import numpy as np
from numpy.typing import ArrayLike


def betainc(a: ArrayLike, b: ArrayLike, x: ArrayLike) -> Any:
    return _applied("betainc", a, b, x)


def betaincinv(a: ArrayLike, b: ArrayLike, area: ArrayLike) -> Any:
    return _applied("betaincinv", a, b, area)


def _applied(name: str, a: ArrayLike, b: ArrayLike, values: ArrayLike) -> Any:
    """One crossing into JavaScript, which writes each result over its value."""
    table = np.empty((3, *np.broadcast(a, b, values).shape))
    table[0], table[1], table[2] = a, b, values
    sys.modules["page"].apply(name, table.reshape(-1))
    return table[2]
