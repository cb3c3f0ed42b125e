"""The labels of the coin tab's controls, which no drag changes."""

from core.state.view import View
from core.words.coin_phrases import count_labels


def control_labels(view: View) -> dict[str, str]:
    success, failure, _ = count_labels(view)
    names = {"h-name": success, "t-name": failure}
    return names | (_own(view, {"h": success, "t": failure}) if view.has_own_words else _coin(view))


def _coin(view: View) -> dict[str, str]:
    say = view.say
    return {
        "h-box": say("Number of heads"),
        "h-more": say("+1 head"),
        "h-fewer": say("−1 head"),
        "t-box": say("Number of tails"),
        "t-more": say("+1 tail"),
        "t-fewer": say("−1 tail"),
        "h-letter": say.catalogue.pgettext("the letter on a coin’s heads", "H"),
        "t-letter": say.catalogue.pgettext("the letter on a coin’s tails", "T"),
        "draw": say("Draw a coin"),
        "dots": say("Each coin is a θ drawn from the curve, and joins a pile."),
        "next-name": say("Next flips"),
        "mystery-title": say("Mystery coin"),
        "mystery-about": say("A mystery coin: its θ was picked at random, from 0.05 to 0.95."),
        **{f"flip-{count}": say("Flip {count}", count=count) for count in (1, 10, 100)},
    }


def _own(view: View, names: dict[str, str]) -> dict[str, str]:
    say = view.say
    labels = {
        "draw": say("Draw a rate"),
        "dots": say("Each rate is drawn from the curve, and joins a pile."),
        "next-name": say("Prediction"),
        "mystery-title": say("Mystery rate"),
        "mystery-about": say("A mystery rate: θ was picked at random, from 0.05 to 0.95."),
        **{f"flip-{count}": say("Add {count}", count=count) for count in (1, 10, 100)},
    }
    for field, name in names.items():
        labels |= {
            f"{field}-box": say("Number of “{name}”", name=name),
            f"{field}-more": say("+1 {name}", name=name),
            f"{field}-fewer": say("−1 {name}", name=name),
            f"{field}-letter": "",
        }
    return labels
