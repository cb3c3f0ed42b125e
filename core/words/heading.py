"""The words that stand above both tabs."""

from core.state.view import View

PRODUCT = "Best Estimates"


def heading(view: View) -> dict[str, str]:
    return {"title": view.title or PRODUCT}
