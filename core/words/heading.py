"""The words that stand above both tabs."""

from core.state.view import View

PRODUCT = "Best Estimates"
GLOSSARY = {
    "θ (theta)": "The true probability that we are after. Nobody can see it; data only hint at it.",
    "Posterior": "The curve: how plausible each value of θ is, after seeing the data.",
    "Prior": "The same curve before any data. A flat one calls every value equally plausible.",
    "Density": "The curve’s height. Area under the curve is probability, and all of it is 1.",
    "Beta(a, b)": "The curve’s family. From a flat prior, a is successes + 1 and b failures + 1.",
    "CDF": "The running total of that area: the probability that θ is at most this value.",
}


def heading(view: View) -> dict[str, str]:
    return {"title": view.title or PRODUCT}
