"""`lesson=tour`: the ten-minute lecture. tests/browser/test_lessons.py holds it to the screen."""

from core.language import Message
from core.lessons.step import Lesson, Step
from core.lessons.ten_questions import GARY_AND_JON, TEN_TAILS

_GAME = "h=1&t=20&guess=0.2"

TOUR = Lesson(
    Message("A ten-minute tour"),
    (
        Step(
            "h=3&t=9&hide=all",
            Message(
                "The curve shows how plausible each chance of heads is. Which one would you report?"
            ),
            note=Message("There are three good answers. Each is best under a different penalty."),
        ),
        Step(
            f"{_GAME}&penalty=miss",
            Message("You win only if your window catches the true chance. Where do you put it?"),
            ask="best",
            note=Message("The window catches most area at the peak: the mode."),
            then="hide=median,mean,rule",
        ),
        Step(
            f"{_GAME}&penalty=distance",
            Message("Now you pay for how far off you are. Where do you guess?"),
            ask="best",
            note=Message("The loss falls until half the area lies on each side: the median."),
            then="hide=mean,rule",
        ),
        Step(
            f"{_GAME}&penalty=square",
            Message("Now you pay the square, so big errors cost most. And now?"),
            ask="best",
            note=Message(
                "The long tail pulls the guess out to where the curve balances: the mean."
            ),
            then="hide=rule",
        ),
        Step(
            f"{_GAME}&penalty=square&hide=rule",
            Message("Does it pay? Draw 1,000 possible coins from the curve, and keep score."),
            note=Message("The dots pile up into the curve, and the mean has lost least."),
            then="coins=1000&hide=rule",
        ),
        TEN_TAILS,
        Step(
            "mystery=19&flips=5&level=95",
            Message(
                "A mystery coin, flipped 5 times. Will the choice still matter after 500 flips?"
            ),
            note=Message(
                "Hardly. The estimates close up, and the interval narrows around the truth."
            ),
            then="flips=500&truth=1",
        ),
        Step(
            "tab=lawyers&edit=0",
            Message("Jon and Frank have won a larger share than Gary. Whom do you hire?"),
            ask="leader",
            note=Message("His long record gives Gary the best chance in the next case: his mean."),
        ),
        Step(
            "tab=lawyers&edit=0",
            Message("But is Gary really the best? Draw a true rate for each lawyer, 1,000 times."),
            note=Message(
                "Gary comes first in more worlds than the others, but in fewer than half."
            ),
            then="worlds=1000",
        ),
        Step(
            "tab=lawyers&edit=0&at=0.9",
            Message("Gary is likeliest to reach a rate of 0.90. What if you need 0.95?"),
            note=Message("Then he comes last. A short record leaves more room to be brilliant."),
            then="at=0.95",
        ),
        Step(
            "tab=lawyers&edit=3",
            Message(
                "Frank keeps winning at the same rate. How long a record does he need to lead?"
            ),
            note=Message("Six times as long: 102 cases."),
            then=f"{GARY_AND_JON}&row=Frank:96/102",
        ),
    ),
)
