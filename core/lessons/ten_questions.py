"""The questions that a link opens with `try=N`. Such links are in use, so none may move."""

from core.language import Message
from core.lessons.step import Lesson, Step

GARY_AND_JON = "row=Gary:215/230&row=Jon:32/34"
_THREE = f"{GARY_AND_JON}&row=Frank:16/17"

TEN_TAILS = Step(
    "h=0&t=10&hide=median,mean,rule",
    Message("Ten tails and no heads. Is 0 a sensible estimate?"),
    note=Message(
        "No: ten flips cannot show that heads never happen. The mean adds one imaginary head and "
        "one tail, and so gives heads a chance."
    ),
    then="show=mean",
)

_BY_NUMBER = {
    1: Step(
        "h=3&t=9&hide=all",
        Message("After 3 heads and 9 tails, which side of the peak has more area?"),
        note=Message("The right. That is why the median and the mean stand right of the peak."),
    ),
    2: TEN_TAILS,
    3: Step(
        "h=3&t=9&pin=3,9&level=95",
        Message(
            "Will ten times the data make this interval ten times narrower? Guess, then try it."
        ),
        note=Message(
            "Only about three times: the width shrinks with the square root of the flips."
        ),
        then="h=30&t=90",
    ),
    4: Step(
        "h=3&t=9&guess=0.2&hide=all&to=0.5",
        Message(
            "How probable is it that this coin favours tails? Guess, then drag the guess to 0.5."
        ),
        ask="area",
    ),
    5: Step(
        "tab=lawyers&hide=all",
        Message("Jon and Frank have won a larger share than Gary. Should you hire one of them?"),
        note=Message("No. A short record could be luck, so Gary is likelier to win the next case."),
    ),
    6: Step(
        "tab=lawyers",
        Message("Had Frank won all 17, would you hire him? Guess, then change his row."),
        note=Message("Yes. In a short record, one case matters that much."),
        then=f"{GARY_AND_JON}&row=Frank:17/17",
    ),
    7: Step(
        f"{GARY_AND_JON}&row=Frank:18/19",
        Message(
            "Frank is on a streak. After two more wins, would you hire him? Guess, then add them."
        ),
        note=Message(
            "Not yet. Frank is then the likeliest to be best, but he could also be poor. Gary is "
            "still likelier to win the next case."
        ),
        then=f"{GARY_AND_JON}&row=Frank:20/21",
    ),
    8: Step(
        f"{_THREE}&row=Newcomer:0/0",
        Message(
            "If a newcomer wins her first case, does 100% beat Gary? Guess, then give her the win."
        ),
        note=Message("No. One case says little, so her curve is still very wide."),
        then=f"{_THREE}&row=Newcomer:1/1",
    ),
    9: Step(
        "row=Ann:30/1000&row=Bo:0/0",
        Message(
            "Wins are rare here. If Bo loses once, is he the better bet? Guess, then add the loss."
        ),
        note=Message(
            "No. The prior expects a rate near a half, which flatters him though he has never won. "
            "One trial is too few to judge."
        ),
        then="row=Ann:30/1000&row=Bo:0/1",
    ),
    10: Step(
        "tab=lawyers",
        Message("Does the Jeffreys prior change whom to hire? Guess, then go on."),
        note=Message(
            "No. Gary still has the highest expected rate. But he is now the least likely to be "
            "best, so these records cannot show who really is."
        ),
        then="prior=jeffreys",
    ),
}

TEN_QUESTIONS = Lesson(Message("Ten questions"), tuple(_BY_NUMBER[n] for n in sorted(_BY_NUMBER)))
