"""What the words on the screen mean. assets/page/terms.js shows only those that are there."""

from dash import html

from components.controls import drawer
from components.slots import words

_TERMS = {
    "θ": words("Theta: the true probability. Nobody can see it, and data only hint at it."),
    words("Posterior"): words("The curve: how plausible each value of θ is, after the data."),
    words("Prior"): words("How plausible each value of θ was, before any data."),
    words("Uniform"): words("A flat prior, which calls every value equally plausible."),
    words("Jeffreys"): words("A prior that is worth half a success and half a failure."),
    words("Likelihood"): words("How well each value of θ explains the data, with no prior."),
    words("Density"): words("The curve’s height. Area is probability, and all of it is 1."),
    words("Beta"): words(
        "The curve’s family. From a flat prior, its two numbers are successes + 1 and failures + 1."
    ),
    words("Mode"): words("The value under the curve’s peak."),
    words("Median"): words("The value with half of the area on each side."),
    words("Mean"): words("The value at which the curve would balance."),
    words("+2/+2 rule"): words("Add two successes and two failures, then take the share."),
    words("Interval"): words("A range that holds θ with the stated probability."),
    words("Loss"): words("What a wrong guess costs."),
    words("CDF"): words("The area so far: the probability that θ is at most this value."),
    words("Threshold"): words("The rate that you need. Each curve has some area beyond it."),
    words("World"): words("One way that things could be: a true rate drawn from each curve."),
    words("Confidence"): words(
        "The classical measure, with no prior: how often a method is right over many samples."
    ),
    words("Dominance"): words("One row is the safer choice whatever rate you need."),
    words("Indicator"): words("A draw scores 1 if the row comes first, and otherwise 0."),
    words("Conditional"): words("A draw scores the chance that its rate would come first."),
    words("Standard error"): words(
        "How far a simulation’s answer typically is from the exact one."
    ),
}


def layout() -> html.Aside:
    entries = [html.Div([html.Dt(term), html.Dd(meaning)]) for term, meaning in _TERMS.items()]
    return drawer("terms", words("Terms"), html.Dl(entries))
