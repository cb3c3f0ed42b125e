"""Words of an instructor's that would be false of another student's counts."""

import re
from collections.abc import Iterator

from core.language import Message
from core.lessons.question import Posed
from core.lessons.step import Step
from core.numbers.coin import coin_of

_NUMBER = re.compile(r"(\d+(?:[.,]\d+)?)(\s?%)?")
_GROUPED = re.compile(r"\d{1,3}(?:[.,'’\s]\d{3})+")
_ON_A_TABLE = Message("Your words say {text}, so this step does not vary.")
_ON_THE_COIN = Message(
    "Your words say {text}, so this step does not vary. Write {h}, {t}, or {n} for their sum."
)


def why_unvaried(step: Step, versions: list[Posed]) -> Message | None:
    """They give a count, a share or the answer in digits, or name a leader who changes."""
    view, question = versions[0].opens, versions[0].question
    texts = (step.prompt, step.hint, step.note, view.title, view.question)
    words = " | ".join(each for each in texts if isinstance(each, str))
    facts = [each for each in zip(*map(_facts, versions), strict=True) if len(set(each)) > 1]
    for text, value, margin in _numbers(words):
        if any(abs(each[0] - value) <= margin for each in facts):
            if view.tab == "coin":
                return Message(_ON_THE_COIN.text, text=text, h="{h}", t="{t}", n="{n}")
            return Message(_ON_A_TABLE.text, text=text)
    answers = {tuple(each.question["right"]) for each in versions if each.question}
    if question and "choices" in question and len(answers) > 1:
        for name in (question["choices"][int(row)] for row in question["right"]):
            if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", words):
                return Message(_ON_A_TABLE.text, text=name)
    return None


def _facts(posed: Posed) -> list[float]:
    view, question = posed.opens, posed.question
    coin = coin_of(view).view if view.tab == "coin" else None
    pairs = [(coin.heads, coin.tails)] if coin else [(it.wins, it.losses) for it in view.records]
    found = [it for h, t in pairs for it in (h, t, h + t, h / (h + t or 1), t / (h + t or 1))]
    return found + (question["right"] if question and "choices" not in question else [])


def _numbers(words: str) -> Iterator[tuple[str, float, float]]:
    """Each as typed, its value, and how far off it may be. With under two digits it is exact."""
    for text in _GROUPED.findall(words):
        yield text, float(re.sub(r"\D", "", text)), 0
    for text, sign in _NUMBER.findall(words):
        value = float(text.replace(",", ".")) / (100 if sign else 1)
        places = len(text.replace(",", ".").partition(".")[2]) + 2 * bool(sign)
        yield text + sign, value, 0.501 * 10**-places if places > 1 else 1e-9
