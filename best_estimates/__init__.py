"""What a count of successes says about a rate.

`posterior` is for one rate, `compare` for several, and `explore` puts the page in a notebook.
"""

import sys
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from core.api import Comparison, Difference, Posterior, compare, posterior

if TYPE_CHECKING:
    from best_estimates.explorer import Explorer

__all__ = ["Comparison", "Difference", "Posterior", "compare", "explore", "posterior"]


def explore(link: str | Posterior | Comparison = "") -> "Explorer":
    """The page itself, as a notebook's widget. It opens on a link, such as "h=3&t=9", or a result.

    Set its `link` to move it. After a drag, its `link` and `result` give what is on screen.
    """
    if not find_spec("anywidget"):
        raise ImportError("explore() needs anywidget. Install best-estimates[notebook].")
    from best_estimates.explorer import Explorer

    return Explorer(link)


def _show(result: Posterior | Comparison) -> None:
    explore(result).show(repr(result))


# `core` knows nothing of the page, so its results learn here to show it: in IPython, and in marimo.
if find_spec("anywidget"):
    Posterior._ipython_display_ = Comparison._ipython_display_ = _show  # type: ignore[attr-defined]
    Posterior._display_ = Comparison._display_ = explore  # type: ignore[attr-defined]
    # A notebook will want the widget, so it loads with the imports and not with the first figure.
    if "ipykernel" in sys.modules:
        import_module("best_estimates.explorer")
