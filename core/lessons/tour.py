"""`lesson=tour`: the ten-minute lecture. tests/browser/test_tour.py holds it to the screen.

Links name its steps by number, so a new one goes at the end.
"""

from core.language import Message
from core.lessons.step import Lesson, Step
from core.lessons.ten_questions import GARY_AND_JON, TEN_TAILS

_GAME = "h=1&t=20&guess=0.2"

TOUR = Lesson(
    Message("A ten-minute tour"),
    (
        Step(
            "h=3&t=9&hide=all",
            Message("3 heads and 9 tails. What is this coin’s chance of heads?"),
            note=Message(
                "The whole curve is the answer. For one number, it depends on the penalty."
            ),
        ),
        Step(
            f"{_GAME}&penalty=miss",
            Message("A new coin, and a game: you lose unless your window catches θ."),
            ask="best",
            note=Message("It is the mode."),
            then="hide=median,mean,rule",
        ),
        Step(
            f"{_GAME}&penalty=distance",
            Message("Now you pay for how far off you are."),
            ask="best",
            note=Message("It is the median."),
            then="hide=mean,rule",
        ),
        Step(
            f"{_GAME}&penalty=square",
            Message("Now you pay the square, so big errors cost most."),
            ask="best",
            note=Message("It is the mean."),
            then="hide=rule",
        ),
        Step(
            "h=1&t=20&guess=0.12&penalty=square&hide=rule",
            Message("That was theory. What shape will a pile of 1,000 possible coins take?"),
            note=Message("The curve’s own. Their scores bear the theory out, too."),
            then="coins=1000&hide=rule",
        ),
        TEN_TAILS,
        Step(
            "mystery=13&flips=5&level=95",
            Message("Five flips. Will the choice still matter after 500?"),
            note=Message(
                "Hardly. The estimates close up, and the interval narrows around the truth."
            ),
            then="flips=500&truth=1",
        ),
        Step(
            "tab=lawyers&edit=0",
            Message("Jon and Frank have won a larger share. Whom do you hire?"),
            ask="leader",
            note=Message("In the next case he has 93.1%, Jon 91.7% and Frank 89.5%: their means."),
            # The verdict says how sure that is, which the next step asks.
            then="hide=all",
        ),
        Step(
            "tab=lawyers&edit=0&hide=all&open=worlds&seed=5",
            Message("In how many of 1,000 possible worlds did you really hire the best?"),
            note=Message(
                "Gary comes first in more worlds than the others, but in fewer than half."
            ),
            then="worlds=1000",
        ),
        Step(
            "tab=lawyers&edit=0&at=0.9",
            Message("The one you hired is likeliest to reach 0.90. What if you need 0.95?"),
            note=Message("Then Gary comes last. A short record leaves more room to be brilliant."),
            then="at=0.95",
        ),
        Step(
            "tab=lawyers&edit=3",
            Message("How many times over would Frank need his record, to lead?"),
            note=Message("Six times over: 96 wins in 102 cases."),
            then=f"{GARY_AND_JON}&row=Frank:96/102",
        ),
        Step(
            "h=0&t=10&next=10",
            Message("One last bet, after ten tails."),
            ask="next",
            note=Message("A prediction takes the whole curve."),
            then="hide=median,rule",
        ),
    ),
)
