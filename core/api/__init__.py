"""The page's numbers and figures, for scripts and notebooks. docs/python.md is the manual."""

from dataclasses import replace

from core.api import checks
from core.api.one_rate import Posterior, posterior, posterior_of
from core.api.several_rates import Comparison, Difference, compare, comparison_of
from core.lessons import opened

__all__ = ["Comparison", "Difference", "Posterior", "compare", "posterior", "result_of"]


def result_of(link: str) -> Posterior | Comparison:
    """For the tab that a link opens. It keeps the view, but not the lesson or the student."""
    view = replace(checks.view_of(opened(link)), lesson="", step=1, student="", exercise=None)
    return posterior_of(view) if view.tab == "coin" else comparison_of(view)
