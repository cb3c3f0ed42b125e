"""Ready examples, as link parameters. Their data are made up, and their titles say so.

Their words are in English here. assets/page/header.js translates them on their way into a link.
"""

from urllib.parse import urlencode

from core.language import Message
from core.state.view import TABS


def _example(
    table: dict[Message, tuple[int, int]], best: str, title: Message, **words: Message
) -> str:
    """The coin tab shows the first row by itself."""
    wins, trials = next(iter(table.values()))
    return urlencode(
        [
            ("title", title.text),
            *((f"{tab}.{name}", word.text) for tab in TABS for name, word in words.items()),
            *(("h", wins), ("t", trials - wins), ("best", best), ("zoom", int(wins < trials / 10))),
            *(("row", f"{name.text}:{won}/{tried}") for name, (won, tried) in table.items()),
        ]
    )


_DRUG_TRIAL = _example(
    {Message("New drug"): (34, 50), Message("Usual care"): (25, 50), Message("Placebo"): (9, 24)},
    "highest",
    title=Message("A drug trial (made-up data)"),
    success=Message("Recovered"),
    failure=Message("Not recovered"),
    trials=Message("Patients"),
    rows=Message("Treatment"),
)
_AB_TEST = _example(
    {Message("Old page"): (48, 1_020), Message("New page"): (63, 985)},
    "highest",
    title=Message("An A/B test (made-up data)"),
    success=Message("Signed up"),
    failure=Message("Did not sign up"),
    trials=Message("Visitors"),
    rows=Message("Page"),
)
_RARE_DEFECTS = _example(
    {Message("North"): (2, 200), Message("South"): (11, 1_500), Message("East"): (9, 400)},
    "lowest",
    title=Message("Rare defects (made-up data)"),
    success=Message("Defective"),
    failure=Message("Not defective"),
    trials=Message("Parts"),
    rows=Message("Supplier"),
)
EXAMPLES = {
    Message("Drug trial").text: _DRUG_TRIAL,
    Message("A/B test").text: _AB_TEST,
    Message("Rare defects").text: _RARE_DEFECTS,
}
